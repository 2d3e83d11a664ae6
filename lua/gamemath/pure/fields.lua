-- The functions of src/bind that need no dispatcher, under the names of their twins. Each makes the
-- function for one entry, from what to call when that cannot answer.
local floor, select, type, rawget, rawset = math.floor, select, type, rawget, rawset

local LETTERS = { "x", "y", "z", "w" }

---@param need fun(name: string): any
return function(need)
  local base, layout = need("base"), need("generated.layout")
  local kind_of, access, ONE = base.kind_of, base.access, need("runtime").ONE

  local fields = {}

  ---Which component each key stands for.
  ---@param kind table
  ---@return table<any, integer>
  function fields.indices(kind)
    if not kind.indices then
      local indices = { d = kind.name == "plane" and 4 or nil }
      for index = 1, kind.size do
        indices[index], indices[kind.keys and LETTERS[index] or index] = index, index
      end
      kind.indices = indices
    end
    return kind.indices
  end

  local function swizzle(kind, self, key)
    local length = #key
    if length < 2 or length > 4 or key:find("[^" .. ("xyzw"):sub(1, kind.size) .. "]") then
      return nil
    end
    -- Bytes have no shorter vectors, so their short swizzles are integer vectors.
    local name = length == kind.size and kind.name or (kind.is_whole and "ivec" or "vec") .. length
    local x, y = self[key:sub(1, 1)], self[key:sub(2, 2)]
    local z, w = self[key:sub(3, 3)], self[key:sub(4, 4)]
    local result = access[base.kinds[name].id] -- which a bundle may have left out
    return result and (result.give(nil, x, y, z, w))
  end

  local function field(kind, self, key)
    local index = (kind.indices or fields.indices(kind))[key]
    if index then
      return rawget(self, kind.keys and kind.keys[index] or index)
    elseif key == "normal" and kind.name == "plane" then
      return (access[layout.GM_KIND_VEC3].give(nil, self[1], self[2], self[3]))
    end
    return kind.is_vector and type(key) == "string" and swizzle(kind, self, key) or nil
  end

  function fields.gm_lua_value_index(_, kind, methods)
    return function(self, key)
      return methods[key] or field(kind, self, key)
    end
  end

  function fields.gm_lua_value_newindex(otherwise, kind)
    local fits = kind.is_whole and access[kind.id].splat
    return function(self, key, x)
      local index = type(x) == "number" and (kind.indices or fields.indices(kind))[key]
      if not (index and kind_of(self) == kind.name and (not fits or fits(x))) then
        return otherwise(self, key, x)
      end
      rawset(self, kind.keys and kind.keys[index] or index, fits and floor(x) + 0 or x * ONE)
    end
  end

  ---A constructor or `set`, given nothing, a value of its kind, or a number for all components.
  local function filler(otherwise, kind, is_set)
    local read, give = access[kind.id].splat or access[kind.id].read, access[kind.id].give
    local default
    return function(self, ...)
      local count, source = select("#", ...), ...
      if count == 0 and not is_set then
        default = default or otherwise(self)
        source = default
      end
      if count > 1 or not read(source) or is_set and kind_of(self) ~= kind.name then
        return otherwise(self, ...)
      end
      return (give(is_set and self or nil, read(source)))
    end
  end

  function fields.gm_lua_value_new(otherwise, kind)
    return filler(otherwise, kind, false)
  end

  function fields.gm_lua_value_set(otherwise, kind)
    return filler(otherwise, kind, true)
  end

  function fields.gm_lua_value_unpack(otherwise, kind)
    local name, read = kind.name, access[kind.id].read
    return function(self)
      if kind_of(self) == name then
        return read(self)
      end
      return otherwise(self)
    end
  end

  function fields.gm_lua_value_equal(_, kind)
    return function(a, b)
      local is_equal = kind_of(a) == kind.name and kind_of(b) == kind.name
      for index = 1, kind.size do
        local key = kind.keys and kind.keys[index] or index
        is_equal = is_equal and a[key] == b[key]
      end
      return is_equal
    end
  end

  function fields.gm_lua_value_count(_, kind)
    return function()
      return kind.size
    end
  end

  function fields.gm_lua_type()
    return function(x)
      local slots = base.slots_of[x]
      local kind = slots and slots.kind or type(x) == "table" and base.kinds[kind_of(x)]
      return kind and (slots or kind.is_value) and kind.space or nil
    end
  end

  local function constant(value)
    return function()
      return function()
        return value
      end
    end
  end
  fields.gm_lua_version, fields.gm_lua_native_error = constant(layout.VERSION), constant(nil)
  fields.gm_lua_backend, fields.gm_lua_simd = constant("lua"), constant("scalar")

  -- Seeding would load the dispatcher, so this generator is seeded when something first reads it.
  function fields.gm_lua_random()
    return function(gamemath)
      local handle = base.new_handle(layout.GM_KIND_RNG)
      local new_rng = gamemath.rng and getmetatable(gamemath.rng).__call
      base.slots_of[handle] = setmetatable({ kind = layout.kinds[layout.GM_KIND_RNG] }, {
        __index = function(slots, at)
          for index, word in ipairs(base.slots_of[new_rng()]) do
            slots[index] = rawget(slots, index) or word
          end
          return setmetatable(slots, nil)[at]
        end,
      })
      return handle
    end
  end

  return fields
end
