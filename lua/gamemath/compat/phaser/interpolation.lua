-- Phaser.Math.Interpolation.
local root = (...):match("^(.*)%.compat%.")
local gm = require(root) ---@type gamemath
local arguments = require(root .. ".compat.arguments") ---@type gamemath.compat.arguments
local javascript = require(root .. ".compat.phaser.javascript") ---@type gamemath.compat.javascript
local scalars = require(root .. ".compat.phaser.scalars") ---@type gamemath.compat.phaser

local numbers, number_list = arguments.numbers, arguments.number_list
local double, NAN = javascript.double, javascript.NAN

---@class gamemath.compat.phaser.Interpolation
local Interpolation = {}

---The element at `offset` from the first; NaN where there is none, as in JavaScript's arithmetic.
---@param v number[]
---@param offset number
---@return number
local function at(v, offset)
  return v[offset + 1] or NAN
end

---@param v number[]
---@param from number
---@param to number
---@param t number
---@return number
local function between(v, from, to, t)
  return (scalars.Linear(at(v, from), at(v, to), t))
end

---The polyline through `v` as `k` goes from 0 to 1; its end segments carry on beyond that.
---@param v number[]
---@param k number
---@return number
function Interpolation.Linear(v, k)
  number_list("Interpolation.Linear", 1, v)
  numbers("Interpolation.Linear", 2, k)
  local last = #v - 1
  local position = last * double(k)
  if k < 0 then
    return (between(v, 0, 1, position))
  elseif k > 1 then
    return (between(v, last, last - 1, last - position))
  end
  local segment = gm.floor(position)
  return (between(v, segment, gm.min(segment + 1, last), position - segment))
end

---The Bézier curve with the control values `v`; 0 for none, and not finite for over 171.
---@param v number[]
---@param k number
---@return number
function Interpolation.Bezier(v, k)
  number_list("Interpolation.Bezier", 1, v)
  numbers("Interpolation.Bezier", 2, k)
  local degree, sum = #v - 1, 0
  for i = 0, degree do
    sum = sum + gm.pow(k, i) * gm.pow(1 - k, degree - i) * v[i + 1] * scalars.Bernstein(degree, i)
  end
  return sum
end

---The segment of the spline that leaves the element at offset `from`.
---@param v number[]
---@param limit fun(offset: number, last: integer): number finds the elements beyond the ends
---@param from number
---@param t number
---@return number
local function spline_segment(v, limit, from, t)
  local last = #v - 1
  local p0, p1 = at(v, limit(from - 1, last)), at(v, limit(from, last))
  local p2, p3 = at(v, limit(from + 1, last)), at(v, limit(from + 2, last))
  return (gm.curve.catmull_rom(p0, p1, p2, p3, t))
end

---@param offset number
---@param last integer
---@return number
local function clamped(offset, last)
  return (gm.clamp(offset, 0, last))
end

---@param offset number
---@param last integer
---@return number
local function looped(offset, last)
  return (javascript.remainder(offset + last, last))
end

---The spline through `v` as `k` goes from 0 to 1. It is a loop if the ends of `v` are equal.
---@param v number[]
---@param k number
---@return number
function Interpolation.CatmullRom(v, k)
  number_list("Interpolation.CatmullRom", 1, v)
  numbers("Interpolation.CatmullRom", 2, k)
  local last = #v - 1
  local is_loop = v[1] == v[#v]
  local position = last * double(is_loop and k < 0 and k + 1 or k)
  if not is_loop and (k < 0 or k > 1) then
    -- Past an end it is the mirror image, through that end, of a curve that runs inward.
    local tip, inner = at(v, k < 0 and 0 or last), at(v, k < 0 and 1 or last - 1)
    local excess = k < 0 and -position or position - last
    return 2 * tip - gm.curve.catmull_rom(tip, tip, inner, inner, excess)
  end
  local segment = gm.floor(position)
  if is_loop and not v[segment + 1] then
    return NAN
  end
  return (spline_segment(v, is_loop and looped or clamped, segment, position - segment))
end

---@param t number
---@param p0 number
---@param p1 number
---@param p2 number
---@return number
function Interpolation.QuadraticBezier(t, p0, p1, p2)
  numbers("Interpolation.QuadraticBezier", 1, t, p0, p1, p2)
  return (gm.curve.quadratic_bezier(p0, p1, p2, t))
end

---@param t number
---@param p0 number
---@param p1 number
---@param p2 number
---@param p3 number
---@return number
function Interpolation.CubicBezier(t, p0, p1, p2, p3)
  numbers("Interpolation.CubicBezier", 1, t, p0, p1, p2, p3)
  return (gm.curve.cubic_bezier(p0, p1, p2, p3, t))
end

---From `min` to `max` with a cubic ease; `t` is clamped.
---@param t number
---@param min number
---@param max number
---@return number
function Interpolation.SmoothStep(t, min, max)
  numbers("Interpolation.SmoothStep", 1, t, min, max)
  return (scalars.Linear(min, max, gm.smoothstep(t, 0, 1)))
end

---From `min` to `max` with a quintic ease; `t` is clamped.
---@param t number
---@param min number
---@param max number
---@return number
function Interpolation.SmootherStep(t, min, max)
  numbers("Interpolation.SmootherStep", 1, t, min, max)
  return (scalars.Linear(min, max, gm.smootherstep(t, 0, 1)))
end

return Interpolation
