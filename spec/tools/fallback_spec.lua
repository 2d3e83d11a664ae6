-- The folder as a fresh clone has it, in a process of its own.
local files = require("tools.gen.files")

local REPORT = "print(gm.backend, gm.vec2(3, 4):length() == 5, gm.native_error)"

local function run(lua, backend, script)
  local command = "(cd lua && LUA_PATH='?.lua;?/init.lua' LUA_CPATH='none/?.so' "
    .. "GAMEMATH_BACKEND=%s %s -e '%s %s' 2>&1 || true)"
  return files.output_of(command:format(backend, lua, script, REPORT))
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
      assert.matches("one file of `make dist-lua`", run(lua, "", "debug = nil " .. loaded), 1, true)
    end)
  end)
end
