-- The two front ends are one library.
local check = require("spec.support.check")
local ffi_end = require("gamemath")
local interface = require("spec.support.interface")
local userdata_end = require("gamemath.core")

local unpack = unpack or table.unpack

local function outcome_on(gm, entry, signature, seed, spoil)
  local maker = interface.maker(gm, seed, seed % 2 == 0)
  local arguments = maker:arguments(signature, seed > 2)
  if spoil and arguments.n > 0 then
    local position = maker.random:int(entry.form == "metamethod" and arguments.n or 1, arguments.n)
    arguments[position] =
      maker:make(maker.random:pick({ "nil", "string", "quat", "table", "number", "ivec2" }))
  end
  local outcome = interface.try(interface.callable(gm, entry), arguments)
  return interface.show(gm, outcome) .. " leaving " .. interface.show(gm, arguments)
end

-- Operands without a gamemath value are Lua's business, and unseeded generators differ.
local function is_comparable(entry, text)
  return entry.full_name ~= "rng" and entry.full_name ~= "rng.seed" and not text:find("attempt to")
end

describe("the front ends", function()
  it("are both under test", function()
    assert.are.same({ "ffi", "userdata" }, { ffi_end.backend, userdata_end.backend })
  end)

  for label, spoil in pairs({ ["bits"] = false, ["errors"] = true }) do
    it("give the same " .. label .. " for every function", function()
      interface.each_signature(ffi_end, function(entry, signature)
        for seed = 1, signature.runs == "core" and not spoil and 24 or 6 do
          local expected = outcome_on(userdata_end, entry, signature, seed, spoil)
          local actual = outcome_on(ffi_end, entry, signature, seed, spoil)
          if expected ~= actual and is_comparable(entry, expected) then
            error(("%s, seed %d:\n%s\n%s"):format(entry.full_name, seed, expected, actual))
          end
        end
      end)
    end)
  end

  it("give the same bits once a call is compiled", function()
    interface.each_signature(ffi_end, function(entry, signature, f)
      if signature.runs == "core" and entry.form ~= "metamethod" then
        local repeat_call = loadstring([[
          local f, a, b, c, d, e, g, h, i, j, k = ...
          local first, second
          for _ = 1, 70 do first, second = f(a, b, c, d, e, g, h, i, j, k) end
          return first, second]])
        local function after_loop(gm, callable)
          local arguments = interface.maker(gm, 1):arguments(signature)
          return interface.show(
            gm,
            { pcall(repeat_call, callable, unpack(arguments, 1, arguments.n)) }
          )
        end
        jit.flush()
        local compiled = after_loop(ffi_end, f)
        jit.off(repeat_call)
        assert.are.equal(
          after_loop(userdata_end, interface.callable(userdata_end, entry)),
          compiled,
          entry.full_name
        )
      end
    end)
  end)

  it("refuse each other's values and objects, and say why", function()
    local mine, theirs = ffi_end.vec3(), userdata_end.vec3()
    check.raises(
      "got vec3 of the userdata front end; the two front ends do not mix",
      mine.dot,
      mine,
      theirs
    )
    check.raises("got vec3 of the ffi front end", theirs.dot, theirs, mine)
    check.raises("got rng of the userdata front end", ffi_end.rng.float, userdata_end.rng(1))
    assert.is_false(mine == theirs)
  end)
end)

describe("the FFI front end", function()
  local ffi = require("ffi")

  it("refuses foreign cdata", function()
    local v = ffi_end.vec3()
    for _, foreign in ipairs({
      ffi.new("struct { double x, y, z; }"),
      ffi.new("double[3]"),
      ffi.cast("void *", 0),
      ffi.new("int64_t", 1),
    }) do
      check.raises("vec3 expected, got cdata", v.dot, v, foreign)
      check.raises("number expected, got cdata", ffi_end.sin, foreign)
    end
  end)

  it("reads a value that lives in a C array", function()
    local points = ffi.new(ffi.typeof("$[2]", ffi.typeof(ffi_end.vec2())), { { 1, 2 }, { 3, 4 } })
    assert.are.equal("vec2(3, 4)", tostring(points[1]))
  end)

  it("refuses a native library from another build", function()
    check.raises(
      "come from different builds",
      require("gamemath.ffi.open"),
      { interface = "0.0.0-0" }
    )
  end)
end)
