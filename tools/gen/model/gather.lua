-- Gathers the headers' declarations into the model that every emitter reads.
local array_forms = require("tools.gen.model.array_forms")
local bindings = require("tools.gen.read.bindings")
local core_functions = require("tools.gen.read.core_functions")
local headers = require("tools.gen.read.headers")
local kinds = require("tools.gen.model.kinds")
local limits = require("tools.gen.read.limits")
local params = require("tools.gen.read.params")
local placement = require("tools.gen.model.placement")
local read_objects = require("tools.gen.read.objects")
local text = require("tools.gen.text")

---One overload. Exactly one of core, body, unchecked and single says what runs.
---@class gen.Signature
---@field declaration gen.Declaration
---@field params gen.Param[]
---@field results gen.Result[]
---@field needs? gen.Kind[] some input must be of one of these kinds
---@field core? gen.CoreFunction
---@field body? string a C function that gets checked arguments
---@field needs_lua? boolean that function is each front end's own
---@field unchecked? string a C function that checks its own arguments
---@field kernel? integer an array form without one loops over the thunk of `single`
---@field per_component? boolean
---@field commuted? boolean the kernel takes the operands in the other order
---@field single? gen.CoreFunction the function whose array form it is

---One Lua function or field.
---@class gen.Entry
---@field full_name string "vec3.dot", "lerp", or "vec3" for a constructor
---@field space string
---@field name string
---@field form "function"|"variadic"|"constructor"|"metamethod"|"field"
---@field field? string a field's type
---@field signatures gen.Signature[] in the order in which they are tried
---@field arity integer
---@field single_arity integer the same without the array forms, whose `out`s may come later

---@class gen.Constant
---@field name string
---@field whole boolean
---@field declaration gen.Declaration

---@class gen.Space
---@field name string "" for the module itself
---@field prose string[]
---@field entries gen.Entry[]

---@class gen.Model
---@field declarations gen.Declaration[]
---@field spaces gen.Space[]
---@field entries gen.Entry[] by namespace, then by name
---@field choices table<string, gen.Choice>
---@field cores gen.CoreFunction[]
---@field thunks gen.CoreFunction[] those that have a Lua name, and their commuted twins
---@field constants gen.Constant[]
---@field kernels string[]
---@field version string

local model = {}

---@param declarations gen.Declaration[]
---@param marker string
---@return gen.Declaration[]
local function marked(declarations, marker)
  return text.map(declarations, function(declaration)
    return declaration.marker == marker and declaration
  end)
end

---@param declarations gen.Declaration[]
---@return table<string, gen.Choice>
local function read_choices(declarations)
  local choices = {}
  for _, declaration in ipairs(marked(declarations, "typedef")) do
    if declaration.tags.choice then
      local constants, name = declaration.code:match("^enum [%w_]* ?{(.*)} gm_([%w_]+)$")
      if not name then
        headers.fail(declaration, "a choice is a typedef of an enum")
      end
      local words = text.map(text.split(constants), function(constant)
        return constant:lower():match("^gm_" .. name .. "_([%w_]+)$")
          or headers.fail(declaration, "%s must start with GM_%s_", constant, name:upper())
      end)
      choices[name] = { name = name, words = words }
    end
  end
  return choices
end

