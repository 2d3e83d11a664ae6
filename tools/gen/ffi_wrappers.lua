-- Writes the FFI front end's wrappers. Like the userdata ones they try each overload in turn and
-- leave the rest to the dispatcher. Only that last call is a tail call: on a hot path, tail calls
-- use up LuaJIT's unroll limit and get the loop blacklisted.
local core_functions = require("tools.gen.core_functions")
local formulas = require("tools.gen.inlined")
local kinds = require("tools.gen.kinds")
local lua_text = require("tools.gen.lua_text")
local params = require("tools.gen.params")
local text = require("tools.gen.text")

local ffi_wrappers = {}

local named, list = kinds.named, lua_text.list

---@param item gen.Param|gen.Result
---@return boolean
local function is_text(item)
  return item.kind == named.string and not item.choice
end

---LuaJIT has no integers, and strings are left to the dispatcher.
---@param signature gen.Signature
---@return boolean
local function is_wrapped(signature)
  local unsuited = text.map(signature.params, params.is_exact)[1]
    or text.map(signature.params, is_text)[1]
    or text.map(signature.results, is_text)[1]
  return signature.core ~= nil and not unsuited
end

---@param param gen.Param
---@param variable string
---@param pointer? integer
---@return string
local function test_of(param, variable, pointer)
  local is_number, range = lua_text.is(named.number, variable), kinds.RANGES[param.kind.component]
  local is_whole = ("%s and floor(%s) == %s"):format(is_number, variable, variable)
  local tests = {}
  if param.reading == "list" then
    tests[1] = ("copy_%s_list(%s, lists[%d])"):format(param.kind.name, variable, pointer)
  elseif param.choice then
    tests[1] = ("%s_words[%s]"):format(param.choice.name, variable)
  elseif param.reading == "whole" then
    tests[1] = ("%s and abs(%s) < 2 ^ 63"):format(is_whole, variable)
  elseif param.reading == "splat" and range then
    local in_range = (" and %s >= %s and %s <= %s"):format(variable, range[1], variable, range[2])
    tests = { lua_text.is(param.kind, variable), is_whole .. in_range }
  else
    for _, kind in ipairs(param.accepts) do
      text.add_once(tests, lua_text.is(kind, variable))
    end
  end
  if param.optional then
    table.insert(tests, 1, lua_text.is(named["nil"], variable))
  end
  return #tests == 1 and tests[1] or "(" .. table.concat(tests, " or ") .. ")"
end

