-- The plain-Lua front end, whatever else this machine could run. Its files load as they are needed.
local folder, require = ..., require
local package = require(folder .. ".host")().package
local loaded = package and package.loaded or {}

---@type gamemath
local gamemath = require(folder .. ".open")(function(name)
  name = folder .. "." .. name
  -- Lua 5.1 marks a file that once failed, as when memory ran out, and would never load it again.
  if type(loaded[name]) == "userdata" or type(loaded[name]) == "number" then
    loaded[name] = nil
  end
  return require(name)
end)
return gamemath
