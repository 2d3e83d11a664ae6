-- JavaScript's arithmetic, where Lua's differs.
local root = (...):match("^(.*)%.compat%.")
local gm = require(root) ---@type gamemath

---@class gamemath.compat.javascript
local javascript = {}

local NAN = math.huge - math.huge
javascript.NAN = NAN

---`x` as a double, so that a product cannot wrap around as integers do on Lua 5.3+.
---@param x number
---@return number
function javascript.double(x)
  return x * 1.0
end

---`x` as an integer if it is whole, so that it prints without ".0" on Lua 5.3+.
---@param x number
---@return number
function javascript.narrow(x)
  local whole = gm.floor(x)
  return whole == x and whole or x
end

---`x || default`: the default stands for 0 and NaN.
---@param x number
---@param default number
---@return number
function javascript.either(x, default)
  return (x == 0 or x ~= x) and default or x
end

---`a % b`: it has the sign of `a`, and is NaN where `b` is 0.
---@param a number
---@param b number
---@return number
function javascript.remainder(a, b)
  if b == 0 then
    return NAN
  end
  local size = gm.mod(gm.abs(a), gm.abs(b))
  return a < 0 and -size or size
end

---`Math.round`: ties go toward +∞.
---@param x number
---@return number
function javascript.round(x)
  local below = gm.floor(x)
  return x - below >= 0.5 and below + 1 or below
end

---`Math.pow`: unlike C's, it is NaN for ±1 to an infinite or NaN power.
---@param x number
---@param y number
---@return number
function javascript.pow(x, y)
  return gm.abs(x) == 1 and not gm.is_finite(y) and NAN or gm.pow(x, y)
end

return javascript
