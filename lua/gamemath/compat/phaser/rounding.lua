-- Rounding in Phaser.Math: to places, to a grid (Snap), with slack (Fuzzy) and to powers of two.
local root = (...):match("^(.*)%.compat%.")
local gm = require(root) ---@type gamemath
local arguments = require(root .. ".compat.arguments") ---@type gamemath.compat.arguments
local javascript = require(root .. ".compat.phaser.javascript") ---@type gamemath.compat.javascript

local numbers, optional = arguments.numbers, arguments.optional
local double, narrow = javascript.double, javascript.narrow

---@class gamemath.compat.phaser
local Math = {}

---@param name string
---@param round fun(x: number): number
---@return fun(value: number, place?: number, base?: number): number
local function to_place(name, round)
  return function(value, place, base)
    numbers(name, 1, value)
    place, base = optional(name, 2, place, 0), optional(name, 3, base, 10)
    local scale = javascript.pow(base, -place)
    return (narrow(round(value * scale) / scale))
  end
end

---The nearest multiple of `base` (10) to the power `place` (0); ties go toward +∞.
Math.RoundTo = to_place("RoundTo", javascript.round)
---Down to a multiple of `base` (10) to the power `place` (0).
Math.FloorTo = to_place("FloorTo", gm.floor)
---Up to a multiple of `base` (10) to the power `place` (0).
Math.CeilTo = to_place("CeilTo", gm.ceil)

---Up if positive, down if negative.
---@param value number
---@return number
function Math.RoundAwayFromZero(value)
  numbers("RoundAwayFromZero", 1, value)
  return (gm.away_from_zero(value))
end

---@param name string
---@param round fun(x: number): number
---@return fun(value: number, gap: number, start?: number, divide?: boolean): number
local function to_grid(name, round)
  return function(value, gap, start, divide)
    numbers(name, 1, value, gap)
    start = optional(name, 3, start, 0)
    if divide ~= nil then
      arguments.is(name, 4, divide, "boolean")
    end
    if gap == 0 then
      return value
    end
    local snapped = start + double(gap) * round((value - start) / gap)
    return (narrow(divide and snapped / gap or snapped))
  end
end

---`value` on a grid of lines `gap` apart through `start` (0), over `gap` if `divide`.
---A gap of 0 gives `value`.
Math.Snap = {
  ---The nearest line; ties go toward +∞.
  To = to_grid("Snap.To", javascript.round),
  ---The line at or below.
  Floor = to_grid("Snap.Floor", gm.floor),
  ---The line at or above.
  Ceil = to_grid("Snap.Ceil", gm.ceil),
}

---Comparisons and rounding that forgive an `epsilon`, 0.0001 by default.
Math.Fuzzy = {}

local SLACK = 0.0001

---Whether `a` and `b` are less than `epsilon` apart.
---@param a number
---@param b number
---@param epsilon? number
---@return boolean
function Math.Fuzzy.Equal(a, b, epsilon)
  numbers("Fuzzy.Equal", 1, a, b)
  return gm.abs(a - b) < optional("Fuzzy.Equal", 3, epsilon, SLACK)
end

---Whether `a` is above `b - epsilon`.
---@param a number
---@param b number
---@param epsilon? number
---@return boolean
function Math.Fuzzy.GreaterThan(a, b, epsilon)
  numbers("Fuzzy.GreaterThan", 1, a, b)
  return a > b - optional("Fuzzy.GreaterThan", 3, epsilon, SLACK)
end

---Whether `a` is below `b + epsilon`.
---@param a number
---@param b number
---@param epsilon? number
---@return boolean
function Math.Fuzzy.LessThan(a, b, epsilon)
  numbers("Fuzzy.LessThan", 1, a, b)
  return a < b + optional("Fuzzy.LessThan", 3, epsilon, SLACK)
end

---The ceiling of `value - epsilon`.
---@param value number
---@param epsilon? number
---@return number
function Math.Fuzzy.Ceil(value, epsilon)
  numbers("Fuzzy.Ceil", 1, value)
  return (gm.ceil(value - optional("Fuzzy.Ceil", 2, epsilon, SLACK)))
end

---The floor of `value + epsilon`.
---@param value number
---@param epsilon? number
---@return number
function Math.Fuzzy.Floor(value, epsilon)
  numbers("Fuzzy.Floor", 1, value)
  return (gm.floor(value + optional("Fuzzy.Floor", 2, epsilon, SLACK)))
end

---The powers of two 1, 2, 4 and so on, with no limit of 32 bits.
Math.Pow2 = {}

---The least power of two that is at least `value`.
---@param value number
---@return number
function Math.Pow2.GetNext(value)
  numbers("Pow2.GetNext", 1, value)
  return value > 1 and gm.next_pow2(value) or 1
end

---Whether `value` is a power of two.
---@param value number
---@return boolean
function Math.Pow2.IsValue(value)
  numbers("Pow2.IsValue", 1, value)
  return (gm.is_pow2(value))
end

---Whether both are powers of two.
---@param width number
---@param height number
---@return boolean
function Math.Pow2.IsSize(width, height)
  numbers("Pow2.IsSize", 1, width, height)
  return gm.is_pow2(width) and gm.is_pow2(height)
end

return Math
