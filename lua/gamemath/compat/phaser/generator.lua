-- Phaser.Math.RandomDataGenerator, bit for bit: a multiply-with-carry generator held in doubles.
local root = (...):match("^(.*)%.compat%.")
local gm = require(root) ---@type gamemath
local arguments = require(root .. ".compat.arguments") ---@type gamemath.compat.arguments
local javascript = require(root .. ".compat.phaser.javascript") ---@type gamemath.compat.javascript
local text = require(root .. ".compat.phaser.text") ---@type gamemath.compat.text

-- Older ARM64 LuaJIT fuses a * b + c in compiled code, which would change the streams.
local jit = require(root .. ".pure.host")().jit
if jit and jit.off then
  jit.off(true, true)
end

local numbers, optional, demand = arguments.numbers, arguments.optional, arguments.demand
local floor = math.floor

local WORD = 4294967296.0
local MULTIPLIER = 2091639
local HASH_START = 0xefc8249d
local HASH_FACTOR = 0.02519603282416938
local SPACE = { 32 }
local STATE_TAG = "!rnd"

---@alias gamemath.compat.phaser.Seeds (string|number|boolean)[]|string

---@class gamemath.compat.phaser.RandomDataGenerator
---@field private s0 number the three words of the state, as fractions of 2^32
---@field private s1 number
---@field private s2 number
---@field private c number the carry
---@field private n number the accumulator of `hash`
local Generator = {}
Generator.__index = Generator

local NOT_A_GENERATOR = "RandomDataGenerator expected: call its methods with a colon"

---@param self any
---@return boolean
local function is_generator(self)
  return getmetatable(self) == Generator
end

local SEED_KINDS = arguments.kinds("string", "number", "boolean")
local SEEDS_KINDS = arguments.kinds("table", "string")

---@param seed any
---@return integer[]? units of the seed's text
---@return string? reason why it has none
local function units_of(seed)
  if not SEED_KINDS.has[type(seed)] then
    return nil, SEED_KINDS.text .. " expected, got " .. arguments.kind_of(seed)
  end
  local units = text.utf16_units(type(seed) == "number" and text.of_number(seed) or tostring(seed))
  return units, not units and "text must be UTF-8" or nil
end

---Each unit of a string is a seed, as is each element of a list up to its first nil.
---@param seeds gamemath.compat.phaser.Seeds
---@return integer[][]? texts
---@return string? reason why there are none
local function texts_of(seeds)
  local texts = {}
  if type(seeds) == "string" then
    local units, reason = units_of(seeds)
    for i, unit in ipairs(units or {}) do
      texts[i] = { unit }
    end
    return units and texts, reason
  end
  local refusal = arguments.length_refusal(seeds)
  if refusal then
    return nil, refusal
  end
  for i = 1, #seeds do
    if seeds[i] == nil then
      break
    end
    local units, reason = units_of(seeds[i])
    if not units then
      return nil, "element " .. i .. ": " .. reason
    end
    texts[i] = units
  end
  return texts
end

---@param generator table
---@param units integer[]
---@return number
local function hash(generator, units)
  local n = generator.n
  for _, unit in ipairs(units) do
    local p = HASH_FACTOR * (n + unit)
    local q = (p - floor(p)) * floor(p)
    n = floor(q) + (q - floor(q)) * WORD
  end
  generator.n = n
  return floor(n) % WORD / WORD
end

---@param generator table
---@param texts integer[][]
local function sow(generator, texts)
  generator.n, generator.c = HASH_START, 1
  local words = {}
  for i = 1, 3 do
    words[i] = hash(generator, SPACE)
  end
  for _, units in ipairs(texts) do
    for i = 1, 3 do
      words[i] = (words[i] - hash(generator, units)) % 1
    end
  end
  generator.s0, generator.s1, generator.s2 = words[1], words[2], words[3]
end

---Loads a saved state. Like Phaser, it ignores text that does not start with the tag.
---@param generator table
---@param state string
---@return boolean ok
---@return string? reason why it is malformed
local function load_state(generator, state)
  local fields = state:match("^%s*" .. STATE_TAG .. "(.*)$")
  if not fields then
    return true
  end
  local values = { fields:match("^,([^,]*),([^,]*),([^,]*),([^,]*)$") }
  for i = 1, 4 do
    local value = values[i] and text.to_number(values[i])
    if not value then
      return false, "malformed state: four numbers expected after '" .. STATE_TAG .. "'"
    elseif value < 0 or value >= (i == 1 and WORD or 1) then
      return false, "malformed state: number " .. i .. " is out of range"
    end
    values[i] = value
  end
  generator.c, generator.s0, generator.s1, generator.s2 = values[1], values[2], values[3], values[4]
  return true
