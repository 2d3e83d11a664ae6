local check = require("spec.support.check")
local gm = require("gamemath")

local vec2, vec3, vec4 = gm.vec2, gm.vec3, gm.vec4
local LIMIT = 2 ^ 24
local WIDTHS = { float = 1, vec2 = 2, vec3 = 3, vec4 = 4, quat = 4, mat4 = 16 }

-- Element i of a test array: all its components differ, and float32 holds them exactly.
local function sample(kind, i)
  local components = {}
  for c = 1, WIDTHS[kind] do
    components[c] = i + c / 32
  end
  return kind == "float" and components[1] or gm[kind](components)
end

local function samples(kind, count)
  local list = {}
  for i = 1, count do
    list[i] = sample(kind, i)
  end
  return list
end

local function floats(...)
  return gm.array("float", { ... })
end

describe("an array", function()
  for kind, width in pairs(WIDTHS) do
    local zero = sample(kind, 0) * 0

    it("of " .. kind .. " starts as zeros, or as a list", function()
      local array = gm.array(kind, 3)
      assert.equal(kind, array:kind())
      assert.equal("array", gm.type(array))
      check.same({ zero, zero, zero }, array:to_table())
      assert.equal(0, #gm.array(kind))
      check.same(samples(kind, 19), gm.array(kind, samples(kind, 19)):to_table())
    end)

    it("of " .. kind .. " gets, sets, pushes and fills", function()
      local array = gm.array(kind)
      for i = 1, 140 do
        assert.equal(i, #array:push(sample(kind, i)))
      end
      check.same(samples(kind, 140), array:to_table())
      array:set(2, sample(kind, 500))
      check.same(
        { sample(kind, 1), sample(kind, 500), sample(kind, 3) },
        { array:get(1), array:get(2), array:get(3) }
      )
      array:resize(2):fill(sample(kind, 7))
      check.same({ sample(kind, 7), sample(kind, 7), zero }, array:resize(3):to_table())
    end)

    it("of " .. kind .. " keeps its elements as it grows, and clones share nothing", function()
      local array = gm.array(kind, samples(kind, 5))
      local clone = array:clone()
      array:resize(300):set(1, zero)
      check.same({ sample(kind, 5), zero, zero }, { array:get(5), array:get(6), array:get(300) })
      check.same(samples(kind, 5), clone:to_table())
      assert.equal(array, clone:clone(array))
      check.same(samples(kind, 5), array:clone(array):to_table())
    end)

    it("of " .. kind .. " survives the trip through bytes", function()
      for count = 0, 33 do
        local bytes = gm.array(kind, samples(kind, count)):to_bytes()
        assert.equal(count * width * 4, #bytes)
        check.same(samples(kind, count), gm.array.from_bytes(kind, bytes):to_table())
      end
    end)
  end

  it("rounds to float32", function()
    check.same(
      { 13421773 / 2 ^ 27, 2 ^ 24, math.huge, 0 },
      floats(0.1, 2 ^ 24 + 1, 1e300, 1e-300):to_table()
    )
  end)

  it("shows nothing of what a kernel left beyond its end", function()
    local array = floats(1)
    array:add(5, array)
    check.same({ 6, 0, 0 }, array:resize(3):to_table())
  end)

  it("writes bytes interleaved and little-endian", function()
    local array = gm.array("vec2", { vec2(1, -2), vec2(0.5, math.huge) })
    assert.equal("\0\0\128\63\0\0\0\192\0\0\0\63\0\0\128\127", array:to_bytes())
  end)

  it("makes every NaN the same in bytes, both ways", function()
    local canonical = "\0\0\192\127"
    for kind, width in pairs(WIDTHS) do
      for _, nan in ipairs({ "\255\255\255\255", "\1\0\128\127", "\0\0\252\255" }) do
        local array = gm.array.from_bytes(kind, nan:rep(width * 11))
        assert.equal(canonical:rep(width * 11), array:to_bytes())
        check.same(check.NAN, array:component(width):get(11))
      end
    end
    assert.equal(canonical:rep(2), (floats(0, 0) / 0):to_bytes())
    assert.equal(canonical:rep(2), (-(floats(0, 0) / 0)):to_bytes())
  end)

  it("copies components out and in", function()
    local array = gm.array("vec3", { vec3(1, 2, 3), vec3(4, 5, 6) })
    local y = array:component("y")
    check.same({ 2, 5 }, y:to_table())
    array:set_component("x", y):set_component(2, 9)
    check.same({ { 2, 9, 3 }, { 5, 9, 6 } }, array:to_table())
    check.same({ 2, 5 }, y:to_table())
    assert.equal(y, array:component(3, y))
    check.same({ 3, 6 }, y:to_table())
    check.same({ 1, 1 }, gm.array("mat4", 2):fill(gm.mat4()):component(16):to_table())
  end)

  it("fills vectors with a number", function()
    check.same({ { 2, 2, 2, 2 } }, gm.array("vec4", { vec4(1) }):fill(2):to_table())
  end)

  it("fills only the listed elements, and refuses a stale list", function()
    local array, listed = gm.array("vec2", 4), gm.indices({ 4, 2 })
    array:fill(vec2(1, 2), listed)
    check.same({ { 0, 0 }, { 1, 2 }, { 0, 0 }, { 1, 2 } }, array:to_table())
    check.raises("index 4 is out of range", array.fill, array:resize(3), 9, listed)
    check.same({ { 0, 0 }, { 1, 2 }, { 0, 0 } }, array:to_table())
  end)

  it("reuses a table", function()
    local list = { 9, 9, 9, 9 }
    assert.equal(list, floats(1, 2):to_table(list))
    assert.same({ 1, 2 }, list)
  end)

  it("lays out a lattice row by row", function()
    check.same(
      { { 0, 0 }, { 1, 0 }, { 2, 0 }, { 0, 1 }, { 1, 1 }, { 2, 1 } },
      gm.array.lattice(3, 2):to_table()
    )
    check.same(
      { { 1, 2 }, { 1.5, 2 }, { 1, 5 }, { 1.5, 5 } },
      gm.array.lattice(2, 2, vec2(1, 2), vec2(0.5, 3)):to_table()
    )
    check.same({ { 1, 2, 3 }, { 1, 6, 3 } }, gm.array.lattice(1, 2, vec3(1, 2, 3), 4):to_table())
    assert.equal(0, #gm.array.lattice(0, LIMIT))
  end)

  it("takes the memory of its floats, and at most twice that after pushes #native", function()
    local function memory_of(make)
      collectgarbage()
      collectgarbage()
      local before = collectgarbage("count")
      local array = make()
      collectgarbage()
      collectgarbage()
      return (collectgarbage("count") - before) * 1024 / (#array * 12)
    end
    check.near(
      1,
      memory_of(function()
        return gm.array("vec3", 2 ^ 17)
      end),
      0.02
    )
    local pushed = memory_of(function()
      local array, v = gm.array("vec3", 100000), vec3(1)
      return array:push(v)
    end)
    assert.is_true(pushed > 1 and pushed < 2.02)
  end)

  it("allocates only to grow", function()
    local array, out, x, v = gm.array("vec3", 100), gm.array("vec3"), gm.array("float"), vec3(1)
    local function frame()
      array:resize(10):push(v):resize(100):fill(v):clone(out):component("x", x)
      array:add_scaled(v, x, out):normalize(out):set_component("y", x):get(1, v)
    end
    check.allocated(frame) -- LuaJIT takes a while to finish compiling this much
    assert.equal(0, check.allocated(frame))
  end)
end)

describe("an array refuses", function()
  it("a count that is negative, fractional or over the limit", function()
    local array = floats(1, 2)
    for count, message in pairs({
      [-1] = "negative",
      [LIMIT + 1] = "at most 16777216",
      [2 ^ 53] = "at most",
      [1.5] = "#2",
      [math.huge] = "#2",
    }) do
      check.raises(message, gm.array, "float", count)
      check.raises(message, array.resize, array, count)
      check.raises(message, gm.array.lattice, 1, count)
    end
    check.raises("#2", array.resize, array, check.NAN)
    check.raises("at most 16777216", gm.array.lattice, 4097, 4096)
    check.same({ 1, 2 }, array:to_table())
  end)

  it("a push past the limit #huge", function()
    local array = gm.array("float", LIMIT)
    check.raises("at most 16777216", array.push, array, 1)
    assert.equal(LIMIT, #array)
  end)

  it("an index out of range", function()
    local array = floats(1, 2, 3):resize(2)
    for _, i in ipairs({ 0, -1, 3, 2 ^ 32 + 1, -2 ^ 53 }) do
      check.raises("(i is out of range)", array.get, array, i)
      check.raises("(i is out of range)", array.set, array, i, 0)
    end
    check.raises("#2", array.get, array, 1.5)
    check.same({ 1, 2 }, array:to_table())
  end)

  it("a vector that is written by index, at the latest when that element is used", function()
    for _, use in ipairs({ gm.array.get, gm.array.set }) do
      local points = gm.array("vec3", 2)
      assert.has_error(function()
        points[1] = vec3(1, 2, 3)
        use(points, 1, use == gm.array.set and vec3() or nil)
      end)
      assert.are.equal(vec3(), points:get(1))
    end
  end)

  it("the wrong kind", function()
    local array = gm.array("vec3", 1)
    check.raises("#1", gm.array, "mat3", 1)
    check.raises("element 2: vec3 expected, got vec2", gm.array, "vec3", { vec3(), vec2() })
    check.raises("element 1: number expected, got string", gm.array, "float", { "1" })
    check.raises("vec3 expected, got vec4", array.push, array, vec4())
    check.raises("vec3 expected, got number", array.set, array, 1, 1)
    check.raises("got vec2 array", array.add, array, gm.array("vec2", 1))
    check.raises("got float array", array.add, array, array, floats(1))
  end)

  it("a component that is not there", function()
    local array = gm.array("vec2", 1)
    for _, name in ipairs({ "z", "", "xy", "\0", 0, 3 }) do
      check.raises("no such component", array.component, array, name)
      check.raises("no such component", array.set_component, array, name, 1)
    end
    check.raises("no such component", array.component, gm.array("mat4"), "x")
  end)

  it("bytes that are not whole elements", function()
    check.raises("multiple of 12 bytes", gm.array.from_bytes, "vec3", ("\0"):rep(16))
  end)

  it("lengths that differ, before it writes", function()
    local out, velocity = floats(7), floats(8, 9)
    check.raises(
      "#2 to 'array.add' (2 elements expected, got 3)",
      out.add,
      floats(1, 2),
      floats(1, 2, 3),
      out
    )
    check.raises(
      "(2 elements expected, got 1)",
      gm.spring,
      floats(1, 2),
      0,
      velocity,
      1,
      1,
      floats(1),
      out
    )
    check.raises("(1 elements expected, got 2)", out.set_component, out, 1, velocity)
    check.raises("at least 1", gm.ease.stepped, floats(1, 2), 0, out)
    check.same({ { 7 }, { 8, 9 } }, { out:to_table(), velocity:to_table() })
  end)
end)
