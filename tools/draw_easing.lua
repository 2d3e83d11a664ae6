-- Draws the reference's pictures of the easing curves, with the library itself.
-- Usage: lua tools/draw_easing.lua <folder>
local gm = require("gamemath")

local ease, vec2 = gm.ease, gm.vec2

local COLUMNS = 5
local CELL = vec2(176, 264)
-- Where (0, 0) and (1, 1) are in a cell. The rest is room for overshoot and labels.
local ORIGIN, CORNER = vec2(18, 176), vec2(158, 76)
local LEGEND_TOP, LEGEND_SPACING = 228, 14
local SAMPLES = 1024
-- How far, in pixels, a drawn line may stray from its samples.
local TOLERANCE = 0.05
local COLORS = { "#0072b2", "#d55e00", "#009e73" }

---@class Plot
---@field label string
---@field curve fun(t: number): number

---@class Panel
---@field title string
---@field [integer] Plot

---Appends the fewest of `points` after `first`, up to `last`, that keep their shape.
---@param points table[]
---@param first integer
---@param last integer
---@param kept table[]
local function simplify(points, first, last, kept)
  local furthest, greatest = nil, TOLERANCE
  for i = first + 1, last - 1 do
    local miss =
      points[i]:distance(gm.geom.closest_on_segment(points[i], points[first], points[last]))
    if miss > greatest then
      furthest, greatest = i, miss
    end
  end
  if furthest then
    simplify(points, first, furthest, kept)
    simplify(points, furthest, last, kept)
  else
    kept[#kept + 1] = points[last]
  end
end

---@param curve fun(t: number): number
---@return string points the `points` attribute of a polyline
local function trace(curve)
  local points = {}
  for i = 0, SAMPLES do
    points[i + 1] = gm.lerp(ORIGIN, CORNER, vec2(i / SAMPLES, curve(i / SAMPLES)))
  end
  local kept, words = { points[1] }, {}
  simplify(points, 1, #points, kept)
  for i, point in ipairs(kept) do
    -- Rounded here, because C libraries break ties differently.
    words[i] = ("%.1f,%.1f"):format(gm.round_to(point.x, 1), gm.round_to(point.y, 1))
  end
  return table.concat(words, " ")
end

---@param panels Panel[]
---@return string svg
local function draw(panels)
  local lines = {}
  local function add(format, ...)
    lines[#lines + 1] = format:format(...)
  end
  local width, height = COLUMNS * CELL.x, math.ceil(#panels / COLUMNS) * CELL.y + 8
  local box = (CORNER - ORIGIN):abs()
  add("<!-- Drawn by tools/draw_easing.lua. Do not edit: run `make pictures`. -->")
  add('<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d"', width, height)
  add(' viewBox="0 0 %d %d" font-family="sans-serif" font-size="11">', width, height)
  add('<rect width="%d" height="%d" fill="#fff"/>', width, height)
  for index, panel in ipairs(panels) do
    local column, row = (index - 1) % COLUMNS, math.floor((index - 1) / COLUMNS)
    add('<g transform="translate(%d %d)">', column * CELL.x, row * CELL.y)
    add('<text x="%d" y="26" font-size="14" font-weight="bold">%s</text>', ORIGIN.x, panel.title)
    add('<rect x="%d" y="%d" width="%d" height="%d"', ORIGIN.x, CORNER.y, box.x, box.y)
    add(' fill="#f6f8fa" stroke="#d0d7de"/>')
    for i, plot in ipairs(panel) do
      local baseline = LEGEND_TOP + (i - 1) * LEGEND_SPACING
      add('<text x="%d" y="%d" fill="%s">%s</text>', ORIGIN.x, baseline, COLORS[i], plot.label)
      add('<polyline fill="none" stroke="%s" stroke-width="1.6" stroke-linejoin="round"', COLORS[i])
      add(' points="%s"/>', trace(plot.curve))
    end
    add("</g>")
  end
  add("</svg>\n")
  return table.concat(lines, "\n")
end

---@param family string
---@return Panel
local function family_panel(family)
  local panel = { title = family }
  for i, kind in ipairs({ "_in", "_out", "_in_out" }) do
    panel[i] = { label = family .. kind, curve = ease[family .. kind] }
  end
  return panel
end

---One curve with each of several lists of arguments after `t`.
---@param name string
---@param ... number[]
---@return Panel
local function parameter_panel(name, ...)
  local panel = { title = name }
  for i, arguments in ipairs({ ... }) do
    panel[i] = {
      label = #arguments == 0 and "(t)" or "(t, " .. table.concat(arguments, ", ") .. ")",
      curve = function(t)
        return ease[name](t, arguments[1], arguments[2], arguments[3], arguments[4])
      end,
    }
  end
  return panel
end

local families = {}
for family in ("quad cubic quart quint sine expo circ back elastic bounce"):gmatch("%a+") do
  families[#families + 1] = family_panel(family)
end

local parameters = {
  parameter_panel("linear", {}),
  parameter_panel("stepped", { 1 }, { 3 }, { 10 }),
  parameter_panel("cubic_bezier", { 0.25, 0.1, 0.25, 1 }, { 1, 0, 0, 1 }, { 0.7, -0.6, 0.8, 1.6 }),
  parameter_panel("back_out", { 0 }, { 1.70158 }, { 3 }),
  parameter_panel("elastic_out", { 1, 0.3 }, { 1, 0.6 }, { 1.5, 0.6 }),
}

local folder = assert(arg[1], "usage: lua tools/draw_easing.lua <folder>")
for name, panels in pairs({ ease_families = families, ease_parameters = parameters }) do
  local svg = draw(panels)
  local file = assert(io.open(folder .. "/" .. name .. ".svg", "wb"))
  assert(file:write(svg))
  assert(file:close())
end
