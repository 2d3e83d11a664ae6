-- xoshiro256** in plain Lua, as a baseline. Returns a function from a saved state to an object
-- with `float`, or false on a Lua with neither 64-bit integers nor LuaJIT's bit library.
local Generator = {}
Generator.__index = Generator

local has_bit, bit = pcall(require, "bit")
local has_integers = rawget(math, "type") ~= nil

if has_integers then
  -- In a string, because older Luas cannot parse these operators.
  Generator.float = assert(load([[
    local self = ...
    local a, b = self[1], self[2]
    local c, d = self[3] ~ a, self[4] ~ b
    self[1], self[2], self[3], self[4] = a ~ d, b ~ c, c ~ (b << 17), (d << 45) | (d >> 19)
    b = b * 5
    return ((((b << 7) | (b >> 57)) * 9) >> 11) * 0x1p-53
  ]]))
elseif has_bit then
  local bor, bxor, lshift, rshift, tobit = bit.bor, bit.bxor, bit.lshift, bit.rshift, bit.tobit

  -- Each word is two 32-bit halves, the high one first.
  local function rotate(high, low, bits)
    return bor(lshift(high, bits), rshift(low, 32 - bits)),
      bor(lshift(low, bits), rshift(high, 32 - bits))
  end

  local function times(high, low, factor)
    local bottom = bit.band(low, 0xffff) * factor
    local carry = rshift(rshift(low, 16) * factor + rshift(bottom, 16), 16)
    return tobit(high * factor + carry), tobit(low * factor)
  end

  function Generator:float()
    local a_high, a_low, b_high, b_low = self[1], self[2], self[3], self[4]
    local c_high, c_low = bxor(self[5], a_high), bxor(self[6], a_low)
    local d_high, d_low = bxor(self[7], b_high), bxor(self[8], b_low)
    self[1], self[2] = bxor(a_high, d_high), bxor(a_low, d_low)
    self[3], self[4] = bxor(b_high, c_high), bxor(b_low, c_low)
    self[5] = bxor(c_high, bor(lshift(b_high, 17), rshift(b_low, 15)))
    self[6] = bxor(c_low, lshift(b_low, 17))
    self[7], self[8] = rotate(d_low, d_high, 45 - 32)
    local high, low = times(b_high, b_low, 5)
    high, low = rotate(high, low, 7)
    high, low = times(high, low, 9)
    return rshift(high, 1) * 2 ^ -31 + bor(lshift(bit.band(high, 1), 21), rshift(low, 11)) * 2 ^ -53
  end
else
  return false
end

---@param state string as `rng:state()` gives it
---@return table
return function(state)
  local generator = setmetatable({}, Generator)
  for digits in state:gmatch(("%x"):rep(has_integers and 16 or 8)) do
    local word = tonumber(digits, 16)
    generator[#generator + 1] = has_integers and word or bit.tobit(word)
  end
  return generator
end
