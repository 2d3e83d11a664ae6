-- Wrappers that try one overload without the dispatcher. All overloads of one shape share a maker,
-- which is given the core function, as a part and a name, and what to call if the try fails.
local core_functions = require("tools.gen.read.core_functions")
local kinds = require("tools.gen.model.kinds")
local params = require("tools.gen.read.params")
local text = require("tools.gen.text")
local values = require("tools.gen.emit.pure.values")

local named = kinds.named

local shapes = {}

---@param position integer
---@return string
function shapes.argument(position)
  return string.char(("a"):byte() + position - 1)
end

---@param count integer
---@return string
function shapes.arguments(count)
  local names = {}
  for position = 1, count do
    names[position] = shapes.argument(position)
  end
  return table.concat(names, ", ")
end

---@param entry gen.Entry
---@param signature gen.Signature
---@return boolean
function shapes.suits(entry, signature)
  local core, first = signature.core, signature.params[1]
  if not core or core_functions.needs_dispatcher(core) then
    return false
  elseif entry.space == "" and first and first.kind.class == "value" then
    -- The rarer kinds have wrappers as methods, and every wrapper adds to the size.
    if first.kind ~= named.vec2 and first.kind ~= named.vec3 then
      return false
    end
  end
  for _, items in ipairs({ signature.params, signature.results }) do
    for _, item in ipairs(items) do
      local is_odd = item.reading == "list" or params.is_text(item) or item.default_from
      local has_place = item.role or (item --[[@as gen.Result]]).out
      if is_odd or item.kind.class == "object" and not has_place then
        return false
      elseif item.kind == named.other and not item.accepts[1].element then
        return false
      elseif item.optional and item.role == "input" and params.by_address(item) then
        return false
      end
    end
  end
  return true
end

---Whether it may change a length, or uses the elements of a float array or an index list.
---@param entry gen.Entry
---@param signature gen.Signature
---@return boolean
function shapes.touches_mirror(entry, signature)
  for _, param in ipairs(entry.name ~= "__len" and signature.params or {}) do
    for _, kind in ipairs(param.accepts) do
      if kind == named.indices or kind.element == named.number then
        return true
      end
    end
  end
  return core_functions.needs_room(assert(signature.core))
end

---@class gen.Try
---@field reads string[] statements
---@field checks string[] conditions
---@field updates string[] statements for after the call
---@field room integer how many slots of `room` are in use

local function room_slots(at, count)
  local slots = {}
  for index = 1, count do
    slots[index] = ("room[%d]"):format(at + index - 1)
  end
  return table.concat(slots, ", ")
end

local function default_of(param)
  return text.join(param.default, function(literal)
    local number = literal:gsub("inf", "HUGE")
    return param.kind == named.integer and ("whole(%s)"):format(number)
      or param.choice and number
      or number .. " * ONE"
  end)
end

