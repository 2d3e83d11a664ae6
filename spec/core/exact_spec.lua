local core = require("spec.support.core")
local ffi = require("ffi")

local function integer(x)
  return ffi.new("int64_t", x)
end

local MIN = integer(-2 ^ 63)
local MAX = -(MIN + 1)

describe("the exact overloads", function()
  it("wrap and take remainders as counting does", function()
    for lo = -4, 4 do
      for period = 1, 5 do
        for x = -15, 15 do
          assert(core.gm_exact_wrap(x, lo, lo + period) == lo + (x - lo) % period)
          assert(core.gm_exact_mod(x, period) == x % period)
          assert(core.gm_exact_mod(x, -period) == x % -period)
        end
      end
    end
  end)

  it("cross the whole 64-bit range without overflow", function()
    -- The ends are 2^64 - 1 apart, which is a multiple of 5.
    assert(core.gm_exact_wrap(MAX, MIN, MIN + 5) == MIN)
    assert(core.gm_exact_wrap(MIN, MAX - 5, MAX) == MAX - 5)
    assert(core.gm_exact_wrap(MIN, MIN + 1, MAX) == MAX - 1)
    assert(core.gm_exact_mod(MIN, -1) == 0)
    assert(core.gm_exact_mod(MAX, MIN) == -1)
    assert(core.gm_exact_abs(MIN + 1) == MAX)
  end)
end)
