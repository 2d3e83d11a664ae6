-- The core's C functions and types through LuaJIT's FFI, with no binding between: `core.gm_sin(1)`.
local ffi = require("ffi")

local folder = (os.getenv("GAMEMATH_BUILD") or "build") .. "/spec/"
local declarations = dofile(folder .. "core_declarations.lua")
local library = ffi.load(folder .. "core.so")

for _, typedef in ipairs(declarations.types) do
  ffi.cdef(typedef)
end

return setmetatable({}, {
  __index = function(core, name)
    local prototype = declarations.prototypes[name] or error(name .. " is not in the core", 2)
    ffi.cdef(("extern void *address_of_%s;"):format(name))
    core[name] = ffi.cast(prototype, library["address_of_" .. name])
    return core[name]
  end,
})
