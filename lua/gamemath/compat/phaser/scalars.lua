-- Phaser.Math's own functions of numbers.
local root = (...):match("^(.*)%.compat%.")
local gm = require(root) ---@type gamemath
local arguments = require(root .. ".compat.arguments") ---@type gamemath.compat.arguments
local text = require(root .. ".compat.phaser.text") ---@type gamemath.compat.text
local javascript = require(root .. ".compat.phaser.javascript") ---@type gamemath.compat.javascript

local numbers, optional = arguments.numbers, arguments.optional
local double, remainder = javascript.double, javascript.remainder

---@class gamemath.compat.phaser
local Math = {}

---The mean; NaN for an empty list.
---@param values number[]
---@return number
function Math.Average(values)
  arguments.number_list("Average", 1, values)
  local sum = 0.0
  for i = 1, #values do
    sum = sum + values[i]
  end
  return sum / #values
end

---The middle value; 0 for an empty list. Sorts `values` in place, unless it holds a NaN, which is
---then the result.
---@param values number[]
---@return number
function Math.Median(values)
  arguments.number_list("Median", 1, values)
  local count = #values
  for i = 1, count do
    if values[i] ~= values[i] then
      return values[i]
    end
  end
  if count == 0 then
    return 0
  end
  table.sort(values)
  local middle = gm.ceil(count / 2)
  return count % 2 == 1 and values[middle] or (double(values[middle]) + values[middle + 1]) / 2
end

-- Phaser counts down from n to 0, so it never returns for any other number.
local COUNTABLE = "must be a whole number from 0 to 2^53"

---@param n number
---@return boolean
local function is_countable(n)
  return n ~= n or (n >= 0 and n <= 2 ^ 53 and n == gm.floor(n))
end

---@param n number
---@return number
local function factorial(n)
  return n ~= n and n or gm.factorial(n)
end

---The product of 1 to `value`; infinite above 170.
---@param value number
---@return number
function Math.Factorial(value)
  numbers("Factorial", 1, value)
  arguments.demand("Factorial", 1, is_countable(value), COUNTABLE)
  return (factorial(value))
end

---The binomial coefficient, from three factorials: infinite or NaN for `n` above 170.
---@param n number
---@param i number
---@return number
function Math.Bernstein(n, i)
  numbers("Bernstein", 1, n, i)
  arguments.demand("Bernstein", 1, is_countable(n), COUNTABLE)
  local is_in_range = is_countable(i) and is_countable(n - i)
  arguments.demand("Bernstein", 2, is_in_range, "must be a whole number from 0 to n")
  local ratio = factorial(n) / factorial(i) / factorial(n - i)
  return gm.is_finite(ratio) and gm.binomial(n, i) or ratio
end

---The Catmull-Rom segment from `p1` to `p2`.
---@param t number
---@param p0 number
---@param p1 number
---@param p2 number
---@param p3 number
---@return number
function Math.CatmullRom(t, p0, p1, p2, p3)
  numbers("CatmullRom", 1, t, p0, p1, p2, p3)
  return (gm.curve.catmull_rom(p0, p1, p2, p3, t))
end

---`value` limited to the range; `min` if the bounds are reversed.
---@param value number
---@param min number
---@param max number
---@return number
function Math.Clamp(value, min, max)
  numbers("Clamp", 1, value, min, max)
  return (gm.max(gm.min(value, max), min))
end

---@param degrees number
---@return number radians
function Math.DegToRad(degrees)
  numbers("DegToRad", 1, degrees)
  return degrees * gm.DEG_TO_RAD
end

---@param radians number
---@return number degrees
function Math.RadToDeg(radians)
  numbers("RadToDeg", 1, radians)
  return radians * gm.RAD_TO_DEG
end

---How far apart two numbers are.
---@param a number
---@param b number
---@return number
function Math.Difference(a, b)
  numbers("Difference", 1, a, b)
  return (gm.abs(a - b))
end

---Whether `a` and `b` are at most `tolerance` apart.
---@param a number
---@param b number
---@param tolerance number
---@return boolean
function Math.Within(a, b, tolerance)
  numbers("Within", 1, a, b, tolerance)
  return gm.abs(a - b) <= tolerance
end

---The value `percent` (clamped to 0..1) of the way from `min` to `max`; NaN without `max`.
---@param percent number
---@param min number
---@param max? number
---@return number
function Math.FromPercent(percent, min, max)
  numbers("FromPercent", 1, percent, min)
  max = optional("FromPercent", 3, max, javascript.NAN)
  return min + (max - min) * gm.saturate(percent)
