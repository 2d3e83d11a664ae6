-- Phaser.Math's functions of points, which are vectors or tables and are changed in place.
local root = (...):match("^(.*)%.compat%.")
local gm = require(root) ---@type gamemath
local arguments = require(root .. ".compat.arguments") ---@type gamemath.compat.arguments
local javascript = require(root .. ".compat.phaser.javascript") ---@type gamemath.compat.javascript

local numbers, check_point, check_target = arguments.numbers, arguments.point, arguments.target
local double, either = javascript.double, javascript.either

---@alias gamemath.compat.phaser.Point gamemath.vec2|gamemath.vec3|gamemath.vec4|table
---@alias gamemath.compat.phaser.Point3 gamemath.vec3|gamemath.vec4|table

---@class gamemath.compat.phaser
local Math = {}

---@param point any nil for a new vec2
---@param x number
---@param y number
---@return any
local function place(point, x, y)
  if point == nil then
    return (gm.vec2(x, y))
  end
  point.x, point.y = x, y
  return point
end

---@param x number
---@param y number
---@param angle number
---@return number x
---@return number y
local function turned(x, y, angle)
  local cos, sin = gm.cos(angle), gm.sin(angle)
  return x * cos - y * sin, x * sin + y * cos
end

---Turns `point` by `angle` about the origin.
---@param point gamemath.compat.phaser.Point
---@param angle number
---@return gamemath.compat.phaser.Point point
function Math.Rotate(point, angle)
  check_point("Rotate", 1, point, 2)
  numbers("Rotate", 2, angle)
  return (place(point, turned(point.x, point.y, angle)))
end

---Turns `point` by `angle` about (x, y).
---@param point gamemath.compat.phaser.Point
---@param x number
---@param y number
---@param angle number
---@return gamemath.compat.phaser.Point point
function Math.RotateAround(point, x, y, angle)
  check_point("RotateAround", 1, point, 2)
  numbers("RotateAround", 2, x, y, angle)
  local dx, dy = turned(point.x - x, point.y - y, angle)
  return (place(point, x + dx, y + dy))
end

---Puts `point` at `distance` from (x, y), in the direction `angle`.
---@param point gamemath.compat.phaser.Point
---@param x number
---@param y number
---@param angle number
---@param distance number
---@return gamemath.compat.phaser.Point point
function Math.RotateTo(point, x, y, angle, distance)
  check_target("RotateTo", 1, point, 2)
  numbers("RotateTo", 2, x, y, angle, distance)
  return (place(point, x + distance * gm.cos(angle), y + distance * gm.sin(angle)))
end

---Turns `point` by `angle` about (x, y), and moves it to `distance` from there.
---@param point gamemath.compat.phaser.Point
---@param x number
---@param y number
---@param angle number
---@param distance number
---@return gamemath.compat.phaser.Point point
function Math.RotateAroundDistance(point, x, y, angle, distance)
  check_point("RotateAroundDistance", 1, point, 2)
  numbers("RotateAroundDistance", 2, x, y, angle, distance)
  return (Math.RotateTo(point, x, y, gm.atan2(point.y - y, point.x - x) + angle, distance))
end

---Turns `vec` about `axis`. An axis that is not of unit length distorts it. An angle that is
---not finite counts as 0, as does a NaN in the axis.
---@param vec gamemath.compat.phaser.Point3
---@param axis gamemath.compat.phaser.Point3
---@param radians number
---@return gamemath.compat.phaser.Point3 vec
function Math.RotateVec3(vec, axis, radians)
  check_point("RotateVec3", 1, vec, 3)
  check_point("RotateVec3", 2, axis, 3)
  numbers("RotateVec3", 3, radians)
  radians = gm.is_finite(radians) and radians or 0
  local v = gm.vec3(vec.x, vec.y, vec.z)
  local k = gm.vec3(either(axis.x, 0), either(axis.y, 0), either(axis.z, 0))
  local side = k:cross(v)
  v:add_scaled(side, gm.sin(radians), v)
  v:add_scaled(k:cross(side, side), 1 - gm.cos(radians), v)
  vec.x, vec.y, vec.z = v.x, v.y, v.z
  return vec
end

---A new point `t` (0 by default) of the way from `vector1` to `vector2`. A NaN in `vector1`
---counts as 0.
---@param vector1 gamemath.compat.phaser.Point
---@param vector2 gamemath.compat.phaser.Point
---@param t? number
---@return gamemath.vec2
function Math.LinearXY(vector1, vector2, t)
  check_point("LinearXY", 1, vector1, 2)
  check_point("LinearXY", 2, vector2, 2)
  t = double(arguments.optional("LinearXY", 3, t, 0))
  local x, y = either(vector1.x, 0), either(vector1.y, 0)
  return (gm.vec2(x + (vector2.x - x) * t, y + (vector2.y - y) * t))
end

---The column and row of a cell in a grid, all counted from 0; (0, 0) outside the grid.
---@param index number
---@param width number
---@param height number
---@param out? gamemath.compat.phaser.Point
---@return gamemath.compat.phaser.Point out or a new vec2
function Math.ToXY(index, width, height, out)
  numbers("ToXY", 1, index, width, height)
  if out ~= nil then
    check_target("ToXY", 4, out, 2)
  end
  if index > 0 and index < double(width) * height then
    local row = gm.floor(index / width)
    return (place(out, index < width and index or index - row * width, row))
  end
  return (place(out, 0, 0))
end

---One coordinate of (x, y) by Cramer's rule: its area with the other axis, less the origin's.
---The terms stay apart so that a zero scale gives the infinities that Phaser gives.
---@param x number
---@param y number
---@param origin_x number
---@param origin_y number
---@param axis_x number
---@param axis_y number
---@param per_area number
---@return number
local function across(x, y, origin_x, origin_y, axis_x, axis_y, per_area)
  local of_point = axis_y * per_area * x - axis_x * per_area * y
  return of_point - (axis_y * origin_x - axis_x * origin_y) * per_area
end

---The world point (x, y) in the local space of an object. A zero scale gives NaN or infinities.
---@param x number
---@param y number
---@param positionX number
---@param positionY number
---@param rotation number
---@param scaleX number
---@param scaleY number
---@param output? gamemath.compat.phaser.Point
---@return gamemath.compat.phaser.Point output or a new vec2
function Math.TransformXY(x, y, positionX, positionY, rotation, scaleX, scaleY, output)
  numbers("TransformXY", 1, x, y, positionX, positionY)
  numbers("TransformXY", 5, rotation, scaleX, scaleY)
  if output ~= nil then
    check_target("TransformXY", 8, output, 2)
  end
  local x_axis_x, x_axis_y = scaleX * gm.cos(rotation), scaleX * gm.sin(rotation)
  local y_axis_x, y_axis_y = scaleY * -gm.sin(rotation), scaleY * gm.cos(rotation)
  local per_area = 1 / (x_axis_x * y_axis_y - x_axis_y * y_axis_x)
  local local_x = across(x, y, positionX, positionY, y_axis_x, y_axis_y, per_area)
  local local_y = across(x, y, positionX, positionY, x_axis_x, x_axis_y, -per_area)
  return (place(output, local_x, local_y))
end

return Math