end

---@param generator table
---@param seeds gamemath.compat.phaser.Seeds
---@return boolean ok
---@return string? reason why the seeds are refused
local function init(generator, seeds)
  if type(seeds) == "string" then
    return load_state(generator, seeds)
  end
  local texts, reason = texts_of(seeds)
  if texts then
    sow(generator, texts)
  end
  return texts ~= nil, reason
end

---@param generator table
---@return number
local function step(generator)
  local sum = MULTIPLIER * generator.s0 + generator.c / WORD
  local carry = floor(sum)
  generator.s0, generator.s1, generator.s2 = generator.s1, generator.s2, sum - carry
  generator.c = carry
  return generator.s2
end

---@param generator table
---@return number
local function frac(generator)
  local high = step(generator)
  return high + floor(step(generator) * 2 ^ 21) / 2 ^ 53
end

---@param generator table
---@param min number
---@param max number
---@return number
local function real_in(generator, min, max)
  return min + (max - min) * frac(generator)
end

---@param generator table
---@param min number
---@param max number
---@return integer
local function integer_in(generator, min, max)
  return (gm.floor(min + (max - min + 1) * frac(generator)))
end

---Starts again from a list of seeds, or loads a string as `state` does.
---@param seeds? gamemath.compat.phaser.Seeds
function Generator:init(seeds)
  demand("init", 1, is_generator(self), NOT_A_GENERATOR)
  if seeds == nil then
    seeds = {}
  end
  arguments.one_of("init", 2, seeds, SEEDS_KINDS)
  demand("init", 2, init(self, seeds))
end

---Starts again from a list of seeds. Each UTF-16 unit of a bare string is a seed.
---@param seeds? gamemath.compat.phaser.Seeds
function Generator:sow(seeds)
  demand("sow", 1, is_generator(self), NOT_A_GENERATOR)
  if seeds == nil then
    seeds = {}
  end
  arguments.one_of("sow", 2, seeds, SEEDS_KINDS)
  local texts, reason = texts_of(seeds)
  demand("sow", 2, texts, reason)
  sow(self, texts or {})
end

---A hash in [0, 1) of `data` and of all that was hashed since the last seeding.
---@param data string|number|boolean
---@return number
function Generator:hash(data)
  demand("hash", 1, is_generator(self), NOT_A_GENERATOR)
  local units, reason = units_of(data)
  demand("hash", 2, units, reason)
  return (hash(self, units or {}))
end

---Loads `state` if it starts with "!rnd", and gives the current state in Phaser's own format.
---@param state? string
---@return string
function Generator:state(state)
  demand("state", 1, is_generator(self), NOT_A_GENERATOR)
  if state ~= nil then
    arguments.is("state", 2, state, "string")
    demand("state", 2, load_state(self, state))
  end
  local fields = { STATE_TAG }
  for i, value in ipairs({ self.c, self.s0, self.s1, self.s2 }) do
    fields[i + 1] = text.of_number(value)
  end
  return table.concat(fields, ",")
end

---32 random bits, as a number in [0, 1).
---@return number
function Generator:rnd()
  demand("rnd", 1, is_generator(self), NOT_A_GENERATOR)
  return (step(self))
end

---A whole number in [0, 2^32).
---@return integer
function Generator:integer()
  demand("integer", 1, is_generator(self), NOT_A_GENERATOR)
  local value = step(self) * WORD
  -- Only a state that was typed in can leave a fraction here.
  return floor(value) == value and floor(value) or value
end

---53 random bits, as a number in [0, 1).
---@return number
function Generator:frac()
  demand("frac", 1, is_generator(self), NOT_A_GENERATOR)
  return (frac(self))
end

---A number in [0, 2^32).
---@return number
function Generator:real()
  demand("real", 1, is_generator(self), NOT_A_GENERATOR)
  local whole = step(self) * WORD
  return whole + frac(self)
end

---A whole number from `min` to `max`, both included.
---@param min number
---@param max number
---@return integer
function Generator:integerInRange(min, max)
  demand("integerInRange", 1, is_generator(self), NOT_A_GENERATOR)
  numbers("integerInRange", 2, min, max)
  return (integer_in(self, min, max))
