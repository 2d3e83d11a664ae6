-- Run with a limited address space: running out must leave index lists and grids whole.
local gm = require("gamemath")

local heights, points = gm.array("float", 2 ^ 23), gm.array("vec2", 2 ^ 22)
local list, other = gm.indices({ 7 }), gm.indices({ 8 })
local grid, crowded =
  gm.grid(1):build(gm.array("vec2", 3)), gm.grid(1):build(gm.array("vec2", 5000))

-- Take what memory is left, but for a few megabytes.
local ballast = {}
repeat
  local ok, array = pcall(gm.array, "float", 2 ^ 20)
  ballast[#ballast + 1] = ok and array or nil
until not ok or #ballast == 250
ballast[#ballast] = nil
collectgarbage()

local function fails_whole(f, ...)
  local ok, message = pcall(f, ...)
  assert(not ok and message:find("not enough memory"), message)
  assert(#list == 1 and list:get(1) == 7 and #other == 1 and other:get(1) == 8)
  assert(#grid:pairs(1) == 3)
end

fails_whole(heights.less, heights, 1, nil, list)
fails_whole(grid.build, grid, points)
fails_whole(crowded.pairs, crowded, 1, list, other)
assert(#ballast > 0)
