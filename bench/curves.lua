-- Easing and random numbers beside the same formulas in plain Lua.
local gm = require("gamemath")
local harness = require("bench.harness")
local xoshiro = require("bench.xoshiro")

local COUNT = 1000
-- On LuaJIT, a call may take half as long again as plain Lua.
local TARGET = { jit = 1 / 1.5 }

local plain = {}

function plain.cubic_in_out(t)
  t = math.max(0, math.min(t, 1))
  if t < 0.5 then
    return 4 * t * t * t
  end
  local rest = 2 - 2 * t
  return 1 - 0.5 * rest * rest * rest
end

function plain.elastic_out(t)
  if t <= 0 or t >= 1 then
    return t <= 0 and 0 or 1
  end
  return 1 - (2 ^ (10 - 10 * t) - 1) / 1023 * math.cos(t * (2 * math.pi / 0.3))
end

local function sum_eased(curve, count)
  local sum = 0
  for i = 1, count do
    sum = sum + curve(i / count)
  end
  return sum
end

local function sum_drawn(rng, count)
  local sum = 0
  for _ = 1, count do
    sum = sum + rng:float()
  end
  return sum
end

local function sum_called(draw, count)
  local sum = 0
  for _ = 1, count do
    sum = sum + draw()
  end
  return sum
end

---@param name string
---@param loop fun(subject: any, count: integer): number
---@param make_subject fun(): any
---@param target? table<string, number>
---@return table
local function contestant(name, loop, make_subject, target)
  local function prepare()
    local own_loop, subject = harness.copy(loop), make_subject()
    return function(rounds)
      local sum = 0
      for _ = 1, rounds do
        sum = sum + own_loop(subject, COUNT)
      end
      return sum
    end
  end
  return { name = name, prepare = prepare, target = target }
end

local function always(subject)
  return function()
    return subject
  end
end

for _, name in ipairs({ "cubic_in_out", "elastic_out" }) do
  harness.compare({
    name = "ease." .. name,
    per = COUNT,
    contestants = {
      contestant("gamemath", sum_eased, always(gm.ease[name])),
      contestant("plain", sum_eased, always(plain[name]), TARGET),
    },
  })
end

local function native_rng()
  return gm.rng(1)
end

local function plain_rng()
  return xoshiro(native_rng():state())
end

local builtin = contestant("math.random", sum_called, always(math.random))
builtin.unchecked = true

harness.compare({
  name = "rng:float",
  per = COUNT,
  contestants = {
    contestant("gamemath", sum_drawn, native_rng),
    xoshiro and contestant("plain", sum_drawn, plain_rng, TARGET),
    builtin,
  },
})
