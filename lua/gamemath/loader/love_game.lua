-- Finds the native library among a LÖVE game's files, which may be inside an archive.
local host = require(((...):gsub("loader%.love_game$", "pure.host")))()
local jit, os = host.jit, host.os

local game = {}

---Windows reads the path of package.loadlib in its legacy code page, and LÖVE's paths are UTF-8.
---Once a library is loaded by its wide path, its bare file name finds it.
---@param path string
---@return string path for package.loadlib
local function loadable_name(path)
  if not (jit and jit.os == "Windows" and path:find("[\128-\255]")) then
    return path
  end
  local ffi, utf8_code_page = require("ffi"), 65001
  ffi.cdef([[
    int __stdcall gamemath_widen(unsigned, unsigned, const char *, int, uint16_t *, int)
      __asm__("MultiByteToWideChar");
    void *__stdcall gamemath_load(const uint16_t *) __asm__("LoadLibraryW");
  ]])
  local wide = ffi.new("uint16_t[?]", #path + 1)
  ffi.C.gamemath_widen(utf8_code_page, 0, (path:gsub("/", "\\")), -1, wide, #path + 1)
  return ffi.C.gamemath_load(wide) ~= nil and path:match("[^/]*$") or path
end

---Makes `name` in the save directory hold `bytes`.
---@param files table love.filesystem
---@param name string
---@param bytes string
---@return boolean saved
---@return string? reason
local function save(files, name, bytes)
  if files.read(name) == bytes then
    return true
  end
  -- Another process may be loading the copy, so it must appear whole.
  local draft = name .. "." .. tostring({}):match("%x+$")
  local saved, reason = files.write(draft, bytes)
  local root = files.getSaveDirectory() .. "/"
  if saved and not (os and os.rename and os.rename(root .. draft, root .. name)) then
    if files.read(name) ~= bytes then
      saved, reason = files.write(name, bytes)
    end
  end
  files.remove(draft)
  return saved, reason
end

---LÖVE sets its save directory up on the first write, which threads must not do at once.
---@param f function
---@param ... any
---@return any ...
local function one_thread_at_a_time(f, ...)
  local threads = package.loaded["love.thread"]
  if not threads then
    return f(...)
  end
  return threads.getChannel("gamemath.loader"):performAtomic(function(_, ...)
    return f(...)
  end, ...)
end

---No system loads a library from an archive. The copy is named by its content, so that one left by
---another version of the game is never used.
---@param search gamemath.Search
---@param files table love.filesystem
---@param path string
---@return gamemath.Native?
local function load_copy(search, files, path)
  local bytes, reason = files.read(path)
  if not bytes then
    return search:fail(path, reason)
  end
  local data = require("love.data")
  ---@type any
  local love = require("love")
  local digest = love.getVersion() >= 12 and data.hash("string", "sha256", bytes)
    or data.hash("sha256", bytes)
  local name = "gamemath-"
    .. data.encode("string", "hex", digest):sub(1, 32)
    .. path:match("%.%a+$")
  local saved, obstacle = save(files, name, bytes)
  if not saved then
    return search:fail(path, "cannot copy it to the save directory: " .. tostring(obstacle))
  end
  return search:load(loadable_name(files.getSaveDirectory() .. "/" .. name))
end

---@param search gamemath.Search
---@param files table love.filesystem
---@param path string of a file that the game has
---@return gamemath.Native?
local function load_file(search, files, path)
  return search:load((files.getRealDirectory(path) or files.getSource()) .. "/" .. path)
    or one_thread_at_a_time(load_copy, search, files, path)
end

---@param search gamemath.Search
---@param files table love.filesystem
---@return string? folder where in the game our Lua files are; nil if they are outside it
function game.find_folder(search, files)
  for _, path in ipairs(search:paths(files.getRequirePath(), "loader")) do
    if files.getInfo(path, "file") or files.getInfo(path, "symlink") then
      return path:match("^.*/")
    end
  end
end

---@param search gamemath.Search
---@param files table love.filesystem
---@param folder string
---@return gamemath.Native?
function game.find_library(search, files, folder)
  for _, file in ipairs(search.files) do
    local path = folder .. file
    if files.getInfo(path) then
      local native = load_file(search, files, path)
      if native then
        return native
      end
    else
      search:fail(path, "not among the game's files")
    end
  end
  if files.isFused() then
    return search:in_folder(files.getSourceBaseDirectory() .. "/" .. folder)
  end
end

---@param search gamemath.Search
---@param files table love.filesystem
---@return gamemath.Native?
function game.on_c_require_path(search, files)
  local templates = files.getCRequirePath():gsub("%?%?", "?" .. search.files[1]:match("%.%a+$"))
  for _, path in ipairs(search:paths(templates, "core")) do
    local native = files.getInfo(path, "file") and load_file(search, files, path)
    if native then
      return native
    end
  end
end

return game
