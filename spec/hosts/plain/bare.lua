-- Runs the one file on Lua 5.1 with only math, string, table and the basic functions that load
-- no code.
local allowed = [[
  assert error ipairs math next pairs pcall rawequal rawget rawset select
  setmetatable string table tonumber tostring type unpack
]]

local print, chunk, globals = print, assert(loadfile(arg[1])), {}
for name in allowed:gmatch("%S+") do
  globals[name] = _G[name]
end
-- As in OpenMW.
function globals.getmetatable(x)
  return getmetatable(assert(type(x) == "table" and x, "getmetatable is only for tables"))
end
setmetatable(globals, {
  __newindex = function(_, name)
    error("it set the global " .. name)
  end,
  __index = function(_, name)
    error("there is no global " .. name)
  end,
})

local gm = setfenv(chunk, globals)()
assert(tostring(gm.vec2(3, 4):normalize()) == "vec2(0.6, 0.8)")
local doubled = gm.compile({ "number" }, function(x)
  return x * 2
end)(gm.array("float", { 1, 2, 3 }))
assert(#doubled == 3 and doubled[3] == 6 and gm.rng():float() < 1)
print(table.concat({ "gamemath", gm.backend, gm.fingerprint() }, " "))
