-- Lets Debian's busted for Lua 5.4 load on 5.5: lua -l spec.support.busted_on_5_5
local BUSTED_PATH = "/usr/share/lua/5.4/?.lua;/usr/share/lua/5.4/?/init.lua"

-- Some of its files assign to a loop variable, which 5.5 forbids, so each loop gets a copy.
table.insert(package.searchers, function(name)
  local path = package.searchpath(name, BUSTED_PATH)
  if not path then
    return nil
  end
  local file = assert(io.open(path))
  local source = file:read("a")
  file:close()
  local copying = source:gsub("%f[%w]for ([%w_]+)([^\n]- in [^\n]- do)%f[%W]", "%0 local %1 = %1;")
  return load(source, "@" .. path) or assert(load(copying, "@" .. path)), path
end)

local function lines_of(command)
  local pipe, lines = assert(io.popen(command)), {}
  for line in pipe:lines() do
    lines[#lines + 1] = line
  end
  pipe:close()
  return lines
end

local function quoted(path)
  return "'" .. path:gsub("'", "'\\''") .. "'"
end

local function attributes(path, name)
  local mode = os.execute("test -d " .. quoted(path)) and "directory"
    or os.execute("test -f " .. quoted(path)) and "file"
    or nil
  return mode and (name == "mode" and mode or { mode = mode })
end

-- Its three C modules are built for 5.4. This is as much of them as a run uses.
package.loaded.lfs = {
  attributes = attributes,
  symlinkattributes = attributes,
  currentdir = function()
    return lines_of("pwd")[1]
  end,
  chdir = function(path)
    return os.execute("test . -ef " .. quoted(path)) or error("cannot leave the current folder")
  end,
  dir = function(path)
    local names = lines_of("ls -r " .. quoted(path))
    return function()
      return table.remove(names)
    end
  end,
}
package.loaded.system = { gettime = os.clock, monotime = os.clock }
package.loaded.term = {
  isatty = function()
    return false
  end,
}
