-- Which functions a bundle of some namespaces has.
local kinds = require("tools.gen.model.kinds")
local text = require("tools.gen.text")

---The word that brings each of the module's own entries, unless that is "gm". "" is always there.
local EXTRAS = { compile = "array", random = "rng", fingerprint = "everything" }
for word, names in pairs({
  [""] = "VERSION backend native_error simd type",
  saving = "deep_clone flatten from_plain from_text parse points to_plain to_text",
}) do
  for name in names:gmatch("%S+") do
    EXTRAS[name] = word
  end
end

local STANDS_ALONE = { indices = true, rng = true }
local MADE_OF = { frustum = "mat4 plane", plane = "vec3" }

---@param item gen.Param|gen.Result
---@return gen.Kind[]
local function kinds_of(item)
  return item.reading == "list" and { item.kind } or item.accepts
end

---@param items (gen.Param|gen.Result)[]
---@param spaces table<string, any>
local function are_within(items, spaces)
  for _, item in ipairs(items) do
    local within = text.map(kinds_of(item), function(kind)
      return kind.class == "plain" or spaces[kind.space]
    end)
    if not within[1] and not (item.optional and item.role) then -- a result has no role
      return false
    end
  end
  return true
end

---A type's namespace keeps only its functions for the types that are there, as do those of
---generators and index lists. Any other brings the types that it works on.
---@param model gen.Model
---@param name string
---@param spaces table<string, any>
local function add_space(model, name, spaces)
  local kind = kinds.named[name]
  local brings_types = not (spaces[name] or STANDS_ALONE[name] or kind and kind.class == "value")
  spaces[name] = true
  for _, part in ipairs(text.words(MADE_OF[name] or "")) do
    add_space(model, part, spaces)
  end
  for _, entry in ipairs(brings_types and model.entries or {}) do
    for _, signature in ipairs(entry.space == name and entry.signatures or {}) do
      local items = not (signature.kernel or signature.single) and text.copy(signature.params) or {}
      items[#items + 1] = items[1] and signature.results[1]
      for _, item in ipairs(items) do
        for _, used in ipairs(kinds_of(item)) do
          if used.class == "value" or not are_within({ item }, spaces) then
            add_space(model, used.space, spaces)
          end
        end
      end
    end
  end
end

---@param model gen.Model
---@param names string[]
---@return table<string, any>
local function spaces_of(model, names)
  local spaces, known =
    { [""] = true }, text.map(model.spaces, function(space)
      return space.name
    end)
  for _, name in ipairs(names) do
    if not (text.index_of(known, name) or name == "gm" or name == "saving") then
      error("ONLY: there is no namespace " .. name, 0)
    end
    add_space(model, name, spaces)
  end
  return spaces
end

---@param model gen.Model
---@param names string[]
---@return table<gen.Entry, gen.Signature[]> overloads those that a script can reach
---@return table<string, any> spaces
return function(model, names)
  local spaces, chosen = spaces_of(model, names), {}
  for _, entry in ipairs(model.entries) do
    local is_whole = true
    local overloads = text.map(entry.signatures, function(signature)
      local is_array_form = signature.kernel or signature.single
      local is_reached = are_within(signature.params, spaces)
        and are_within({ signature.needs and { accepts = signature.needs } }, spaces)
        and (spaces.array or not is_array_form)
      is_whole = is_whole
        and (not is_reached or signature.unchecked ~= nil or are_within(signature.results, spaces))
      return (is_reached or signature.unchecked) and signature
    end)
    local is_chosen = spaces[entry.space ~= "" and entry.space or EXTRAS[entry.name] or "gm"]
    chosen[entry] = is_chosen and is_whole and overloads[1] and overloads or nil
  end
  return chosen, spaces
end