---@param signature gen.Signature
---@param arity integer
---@param core_param table<gen.Param, gen.Param>
---@param layout gen.Layout
---@return string
local function condition_of(signature, arity, core_param, layout)
  local tests, vectors = {}, {}
  for position = 1, arity do
    local param, variable = signature.params[position], "a" .. position
    tests[position] = param and test_of(param, variable, layout.pointers[core_param[param]])
      or lua_text.is(named["nil"], variable)
    if param and param.role ~= "out" and signature.needs and param.kind == signature.needs[1] then
      vectors[#vectors + 1] = lua_text.is(param.kind, variable)
    end
  end
  tests[#tests + 1] = vectors[1] and "(" .. table.concat(vectors, " or ") .. ")"
  return tests[1] and table.concat(tests, " and ") or "true"
end

---Puts an argument's components into locals, and returns their names.
---@param body gen.Lines
---@param signature gen.Signature
---@param position integer
---@param known string[][] the names for the earlier arguments
---@return string[]
local function read_argument(body, signature, position, known)
  local param, variable = signature.params[position], "a" .. position
  local names = lua_text.numbered(variable .. "_", math.max(#param.kind.fields, 1))
  local given = param.kind.class == "value" and list(lua_text.components(param.kind, variable))
    or param.choice and ("%s_words[%s]"):format(param.choice.name, variable)
    or param.kind == named.boolean and variable .. " and 1 or 0"
    or variable
  if given == variable and not param.optional then
    return { variable }
  elseif not param.optional and param.reading ~= "splat" then
    body:add("local %s = %s", list(names), given)
    return names
  end
  local targets, branches = list(names), {}
  if param.optional then
    local default = param.default or known[params.position(signature.params, param.default_from)]
    branches[1] = { lua_text.is(named["nil"], variable), (list(default):gsub("inf", "huge")) }
  end
  if param.reading == "splat" then
    local repeated = (variable .. ", "):rep(#names):sub(1, -3)
    branches[#branches + 1] = { lua_text.is(named.number, variable), repeated }
  end
  local choice = text.join(branches, function(branch)
    return ("if %s then %s = %s else"):format(branch[1], targets, branch[2])
  end, "")
  body:add("local %s; %s %s = %s end", targets, choice, targets, given)
  return names
end

---Delivers the results, whose components are in the locals that `results` names.
---@param signature gen.Signature
---@param results string[][]
---@return string[]
local function deliver(signature, results)
  local lines = text.lines()
  local returned = text.map(signature.results, function(result, index)
    local name, components = "r" .. index, list(results[index])
    if result.kind.class ~= "value" or params.by_address(result) then
      return components
    elseif not result.out then
      lines:add("local %s = %s(%s)", name, result.kind.name, components)
      return name
    end
    local out = "a" .. result.out
    local fields = list(lua_text.components(result.kind, out))
    lines:add(
      "if %s then %s = %s else %s = %s(%s) end",
      out,
      fields,
      components,
      out,
      result.kind.name,
      components
    )
    return out
  end)
  local returns_first = not returned[1] and signature.params[1].role == "changed"
  lines:add((("return " .. (returns_first and "a1" or list(returned))):gsub(" $", "")))
  return lines:list()
end

---@param body gen.Lines
---@param signature gen.Signature
---@param inputs string[][] in the core function's order
local function run_inline(body, signature, inputs)
  local formula = not signature.core.commuted and formulas[signature.core.c_name]
  if not formula then
    return
  end
  local expressions, statements, condition = formula((unpack or table.unpack)(inputs))
  local names, taken = lua_text.numbered("inline", #expressions), 0
  local results = text.map(signature.results, function(result)
    local first = taken + 1
    taken = taken + math.max(#result.kind.fields, 1)
    return { (unpack or table.unpack)(names, first, taken) }
  end)
  body:add("if may_inline then")
  body:add_all(statements or {}, "  ")
  local ending = text.lines(("local %s = %s"):format(list(names), list(expressions)))
  ending:add_all(deliver(signature, results))
  body:add_all(condition and { "  if " .. condition .. " then" } or {})
  body:add_all(ending:list(), condition and "    " or "  ")
  body:add_all(condition and { "  end", "end" } or { "end" })
end

---@param kind gen.Kind
---@param slot integer
---@return string[]
local function slots_of(kind, slot)
  local slots = {}
  for index = 1, math.max(#kind.fields, 1) do
    slots[index] = ("%s[%d]"):format(
      kind == named.integer and "integers" or "frame",
      slot + index - 1
    )
  end
  return slots
end

---Reads the frame into locals before anything allocates: a finalizer may use the frame too.
---@param signature gen.Signature
---@param layout gen.Layout
---@param position_of table<gen.Param, integer>
---@return string[]
local function take_results(signature, layout, position_of)
  local lines, core = text.lines(), signature.core --[[@as gen.CoreFunction]]
  for _, param in ipairs(core.params) do
    if layout.updated[param] then
      local fields = lua_text.components(param.kind, "a" .. position_of[param])
      lines:add("%s = %s", list(fields), list(slots_of(param.kind, layout.updated[param])))
    end
  end
  local results = text.map(core.results, function(result, index)
    if layout.pointers[result] then
      return { "r" .. index }
    end
    local slots = slots_of(result.kind, layout.slots[result])
    local names = lua_text.numbered(("r%d_"):format(index), #slots)
    local format = result.kind == named.integer and "tonumber(%s)"
      or result.kind == named.boolean and "%s ~= 0"
      or "%s"
    lines:add("local %s = %s", list(names), format:format(list(slots)))
    return names
  end)
  lines:add_all(deliver(signature, results))
  return lines:list()
end

---@param signature gen.Signature
---@param thunk string
---@param arity integer
---@return string[]
local function overload(signature, thunk, arity)
  local core, body =
    signature.core, --[[@as gen.CoreFunction]]
    text.lines()
  local layout, core_param, position_of = core_functions.layout(core), {}, {}
  local known, inputs, pointers = {}, {}, { "nil", "nil", "nil" }
  local slots, values = {}, {}
  for position, param in ipairs(signature.params) do
    if param.role ~= "out" then
      local own = core.params[#inputs + 1]
      core_param[param], position_of[own] = own, position
      local pointer = layout.pointers[own]
      known[position] = pointer and { "a" .. position }
        or read_argument(body, signature, position, known)
      inputs[#inputs + 1] = known[position]
      if pointer then
        pointers[pointer] = param.reading == "list" and ("lists[%d].span"):format(pointer)
          or "a" .. position
      else
        slots[#slots + 1], values[#values + 1] =
          list(slots_of(own.kind, layout.slots[own])), list(known[position])
      end
    end
  end
  run_inline(body, signature, inputs)
  for index, result in ipairs(core.results) do
    local out = signature.results[index].out
    if layout.pointers[result] then
      body:add("local r%d = %s%s()", index, out and ("a%d or "):format(out) or "", result.kind.name)
      pointers[layout.pointers[result]] = "r" .. index
    end
  end
  body:add_all(slots[1] and { list(slots) .. " = " .. list(values) } or {})
  local call = ("%s(frame, %s)"):format(thunk, list(pointers))
  if core.returns == "bool" or core.returns == "status" then
    body:add("local outcome = %s", call)
    body:add("if outcome == 0 then")
    body:add_all(take_results(signature, layout, position_of), "  ")
    body:add_all(
      core.nilable and { "elseif outcome == 1 then", "  return nil", "end" } or { "end" }
    )
  else
    body:add(call)
    body:add_all(take_results(signature, layout, position_of))
  end
  local lines =
    text.lines(("if %s then"):format(condition_of(signature, arity, core_param, layout)))
  lines:add_all(body:list(), "  ")
  lines:add("end")
  return lines:list()
end

---@param entry gen.Entry
---@return string[] lines none if no overload suits the FFI
function ffi_wrappers.definition(entry)
  local body, thunks, numbers = text.lines(), {}, {}
  for number, signature in ipairs(entry.signatures) do
    if is_wrapped(signature) then
      thunks[#thunks + 1], numbers[#numbers + 1] = "thunk" .. number, tostring(number)
      body:add_all(overload(signature, thunks[#thunks], entry.arity))
    end
  end
  if not thunks[1] then
    return {}
  end
  local arguments = lua_text.numbered("a", entry.arity)
  if entry.form == "constructor" then
    table.insert(arguments, 1, "namespace")
  end
  local lines, name = text.lines("do"), ("%q"):format(entry.full_name)
  lines:add(
    "  local dispatch, %s = functions[%s], thunks_of(%s, %s)",
    list(thunks),
    name,
    name,
    list(numbers)
  )
  local is_variadic = entry.form == "variadic"
  lines:add(
    "  functions[%s] = %sfunction(%s)",
    name,
    is_variadic and "fold(" or "",
    list(arguments)
  )
  lines:add_all(body:list(), "    ")
  lines:add_all(
    is_variadic and { "  end, dispatch)" }
      or { ("    return dispatch(%s)"):format(list(arguments)), "  end" }
  )
  lines:add("end")
  return lines:list()
end

return ffi_wrappers
