-- Programs keep working: nothing that interface.txt lists may go, or take less than it did.
local promises = require("spec.support.promises")

local function set_of(lines)
  local set = {}
  for _, line in ipairs(lines) do
    set[line] = true
  end
  return set
end

describe("the public interface", function()
  it("keeps every name and signature that was released", function()
    local current, broken = set_of(promises.current()), {}
    for _, promised in ipairs(promises.recorded()) do
      local is_kept = current[promised]
      for offered in pairs(is_kept and {} or current) do
        is_kept = is_kept or promises.keeps(offered, promised)
      end
      broken[#broken + 1] = not is_kept and promised or nil
    end
    assert.are.same({}, broken)
  end)

  it("is all on record (run `make promises`)", function()
    local recorded, missing = set_of(promises.recorded()), {}
    for _, line in ipairs(promises.current()) do
      missing[#missing + 1] = not recorded[line] and line or nil
    end
    assert.are.same({}, missing)
  end)

  it("may widen, but not narrow", function()
    local promised = "f(vec2|number, number?=1) -> vec2"
    assert.is_true(
      promises.keeps("f(vec2|vec3|number, number?=1, vec2?) -> vec2, number", promised)
    )
    for _, offered in ipairs({
      "g(vec2|number, number?=1) -> vec2",
      "f(vec2, number?=1) -> vec2",
      "f(vec2|number) -> vec2",
      "f(vec2|number, number) -> vec2",
      "f(vec2|number, number?=2) -> vec2",
      "f(vec2|number, number?=1, number) -> vec2",
      "f(vec2|number, number?=1) -> vec2?",
    }) do
      assert(not promises.keeps(offered, promised), offered)
    end
  end)
end)
