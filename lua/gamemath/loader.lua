-- Finds the native library and its two entry points.

---@class gamemath.Native
---@field open_core fun(): table
---@field open_raw? fun(): table missing if a host preloaded the core alone

---The files that `require` would try for `name`, then the one beside this file.
---@param name string
---@return string[]
local function candidates(name)
  local paths = {}
  for template in package.cpath:gmatch("[^;]*%?[^;]*") do
    paths[#paths + 1] = template:gsub("%?", (name:gsub("%.", "/")))
  end
  local folder = debug and debug.getinfo(1, "S").source:match("^@(.*)loader%.lua$")
  if folder then
    paths[#paths + 1] = folder .. (package.config:sub(1, 1) == "\\" and "core.dll" or "core.so")
  end
  return paths
end

---@param home string the name under which gamemath was required
---@return gamemath.Native
return function(home)
  local name = home .. ".core"
  if package.preload[name] then
    return { open_core = package.preload[name], open_raw = package.preload[home .. ".raw"] }
  end
  local failures = {}
  for _, path in ipairs(candidates(name)) do
    local open_core, failure = package.loadlib(path, "luaopen_gamemath_core")
    if open_core then
      return { open_core = open_core, open_raw = package.loadlib(path, "luaopen_gamemath_raw") }
    end
    failures[#failures + 1] = failure
  end
  error("gamemath cannot load its native library:\n\t" .. table.concat(failures, "\n\t"), 0)
end
