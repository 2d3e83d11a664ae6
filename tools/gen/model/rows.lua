-- The model as the rows of the signature table, which refer to each other by index from 0.
-- src/calls/table/signature.h describes them.
local core_functions = require("tools.gen.read.core_functions")
local kinds = require("tools.gen.model.kinds")
local limits = require("tools.gen.read.limits")
local params = require("tools.gen.read.params")
local text = require("tools.gen.text")

---A row is a C initialiser, or for a function its name.
---@alias gen.Rows table<string, string[]> by the table's name, without gm_

---@class gen.RowWriter
---@field rows gen.Rows
---@field starts table<string, integer> where each run of rows was put
---@field used table<string, integer[]> the rows that the entry at hand refers to, by table
local Writer = {}
Writer.__index = Writer

---Puts consecutive rows in a table, unless it has that run already.
---@param name string
---@param run string[]
---@return integer start
function Writer:put(name, run)
  self.rows[name] = self.rows[name] or {}
  local rows, key = self.rows[name], name .. "\n" .. table.concat(run, "\n")
  if not self.starts[key] then
    self.starts[key] = run[1] and #rows or 0
    for _, row in ipairs(run) do
      rows[#rows + 1] = row
    end
  end
  self.used[name] = self.used[name] or {}
  for offset = 0, #run - 1 do
    table.insert(self.used[name], self.starts[key] + offset)
  end
  assert(#rows < 65536, "the signature table has outgrown its indices")
  return self.starts[key]
end

---@param name string
---@return integer
function Writer:name(name)
  assert(#name < limits.name_size, name .. " is longer than GM_NAME_SIZE allows")
  return self:put("names", { '"' .. name .. '"' })
end

---@param accepted gen.Kind[]
---@param optional? boolean
---@return integer
function Writer:kind_set(accepted, optional)
  local marks = text.join(kinds.all, function(kind)
    return (text.index_of(accepted, kind) or optional and kind.name == "nil") and "1" or "0"
  end, ",")
  return self:put("kind_sets", { "{" .. marks .. "}" })
end

---@param signature gen.Signature
---@param param gen.Param
---@return string index
function Writer:param(signature, param)
  local fallback = text.map(param.default or {}, function(literal)
    return (literal:gsub("inf", "INFINITY"))
  end)
  local words = param.choice and { '"' .. table.concat(param.choice.words, " ") .. '"' }
  local row = ("{%s, GM_READ_%s, GM_ROLE_%s, %d, %d, %d, %d, %d, %d}"):format(
    param.kind.constant,
    param.reading:upper(),
    param.role:upper(),
    self:name(param.name),
    self:kind_set(param.accepts, param.optional),
    self:put("fallbacks", fallback),
    param.default_from and params.position(signature.params, param.default_from) or 0,
    self:put("choices", words or {}),
    param.nested and 1 or 0
  )
  return tostring(self:put("params", { row }))
end

---@param result gen.Result
---@return string
local function result_row(result)
  local kind = result.c_type == "gm_index_list" and kinds.named.integer or result.kind
  local whole, list = result.whole and 1 or 0, result.list and 1 or 0
  local out, nested = result.out or result.argument or 0, result.nested and 1 or 0
  local mask = result.mask and 1 or 0
  return ("{%s, %d, %d, %d, %d, %d}"):format(kind.constant, whole, list, mask, out, nested)
end

---@param signature gen.Signature
---@return string runner
---@return integer target
function Writer:runner(signature)
  if signature.core then
    return "THUNK", self:put("thunks", { signature.core.thunk })
  elseif signature.kernel then
    return "KERNEL", signature.kernel
  elseif signature.single then
    return "LOOP", 0
  elseif signature.needs_lua then
    return "FRONT_END", self:put("lua_bodies", { signature.body })
  end
  return "BODY", self:put("bodies", { signature.body })
end

---@param signature gen.Signature
---@return string
function Writer:signature(signature)
  local core, runner, target = signature.core, self:runner(signature)
  local list = text.map(signature.params, function(param)
    return self:param(signature, param)
  end)
  local single = signature.single
  return ("{GM_RUNS_%s, %d, %d, %d, %d, %d, %d, %d, %d, %d, %d, %d, %d, %d}"):format(
    runner,
    target,
    single and self:put("thunks", { single.thunk }) or 0,
    self:put("param_lists", list),
    self:put("results", text.map(signature.results, result_row)),
    self:kind_set(signature.needs or {}),
    #signature.params,
    #signature.results,
    signature.per_component and 1 or 0,
    signature.commuted and 1 or 0,
    core and core.scratch and 1 or 0,
    core and core_functions.needs_room(core) and 1 or 0,
    single and single.returns == "status" and 1 or 0,
    signature.declaration.tags.stand_ins and 1 or 0
  )
end

---@param entry gen.Entry
---@param indices table<string, integer> of the entries, by full name
---@return string
function Writer:entry(entry, indices)
  local folder = entry.form == "variadic" and entry.signatures[1].declaration.tags.variadic[1] or ""
  local kind, unchecked = kinds.named[entry.space], entry.signatures[1].unchecked
  local signatures = text.map(unchecked and {} or entry.signatures, function(signature)
    return self:signature(signature)
  end)
  return ("{GM_FORM_%s, %s, %d, %d, %d, %d, %d, %d, %d} /* %s */"):format(
    entry.form:upper(),
    kind and kind.class == "value" and kind.constant or "GM_KIND_OTHER",
    self:name(entry.space),
    self:name(entry.name),
    self:put("signatures", signatures),
    entry.form == "variadic" and indices[folder == "" and entry.full_name or folder] or 0,
    #signatures,
    unchecked and 0 or entry.arity,
    unchecked and 0 or entry.single_arity,
    entry.full_name
  )
end

---For each word of the choice `draw`, the index of the generator's method of that name.
---@param model gen.Model
---@param indices table<string, integer>
---@return string[]
local function draw_entries(model, indices)
  return text.map(model.choices.draw.words, function(word)
    return tostring((assert(indices["rng." .. word], "gm_draw names no method: " .. word)))
  end)
end

---@param model gen.Model
---@return gen.Rows
---@return table<gen.Entry, table<string, integer[]>> used the rows that each entry refers to
return function(model)
  local writer = setmetatable({ rows = { fallbacks = { "0" } }, starts = {}, used = {} }, Writer)
  writer:kind_set({}) -- so that 0 means none, as it does for a fallback
  local indices, used = {}, {}
  for index, entry in ipairs(model.entries) do
    indices[entry.full_name] = index - 1
  end
  writer.rows.entries = text.map(model.entries, function(entry, index)
    used[entry] = { entries = { index - 1 } }
    writer.used = used[entry]
    return writer:entry(entry, indices)
  end)
  writer.rows.draw_entries = draw_entries(model, indices)
  return writer.rows, used
end
