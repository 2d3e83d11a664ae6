local check = require("spec.support.check")
local gm = require("gamemath")
local seeded = require("spec.support.seeded")

local MANY = gm.backend == "lua" and 2500 or 50000
local FIELDS = { "perlin", "simplex", "value", "fbm", "worley" }

-- Upper bounds on the slope. Worley's is exact, being a distance; fbm's four octaves each add
-- 8/15 of perlin's.
local STEEPEST = { perlin = 4, simplex = 8, value = 6.5, fbm = 8.6, worley = 1 + 1e-9 }

local function in_range(name, n, x)
  if name == "worley" then
    return x >= 0 and x <= math.sqrt(n)
  end
  return x >= -1 and x <= 1
end

for n = 2, 3 do
  local kind = "vec" .. n
  local vec = gm[kind]

  local function points(seed, count, reach)
    local random, list = seeded(seed), {}
    for i = 1, count do
      list[i] = vec(random:floats(n, -reach, reach))
    end
    return gm.array(kind, list)
  end

  for _, name in ipairs(FIELDS) do
    local field = gm.noise[name]

    describe("noise." .. name .. " of a " .. kind, function()
      it("stays in its range, and uses it", function()
        local values = field(gm.rng(n):fill(gm.array(kind, MANY), "in_box", vec(-999), vec(999)))
        local lo, hi = values:bounds()
        assert.is_true(in_range(name, n, lo) and in_range(name, n, hi))
        if name == "worley" then
          assert.is_true(lo < 0.1 and hi > 0.9)
        else
          assert.is_true(lo < -0.4 and hi > 0.4)
          check.near(0, values:sum() / #values, 0.01 * math.sqrt(50000 / MANY))
        end
      end)

      it("is continuous along lines that cross many cells", function()
        local random, step = seeded(7), 0.004
        for _ = 1, 3 do
          local p, direction = vec(random:floats(n, -2, 2)), vec(random:floats(n)):normalize()
          local previous = field(p, 3)
          for i = 1, 1000 do
            local value = field(p:add_scaled(direction, i * step), 3)
            check.near(previous, value, STEEPEST[name] * step)
            previous = value
          end
        end
      end)

      it("has no jump anywhere near many points", function()
        local here = gm.rng(2):fill(gm.array(kind, 2 * MANY), "in_box", vec(-50), vec(50))
        local lo, hi = (field(here + vec(0.01):with_length(0.01)) - field(here)):bounds()
        check.near({ 0, 0 }, { lo, hi }, STEEPEST[name] * 0.01 + 2e-5)
      end)

      it("gives unrelated fields for different seeds", function()
        local where = points(3, 2000, 500)
        local a, b = field(where, 1), field(where, 2)
        a, b = a - a:sum() / #a, b - b:sum() / #b
        check.near(0, (a * b):sum() / (a * a):sum(), 0.1)
      end)

      it("counts the low 32 bits of the seed, which is 0 by default", function()
        local p = vec(0.3):add(vec.unit_x())
        check.same(field(p, 0), field(p))
        check.same(field(p, -1), field(p, 2 ^ 32 - 1))
        assert.are_not.equal(field(p, 0), field(p, 2 ^ 31))
        check.raises("#2", field, p, 0.5)
      end)

      it("agrees with its array form", function()
        for _, reach in ipairs({ 1, 100 }) do
          local where = points(reach, 301, reach)
          local values = field(where, 2 ^ 32 - 5)
          assert.equal(#where, #values)
          for i = 1, #where do
            check.near(field(where:get(i), 2 ^ 32 - 5), values:get(i), 3e-6 * reach, i)
          end
        end
      end)

      it("is in range however far out, and NaN for NaN", function()
        for _, far in ipairs({ 2 ^ 24, 2 ^ 31, 2 ^ 53, 2 ^ 63, 3e38, 1.7e308, math.huge }) do
          for _, p in ipairs({ vec(far), vec(-far), vec(0.3) }) do
            p.y = far
            assert.is_true(in_range(name, n, field(p)), tostring(p))
            assert.is_true(in_range(name, n, field(gm.array(kind, { p })):get(1)), tostring(p))
          end
        end
        for axis = 1, n do
          local p = vec(0.5)
          p[axis] = check.NAN
          check.same(check.NAN, field(p))
          check.same(check.NAN, field(gm.array(kind, { p })):get(1))
        end
      end)
    end)
  end

  describe("noise of a " .. kind, function()
    it("is zero at whole points for perlin", function()
      local where = points(5, 50, 1000):floor()
      check.near({ 0, 0 }, { gm.noise.perlin(where, 9):bounds() }, 0)
      check.near(0, gm.noise.perlin(where:get(1), 9), 0)
    end)

    it("finds the same cell in float32 however far out", function()
      for _, name in ipairs({ "perlin", "value", "worley" }) do
        for _, far in ipairs({ 2 ^ 24 - 1, 2 ^ 24 + 6, -2 ^ 31 - 256, 2 ^ 40, -2 ^ 70, 2 ^ 100 }) do
          local p = vec(0.25)
          p.x = far
          check.near(gm.noise[name](p), gm.noise[name](gm.array(kind, { p })):get(1), 1e-6, far)
        end
      end
    end)

    it("weights the octaves of fbm by the gain", function()
      local p, fbm = vec(0.7):add(vec.unit_y()), gm.noise.fbm
      local first = gm.noise.perlin(p, 4)
      check.same(first, fbm(p, 4, 1))
      check.near(first, fbm(p, 4, 8, 2, 0))
      local second = 2 * fbm(p, 4, 2, 2, 1) - first
      for _, gain in ipairs({ 0.5, -0.5, 3, -3, 1e300 }) do
        check.near((first + gain * second) / (1 + math.abs(gain)), fbm(p, 4, 2, 2, gain))
      end
      check.same(fbm(p, 0, 4, 2, 0.5), fbm(p))
    end)

    it("keeps fbm in range for any finite settings", function()
      local where = points(6, 9, 10)
      for _, extreme in ipairs({ 0, -1e300, 1e300, 1e-300 }) do
        assert.is_true(in_range("fbm", n, gm.noise.fbm(where:get(1), 0, 32, extreme, extreme)))
        local lo, hi = gm.noise.fbm(where, 0, 32, extreme, extreme):bounds()
        assert.is_true(lo >= -1 and hi <= 1)
      end
    end)

    it("refuses bad fbm settings before it writes", function()
      local out = gm.array("float", { 7 })
      for _, p in ipairs({ vec(1), points(1, 20, 1) }) do
        check.raises("must be from 1 to 32", gm.noise.fbm, p, 0, 0)
        check.raises("must be from 1 to 32", gm.noise.fbm, p, 0, 33)
        check.raises("#4", gm.noise.fbm, p, 0, 4, math.huge)
        check.raises("#5", gm.noise.fbm, p, 0, 4, 2, check.NAN)
      end
      check.raises("#3", gm.noise.fbm, points(1, 20, 1), 0, 2 ^ 40, nil, nil, out)
      check.same({ 7 }, out:to_table())
    end)
  end)
end
