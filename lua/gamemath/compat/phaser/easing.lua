-- Phaser.Math.Easing. Unlike gm.ease, these curves carry on outside 0..1.
local root = (...):match("^(.*)%.compat%.")
local gm = require(root) ---@type gamemath
local arguments = require(root .. ".compat.arguments") ---@type gamemath.compat.arguments
local javascript = require(root .. ".compat.phaser.javascript") ---@type gamemath.compat.javascript

local numbers, optional, double = arguments.numbers, arguments.optional, javascript.double

---@alias gamemath.compat.phaser.Curve fun(v: number): number

---@class gamemath.compat.phaser.Curves
---@field In gamemath.compat.phaser.Curve
---@field Out gamemath.compat.phaser.Curve
---@field InOut gamemath.compat.phaser.Curve

---@class gamemath.compat.phaser.Easing
local Easing = {}

---`ease_in` turned end over end.
---@param ease_in fun(v: number, shape: number?): number
---@param v number
---@param shape? number
---@return number
local function out(ease_in, v, shape)
  return 1 - ease_in(1.0 - v, shape)
end

---`ease_in` squeezed into the first half, and its `out` into the second.
---@param ease_in fun(v: number, shape: number?): number
---@param v number
---@param shape? number
---@return number
local function in_out(ease_in, v, shape)
  return v < 0.5 and ease_in(2.0 * v, shape) / 2 or 1 - ease_in(2 - 2.0 * v, shape) / 2
end

---@param family string
---@param ease_in gamemath.compat.phaser.Curve
---@param ease_out? gamemath.compat.phaser.Curve made from `ease_in` by default
---@param ease_in_out? gamemath.compat.phaser.Curve likewise
---@return gamemath.compat.phaser.Curves
local function curves(family, ease_in, ease_out, ease_in_out)
  local prefix = "Easing." .. family
  local in_name, out_name, in_out_name = prefix .. ".In", prefix .. ".Out", prefix .. ".InOut"
  return {
    In = function(v)
      numbers(in_name, 1, v)
      return (ease_in(double(v)))
    end,
    Out = function(v)
      numbers(out_name, 1, v)
      return ease_out and ease_out(v) or out(ease_in, v)
    end,
    InOut = function(v)
      numbers(in_out_name, 1, v)
      return ease_in_out and ease_in_out(v) or in_out(ease_in, v)
    end,
  }
end

---`v` itself.
---@param v number
---@return number
function Easing.Linear(v)
  numbers("Easing.Linear", 1, v)
  return v
end

---A staircase of `steps` (1 by default) that takes the first one right after 0.
---@param v number
---@param steps? number
---@return number
function Easing.Stepped(v, steps)
  numbers("Easing.Stepped", 1, v)
  steps = optional("Easing.Stepped", 2, steps, 1)
  local climbed = gm.is_finite(steps * v) and gm.trunc(steps * v) or 0
  return v <= 0 and 0 or v >= 1 and 1 or (climbed + 1) / steps
end

Easing.Quadratic = curves("Quadratic", function(v)
  return v * v
end)

Easing.Cubic = curves("Cubic", function(v)
  return v * v * v
end)

Easing.Quartic = curves("Quartic", function(v)
  return v * v * v * v
end)

Easing.Quintic = curves("Quintic", function(v)
  return v * v * v * v * v
end)

Easing.Sine = curves("Sine", function(v)
  return v == 1 and 1 or 1 - gm.cos(v * gm.HALF_PI)
end, function(v)
  return (gm.sin(v * gm.HALF_PI))
end, function(v)
  return (1 - gm.cos(v * gm.PI)) / 2
end)

Easing.Circular = curves("Circular", function(v)
  return 1 - gm.sqrt(1 - v * v)
end)

---Four parabolas that land at 4, 8, 10 and 11 elevenths of the way back from the end.
Easing.Bounce = curves("Bounce", function(v)
  local elevenths = 11 * (1 - v)
  local peak, half_width = 10.5, 0.5
  if elevenths < 4 then
    peak, half_width = 0, 4
  elseif elevenths < 8 then
    peak, half_width = 6, 2
  elseif elevenths < 10 then
    peak, half_width = 9, 1
  end
  return (half_width + elevenths - peak) * (half_width - elevenths + peak) / 16
end)

---@param v number
---@return number
local function exponential(v)
  return (gm.pow(2, 10 * (v - 1.0)))
end

---These miss their ends by up to 0.001.
Easing.Expo = curves("Expo", exponential)

---@param v number
---@return number
function Easing.Expo.In(v)
  numbers("Easing.Expo.In", 1, v)
  return exponential(v) - 0.001
end

---Curves that pull back before they go; `overshoot` is 1.70158 by default.
Easing.Back = {}

local OVERSHOOT = 1.70158

---@param v number
---@param overshoot number?
---@return number
local function back(v, overshoot)
  return v * v * (v * (overshoot + 1) - overshoot)
end

---@param v number
---@param overshoot? number
---@return number
function Easing.Back.In(v, overshoot)
  numbers("Easing.Back.In", 1, v)
  return (back(double(v), optional("Easing.Back.In", 2, overshoot, OVERSHOOT)))
end

---@param v number
---@param overshoot? number
---@return number
function Easing.Back.Out(v, overshoot)
  numbers("Easing.Back.Out", 1, v)
  return (out(back, v, optional("Easing.Back.Out", 2, overshoot, OVERSHOOT)))
end

---@param v number
---@param overshoot? number
---@return number
function Easing.Back.InOut(v, overshoot)
  numbers("Easing.Back.InOut", 1, v)
  return (in_out(back, v, 1.525 * optional("Easing.Back.InOut", 2, overshoot, OVERSHOOT)))
end

---A sine wave that dies away on both sides of `time` 0, where it is −1.
---@param time number
---@param decay number the halvings of the wave per unit of time
---@param amplitude number
---@param period number
---@return number
local function ringing(time, decay, amplitude, period)
  amplitude = gm.max(amplitude, 1)
  local delay = period * gm.asin(1 / amplitude) / gm.TAU
  return amplitude * gm.pow(2, -decay * time) * gm.sin((time - delay) * gm.TAU / period)
end

---@param name string
---@param shape fun(v: number, amplitude: number, period: number): number
---@return fun(v: number, amplitude?: number, period?: number): number
local function elastic(name, shape)
  return function(v, amplitude, period)
    numbers(name, 1, v)
    amplitude, period = optional(name, 2, amplitude, 0.1), optional(name, 3, period, 0.1)
    return (v == 0 or v == 1) and v or shape(double(v), amplitude, period)
  end
end

---Curves that ring. `amplitude` counts as at least 1, and `period` is 0.1 by default.
Easing.Elastic = {
  In = elastic("Easing.Elastic.In", function(v, amplitude, period)
    return -ringing(v - 1, -10, amplitude, period)
  end),
  Out = elastic("Easing.Elastic.Out", function(v, amplitude, period)
    return 1 + ringing(v, 10, amplitude, period)
  end),
  InOut = elastic("Easing.Elastic.InOut", function(v, amplitude, period)
    local time = 2 * v - 1
    if time < 0 then
      return -ringing(time, -10, amplitude, period) / 2
    end
    return 1 + ringing(time, 10, amplitude, period) / 2
  end),
}

return Easing
