-- Scalar functions and motion, beside the plain Lua that a game would otherwise carry.
local gm = require("gamemath")
local harness = require("bench.harness")

local COUNT = 1000
local cos, exp, huge, max, min = math.cos, math.exp, math.huge, math.max, math.min
local pi, sin, sqrt = math.pi, math.sin, math.sqrt

local plain = {}

function plain.smooth_damp(current, target, velocity, smooth_time, dt, max_speed)
  smooth_time = max(smooth_time, 1e-4)
  local omega = 2 / smooth_time
  local x = omega * dt
  local decay = 1 / (1 + x + 0.48 * x * x + 0.235 * x * x * x)
  local limit = (max_speed or huge) * smooth_time
  local offset = min(max(current - target, -limit), limit)
  local push = (velocity + omega * offset) * dt
  local value = current - offset + (offset + push) * decay
  if (target - current) * (value - target) > 0 then
    return target, 0
  end
  return value, (velocity - omega * push) * decay
end

-- Only for damping ratios below 1.
function plain.spring(current, target, velocity, frequency_hz, damping_ratio, dt)
  local omega = 2 * pi * frequency_hz
  local decay, rate = omega * damping_ratio, omega * sqrt(1 - damping_ratio * damping_ratio)
  local envelope, offset = exp(-decay * dt), current - target
  local kept, exchanged = envelope * cos(rate * dt), envelope * sin(rate * dt) / rate
  return target + offset * kept + (velocity + decay * offset) * exchanged,
    velocity * kept - (omega * omega * offset + decay * velocity) * exchanged
end

function plain.lerp(a, b, t)
  return a + (b - a) * t
end

function plain.clamp(x, lo, hi)
  return (min(max(x, lo), hi))
end

function plain.smoothstep(x, lo, hi)
  local t = min(max((x - lo) / (hi - lo), 0), 1)
  return t * t * (3 - 2 * t)
end

---@param first number
---@param step number
---@return number[]
local function ramp(first, step)
  local list = {}
  for i = 1, COUNT do
    list[i] = first + step * i
  end
  return list
end

-- The target changes sides, so that nothing comes to rest. With one `shared` setting, LuaJIT lifts
-- most of plain Lua's formula out of the loop; with a setting for each follower it cannot.
local function follow(f, values, velocities, settings, rounds, shared, fifth, sixth)
  local sum = 0
  for round = 1, rounds do
    local target = round % 40 < 20 and 10.5 or -10.5
    for i = 1, #values do
      local setting = shared or settings[i]
      values[i], velocities[i] = f(values[i], target, velocities[i], setting, fifth, sixth)
    end
  end
  for i = 1, #values do
    sum = sum + values[i]
  end
  return sum
end

local function sum_calls(f, xs, los, his, rounds)
  local sum = 0
  for _ = 1, rounds do
    for i = 1, #xs do
      sum = sum + f(xs[i], los[i], his[i])
    end
  end
  return sum
end

---@param name string starts with the name of a function in both `gm` and `plain`
---@param prepare fun(f: function): fun(rounds: integer): number
---@param target? table<string, number>
local function compare(name, prepare, target)
  local function contestant(label, library)
    return {
      name = label,
      target = target,
      prepare = function()
        return prepare(library[name:match("[%w_]+")])
      end,
    }
  end
  harness.compare({
    name = name,
    per = COUNT,
    contestants = { contestant("gamemath", gm), contestant("plain Lua", plain) },
  })
end

---@param shared? number
---@param fifth number the arguments after the follower's own setting
---@param sixth? number
local function followers(shared, fifth, sixth)
  return function(f)
    local run = harness.copy(follow)
    local values, velocities, settings = ramp(-5, 0.01), ramp(0, 0.001), ramp(0.3, 0.001)
    return function(rounds)
      return run(f, values, velocities, settings, rounds, shared, fifth, sixth)
    end
  end
end

local function three_numbers(f)
  local run = harness.copy(sum_calls)
  local xs, los, his = ramp(-0.2, 0.0016), ramp(0, 0.0001), ramp(0.2, 0.0008)
  return function(rounds)
    return run(f, xs, los, his, rounds)
  end
end

compare("smooth_damp", followers(nil, 1 / 60), { jit = 1 / 1.5 })
compare("smooth_damp, one smooth_time", followers(0.3, 1 / 60), { jit = 1 / 1.5 })
compare("spring", followers(nil, 0.5, 1 / 60))
compare("lerp", three_numbers)
compare("clamp", three_numbers)
compare("smoothstep", three_numbers)
