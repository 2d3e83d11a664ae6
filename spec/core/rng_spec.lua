-- What Lua cannot easily reach: the rarest draws, 64-bit results, and text with no end mark.
local check = require("spec.support.check")
local core = require("spec.support.core")
local ffi = require("ffi")

-- The next output depends on the second word alone; these make it all zeros and all ones.
local LOWEST, HIGHEST = 0, ffi.new("uint64_t", 0x4fc71c71) * 2 ^ 32 + 0xc71c71c7

local function about_to_draw(word)
  return ffi.new("gm_rng", { { 1, word, 2, 3 } })
end

describe("the lowest and highest draws", function()
  it("stay inside their ranges", function()
    check.same(0, core.gm_rng_float(about_to_draw(LOWEST)))
    check.same(1 - 2 ^ -53, core.gm_rng_float(about_to_draw(HIGHEST)))
    assert(core.gm_rng_angle(about_to_draw(HIGHEST)) < 2 * math.pi)
    assert.is_false(core.gm_rng_bool(about_to_draw(LOWEST), 0))
    assert.is_true(core.gm_rng_bool(about_to_draw(HIGHEST), 1))
  end)

  it("give a normal number of a likely size", function()
    check.near(0, core.gm_rng_normal(about_to_draw(LOWEST), 0, 1), 13)
    check.near(0, core.gm_rng_normal(about_to_draw(HIGHEST), 0, 1), 13)
  end)

  it("pass over zero weights at either end", function()
    local index = ffi.new("int64_t[1]")
    for expected, word in pairs({ [3] = LOWEST, [4] = HIGHEST }) do
      local weights = ffi.new("double[6]", 0, 0, 0.1, 0.7, 0, 0)
      core.gm_rng_weighted(about_to_draw(word), ffi.new("gm_number_list", weights, 6), index)
      assert.equal(expected, tonumber(index[0]))
    end
  end)

  it("are the ends of the whole range of integers", function()
    local least, n = ffi.new("int64_t", -2 ^ 63), ffi.new("int64_t[1]")
    local greatest = -(least + 1)
    core.gm_rng_int(about_to_draw(LOWEST), least, greatest, n)
    assert(n[0] == least)
    core.gm_rng_int(about_to_draw(HIGHEST), least, greatest, n)
    assert(n[0] == greatest)
  end)
end)

describe("gm_rng_set_state", function()
  it("reads no further than the length it is given", function()
    local saved = core.gm_rng_state(about_to_draw(HIGHEST))
    local state, rng = ffi.string(saved.chars), about_to_draw(LOWEST)
    for length = 0, #state do
      local refusal = core.gm_rng_set_state(rng, ffi.new("gm_text", state, length))
      assert.equal(length == #state, refusal == nil)
      assert(rng.words[1] == (length == #state and HIGHEST or LOWEST))
    end
  end)
end)
