-- JavaScript's view of text and of numbers as text, on which seeds and saved states depend.

---@class gamemath.compat.text
local text = {}

---@param digits string
---@return string digits one more in the last place
local function incremented(digits)
  local head, last, nines = ("0" .. digits):match("^(.*)([0-8])(9*)$")
  return ((head .. string.char(last:byte() + 1) .. ("0"):rep(#nines)):gsub("^0", ""))
end

---The fewest digits that read back as `x`, the nearest if there is a choice. It rounds by itself,
---because runtimes disagree on ties, and passes no decimal point, which depends on the locale.
---@param x number positive and finite
---@return string digits
---@return integer point how many of them come before the decimal point
local function shortest_digits(x)
  local first, others, exponent = ("%.40e"):format(x):match("^(%d)%D+(%d+)e(.*)$")
  local exact, point = first .. others, math.floor(tonumber(exponent) + 1)
  for count = 1, 17 do
    local nearer, rest = exact:sub(1, count), exact:sub(count + 1)
    local farther = incremented(nearer)
    local is_tie = rest:find("^50*$")
    if is_tie and nearer:find("[13579]$") or not is_tie and rest:find("^[5-9]") then
      nearer, farther = farther, nearer
    end
    for _, digits in ipairs({ nearer, farther }) do
      if tonumber(digits .. "e" .. point - count) == x then
        return (digits:gsub("0+$", "")), point + #digits - count
      end
    end
  end
  return exact:sub(1, 17), point
end

---`String(x)`.
---@param x number
---@return string
function text.of_number(x)
  x = x * 1.0
  if x ~= x then
    return "NaN"
  elseif x == 0 then
    return "0"
  elseif x < 0 then
    return "-" .. text.of_number(-x)
  elseif x == math.huge then
    return "Infinity"
  end
  local digits, point = shortest_digits(x)
  if point > 21 or point <= -6 then
    local fraction = #digits > 1 and "." .. digits:sub(2) or ""
    return ("%s%se%+d"):format(digits:sub(1, 1), fraction, point - 1)
  elseif point <= 0 then
    return "0." .. ("0"):rep(-point) .. digits
  elseif point < #digits then
    return digits:sub(1, point) .. "." .. digits:sub(point + 1)
  end
  return digits .. ("0"):rep(point - #digits)
end

---The value of a decimal numeral with optional spaces around it, in any locale.
---@param numeral string
---@return number?
function text.to_number(numeral)
  local _, sign_end, sign = numeral:find("^%s*([+-]?)")
  local _, whole_end, whole = numeral:find("^(%d*)", sign_end + 1)
  local _, fraction_end, fraction = numeral:find("^%.?(%d*)", whole_end + 1)
  local _, exponent_end, exponent = numeral:find("^[eE]([+-]?%d%d?%d?)", fraction_end + 1)
  if whole .. fraction == "" or numeral:find("%S", (exponent_end or fraction_end) + 1) then
    return nil
  end
  return tonumber(sign .. whole .. fraction .. "e" .. tonumber(exponent or "0") - #fraction)
end

-- By the length of a UTF-8 sequence: what its first byte starts from, and its least code point.
local LEAD_BASE = { 0x00, 0xC0, 0xE0, 0xF0 }
local LEAST_CODE = { 0, 0x80, 0x800, 0x10000 }

---@param utf8 string
---@param at integer
---@return integer? code nil if the sequence is malformed
---@return integer length
local function decode(utf8, at)
  local lead = utf8:byte(at)
  local length = lead < 0xC0 and 1 or lead < 0xE0 and 2 or lead < 0xF0 and 3 or 4
  local code = lead - LEAD_BASE[length]
  for i = at + 1, at + length - 1 do
    local byte = utf8:byte(i) or 0
    if byte < 0x80 or byte >= 0xC0 then
      return nil, length
    end
    code = code * 64 + byte - 0x80
  end
  local is_stray = length == 1 and lead >= 0x80
  if is_stray or code < LEAST_CODE[length] or code > 0x10FFFF then
    return nil, length
  end
  return code, length
end

---The UTF-16 code units of a text, or nil if it is not UTF-8.
---@param utf8 string
---@return integer[]?
function text.utf16_units(utf8)
  local units, at = {}, 1
  while at <= #utf8 do
    local code, length = decode(utf8, at)
    if not code then
      return nil
    elseif code < 0x10000 then
      units[#units + 1] = code
    else
      units[#units + 1] = 0xD800 + math.floor((code - 0x10000) / 0x400)
      units[#units + 1] = 0xDC00 + code % 0x400
    end
    at = at + length
  end
  return units
end

return text
