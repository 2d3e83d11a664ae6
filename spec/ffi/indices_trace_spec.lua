local gm = require("gamemath")

describe("a LuaJIT loop over an index list", function()
  it("compiles get and # into one looping trace", function()
    local total = assert(loadstring([[
      local list, sum = ..., 0
      for i = 1, #list do
        sum = sum + list:get(#list + 1 - i)
      end
      return sum
    ]]))
    local list, links = gm.array("float", 1000):less(1), {}
    local function record(event, trace)
      if event == "stop" then
        links[require("jit.util").traceinfo(trace).linktype] = true
      end
    end
    jit.flush()
    jit.attach(record, "trace")
    local sum = total(list)
    jit.attach(record)
    assert.equal(1000 * 1001 / 2, sum)
    assert.is_true(links.loop)
    assert.is_nil(links.stitch)
  end)
end)
