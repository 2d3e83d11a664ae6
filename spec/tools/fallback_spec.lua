-- The folder as a fresh clone has it, in a process of its own.
local files = require("tools.gen.files")

local REPORT = "print(gm.backend, gm.vec2(3, 4):length() == 5, gm.native_error)"

local function run(lua, backend, script, libraries)
  local command = "(cd lua && LUA_PATH='?.lua;?/init.lua' LUA_CPATH='%s/?.so' "
    .. "GAMEMATH_BACKEND=%s %s -e '%s %s' 2>&1 || true)"
  return files.output_of(command:format(libraries or "none", backend, lua, script, REPORT))
end

local GAMES_VALUES = { "true", "false", "1", '"on"', "{}", "function() print(0) return true end" }
local PORTED = ' require("gamemath.compat.phaser")'
local USED = " assert(gm.rng():int(1, 1) == 1 and #gm.indices({ 4, 5 }) == 2)"
  .. " assert(gm.geom.polygon_area({ { 0, 0 }, { 4, 0 }, { 0, 3 } }) == 6)"

local function taking_globals(value)
  local names = "bit bit32 debug jit load love newproxy os rawlen "
  return "local own = " .. value .. " " .. names:gsub(" ", " = own ")
end

for _, lua in ipairs({ "lua5.1", "lua5.4", "luajit" }) do
  describe("with nothing built, on " .. lua, function()
    local required = 'gm = require("gamemath")'

    it("require gives plain Lua in silence, and says what it tried", function()
      local output = run(lua, "", required)
      assert.matches("^lua\ttrue\tgamemath cannot load its native library. It tried:\n", output)
      assert.matches("\tnone/gamemath/core.so: ", output, 1, true)
    end)

    it("forcing plain Lua tries nothing", function()
      assert.equal("lua\ttrue\tnil\n", run(lua, "lua", required))
    end)

    it("forcing another front end raises", function()
      for _, backend in ipairs({ "ffi", "userdata" }) do
        assert.matches("^" .. lua .. ": gamemath cannot load", run(lua, backend, required))
      end
      assert.matches('"userdata" or "lua", not "c"', run(lua, "c", required), 1, true)
    end)

    it("require needs no package, os, io or debug", function()
      local output = run(lua, "", "package, os, io, debug = nil " .. required)
      assert.matches("^lua\ttrue\t.*package.loadlib: this Lua has none", output)
    end)

    it("it loads and runs where a look for a missing global raises", function()
      local strict = "setmetatable(_G, { __index = function(_, name) error(name) end }) "
      local used = " gm.rng():pick({ tostring(gm.vec2()) })"
      for _, name in ipairs({ "cinema4d", "phaser", "scylla", "unigine" }) do
        used = used .. (' require("gamemath.compat.%s")'):format(name)
      end
      assert.matches("^lua\ttrue\t", run(lua, "", strict .. required .. used))
    end)

    it("the porting modules find it after a require of init", function()
      local script = 'package.path = "?.lua" gm = require("gamemath.init")'
        .. ' require("gamemath.compat.scylla") assert(gm == require("gamemath"))'
      assert.matches("^lua\ttrue\t", run(lua, "", script))
    end)

    it("dofile needs no require, package or os", function()
      local loaded = 'gm = dofile("gamemath/init.lua")'
      assert.matches("^lua\ttrue\t", run(lua, "", "require, package, os = nil " .. loaded))
      assert.matches(
        "one file of `make dist-lua`",
        run(lua, "", "debug, package = nil " .. loaded),
        1,
        true
      )
    end)

    it("a game may have its own use for the globals that not every Lua has", function()
      for _, value in ipairs(GAMES_VALUES) do
        for _, loaded in ipairs({ required .. PORTED, 'gm = dofile("gamemath/init.lua")' }) do
          assert.matches("^lua\ttrue\t", run(lua, "", taking_globals(value) .. loaded .. USED))
        end
        local script = taking_globals(value) .. "package = debug " .. required .. USED
        assert.matches("^lua\ttrue\t", run(lua, "", script))
      end
    end)

    it("a file that fails to load, as when memory runs out, is tried again", function()
      local script = required
        .. ' local name = "gamemath.pure.dispatch"'
        .. " package.preload[name] = function() package.preload[name] = nil error() end"
        .. " assert(not pcall(gm.world, 2)) assert(#gm.world(2) == 0)"
      assert.matches("^lua\ttrue\t", run(lua, "", script))
    end)

    it("an error after a tail call has the nearest line that is left", function()
      local script = required
        .. ' local function f() return gm.vec2.normalize("a") end\n'
        .. "local function g() return f() end\n"
        .. "g()"
      assert.matches("(command line):3: bad argument #1", run(lua, "", script), 1, true)
    end)
  end)
end

describe("with the native library", function()
  local libraries = os.getenv("GAMEMATH_BUILD"):gsub("^[^/]", "../%0") .. "/5.1"

  it("a host that preloads it needs no pcall", function()
    local script = 'package.preload["gamemath.core"] = package.loaders[3]("gamemath.core")'
      .. ' pcall = nil gm = require("gamemath")'
    for _, lua in ipairs({ "lua5.1", "luajit" }) do
      assert.equal("userdata\ttrue\tnil\n", run(lua, "", script .. PORTED, libraries))
    end
  end)

  it("a game's own globals do not change the front end", function()
    for lua, backend in pairs({ ["lua5.1"] = "userdata", luajit = "ffi" }) do
      for _, value in ipairs(GAMES_VALUES) do
        local script = taking_globals(value) .. 'gm = require("gamemath")' .. USED
        assert.equal(backend .. "\ttrue\tnil\n", run(lua, "", script, libraries))
      end
    end
  end)
end)
