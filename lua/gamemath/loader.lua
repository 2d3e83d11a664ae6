-- Finds the native library and its two entry points. The library that came with these Lua files
-- is tried before package.cpath, so that an older one installed on the machine cannot win.

---@class gamemath.Native
---@field open_core fun(): table
---@field open_raw? fun(): table missing if a host supplies the core alone

---One search for the library, which remembers why each attempt failed.
---@class gamemath.Search
---@field home string the name under which gamemath was required
---@field host table the libraries that this Lua has
---@field files string[] what the library may be called, relative to init.lua
---@field failures string[]
---@field refused? boolean a library was there, but did not suit
local Search = {}
Search.__index = Search

---LuaJIT calls Android "Linux" and iOS "OSX", but LÖVE knows better.
---@param host table
---@return string?
local function love_system(host)
  return host.love and host.love._os
end

---@param host table
---@return string[]
local function library_files(host)
  local is_windows = (package.config or ""):sub(1, 1) == "\\"
  local files = { is_windows and "core.dll" or "core.so" }
  local jit = host.jit
  if jit and jit.os then
    local system = love_system(host)
    system = (system == "Android" or system == "iOS") and system or jit.os
    -- One macOS build holds both processors.
    local platform = system == "OSX" and "macos" or system:lower() .. "-" .. jit.arch
    files[2] = "native/" .. platform .. "/" .. files[1]
  end
  return files
end

---@param place string
---@param reason? string
function Search:fail(place, reason)
  local text = tostring(reason):gsub("%s+$", "")
  -- Some systems name the file in their message, and some do not.
  local is_named = text:sub(1, #place + 1) == place .. ":"
  self.failures[#self.failures + 1] = is_named and text or place .. ": " .. text
end

---@param path string
---@return gamemath.Native?
function Search:load(path)
  -- A sandbox's package.loadlib may raise.
  local allowed, open_core, reason = pcall(package.loadlib, path, "luaopen_gamemath_core")
  if not (allowed and open_core) then
    return self:fail(path, reason or open_core)
  end
  self.refused = true -- unless the search ends here
  local open_raw = package.loadlib(path, "luaopen_gamemath_raw")
  if not open_raw then
    return self:fail(path, "it has no luaopen_gamemath_raw")
  end
  local opened, raw = pcall(open_raw)
  if not opened then
    return self:fail(path, raw)
  end
  local wanted = require(self.home .. ".ffi.generated.layout").interface
  if raw.interface ~= wanted then
    local message = "it (%s) and gamemath's Lua files (%s) come from different builds"
    return self:fail(path, message:format(raw.interface, wanted))
  end
  return { open_core = open_core, open_raw = open_raw }
end

---@param folder string ends with a slash
---@return gamemath.Native?
function Search:in_folder(folder)
  for _, file in ipairs(self.files) do
    local native = self:load(folder .. file)
    if native then
      return native
    end
  end
end

---The paths that `require` makes of a module in our folder.
---@param templates string such as package.cpath
---@param module string
---@return string[]
function Search:paths(templates, module)
  local paths, stem = {}, { ["?"] = self.home:gsub("%.", "/") .. "/" .. module }
  for template in templates:gmatch("[^;]*%?[^;]*") do
    paths[#paths + 1] = template:gsub("%?", stem)
  end
  return paths
end

---@return gamemath.Native?
function Search:beside_lua_files()
  local files = package.loaded and package.loaded["love.filesystem"]
  local game = files and require(self.home .. ".loader.love_game")
  local folder = game and game.find_folder(self, files)
  if folder then
    return game.find_library(self, files, folder) or game.on_c_require_path(self, files)
  end
  local debug = self.host.debug
  folder = debug and debug.getinfo and debug.getinfo(1, "S").source:match("^@(.*)loader%.lua$")
  if folder then
    return self:in_folder(folder)
  end
  return self:fail(self.files[1] .. " beside init.lua", "this Lua cannot tell where that is")
end

---@return gamemath.Native?
function Search:on_cpath()
  for _, path in ipairs(self:paths(package.cpath or "", "core")) do
    local native = self:load(path)
    if native then
      return native
    end
  end
end

---A host may have linked the library, or know other places, as LÖVE knows an Android package's.
---@return gamemath.Native?
function Search:through_require()
  local found, core = pcall(require, self.home .. ".core")
  if not found then
    -- What follows "not found" is each path that was tried for a Lua file.
    local reason = tostring(core):gsub("( not found):\n.*", "%1")
    return self:fail(('require("%s.core")'):format(self.home), reason)
  end
  return {
    open_core = function()
      return core
    end,
  }
end

---@param home string the name under which gamemath was required
---@return gamemath.Native?
---@return string? attempts if there is no library, each with the reason that it failed
return function(home)
  local host = require(home .. ".pure.host")()
  local preload = host.package and package.preload or {}
  if preload[home .. ".core"] then
    return { open_core = preload[home .. ".core"], open_raw = preload[home .. ".raw"] }
  elseif love_system(host) == "Web" then
    -- There package.loadlib stops the game, even under pcall, and so does reading a missing file.
    return nil, "gamemath cannot load its native library. love.js loads none."
  end
  local search = setmetatable({ home = home, host = host, failures = {} }, Search)
  local native
  if host.package and package.loadlib then
    search.files = library_files(host)
    native = search:beside_lua_files() or search:on_cpath()
  else
    search:fail("package.loadlib", "this Lua has none, so its host must supply the library")
  end
  -- `require` would take a library that has just been refused.
  native = native or not search.refused and search:through_require()
  if native then
    return native
  end
  local tried = table.concat(search.failures, "\n\t")
  return nil, "gamemath cannot load its native library. It tried:\n\t" .. tried
end
