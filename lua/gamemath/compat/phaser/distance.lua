-- Phaser.Math.Distance.
local root = (...):match("^(.*)%.compat%.")
local gm = require(root) ---@type gamemath
local arguments = require(root .. ".compat.arguments") ---@type gamemath.compat.arguments
local javascript = require(root .. ".compat.phaser.javascript") ---@type gamemath.compat.javascript

local numbers, check_point, double = arguments.numbers, arguments.point, javascript.double

---@class gamemath.compat.phaser.Distance
local Distance = {}

---@param dx number
---@param dy number
---@return number
local function squared(dx, dy)
  return double(dx) * dx + double(dy) * dy
end

---The length of the straight line between two points.
---@param x1 number
---@param y1 number
---@param x2 number
---@param y2 number
---@return number
function Distance.Between(x1, y1, x2, y2)
  numbers("Distance.Between", 1, x1, y1, x2, y2)
  return (gm.sqrt(squared(x2 - x1, y2 - y1)))
end

---The square of `Between`.
---@param x1 number
---@param y1 number
---@param x2 number
---@param y2 number
---@return number
function Distance.Squared(x1, y1, x2, y2)
  numbers("Distance.Squared", 1, x1, y1, x2, y2)
  return (squared(x2 - x1, y2 - y1))
end

---`Between` of two points.
---@param a gamemath.compat.phaser.Point
---@param b gamemath.compat.phaser.Point
---@return number
function Distance.BetweenPoints(a, b)
  check_point("Distance.BetweenPoints", 1, a, 2)
  check_point("Distance.BetweenPoints", 2, b, 2)
  return (gm.sqrt(squared(b.x - a.x, b.y - a.y)))
end

---`Squared` of two points.
---@param a gamemath.compat.phaser.Point
---@param b gamemath.compat.phaser.Point
---@return number
function Distance.BetweenPointsSquared(a, b)
  check_point("Distance.BetweenPointsSquared", 1, a, 2)
  check_point("Distance.BetweenPointsSquared", 2, b, 2)
  return (squared(b.x - a.x, b.y - a.y))
end

---The larger of the distances along the two axes.
---@param x1 number
---@param y1 number
---@param x2 number
---@param y2 number
---@return number
function Distance.Chebyshev(x1, y1, x2, y2)
  numbers("Distance.Chebyshev", 1, x1, y1, x2, y2)
  return (gm.max(gm.abs(x2 - x1), gm.abs(y2 - y1)))
end

---The sum of the distances along the two axes.
---@param x1 number
---@param y1 number
---@param x2 number
---@param y2 number
---@return number
function Distance.Snake(x1, y1, x2, y2)
  numbers("Distance.Snake", 1, x1, y1, x2, y2)
  return gm.abs(x2 - x1) + gm.abs(y2 - y1)
end

---The square root, whatever `pow` is, of the signed differences raised to `pow` (2 by default).
---@param x1 number
---@param y1 number
---@param x2 number
---@param y2 number
---@param pow? number
---@return number
function Distance.Power(x1, y1, x2, y2, pow)
  numbers("Distance.Power", 1, x1, y1, x2, y2)
  pow = arguments.optional("Distance.Power", 5, pow, 2)
  return (gm.sqrt(javascript.pow(x2 - x1, pow) + javascript.pow(y2 - y1, pow)))
end

return Distance
