-- Loads plain Lua as Luanti's sandbox would: lua -l spec.support.without_newproxy
local kept = newproxy
rawset(_G, "newproxy", nil)
require("gamemath.pure")
rawset(_G, "newproxy", kept)
