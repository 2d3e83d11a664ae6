-- What ten times the size costs, beside what the algorithm says. Polygons and paths are in
-- polygons.lua, and pairs in flock.lua.
local gm = require("gamemath")
local harness = require("bench.harness")

local unpack = unpack or table.unpack

---@param name string
---@param size integer
---@param call_of fun(size: integer): function, ... what to call, and with what
local function scaling(name, size, call_of)
  local contestants = {}
  for index, count in ipairs({ size, 10 * size }) do
    local function prepare()
      local call = { call_of(count) }
      return function(rounds)
        for _ = 1, rounds do
          call[1](unpack(call, 2))
        end
        return rounds
      end
    end
    contestants[index] = { name = "n = " .. count, prepare = prepare }
  end
  harness.compare({ name = name, contestants = contestants, samples = 5 })
end

local function floats(count)
  return gm.rng(1):fill(gm.array("float", count), "float")
end

-- At the same density for every count.
local function points(count)
  return gm.rng(1):fill(gm.array("vec2", count), "in_disc", math.sqrt(count))
end

local function shuffled_indices(count)
  return gm.indices(gm.rng(1):shuffle(floats(count):less(0.5):to_table()))
end

local function push_all(count)
  local array = gm.array("float")
  for i = 1, count do
    array:push(i)
  end
end

scaling("noise.fbm of 1000 points, n octaves, O(n)", 3, function(n)
  return gm.noise.fbm, points(1000), 0, n, 2, 0.5, floats(1000)
end)
-- Smaller arrays would reuse the allocator's pages at one size and get fresh ones at the other.
scaling("array.lattice, O(n)", 300000, function(n)
  return gm.array.lattice, 100, n / 100
end)
scaling("array.from_bytes, O(n)", 300000, function(n)
  return gm.array.from_bytes, "vec2", points(n):to_bytes()
end)
scaling("array.push n times, O(n)", 10000, function(n)
  return push_all, n
end)
scaling("array of a list, O(n)", 10000, function(n)
  return gm.array, "vec2", points(n):to_table()
end)
scaling("array.remove in any order, O(n)", 10000, function(n)
  local array, doomed = points(n), shuffled_indices(n)
  return function()
    array:resize(n):remove(doomed)
  end
end)
scaling("grid.within, O(1)", 10000, function(n)
  return gm.grid.within, gm.grid(3):build(points(n)), gm.vec2(), 3, gm.indices()
end)
scaling("curve.bezier, O(n^2)", 100, function(n)
  return gm.curve.bezier, points(n):to_table(), 0.3, gm.vec2()
end)
scaling("curve.spline, O(n)", 1000, function(n)
  return gm.curve.spline, points(n):to_table(), 0.3, false, gm.vec2()
end)
scaling("path, O(n)", 1000, function(n)
  return gm.path, points(n):to_table()
end)
scaling("median, O(n log n)", 10000, function(n)
  return gm.median, floats(n):to_table()
end)
scaling("rng.shuffle, O(n)", 10000, function(n)
  return gm.rng.shuffle, gm.rng(1), floats(n):to_table()
end)
scaling("rng.fill, n draws of n weights, O(n log n)", 1000, function(n)
  return gm.rng.fill, gm.rng(1), floats(n), "weighted", floats(n):to_table()
end)
scaling("parse of n digits, O(n)", 10000, function(n)
  return gm.parse, "0." .. ("7"):rep(n)
end)
scaling("max of n arguments, O(n)", 700, function(n)
  return gm.max, unpack(floats(n):to_table())
end)
