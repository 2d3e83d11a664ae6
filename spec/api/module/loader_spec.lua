-- The loader in plain Lua, against a stand-in for the system's dynamic linker.
local layout = { interface = "1.2.3-abc" }

-- Runs the loader as `libs.gamemath` with only these globals, beyond a few basic functions.
local function load_with(globals)
  for name in ("ipairs pcall setmetatable string table tostring type"):gmatch("%S+") do
    globals[name] = _G[name]
  end
  local function run(path)
    local chunk = assert(loadfile(path, "t", globals))
    local setfenv = rawget(_G, "setfenv")
    return (setfenv and setfenv(chunk, globals) or chunk)()
  end
  local modules = {
    ["libs.gamemath.ffi.generated.layout"] = layout,
    ["libs.gamemath.pure.host"] = run("lua/gamemath/pure/host.lua"),
  }
  globals.require = function(name)
    return modules[name] or globals.linked and globals.linked[name] or error("no such module", 0)
  end
  return run("lua/gamemath/loader.lua")("libs.gamemath")
end

local function mentions(text, globals)
  local native, attempts = load_with(globals)
  assert.is_nil(native)
  assert.matches(text, attempts, 1, true)
end

local ANOTHER_LUA = {}

-- A `package` on whose machine there are these libraries, each with its interface or ANOTHER_LUA.
local function package_with(libraries, separator)
  local function loadlib(path, symbol)
    if not libraries[path] then
      return nil, "no such file"
    end
    return function()
      assert(libraries[path] ~= ANOTHER_LUA, "version mismatch")
      return { path = path, symbol = symbol, interface = libraries[path] }
    end
  end
  return {
    config = separator or "/",
    cpath = "/old/?.so;/usr/?.so",
    preload = {},
    loadlib = loadlib,
  }
end

local BESIDE, INSTALLED = "lua/gamemath/core.so", "/usr/libs/gamemath/core.so"
local OLD = "/old/libs/gamemath/core.so"

describe("the loader", function()
  local function found(libraries, globals)
    globals.package = globals.package or package_with(libraries)
    local native = load_with(globals)
    assert.equal("luaopen_gamemath_core", native.open_core().symbol)
    assert.equal("luaopen_gamemath_raw", native.open_raw().symbol)
    return native.open_core().path
  end

  it("takes what the host preloaded", function()
    local preload = { ["libs.gamemath.core"] = print, ["libs.gamemath.raw"] = type }
    assert.same(
      { open_core = print, open_raw = type },
      load_with({ package = { preload = preload } })
    )
  end)

  it("looks beside its Lua files, then on package.cpath", function()
    local libraries = { [BESIDE] = layout.interface, [INSTALLED] = layout.interface }
    assert.equal(BESIDE, found(libraries, { debug = debug }))
    assert.equal(INSTALLED, found(libraries, {}))
    assert.equal(INSTALLED, found({ [INSTALLED] = layout.interface }, { debug = debug }))
  end)

  it("passes over a library of another build", function()
    assert.equal(INSTALLED, found({ [OLD] = "0.0.1", [INSTALLED] = layout.interface }, {}))
  end)

  it("passes over a library that was built for another Lua", function()
    assert.equal(INSTALLED, found({ [OLD] = ANOTHER_LUA, [INSTALLED] = layout.interface }, {}))
    mentions("version mismatch", { package = package_with({ [OLD] = ANOTHER_LUA }) })
  end)

  it("picks the build for LuaJIT's platform", function()
    for file, platform in pairs({
      ["linux-arm64/core.so"] = { os = "Linux", arch = "arm64" },
      ["macos/core.so"] = { os = "OSX", arch = "arm64" },
      ["android-arm64/core.so"] = { os = "Linux", arch = "arm64", love = { _os = "Android" } },
      ["ios-arm64/core.so"] = { os = "OSX", arch = "arm64", love = { _os = "iOS" } },
      ["windows-x64/core.dll"] = { os = "Windows", arch = "x64", separator = "\\" },
    }) do
      local path = "lua/gamemath/native/" .. file
      local package = package_with({ [path] = layout.interface }, platform.separator)
      package.loaded = { love = platform.love }
      assert.equal(path, found(nil, { debug = debug, jit = platform, package = package }))
    end
  end)

  it("lists every attempt with its reason", function()
    local _, message = load_with({ package = package_with({ [OLD] = "0.0.1" }) })
    local lines = {
      "gamemath cannot load its native library. It tried:",
      "core.so beside init.lua: this Lua cannot tell where that is",
      ("%s: it (0.0.1) and gamemath's Lua files (%s) come from different builds"):format(
        OLD,
        layout.interface
      ),
      INSTALLED .. ": no such file",
    }
    assert.equal(table.concat(lines, "\n\t"), message)
  end)

  it("asks `require` where it cannot load libraries", function()
    local core = {}
    assert.equal(core, load_with({ linked = { ["libs.gamemath.core"] = core } }).open_core())
    mentions("package.loadlib: this Lua has none", { package = {} })
    mentions('require("libs.gamemath.core"): no such module', {})
  end)

  it(
    "asks `require` last, as for an Android package, unless it would give what was refused",
    function()
      local linked = { ["libs.gamemath.core"] = {} }
      local native = load_with({ linked = linked, package = package_with({}) })
      assert.equal(linked["libs.gamemath.core"], native.open_core())
      mentions("different builds", { linked = linked, package = package_with({ [OLD] = "0.0.1" }) })
    end
  )

  it("tries nothing in love.js", function()
    local package = package_with({ [BESIDE] = layout.interface })
    package.loaded = { love = { _os = "Web" } }
    mentions("love.js loads none", { package = package, debug = debug })
  end)

  it("survives a package.loadlib that raises", function()
    local function refuse()
      error("insecure", 0)
    end
    mentions("core.so: insecure", { package = { cpath = "?.so", loadlib = refuse } })
  end)
end)
