local check = require("spec.support.check")
local gm = require("gamemath")
local seeded = require("spec.support.seeded")

local IS_SLOW = gm.backend == "lua"

local function pair_keys(first, second)
  assert.equal(#first, #second)
  local keys, highs = first:to_table(), second:to_table()
  for k = 1, #keys do
    keys[k] = keys[k] * 1e6 + highs[k]
  end
  table.sort(keys)
  return keys
end

-- Every point against every other. array:within has its own spec, against plain arithmetic.
local function brute_force_keys(positions, r)
  local keys, found = {}, gm.indices()
  local finite = (positions * 0):within(gm[positions:kind()](), 1)
  for _, i in ipairs(finite:to_table()) do
    for _, j in ipairs(positions:within(positions:get(i), r, finite, found):to_table()) do
      keys[#keys + 1] = i < j and i * 1e6 + j or nil
    end
  end
  return keys
end

for n = 2, 3 do
  local kind = "vec" .. n
  local vec = gm[kind]

  local function scattered(seed, count, reach)
    return gm.rng(seed):fill(gm.array(kind, count), "in_box", vec(-reach), vec(reach))
  end

  describe("a grid of " .. kind, function()
    it("finds the pairs that a double loop does, for any cell size", function()
      local grid_of = { gm.grid(0.01), gm.grid(2), gm.grid(1000) }
      for count = 0, 33 do
        local positions, r = scattered(count, count, 4):floor(), count % 6
        local list, expected = positions:to_table(), {}
        for i = 1, count do
          for j = i + 1, count do
            expected[#expected + 1] = list[i]:distance2(list[j]) <= r * r and i * 1e6 + j or nil
          end
        end
        for _, grid in ipairs(grid_of) do
          check.same(expected, pair_keys(grid:build(positions):pairs(r)), count)
        end
      end
    end)

    it("finds the pairs of many points, at any scale and offset", function()
      for _, case in ipairs({ { 1, 0 }, { 1e-30, 0 }, { 1e30, 0 }, { 1, 3e6 }, { 1, 2 ^ 25 } }) do
        local positions = scattered(
          1,
          IS_SLOW and 151 or 501,
          (n == 2 and 15 or 5) / (IS_SLOW and 2 or 1)
        ) * case[1] + case[2]
        local expected = brute_force_keys(positions, case[1])
        assert.is_true(#expected > 100)
        check.same(expected, pair_keys(gm.grid(case[1]):build(positions):pairs(case[1])))
      end
    end)

    it("finds the points that array:within does", function()
      local random, out = seeded(2), gm.indices()
      for _, offset in ipairs({ 0, -1e5, 2 ^ 25 }) do
        local positions = scattered(2, IS_SLOW and 301 or 5001, n == 2 and 30 or 10) + offset
        local grid = gm.grid(1):build(positions)
        for _, r in ipairs({ 0, 0.3, 1, 1.7, 3, 9 }) do
          for _ = 1, 12 do
            local center = positions:get(random:int(1, #positions)) + vec(random:floats(n)) * r
            check.same(
              positions:within(center, r):to_table(),
              grid:within(center, r, out):to_table()
            )
          end
          grid:pairs(r / 20)
        end
      end
    end)

    it("never finds NaN or infinite points, and copes with far-flung ones", function()
      local positions = scattered(3, 120, 3)
      local odd = { check.NAN, math.huge, -math.huge, 3e38, -3e38, 1e20, 2 ^ 31, -2 ^ 63 }
      for i = 1, 2 * #odd * n do
        local p = vec(1)
        p[i % n + 1] = odd[math.floor((i - 1) / (2 * n)) + 1]
        positions:set(i, p)
      end
      local grid = gm.grid(1):build(positions)
      for _, r in ipairs({ 0, 1e-300, 1, 1e25, 3e38, 1e300, math.huge }) do
        check.same(brute_force_keys(positions, r), pair_keys(grid:pairs(r)), r)
      end
      assert.equal(120 - 3 * 2 * n, #grid:within(vec(), math.huge))
      assert.equal(2, #grid:within(positions:get(6 * n + 1), 1))
      assert.equal(0, #grid:within(vec(check.NAN), 5) + #grid:within(vec(math.huge), 5))
    end)

    it("finds nothing for a negative or NaN radius, or before it is built", function()
      local grid = gm.grid(1)
      assert.equal(0, #grid:within(vec(), 1, gm.indices({ 1 })) + #grid:pairs(1, gm.indices({ 1 })))
      grid:build(gm.array(kind, 100))
      for _, r in ipairs({ -1, check.NAN }) do
        assert.equal(0, #grid:within(vec(), r) + #grid:pairs(r))
      end
    end)

    it("handles many points in one cell, or each in a cell far from the rest", function()
      local side = IS_SLOW and 30 or 300
      local lattice = gm.array.lattice(side, side, vec(), 1)
      assert.equal(2 * side * (side - 1), #gm.grid(1e9):build(lattice):pairs(1))
      assert.equal(0, #gm.grid(1):build(lattice * 2 ^ 16):pairs(1))
      assert.equal(0, #gm.grid(1):build(lattice * 2 ^ 80):pairs(1))
    end)

    it("refuses too many pairs, and leaves out alone #huge", function()
      local first, second = gm.indices({ 4 }), gm.indices({ 5 })
      for _, count in ipairs({ 5794, 200000 }) do -- 5,794 is the least with over 2^24 pairs
        local grid = gm.grid(1):build(gm.array(kind, count))
        check.raises("the limit is 16777216 pairs", grid.pairs, grid, 1, first, second)
      end
      assert.same({ { 4 }, { 5 } }, { first:to_table(), second:to_table() })
    end)

    it("counts first when the pairs might be too many #huge", function()
      assert.equal(2000 * 1999 / 2, #gm.grid(1):build(gm.array(kind, 2000)):pairs(0))
    end)

    it("gives an order that depends only on the points and the radius", function()
      local positions = scattered(4, 300, 4)
      local used = gm.grid(7):build(scattered(5, 900, 9))
      used:pairs(2)
      used:build(positions):within(vec(), 1)
      local a, b = gm.grid(1):build(positions):pairs(1)
      local c, d = used:pairs(1)
      check.same({ a:to_table(), b:to_table() }, { c:to_table(), d:to_table() })
    end)

    it("keeps a copy, and makes no garbage", function()
      local positions, grid = scattered(6, 200, 4), gm.grid(1)
      local first, second, center = gm.indices(), gm.indices(), vec()
      local bytes = check.allocated(function()
        grid:build(positions):within(center, 1, first)
        grid:pairs(1, first, second)
      end)
      assert.equal(0, bytes)
      positions:fill(0):resize(1)
      assert.equal(#first, #grid:pairs(1))
      check.raises("out of range", positions.gather, positions, second)
    end)
  end)
end

describe("a grid", function()
  it("refuses a cell size that is not positive and finite", function()
    for _, bad in ipairs({ 0, -1, math.huge, check.NAN }) do
      check.raises("must be positive and finite", gm.grid, bad)
    end
  end)

  it("takes the dimension of its latest points", function()
    local grid = gm.grid(1):build(gm.array("vec3", 2))
    check.raises("vec3 expected, got vec2", grid.within, grid, gm.vec2(), 1)
    assert.equal(3, #grid:build(gm.array("vec2", 3)):within(gm.vec2(), 1))
  end)

  it("refuses one list for both results", function()
    local grid, list = gm.grid(1), gm.indices()
    check.raises("#4", grid.pairs, grid, 1, list, list)
  end)
end)
