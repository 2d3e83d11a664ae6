-- The wrappers' source text, which is packed: as Lua it would take most of the time and memory of
-- `require`. tools/gen/emit/ffi/pack.lua describes the codes.
local packed = require((...):gsub("sources$", "generated.packed"))

-- Not string.char, in which LuaJIT can crash when memory runs out.
local byte, format, find, gmatch = string.byte, string.format, string.find, string.gmatch
local concat = table.concat

-- Traces of this would only take up room.
require("jit").off(true, true)

local FIRST_DIGIT, BASE, FIRST_PAIR = 35, 92, 128

local sources = {}

---@param known table<integer, string> the codes expanded so far
---@param codes string
---@param at integer
---@return string
local function expand(known, codes, at)
  local high, low = byte(codes, at, at + 1)
  local code = (high - FIRST_DIGIT) * BASE + low - FIRST_DIGIT
  if not known[code] then
    local pair = (code - FIRST_PAIR) * 4 + 1
    known[code] = code < FIRST_PAIR and format("%c", code)
      or expand(known, packed.pairs, pair) .. expand(known, packed.pairs, pair + 2)
  end
  return known[code]
end

---Gives, for each function of the signature table in turn, the shape of its stub: "" if it has no
---wrapper, and "=" if it is a value's metamethod, which needs no stub.
---@return fun(): string
function sources.shapes()
  return gmatch(packed.wrappers, "([^ ]*) [^\n]*\n")
end

---@param number integer the function's place in the signature table, from 1
---@return string chunk
function sources.text(number)
  local lines, start, known, pieces = packed.wrappers, 1, {}, {}
  for _ = 2, number do
    start = find(lines, "\n", start, true) + 1
  end
  for at = find(lines, " ", start, true) + 1, find(lines, "\n", start, true) - 1, 2 do
    pieces[#pieces + 1] = expand(known, lines, at)
  end
  return concat(pieces)
end

return sources