end

---Where `value` is from `min` (0) to `max` (1), clamped. With `upperMax` it falls again past
---`max`, to 0 at `upperMax`.
---@param value number
---@param min number
---@param max? number `min + 1` by default
---@param upperMax? number
---@return number
function Math.Percent(value, min, max, upperMax)
  numbers("Percent", 1, value, min)
  max = optional("Percent", 3, max, min + 1)
  local far_end = optional("Percent", 4, upperMax, max)
  local rise = (value - min) / (max - min)
  if upperMax and rise > 1 then
    return (gm.max((far_end - value) / (far_end - max), 0))
  end
  return (gm.saturate(rise))
end

---Distance per millisecond, from a time in seconds.
---@param distance number
---@param time number
---@return number
function Math.GetSpeed(distance, time)
  numbers("GetSpeed", 1, distance, time)
  return distance / time / 1000
end

---Whether `value` is an even number, or an infinity. False for anything that is no number.
---@param value any
---@return boolean
function Math.IsEvenStrict(value)
  return type(value) == "number" and (remainder(value, 2) == 0 or gm.abs(value) == math.huge)
end

---As `IsEvenStrict`, and a decimal numeral in a string counts as its number.
---@param value any
---@return boolean
function Math.IsEven(value)
  return (Math.IsEvenStrict(type(value) == "string" and text.to_number(value) or value))
end

---The value `t` of the way from `p0` to `p1`, unclamped.
---@param p0 number
---@param p1 number
---@param t number
---@return number
function Math.Linear(p0, p1, t)
  numbers("Linear", 1, p0, p1, t)
  return p0 + (p1 - p0) * double(t)
end

---`value + amount`, but at most `max`.
---@param value number
---@param amount number
---@param max number
---@return number
function Math.MaxAdd(value, amount, max)
  numbers("MaxAdd", 1, value, amount, max)
  return (gm.min(value + amount, max))
end

---`value - amount`, but at least `min`.
---@param value number
---@param amount number
---@param min number
---@return number
function Math.MinSub(value, amount, min)
  numbers("MinSub", 1, value, amount, min)
  return (gm.max(value - amount, min))
end

---0 up to `min`, else 1 from `max` on, and a cubic ease between them.
---@param x number
---@param min number
---@param max number
---@return number
function Math.SmoothStep(x, min, max)
  numbers("SmoothStep", 1, x, min, max)
  return x <= min and 0 or x >= max and 1 or gm.smoothstep((x - min) / (max - min), 0, 1)
end

---A quintic ease from 0 at `min` to 1 at `max`; NaN if all three are equal.
---@param x number
---@param min number
---@param max number
---@return number
function Math.SmootherStep(x, min, max)
  numbers("SmootherStep", 1, x, min, max)
  return (gm.smootherstep(gm.saturate((x - min) / (max - min)), 0, 1))
end

---`value` moved by whole ranges into [min, max); NaN for an empty range.
---@param value number
---@param min number
---@param max number
---@return number
function Math.Wrap(value, min, max)
  numbers("Wrap", 1, value, min, max)
  local range = double(max) - min
  return (javascript.narrow(min + remainder(remainder(double(value) - min, range) + range, range)))
end

local MAX_TABLE_LENGTH = 2 ^ 20

---@class gamemath.compat.phaser.SinCosTable
---@field sin number[]
---@field cos number[]
---@field length number

---`length` steps of an oscillator that starts from the two amplitudes and makes about
---`frequency` half turns. At most 2^20 steps.
---@param length number
---@param sinAmp? number 1 by default
---@param cosAmp? number 1 by default
---@param frequency? number 1 by default
---@return gamemath.compat.phaser.SinCosTable
function Math.SinCosTableGenerator(length, sinAmp, cosAmp, frequency)
  local name = "SinCosTableGenerator"
  numbers(name, 1, length)
  local count = length > 0 and gm.ceil(length) or 0
  arguments.demand(name, 1, count <= MAX_TABLE_LENGTH, "must be at most 2^20")
  local s, c = optional(name, 2, sinAmp, 1), optional(name, 3, cosAmp, 1)
  local step = optional(name, 4, frequency, 1) * (gm.PI / length)
  local sines, cosines = {}, {}
  for i = 1, count do
    c = c - s * step
    s = s + c * step
    sines[i], cosines[i] = s, c
  end
  return { sin = sines, cos = cosines, length = length }
end

return Math