---Returns what the core function is passed for an argument.
---@param try gen.Try
---@param param gen.Param
---@param name string
---@return string
local function take(try, param, name)
  local kind, first = param.kind, name .. "1"
  local function check(pattern)
    table.insert(try.checks, (pattern:gsub("@", name)))
  end
  if kind.class == "object" or kind == named.other then
    table.insert(try.reads, ("local %s = slots_of[%s]"):format(first, name))
    check(kind == named.other and "@1 and @1.kind.element" or "@1 and @1.kind.id == " .. kind.id)
    if kind == named.rng then
      check("not @1.kind.is_recorded")
    end
    return first .. ", DATA"
  elseif kind == named.boolean then
    check(param.optional and '(@ == nil or type(@) == "boolean")' or 'type(@) == "boolean"')
    return param.optional and name .. (param.default[1] == "1" and " ~= false" or " == true")
      or name
  elseif kind == named.number and not param.optional then
    check('type(@) == "number"')
    return name .. " * ONE"
  elseif param.pointer then
    local at = try.room + 1
    try.room = try.room + #kind.fields
    check(("copy_%s(@, room, %d)"):format(kind.name, at - 1))
    if param.role == "changed" then
      local update = ("give_%s(%s, %s)"):format(kind.name, name, room_slots(at, #kind.fields))
      table.insert(try.updates, update)
    end
    return "room, " .. at
  end
  local locals = kind == named.integer and first .. ", " .. name .. "2"
    or kind.class == "value" and table.concat(values.numbered(kind, name .. "#"), ", ")
    or first
  local reading = params.is_exact(param) and "exact(@)"
    or kind == named.integer and "whole(@)"
    or param.choice and "CHOICES." .. param.choice.name .. "[@]"
    or kind == named.number and 'type(@) == "number" and @ * ONE'
    or (param.reading == "splat" and "splat_" or "read_") .. kind.name .. "(@)"
  table.insert(try.reads, ("local %s = %s"):format(locals, (reading:gsub("@", name))))
  if param.optional then
    table.insert(
      try.reads,
      ("if %s == nil then %s = %s end"):format(name, locals, default_of(param))
    )
  end
  check("@1")
  return locals
end

---@param result gen.Result
---@param words string
---@return string
local function given(result, words)
  if result.kind.class == "value" then
    local out = result.out and shapes.argument(result.out) or "nil"
    return ("give_%s(%s, %s)"):format(result.kind.name, out, words)
  end
  return result.kind == named.integer and "joined(" .. words .. ")"
    or result.whole and "floor(" .. words .. ") + 0"
    or result.kind == named.boolean and result.name and words .. " ~= 0"
    or words
end

local function word_count(result)
  return result.kind == named.integer and 2 or math.max(#result.kind.fields, 1)
end

---The conditions on the arguments that the core function is not passed.
---@param entry gen.Entry
---@param signature gen.Signature
---@return string[]
function shapes.other_checks(entry, signature)
  local checks = {}
  for position = 1, entry.arity do
    local param, name = signature.params[position], shapes.argument(position)
    if not param then
      checks[#checks + 1] = name .. " == nil"
    elseif param.role == "out" and param.kind.class ~= "object" then
      local check = ('kind_of(%s) == "%s"'):format(name, param.kind.name)
      checks[#checks + 1] = param.optional and ("(%s == nil or %s)"):format(name, check) or check
    end
  end
  return checks
end

local function conclusion(try, signature, arguments)
  local core, results = signature.core, {}
  for index, result in ipairs(signature.results) do
    if result.kind.class == "object" then -- a new one takes the dispatcher
      results[index] = shapes.argument(result.out)
      arguments[#arguments + 1] = take(try, signature.params[result.out], results[index])
    elseif result.name then
      arguments[#arguments + 1] = "room, " .. try.room + 1
      results[index] = given(result, room_slots(try.room + 1, word_count(result)))
      try.room = try.room + word_count(result)
    end
  end
  local call, lines = ("P[F](%s)"):format(table.concat(arguments, ", ")), {}
  local returned = core.returns == "result" and signature.results[1]
  if returned and (results[2] or try.updates[1]) then
    local words = table.concat(values.numbered(returned.kind, "r#"), ", ")
    words = words ~= "" and words or word_count(returned) == 2 and "r1, r2" or "r1"
    lines[1], results[1] = ("local %s = %s"):format(words, call), given(returned, words)
  elseif returned then
    results[1] = given(returned, call)
  elseif core.returns == "void" then
    lines[1] = call
  elseif core.returns == "bool" then
    lines[1] = ("if not %s then return nil end"):format(call)
  else
    lines[1] = "local status, at = " .. call
    lines[2] = core.nilable and "if at ~= 0 and status[at] == 0 then return nil end" or nil
  end
  results[1] = results[1] or signature.params[1].role == "changed" and "a" or nil
  local ending = text.copy(try.updates)
  ending[#ending + 1] = (results[2] and "return %s" or "return (%s)"):format(
    table.concat(results, ", ")
  )
  local last = table.concat(ending, " "):gsub("%(%)$", "")
  lines[#lines + 1] = core.returns == "status" and "if at == 0 then " .. last .. " end" or last
  return lines
end

---The body of a wrapper that calls a core function.
---@param entry gen.Entry
---@param signature gen.Signature
---@return string[]
function shapes.try(entry, signature)
  local try, arguments, splats = { reads = {}, checks = {}, updates = {}, room = 0 }, {}, {}
  for position, param in ipairs(signature.params) do
    local name = shapes.argument(position)
    arguments[#arguments + 1] = param.role ~= "out" and take(try, param, name) or nil
    if signature.needs and param.role ~= "out" and param.kind == signature.needs[1] then
      splats[#splats + 1] = ('type(%s) == "table"'):format(name)
    end
  end
  if signature.core.commuted then
    arguments = { arguments[2], arguments[1] }
  end
  try.checks[#try.checks + 1] = splats[1] and "(" .. table.concat(splats, " or ") .. ")"
  for _, check in ipairs(shapes.other_checks(entry, signature)) do
    table.insert(try.checks, check)
  end
  local lines, ending = text.lines(), conclusion(try, signature, arguments)
  lines:add_all(try.reads)
  lines:add("if %s then", table.concat(try.checks, " and "))
  lines:add_all(ending, "\t")
  lines:add("end")
  return lines:list()
end

return shapes
