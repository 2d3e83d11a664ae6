local gm = require("gamemath")

local function leave_garbage(finalize)
  if newproxy then
    getmetatable(newproxy(true)).__gc = finalize
  else
    setmetatable({}, { __gc = finalize })
  end
end

-- Each call allocates, and says whether its result makes sense for some number of points at zero.
local CALLS = {
  within = function(points)
    local found = points:within(gm.vec2(), 1)
    return #found > 0 and found:get(#found) == #found
  end,
  gather = function(points, all)
    return #points:gather(all) > 0
  end,
  gather_into_itself = function(points)
    return #points:gather(gm.indices({ 2, 1, 2 }), points) > 0
  end,
  fill_weighted = function(points, all)
    return #gm.random:fill(points:component("x"), "weighted", { 1, 2 }, all) > 0
  end,
  grid_within = function(points, _, grid)
    local found = grid:build(points):within(gm.vec2(), 1)
    return found:get(#found) == #found
  end,
  grid_pairs = function(points, _, grid)
    local first, second = grid:build(points):pairs(1)
    local count = second:get(#second)
    return #first == #second and #first == count * (count - 1) / 2
  end,
}

-- In Lua code, a finalizer may run anywhere.
describe("#native a finalizer that resizes the arguments of", function()
  for name, call in pairs(CALLS) do
    it(name .. " gets a whole result or an error", function()
      local points, all, grid = gm.array("vec2", 3), gm.indices({ 1, 2, 3 }), gm.grid(1)
      local inside, interruptions = false, 0
      local function interrupt()
        if inside then
          inside, interruptions = false, interruptions + 1
          points:resize(interruptions % 2 == 0 and 3 or 20 * interruptions)
          points:within(gm.vec2(), 1, nil, all)
          grid:build(points)
        end
      end
      -- After a spec with large arrays, the collector's next cycle may be very far off.
      collectgarbage()
      -- The collector comes round the less often, the more it last found alive.
      collectgarbage()
      local tries = 0
      while interruptions < 10 and tries < 5000000 do
        -- In bursts, so that between them only the call itself can start the collector.
        for _ = 1, tries % 200 == 0 and 200 or 0 do
          leave_garbage(interrupt)
        end
        tries, inside = tries + 1, true
        local ok, result = pcall(call, points, all, grid)
        inside = false
        assert(ok and result or tostring(result):find("bad argument"), tostring(result))
      end
      assert.equal(10, interruptions)
    end)
  end
end)
