-- Runs examples/fountain.lua, draws it in the terminal, and says how fast it ran.
local Fountain = require("examples.fountain")
local gm = require("gamemath")

local COUNT, FRAMES, DT = 100000, 600, 1 / 60
local COLUMNS, ROWS, SHADES = 72, 22, " .:-=+*#%@"

-- The picture shows x from -7 to 7 and y from 0 to 7.7, with the top row first.
local CORNER, CELL = gm.vec3(-7, 7.7, 0), gm.vec3(14 / COLUMNS, -7.7 / ROWS, 1)

---How much light falls in each character cell, row by row.
---@param fountain Fountain
---@return gamemath.array
local function expose(fountain)
  local places = ((fountain.positions - CORNER) / CELL):floor()
  local columns, rows = places:component("x"), places:component("y")
  local seen = rows:greater(-1, rows:less(ROWS, columns:greater(-1, columns:less(COLUMNS))))
  local cells = (rows * COLUMNS + columns + 1):gather(seen)
  local light = fountain.colors:component("w"):gather(seen)
  return gm.array("float", COLUMNS * ROWS):scatter_add(light, gm.indices(cells:to_table()))
end

---@param fountain Fountain
local function draw(fountain)
  local light = expose(fountain)
  local _, brightest = light:bounds()
  local levels = (gm.sqrt(light / brightest) * (#SHADES - 1) + 1.7):floor()
  for row = 0, ROWS - 1 do
    local line = {}
    for column = 1, COLUMNS do
      local level = gm.floor(levels:get(row * COLUMNS + column))
      line[column] = SHADES:sub(level, level)
    end
    print((table.concat(line):gsub(" +$", "")))
  end
  print(("~"):rep(COLUMNS))
end

local fountain = Fountain.new(COUNT)
local start = os.clock()
for _ = 1, FRAMES do
  fountain:update(DT)
end
local seconds = (os.clock() - start) / FRAMES

draw(fountain)
local center, _, top = fountain.positions:sum() / COUNT, fountain.positions:bounds()
print(("%d particles after %d frames, with no Lua loop over them"):format(COUNT, FRAMES))
print(("result:    mean height %.6f, highest %.6f (the same everywhere)"):format(center.y, top.y))
print(("runtime:   %s, gamemath %s"):format(jit and jit.version or _VERSION, gm.VERSION))
print(("front end: %s"):format(gm.backend))
print(("SIMD:      %s"):format(gm.simd))
print(
  ("speed:     %.3f ms a frame, %.2f ns a particle"):format(seconds * 1e3, seconds * 1e9 / COUNT)
)
