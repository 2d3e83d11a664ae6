-- Every array form in the signature table, against the function for single values and across
-- backends, lengths and aliasing.
local check = require("spec.support.check")
local gm = require("gamemath")
local seeded = require("spec.support.seeded")

local entries = require("spec.support.interface").entries
local raw = require("gamemath.loader")("gamemath").open_raw()
local unpack = table.unpack or unpack

local IS_PLAIN = gm.backend == "lua" -- which has one lane
local COUNT, TILES = IS_PLAIN and 17 or 33, IS_PLAIN and 2 or 31
local WIDTHS = { float = 1, vec2 = 2, vec3 = 3, vec4 = 4, quat = 4, mat3 = 9, mat4 = 16 }
local ODDITIES = { 0, 0, 0, 0, 1, 1, -1, 0.5, math.huge, -math.huge, check.NAN }
-- The signs with which no shape is refused.
local SHAPE_SIGNS = { r = 1, lo = -1, hi = 1 }
local OPERATORS = require("spec.support.interface").OPERATORS
-- Numbers have no methods.
local NUMBER_METHODS = {
  add = OPERATORS.__add,
  sub = OPERATORS.__sub,
  mul = OPERATORS.__mul,
  div = OPERATORS.__div,
  neg = OPERATORS.__unm,
  add_scaled = function(a, b, s)
    return a + b * s
  end,
}

-- The array form, and the function for single values that it must agree with.
local function functions_of(entry, signature)
  if entry.form == "metamethod" then
    return OPERATORS[entry.name], entry.name == "__mod" and gm.mod or OPERATORS[entry.name]
  end
  local f = (entry.space == "" and gm or gm[entry.space])[entry.name]
  if entry.space ~= "array" then
    return f, f
  end
  local kind = signature.params[1].accepts[1]:match("^(.*)_array$")
  return f,
    kind == "float" and (gm[entry.name] or NUMBER_METHODS[entry.name]) or gm[kind][entry.name]
end

-- Sixty-fourths, so that float32 holds every input and its first few products exactly.
local function draw(random, kind, odd, sign)
  local components, all_zero = {}, odd and random:int(1, 6) == 1
  for c = 1, WIDTHS[kind] do
    local is_odd = odd and random:int(1, 3) == 1
    components[c] = all_zero and 0.0
      or is_odd and random:pick(ODDITIES) + 0.0
      or random:int(-80, 160) / 64
    components[c] = sign and sign * math.abs(components[c]) or components[c]
  end
  return kind == "float" and components[1] or gm[kind](components)
end

