local gm = require("gamemath")

describe("a LuaJIT loop over an array", function()
  for kind, value in pairs({
    float = 2,
    vec2 = gm.vec2(2),
    vec3 = gm.vec3(2),
    quat = gm.quat(),
    mat4 = gm.mat4(),
  }) do
    it("of " .. kind .. " compiles get, set and # into one looping trace", function()
      local array = gm.array(kind, 1000):fill(value)
      local double = assert(loadstring([[
        local array = ...
        for i = 1, #array do
          array:set(i, array:get(#array + 1 - i) * 2)
        end
      ]]))
      local links = {}
      local function record(event, trace)
        if event == "stop" then
          links[require("jit.util").traceinfo(trace).linktype] = true
        end
      end
      jit.flush()
      jit.attach(record, "trace")
      double(array)
      jit.attach(record)
      assert.is_true(links.loop)
      assert.is_nil(links.stitch)
      assert.is_true(array:get(1) == value * 2 and array:get(1000) == value * 4)
    end)
  end
end)
