-- The definitions for lua-language-server.
local describe = require("tools.gen.describe")
local kinds = require("tools.gen.kinds")
local text = require("tools.gen.text")

local OPERATORS = text.words("__add __sub __mul __div __mod __unm __len __concat")
local KEYWORDS = text.words("and end for function goto in local not or repeat then until")

---@param item gen.Param|gen.Result
---@return string
local function type_of(item)
  local names = describe.types(item, function(kind)
    return "gamemath." .. kind.space
  end)
  return table.concat(names, "|")
end

---@param param gen.Param
---@return string
local function name_of(param)
  -- The checker gives a parameter called `self` a meaning of its own.
  local name = param.name == "self" and "value" or param.name
  return text.index_of(KEYWORDS, name) and name .. "_" or name
end

---@class gen.Shape
---@field names string[]
---@field params string[] "name?: type"
---@field results string[]

---An entry's overloads, split so that each has one operand that must be the vector or the array.
---Otherwise the checker would match them to plain numbers too.
---@param entry gen.Entry
---@return gen.Signature[]
local function distinct_overloads(entry)
  local overloads = {}
  for _, signature in ipairs(describe.overloads(entry)) do
    local needed, split = signature.kernel and kinds.arrays or signature.needs, {}
    for position, param in ipairs(needed and signature.params or {}) do
      local accepts = text.map(param.accepts, function(kind)
        return text.index_of(needed or {}, kind) and kind
      end)
      if accepts[1] and param.role ~= "out" then
        local narrowed = { [position] = text.copy(param, { accepts = accepts }) }
        split[#split + 1] = text.copy(signature, { params = text.copy(signature.params, narrowed) })
        if #accepts == #param.accepts then
          split = { signature }
          break
        end
      end
    end
    for _, overload in ipairs(split[1] and split or { signature }) do
      overloads[#overloads + 1] = overload
    end
  end
  return overloads
end

---An entry's overloads as the checker can tell them apart. It does not know what an array or a
---path holds, so where only that decides the result, the result is `any`.
---@param entry gen.Entry
---@return gen.Shape[]
local function shapes_of(entry)
  local shapes, by_types = {}, {}
  for _, signature in ipairs(distinct_overloads(entry)) do
    local shape = {
      names = text.map(signature.params, name_of),
      params = text.map(signature.params, function(param)
        local mark = param.optional and not param.rest and "?" or ""
        return ("%s%s: %s"):format(name_of(param), mark, type_of(param))
      end),
      results = text.map(describe.results(signature), function(result)
        return type_of(result) .. (result.optional and "?" or "")
      end),
    }
    if entry.form == "variadic" then
      shape.names[2], shape.params[2] = "...", shape.params[2]:gsub("^[^:]*", "...")
    end
    local key = text.join(signature.params, function(param)
      return param.role ~= "out" and type_of(param)
    end)
    local same = by_types[key]
    for index, result in ipairs(same and same.results or {}) do
      same.results[index] = result == shape.results[index] and result or "any"
    end
    if not same or table.concat(same.params) ~= table.concat(shape.params) then
      shape.results = same and same.results or shape.results
      shapes[#shapes + 1], by_types[key] = shape, shape
    end
  end
  return shapes
end

---@param shape gen.Shape
---@return string
local function overload_line(shape)
  local results = shape.results[1] and ": " .. table.concat(shape.results, ", ") or ""
  return ("---@overload fun(%s)%s"):format(table.concat(shape.params, ", "), results)
end

---@param lines gen.Lines
---@param prose string[]
local function add_prose(lines, prose)
  for _, line in ipairs(prose) do
    lines:add("---" .. line)
  end
end

---@param lines gen.Lines
---@param owner string the local that stands for the namespace
---@param entry gen.Entry
local function add_function(lines, owner, entry)
  for index, group in ipairs(describe.groups(entry)) do
    add_prose(lines, index > 1 and { "" } or {})
    add_prose(lines, group.prose)
  end
  local shapes = shapes_of(entry)
  for _, param in ipairs(shapes[1].params) do
    lines:add("---@param " .. param:gsub(": ", " ", 1))
  end
  for _, result in ipairs(shapes[1].results) do
    lines:add("---@return " .. result)
  end
  for index = 2, #shapes do
    lines:add(overload_line(shapes[index]))
  end
  lines:add("function %s.%s(%s) end", owner, entry.name, table.concat(shapes[1].names, ", "))
end

---@param lines gen.Lines
---@param kind gen.Kind
---@param prefix string
local function add_swizzles(lines, kind, prefix)
  local family = kind.component == "double" and "vec" or "ivec"
  for _, field in ipairs(#prefix < 4 and kind.fields or {}) do
    local key = prefix .. field
    if #key > 1 then
      lines:add(
        "---@field %s gamemath.%s",
        key,
        #key == #kind.fields and kind.name or family .. #key
      )
    end
    add_swizzles(lines, kind, key)
  end
end

---@param lines gen.Lines
---@param kind gen.Kind
local function add_fields(lines, kind)
  local component = kind.component == "double" and "number" or "integer"
  lines:add("---@field [integer] " .. component)
  for _, field in ipairs(kind.fields) do
    lines:add_all({ #field == 1 and ("---@field %s %s"):format(field, component) or nil })
  end
  if kind.name == "plane" then
    lines:add("---@field normal gamemath.vec3")
  elseif kind.vector then
    add_swizzles(lines, kind, "")
  end
end

---@param lines gen.Lines
---@param space gen.Space
---@param entry gen.Entry
local function add_operator(lines, space, entry)
  local added = {}
  for _, shape in ipairs(shapes_of(entry)) do
    local left, right = shape.params[1]:match(": (.*)"), (shape.params[2] or ""):match(": (.*)")
    local is_own = left == "any" or left:find("gamemath." .. space.name, 1, true)
    local operand = right and ("(%s)"):format(is_own and right or left) or ""
    -- With two single values, the result is no array.
    local is_array_form = shape.results[1] == "gamemath.array" and space.name ~= "array"
    operand = right and is_array_form and "(gamemath.array)" or operand
    if not (is_array_form and not right) then
      text.add_once(
        added,
        ("---@operator %s%s: %s"):format(entry.name:sub(3), operand, shape.results[1])
      )
    end
  end
  lines:add_all(added)
end

---The class of a namespace's values or objects.
---@param lines gen.Lines
---@param space gen.Space
local function add_instances(lines, space)
  local kind = kinds.called(space.name)[1]
  add_prose(lines, space.prose)
  lines:add("---@class gamemath." .. space.name)
  if kind.class == "value" then
    add_fields(lines, kind)
  end
  for _, entry in ipairs(space.entries) do
    if text.index_of(OPERATORS, entry.name) then
      add_operator(lines, space, entry)
    end
  end
  lines:add("local %s_instance = {}\n", space.name)
end

---@param lines gen.Lines
---@param space gen.Space
local function add_space(lines, space)
  local has_instances, owner = kinds.called(space.name)[1], space.name .. "_namespace"
  if has_instances then
    add_instances(lines, space)
  end
  add_prose(lines, space.prose)
  lines:add("---@class gamemath.%s", owner)
  if space.entries[1].form == "constructor" then
    lines:add_all(text.map(shapes_of(space.entries[1]), overload_line))
  end
  lines:add("local %s = {}\n", owner)
  for _, entry in ipairs(space.entries) do
    if entry.form == "function" then
      add_function(lines, owner, entry)
      local method = ("%s_instance.%s = %s.%s"):format(space.name, entry.name, owner, entry.name)
      lines:add_all(has_instances and { method, "" } or { "" })
    end
  end
end

---@param lines gen.Lines
---@param model gen.Model
local function add_module(lines, model)
  local function add_field(name, type_name, prose)
    lines:add("---@field %s %s %s", name, type_name, table.concat(prose, " "))
  end
  lines:add("---@class gamemath")
  for _, constant in ipairs(model.constants) do
    add_field(constant.name, constant.whole and "integer" or "number", constant.declaration.prose)
  end
  for index = 2, #model.spaces do
    local name = model.spaces[index].name
    lines:add("---@field %s gamemath.%s_namespace", name, name)
  end
  for _, entry in ipairs(model.spaces[1].entries) do
    if entry.field then
      local type_name = kinds.named[entry.field].class == "plain" and "" or "gamemath."
      add_field(entry.name, type_name .. entry.field, entry.signatures[1].declaration.prose)
    end
  end
  lines:add("local gamemath = {}\n")
  for _, entry in ipairs(model.spaces[1].entries) do
    if not entry.field then
      add_function(lines, "gamemath", entry)
      lines:add("")
    end
  end
end

---@param model gen.Model
---@return gen.Output
return function(model)
  local lines = text.lines("---@meta\n-- " .. text.NOTICE .. "\n")
  for index = 2, #model.spaces do
    add_space(lines, model.spaces[index])
  end
  add_module(lines, model)
  lines:add("return gamemath")
  return { ["lua/gamemath/generated/definitions.lua"] = lines:text() }
end
