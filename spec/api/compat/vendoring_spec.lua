-- The porting modules find the library and each other from their own module name.
local gm = require("gamemath")

describe("the porting modules", function()
  it("load under another name, without io, os, debug or ffi, and set no globals", function()
    local loaded, sandbox = { ["libs.gamemath"] = gm }, {}
    for name in
      ([[error getmetatable ipairs math pairs pcall select setmetatable string table tonumber
      tostring type]]):gmatch("%S+")
    do
      sandbox[name] = _G[name]
    end
    setmetatable(sandbox, { __index = error, __newindex = error })

    rawset(sandbox, "require", function(name)
      if not loaded[name] then
        local path = "lua/" .. assert(name:match("^libs%.(.*)")):gsub("%.", "/") .. ".lua"
        local chunk, setfenv = assert(loadfile(path, "t", sandbox)), rawget(_G, "setfenv")
        loaded[name] = (setfenv and setfenv(chunk, sandbox) or chunk)(name)
      end
      return loaded[name]
    end)

    local function vendored(name)
      return sandbox.require("libs.gamemath.compat." .. name)
    end
    assert.equal(2391802042, vendored("phaser").RandomDataGenerator({ "gamemath" }):integer())
    assert.equal(0.25, vendored("scylla").Normalize(3, 2, 6))
    assert.equal(4, vendored("unigine").udiv(7, 2))
    assert.equal(4, vendored("cinema4d").Modulo(-1, 5))
  end)
end)
