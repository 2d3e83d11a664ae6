-- The baseline on LuaJIT: a bare FFI struct, with no checks.
local ffi = require("ffi")

local vec3 = ffi.typeof("struct { double x, y, z; }")
local methods = {}

function methods.add_scaled(a, b, s, out)
  out.x, out.y, out.z = a.x + b.x * s, a.y + b.y * s, a.z + b.z * s
  return out
end

function methods.dot(a, b)
  return a.x * b.x + a.y * b.y + a.z * b.z
end

function methods.normalize(a)
  local length = math.sqrt(a.x * a.x + a.y * a.y + a.z * a.z)
  return (vec3(a.x / length, a.y / length, a.z / length))
end

ffi.metatype(vec3, {
  __index = methods,
  __add = function(a, b)
    return (vec3(a.x + b.x, a.y + b.y, a.z + b.z))
  end,
  __sub = function(a, b)
    return (vec3(a.x - b.x, a.y - b.y, a.z - b.z))
  end,
  __mul = function(a, s)
    return (vec3(a.x * s, a.y * s, a.z * s))
  end,
})

return { vec3 = vec3 }
