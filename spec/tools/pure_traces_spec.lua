-- Plain Lua on LuaJIT, in a process of its own, where traces can be counted.
local files = require("tools.gen.files")

local SCRIPT = [[
jit.opt.start("maxtrace=20000", "maxmcode=65536")
local gm = require("gamemath.pure")
local rng, world = gm.rng(1), gm.world(3)
local function point()
  return rng:in_ball(3)
end
for id = 1, 30 do
  world:set_sphere(id, point(), 0.3)
end
for _ = 1, 2000 do
  gm.geom.sweep_capsule_triangle(point(), point(), 0.3, point(), point(), point(), point())
  gm.geom.triangulate(gm.geom.convex_hull({ point().xy, point().xy, point().xy, point().xy }))
  world:move(rng:int(1, 30), point(), 0.1)
  gm.parse(tostring(point()))
end
local count = 0
for trace = 1, 20000 do
  count = count + (require("jit.util").traceinfo(trace) and 1 or 0)
end
print(count)]]

describe("plain Lua on LuaJIT", function()
  it("leaves most of the 1,000 traces to the game", function()
    local command = "LUA_PATH='lua/?.lua' luajit -e '%s'"
    local count = tonumber(files.output_of(command:format(SCRIPT)))
    assert(count > 10 and count < 400, count)
  end)
end)
