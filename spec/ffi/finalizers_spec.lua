-- Wrappers share one frame and one copy of each list, and allocating may run a finalizer.
local gm = require("gamemath")
local interface = require("spec.support.interface")

local function makes_value(signature)
  for _, result in ipairs(signature.results) do
    if interface.COUNTS[result.kind] then
      return signature.runs == "core"
    end
  end
  return false
end

describe("a finalizer that calls gamemath", function()
  local points = interface.maker(gm, 2):list(9, "vec2")
  local has_interrupted = false

  local function interrupt()
    has_interrupted = true
    gm.curve.keyframe({ 0, 1, 2, 3 }, { 9, 9, 9, 9 }, 0.5)
    gm.curve.linear(points, 0.5)
  end

  -- Leaves the collector with finalizers to run at its next steps.
  local function queue_finalizers()
    collectgarbage("stop")
    local prototype = newproxy(true)
    getmetatable(prototype).__gc = interrupt
    for _ = 1, 20000 do
      newproxy(prototype)
    end
    has_interrupted = false
    repeat
      collectgarbage("step")
    until has_interrupted
    collectgarbage("restart")
  end

  -- The outcome of a call that a finalizer interrupted. Nothing else here allocates.
  local function interrupted(f, a)
    for attempt = 1, 20000 do
      if attempt % 2000 == 0 then
        queue_finalizers()
      end
      has_interrupted = false
      local ok, first, second, third = pcall(f, unpack(a, 1, a.n))
      if has_interrupted then
        return { ok, first, second, third, n = 4 }
      end
    end
  end

  -- Compiled code runs no finalizers.
  setup(function()
    jit.off()
    jit.flush()
  end)
  teardown(function()
    jit.on()
  end)

  it("changes no result of the call that it interrupts", function()
    local compared = 0
    interface.each_signature(gm, function(entry, signature, f)
      local arguments, is_pure = interface.maker(gm, 1):arguments(signature), true
      for position, param in ipairs(signature.params) do
        is_pure = is_pure and param.role ~= "changed"
        if param.role == "out" then
          arguments[position] = nil
        end
      end
      collectgarbage("stop")
      local expected = interface.try(f, arguments)
      collectgarbage("restart")
      if is_pure and makes_value(signature) and expected[1] and expected[2] then
        expected.n, compared = 4, compared + 1
        local actual = assert(interrupted(f, arguments), entry.full_name)
        assert.equal(interface.show(gm, expected), interface.show(gm, actual), entry.full_name)
      end
    end)
    assert.is_true(compared > 500)
  end)
end)
