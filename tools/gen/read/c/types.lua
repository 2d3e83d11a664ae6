-- C's types, laid out in slots: one for a scalar, and two for a pointer or a 64-bit integer.
local text = require("tools.gen.text")

---What one slot holds. An integer has a range.
---@class gen.Word
---@field suffix string for the name of a Lua variable
---@field real? boolean
---@field lo? number
---@field hi? number

---@class gen.CType
---@field class "void"|"real"|"integer"|"wide"|"pointer"|"array"|"record"|"function"
---@field size integer
---@field words? gen.Word[]
---@field target? gen.CType what a pointer or an array holds
---@field signed? boolean
---@field lo? number
---@field hi? number
---@field single? boolean a float
---@field is_bool? boolean
---@field is_size? boolean
---@field is_enum? boolean
---@field is_union? boolean
---@field has_union? boolean
---@field fields? { name: string, type: gen.CType, offset: integer }[]

local types = {}

local function integer(bits, signed, traits)
  local lo = signed and -2 ^ (bits - 1) or 0
  local type = { class = "integer", size = 1, signed = signed, lo = lo, hi = lo + 2 ^ bits - 1 }
  type.words = { { suffix = "", lo = type.lo, hi = type.hi } }
  return text.copy(type, traits)
end

local function wide(signed)
  local high = text.copy(integer(32, signed).words[1], { suffix = "_hi" })
  local low = text.copy(integer(32, false).words[1], { suffix = "_lo" })
  return { class = "wide", size = 2, signed = signed, words = { high, low } }
end

local ENUM = integer(31, false, { is_enum = true })
local REAL = { { suffix = "", real = true } }
local POINTER = { { suffix = "" }, { suffix = "_at", lo = 0, hi = 2 ^ 31 - 1 } }
local FUNCTION = { class = "function", size = 1 }

---@type table<string, gen.CType>
types.basic = {
  ["void"] = { class = "void", size = 1, words = {} },
  ["double"] = { class = "real", size = 1, words = REAL },
  ["float"] = { class = "real", size = 1, words = REAL, single = true },
  ["_Bool"] = integer(1, false, { is_bool = true }),
  ["char"] = integer(8, false),
  ["signed char"] = integer(8, true),
  ["unsigned char"] = integer(8, false),
  ["short"] = integer(16, true),
  ["unsigned short"] = integer(16, false),
  ["int"] = integer(32, true),
  ["unsigned int"] = integer(32, false),
  ["long"] = integer(32, true),
  ["unsigned long"] = integer(32, false, { is_size = true }),
  ["long long"] = wide(true),
  ["unsigned long long"] = wide(false),
}
types.basic.bool = types.basic._Bool

---@param type gen.CType
---@return gen.Word[]
function types.words(type)
  if not type.words then
    local words = {}
    local function add(prefix, member)
      for _, word in ipairs(types.words(member)) do
        words[#words + 1] = text.copy(word, { suffix = prefix .. word.suffix })
      end
    end
    if type.class == "array" then
      for index = 0, type.size / type.target.size - 1 do
        add(tostring(index), type.target)
      end
    elseif type.is_union then
      for index = 1, type.size do
        words[index] = { suffix = tostring(index), real = true }
      end
    else
      for _, field in ipairs(type.fields) do
        add(#field.name == 1 and field.name or "_" .. field.name, field.type)
      end
    end
    type.words = words
  end
  return type.words
end

---Applies what follows the name of a type, as in "*const *", "[2][3]" and "(*)(int)".
local function derive(type, rest)
  rest = rest:match("^ *(.*)")
  if rest == "" then
    return type
  elseif rest:find("^%*") then
    return derive({ class = "pointer", size = 2, words = POINTER, target = type }, rest:sub(2))
  elseif rest:find("^%(%*") then
    local inside, after = rest:match("^(%b())(.*)")
    return derive(derive(type, after), inside:sub(2, -2))
  elseif rest:find("^%(") then
    return FUNCTION
  end
  local count, after = rest:match("^%[(%d*)%](.*)")
  local target = count and derive(type, after)
  return target
    and {
      class = "array",
      size = (tonumber(count) or 0) * target.size,
      target = target,
      has_union = target.has_union,
    }
end

local QUALIFIERS = { const = "", volatile = "", restrict = "", __restrict = "" }

---@param spelling string as clang prints a type
---@param named table<string, gen.CType> typedefs, and records as "struct tag"
---@return gen.CType? nil if the translator has no such type
function types.parse(spelling, named)
  local plain = spelling:gsub("[%w_:]*%(unnamed.-(%d+):(%d+)%)", "unnamed_%1_%2")
  local name, rest = plain:gsub("[%w_]+", QUALIFIERS):match("^ *([%w_ ]*)(.*)")
  name = name:gsub(" +$", "")
  if name:find("^struct ") or name:find("^union ") then
    named[name] = named[name] or { class = "record", size = 0 }
  end
  local type = named[name] or types.basic[name] or name:find("^enum ") and ENUM
  return type and derive(type, rest)
end

return types
