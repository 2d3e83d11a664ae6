-- Picks the front end: the FFI where LuaJIT's compiler runs, userdata on any other Lua that loads
-- the native library, and plain Lua everywhere else.

-- Our files find each other through this name, so that the folder can be vendored anywhere.
local home, require = ..., require
if type(home) == "string" then
  home = home:gsub("[./]init$", "")
else
  -- dofile gives no name, and a host that loads files that way may have no `require`.
  local debug = type(debug) == "table" and debug.getinfo and debug
    or type(package) == "table" and package.loaded and package.loaded.debug
  local folder = debug and debug.getinfo and debug.getinfo(1, "S").source:match("^@(.*)init%.lua$")
  if not (folder and loadfile) then
    error("gamemath cannot find its other files here. Use the one file of `make dist-lua`.", 0)
  end
  home, require = "gamemath", assert(loadfile(folder .. "loader/by_path.lua"))()(folder)
end

local host = require(home .. ".pure.host")()
local debug, jit, os, package = host.debug, host.jit, host.os, host.package

local forced = os and os.getenv and os.getenv("GAMEMATH_BACKEND") or ""

---@param native gamemath.Native
---@return string? reason nil if the FFI front end can run
local function ffi_obstacle(native)
  if not jit or not pcall(require, "ffi") then
    return "this Lua has no FFI"
  elseif not (debug and debug.getmetatable and debug.getinfo and debug.setupvalue) then
    return "it needs debug.getmetatable, debug.getinfo and debug.setupvalue"
  elseif not host.load then
    return "it needs load and string.dump"
  elseif not native.open_raw then
    return "the host did not preload " .. home .. ".raw"
  end
  return nil
end

---@param native gamemath.Native
---@return boolean
local function uses_ffi(native)
  if forced == "" then
    return jit ~= nil and jit.status and jit.status() and not ffi_obstacle(native)
  elseif forced == "ffi" and ffi_obstacle(native) then
    error('GAMEMATH_BACKEND is "ffi", but ' .. ffi_obstacle(native), 0)
  end
  return forced == "ffi"
end

---@return gamemath
local function open()
  if forced == "lua" then
    return (require(home .. ".pure"))
  elseif forced ~= "" and forced ~= "ffi" and forced ~= "userdata" then
    error(('GAMEMATH_BACKEND must be "ffi", "userdata" or "lua", not "%s"'):format(forced), 0)
  end
  local native, attempts = require(home .. ".loader")(home)
  if native then
    return uses_ffi(native) and require(home .. ".ffi.open")(native.open_raw())
      or native.open_core()
  elseif forced ~= "" then
    error(attempts, 0)
  end
  local pure = require(home .. ".pure")
  pure.native_error = attempts
  return pure
end

local gamemath = open()
-- Required as "gamemath.init", where Lua does not find it by the name that our other modules use.
if type((...)) == "string" and ... ~= home and package and package.loaded then
  package.loaded[home] = package.loaded[home] or gamemath
end
return gamemath