end

---The same as `integerInRange`.
---@param min number
---@param max number
---@return integer
function Generator:between(min, max)
  demand("between", 1, is_generator(self), NOT_A_GENERATOR)
  numbers("between", 2, min, max)
  return (integer_in(self, min, max))
end

---A number in [min, max).
---@param min number
---@param max number
---@return number
function Generator:realInRange(min, max)
  demand("realInRange", 1, is_generator(self), NOT_A_GENERATOR)
  numbers("realInRange", 2, min, max)
  return (real_in(self, min, max))
end

---A number in (−1, 1]. It is uniform, not Gaussian.
---@return number
function Generator:normal()
  demand("normal", 1, is_generator(self), NOT_A_GENERATOR)
  return (real_in(self, 1, -1))
end

---−1 or 1.
---@return integer
function Generator:sign()
  demand("sign", 1, is_generator(self), NOT_A_GENERATOR)
  return frac(self) < 0.5 and -1 or 1
end

---Whole degrees from −180 to 180.
---@return integer
function Generator:angle()
  demand("angle", 1, is_generator(self), NOT_A_GENERATOR)
  return (integer_in(self, -180, 180))
end

---Radians within 3.1415926 of zero.
---@return number
function Generator:rotation()
  demand("rotation", 1, is_generator(self), NOT_A_GENERATOR)
  return (real_in(self, -3.1415926, 3.1415926))
end

---Milliseconds since 1970. A bound that is missing or 0 is the start of 2000, or of 2020.
---@param min? number
---@param max? number
---@return number
function Generator:timestamp(min, max)
  demand("timestamp", 1, is_generator(self), NOT_A_GENERATOR)
  min = javascript.either(optional("timestamp", 2, min, 0), 946684800000)
  max = javascript.either(optional("timestamp", 3, max, 0), 1577862000000)
  return (real_in(self, min, max))
end

local VARIANT_BIT = 8

---A version 4 UUID.
---@return string
function Generator:uuid()
  demand("uuid", 1, is_generator(self), NOT_A_GENERATOR)
  local function digit(place)
    local value = floor(frac(self) * (place == "v" and 4 or 16))
    -- Phaser flips this bit in every digit, not in the variant digit alone.
    return ("%x"):format((value + VARIANT_BIT) % 16)
  end
  return (("hhhhhhhh-hhhh-4hhh-vhhh-hhhhhhhhhhhh"):gsub("[hv]", digit))
end

---A random element; nil for an empty list.
---@generic T
---@param array T[]
---@return T
function Generator:pick(array)
  demand("pick", 1, is_generator(self), NOT_A_GENERATOR)
  arguments.list("pick", 2, array)
  return array[integer_in(self, 0, #array - 1) + 1]
end

---A random element, more often an early one; nil for an empty list.
---@generic T
---@param array T[]
---@return T
function Generator:weightedPick(array)
  demand("weightedPick", 1, is_generator(self), NOT_A_GENERATOR)
  arguments.list("weightedPick", 2, array)
  local draw = frac(self)
  return array[floor(draw * draw * (#array - 0.5) + 0.5) + 1]
end

---Shuffles `array` in place.
---@generic T
---@param array T[]
---@return T[] array
function Generator:shuffle(array)
  demand("shuffle", 1, is_generator(self), NOT_A_GENERATOR)
  arguments.list("shuffle", 2, array)
  for last = #array, 2, -1 do
    local chosen = floor(frac(self) * last) + 1
    array[last], array[chosen] = array[chosen], array[last]
  end
  return array
end

---@class gamemath.compat.phaser
local Math = {}

---A generator seeded from a list, restored from a state string, or else different each time.
---@param seeds? gamemath.compat.phaser.Seeds
---@return gamemath.compat.phaser.RandomDataGenerator
function Math.RandomDataGenerator(seeds)
  if seeds == nil then
    seeds = { gm.rng():uuid() }
  end
  arguments.one_of("RandomDataGenerator", 1, seeds, SEEDS_KINDS)
  local generator = setmetatable({ s0 = 0, s1 = 0, s2 = 0, c = 1, n = 0 }, Generator)
  demand("RandomDataGenerator", 1, init(generator, seeds))
  return generator
end

---The ready generator. `RND:sow(seeds)` stands for the `seed` of Phaser's game configuration.
Math.RND = Math.RandomDataGenerator()

return Math
