-- Puts the generated wrappers in place of the C functions. Each is compiled at its first call,
-- which may come in a finalizer or a sandbox, or fail for lack of memory. So compiling needs only
-- what was at hand on loading, and changes nothing until its last step.
local ffi = require("ffi")

local folder = (...):gsub("%.wrappers$", "")
local layout = require(folder .. ".generated.layout")
local sources = require(folder .. ".sources")
local stubs = require(folder .. ".stubs")

local cast, find = ffi.cast, string.find

-- All of this runs once for each function, and no trace may hold a placeholder.
require("jit").off(true, true)

---What the native library gives for one Lua state. A function's number is its place in the
---signature table, from 1.
---@class gamemath.ffi.Library
---@field functions function[] at first the C functions
---@field context table the metatables by kind, whose values' entries become ctypes
---@field name_of fun(number: integer): string without its namespace
---@field parts_of fun(number: integer): function, string its C function, and its thunks' addresses

---@param number integer of a function of a value type
---@return gamemath.ffi.Kind
local function kind_with(number)
  local index = 1
  while number < layout.values[index].first or number > layout.values[index].last do
    index = index + 1
  end
  return layout.values[index]
end

---The functions of a value type, by name: its metamethods, or else its methods.
---@param library gamemath.ffi.Library
---@param kind gamemath.ffi.Kind
---@param pattern string that their names match
---@return table<string, function>
local function functions_of(library, kind, pattern)
  local functions = {}
  for number = kind.first, kind.last do
    local name = library.name_of(number)
    if find(name, pattern) then
      functions[name] = library.functions[number]
    end
  end
  return functions
end

---@param library gamemath.ffi.Library
---@param shared table what the wrappers use
---@return fun(number: integer): function
local function wrapper_compiler(library, shared)
  -- Each parse of a function type would use up some of LuaJIT's 65,536 ctypes.
  local thunk_list = ffi.typeof("int (**)(void *)")
  function shared.methods_of(number)
    return functions_of(library, kind_with(number), "^%a")
  end
  return function(number)
    local dispatch, addresses = library.parts_of(number)
    local chunk = stubs.compile(sources.text(number))
    return (chunk(shared, number, dispatch, cast(thunk_list, addresses)))
  end
end

---@param library gamemath.ffi.Library
---@param shared table what the wrappers use
return function(library, shared)
  local functions, metatables = library.functions, {}
  local compile = wrapper_compiler(library, shared)

  local new_stub = stubs.maker(function(stub)
    local number = 1
    while functions[number] ~= stub do
      number = number + 1
    end
    return compile(number)
  end)

  -- No script sees a cdata's metamethods, so a wrapper can replace its placeholder. LuaJIT forbids
  -- changing a metatype only because traces take it as constant.
  local function new_placeholder(number)
    return function(...)
      local wrapper = compile(number)
      metatables[kind_with(number)][library.name_of(number)] = wrapper
      return wrapper(...)
    end
  end

  local number = 0
  for shape in sources.shapes() do
    number = number + 1
    if shape ~= "" then
      functions[number] = shape == "=" and new_placeholder(number) or new_stub(shape)
    end
  end
  for _, kind in ipairs(layout.values) do
    metatables[kind] = functions_of(library, kind, "^__")
    ffi.metatype(library.context[kind.id], metatables[kind])
  end
end