-- The kind of one argument: the parameter's own, or now and then a number that stands for it.
local function draw_kind(random, param, mixed, may_splat)
  local singles, arrays = {}, {}
  for _, name in ipairs(param.accepts) do
    local element = name:match("^(.*)_array$")
    if element then
      arrays[#arrays + 1] = element
    elseif WIDTHS[name] or name == "number" then
      singles[#singles + 1] = name == "number" and "float" or name
    end
  end
  local kinds = (#arrays == 0 or (#singles > 0 and mixed and random:int(1, 2) == 1)) and singles
    or arrays
  return may_splat and random:pick(kinds) or kinds[1], kinds == arrays
end

-- A list of operands: { value = ... } or { kind = ..., list = ... }, with at least one array.
local function draw_operands(random, signature, mixed, odd, signs)
  local operands, has_array = {}, false
  for position, param in ipairs(signature.params) do
    if param.reading == "whole" then
      operands[position] = { value = random:int(1, 5) }
    elseif param.role ~= "out" then
      local kind, is_array = draw_kind(random, param, mixed, mixed and position > 1)
      local operand = { kind = kind, changed = param.role == "changed" }
      if is_array then
        operand.list, has_array = {}, true
        for i = 1, COUNT do
          operand.list[i] = draw(random, kind, odd, signs[param.name])
        end
        operand.bytes = gm.array(kind, operand.list):to_bytes()
      else
        operand.value = draw(random, kind, odd and not param.optional, signs[param.name])
      end
      operands[position] = operand
    end
  end
  return has_array and operands or draw_operands(random, signature, mixed, odd, signs)
end

-- The bytes of `count` elements, repeating those given.
local function stretched(bytes, count)
  return bytes:rep(math.ceil(count / COUNT)):sub(1, #bytes / COUNT * count)
end

local function array_arguments(operands, count)
  local args = {}
  for position, operand in ipairs(operands) do
    args[position] = operand.value
      or gm.array.from_bytes(operand.kind, stretched(operand.bytes, count))
  end
  return args
end

local function components_of(value)
  value = type(value) == "boolean" and (value and 1 or 0) or value
  return type(value) == "number" and { value } or value:to_table()
end

local function check_close(expected, actual, operands, i)
  expected, actual = components_of(expected), components_of(actual)
  local scale = 1
  for _, x in ipairs(expected) do
    scale = math.abs(x) < math.huge and math.max(scale, math.abs(x)) or scale
  end
  for c, x in ipairs(expected) do
    local y = actual[c]
    if not (x == y or math.abs(x - y) <= 4e-6 * scale or (x ~= x and y ~= y)) then
      local shown = {}
      for position, operand in ipairs(operands) do
        shown[position] = tostring(operand.value or operand.list[i])
      end
      error(("component %d is %s, not %s, for %s"):format(c, y, x, table.concat(shown, ", ")))
    end
  end
end

local function check_against_singles(f, single, operands)
  local arrays = array_arguments(operands, COUNT)
  local result = f(unpack(arrays))
  check.same(COUNT, #result)
  for i = 1, COUNT do
    local args, changed = {}, nil
    for position, operand in ipairs(operands) do
      args[position] = operand.value or operand.list[i]
      if operand.changed then
        changed, args[position] = position, args[position] * 1
      end
    end
    local expected, new_number = single(unpack(args))
    if expected == nil then -- no answer is all zeros
      expected = gm.array.from_bytes(result:kind(), ("\0"):rep(4 * WIDTHS[result:kind()])):get(1)
    end
    check_close(expected, result:get(i), operands, i)
    if changed then
      check_close(new_number or args[changed], arrays[changed]:get(i), operands, i)
    end
  end
  return result
end

local function check_lengths(f, operands, expected, takes_out)
  local out = takes_out and gm.array(expected:kind(), 5) or nil
  local bytes = expected:to_bytes()
  for step = 0, COUNT + 1 do
    local count = step <= COUNT and step or COUNT * TILES
    local args = array_arguments(operands, count)
    args[#args + 1] = out
    local result = f(unpack(args))
    check.same(true, stretched(bytes, count) == (out or result):to_bytes(), "at length " .. count)
  end
end

local function check_aliasing(f, operands, expected)
  for position, operand in ipairs(operands) do
    if operand.list and operand.kind == expected:kind() then
      local args = array_arguments(operands, COUNT)
      args[#args + 1] = args[position]
      f(unpack(args))
      check.same(
        true,
        expected:to_bytes() == args[position]:to_bytes(),
        "out is argument " .. position
      )
    end
  end
end

local function check_backends(f, operands, expected)
  for _, name in ipairs(IS_PLAIN and {} or { "scalar", "sse2", "avx2", "neon" }) do
    if raw.use_simd(name) then
      local bytes = f(unpack(array_arguments(operands, COUNT))):to_bytes()
      check.same(true, expected:to_bytes() == bytes, name)
    end
  end
  raw.use_simd(gm.simd)
end

local function check_form(entry, signature, random)
  local f, single = functions_of(entry, signature)
  local takes_out = signature.results[1].out ~= nil
  local signs = entry.space == "geom" and SHAPE_SIGNS or {}
  for round = 1, 4 do
    local operands = draw_operands(random, signature, round > 2, round % 2 == 0, signs)
    local expected = check_against_singles(f, single, operands)
    check_backends(f, operands, expected)
    if takes_out then
      check_aliasing(f, operands, expected)
    end
    if round == 2 then
      check_lengths(f, operands, expected, takes_out)
    end
  end
end

describe("the array form of", function()
  local found = 0
  for index, entry in ipairs(entries) do
    for overload, signature in ipairs(entry.signatures) do
      if signature.runs == "kernel" then
        found = found + 1
        it(
          ("%s.%s (%d) agrees with single calls"):format(entry.space, entry.name, overload),
          function()
            check_form(entry, signature, seeded(index * 100 + overload))
          end
        )
      end
    end
  end

  it("many functions is in the signature table", function()
    assert.is_true(found > 100)
  end)
end)