---@param declarations gen.Declaration[]
---@return table<string, string[]> prose by namespace
---@return string[] names sorted
local function read_spaces(declarations)
  local prose, names = {}, {}
  for _, kind in ipairs(kinds.all) do
    local own = kind.declaration and not kind.unnamed and kind.declaration.prose or {}
    prose[kind.space] = kind.class ~= "plain" and (own[1] and own or prose[kind.space] or own)
      or nil
  end
  for _, declaration in ipairs(marked(declarations, "namespace")) do
    prose[declaration.tags.namespace[1]] = declaration.prose
  end
  for name in pairs(prose) do
    names[#names + 1] = name
  end
  table.sort(names)
  return prose, names
end

---Exact overloads must be tried before those for floats. The rest is an order of speed.
---@param signature gen.Signature
---@return integer
local function rank(signature)
  local first = signature.params[1]
  if signature.single then
    return (signature.kernel and 5 or 7) + (signature.single.scalar and 1 or 0)
  elseif not signature.core or signature.core.lenient then
    return 4
  elseif first and params.is_exact(first) then
    return 1
  end
  return first and first.kind.class == "plain" and not signature.core.commuted and 2 or 3
end

---@param entry gen.Entry
local function finish_entry(entry)
  local ordered = {}
  for wanted = 1, 8 do
    for _, signature in ipairs(entry.signatures) do
      ordered[#ordered + 1] = rank(signature) == wanted and signature or nil
    end
  end
  entry.signatures = ordered
  for _, signature in ipairs(ordered) do
    -- At least 1, so that `m:identity()` raises instead of leaving `m` as it was.
    entry.arity = math.max(entry.arity, #signature.params, 1)
    entry.single_arity = signature.single and entry.single_arity or entry.arity
    if #signature.params > limits.arguments and not signature.unchecked then
      headers.fail(signature.declaration, "more than GM_MAX_ARGS arguments")
    elseif #signature.results > limits.results and not signature.unchecked then
      headers.fail(signature.declaration, "more than GM_MAX_RESULTS results")
    elseif signature.unchecked ~= ordered[1].unchecked then
      headers.fail(signature.declaration, "%s cannot have this overload", entry.full_name)
    end
  end
end

---@param placed gen.Placed|gen.Binding
---@param space_names string[]
---@return gen.Entry
local function new_entry(placed, space_names)
  local space, name = placed.name:match("^(.*)%.(.*)$")
  local form = placed.field and "field" or placed.variadic and "variadic" or "function"
  if not space and text.index_of(space_names, placed.name) then
    space, name, form = placed.name, "", "constructor"
  elseif not space then
    space, name = "", placed.name
  elseif not text.index_of(space_names, space) then
    headers.fail(placed.signature.declaration, "no header declares the namespace %s", space)
  elseif name:find("^__") then
    form = "metamethod"
  end
  local entry = { full_name = placed.name, space = space, name = name, form = form }
  entry.arity, entry.single_arity = 0, 1
  local rest = { field = placed.field, signatures = {}, arity = 0, single_arity = 1 }
  return text.copy(entry, rest) --[[@as gen.Entry]]
end

---@param all_placed (gen.Placed|gen.Binding)[]
---@param space_names string[]
---@return gen.Entry[]
local function gather_entries(all_placed, space_names)
  local entries, by_name = {}, {}
  for _, placed in ipairs(all_placed) do
    if not by_name[placed.name] then
      by_name[placed.name] = new_entry(placed, space_names)
      entries[#entries + 1] = by_name[placed.name]
    end
    local entry = by_name[placed.name]
    table.insert(entry.signatures, placed.signature)
    entry.form = placed.variadic and "variadic" or entry.form
  end
  text.map(entries, finish_entry)
  table.sort(entries, function(a, b)
    return a.space < b.space or a.space == b.space and a.name < b.name
  end)
  return entries
end

---@param declarations gen.Declaration[]
---@param choices table<string, gen.Choice>
---@return gen.CoreFunction[]
---@return table<string, gen.CoreFunction> by C name
local function read_cores(declarations, choices)
  local cores, by_name = {}, {}
  local function add(core)
    if by_name[core.c_name] then
      headers.fail(core.declaration, "%s is declared twice", core.c_name)
    end
    cores[#cores + 1], by_name[core.c_name] = core, core
  end
  for _, declaration in ipairs(declarations) do
    if declaration.marker == "GM_API" or declaration.marker == "GM_INLINE" then
      local core = core_functions.read(declaration, choices)
      add(core)
      text.map(core_functions.lifted(core), add)
    end
  end
  return cores, by_name
end

---@param declaration gen.Declaration
---@return gen.Constant
local function read_constant(declaration)
  local c_type, name = declaration.code:match("^([%w_]+) GM_([%w_]+) =")
  if c_type ~= "double" and c_type ~= "gm_whole" then
    headers.fail(declaration, "a constant is a double or a gm_whole whose name starts with GM_")
  end
  return { name = name, whole = c_type == "gm_whole", declaration = declaration }
end

---@param entries gen.Entry[]
---@return gen.CoreFunction[]
local function thunks_of(entries)
  local thunks, seen = {}, {}
  for _, entry in ipairs(entries) do
    for _, signature in ipairs(entry.signatures) do
      local core = signature.core or signature.single
      if core and not seen[core.thunk] then
        thunks[#thunks + 1], seen[core.thunk] = core, true
      end
    end
  end
  return thunks
end

---@param version string
---@return gen.Model
function model.read(version)
  local declarations = headers.read()
  read_objects(marked(declarations, "typedef"))
  local choices = read_choices(declarations)
  local prose, space_names = read_spaces(declarations)
  local cores, cores_by_name = read_cores(declarations, choices)
  local kernels = array_forms.kernels(cores_by_name)

  local all_placed = {}
  local function add(placed)
    all_placed[#all_placed + 1] = placed
  end
  for _, core in ipairs(cores) do
    local is_predicate = core.scalar and core.results[1].kind.class == "plain"
    local kernel = not is_predicate and text.index_of(kernels, (core.scalar or core).c_name)
    text.map(placement.of(core, space_names, kernel and kernel - 1 or nil), add)
  end
  for _, declaration in ipairs(marked(declarations, "GM_LUA")) do
    text.map(bindings.read(declaration, choices), add)
  end

  local entries = gather_entries(all_placed, space_names)
  table.insert(space_names, 1, "")
  local spaces = text.map(space_names, function(name)
    local members = text.map(entries, function(entry)
      return entry.space == name and entry
    end)
    return members[1] and { name = name, prose = prose[name] or {}, entries = members }
  end)
  return {
    declarations = declarations,
    spaces = spaces,
    entries = entries,
    choices = choices,
    cores = cores,
    thunks = thunks_of(entries),
    constants = text.map(marked(declarations, "GM_CONSTANT"), read_constant),
    kernels = kernels,
    version = version,
  }
end

return model
