-- Single vectors, quaternions and matrices. Each workload is one function of the library to use.
local class = require("bench.class")
local gm = require("gamemath")
local harness = require("bench.harness")
local seeded = require("spec.support.seeded")

local struct = harness.runtime == "jit" and require("bench.struct")
local COUNT = 1000

local function inputs_for(lib)
  local random = seeded(1)
  local inputs = { a = {}, b = {}, p = {}, q = {}, m = {} }
  for i = 1, COUNT do
    inputs.a[i], inputs.b[i] =
      lib.vec3(gm.vec3(random:floats(3)):unpack()), lib.vec3(gm.vec3(random:floats(3)):unpack())
    local p, q = gm.quat(random:floats(4)):normalize(), gm.quat(random:floats(4)):normalize()
    local m = gm.mat4.from_trs(gm.vec3(random:floats(3)), p, gm.vec3(random:floats(3, 1, 2)))
    if lib.quat then
      inputs.p[i], inputs.q[i], inputs.m[i] =
        lib.quat(p:unpack()), lib.quat(q:unpack()), lib.mat4(m:to_table())
    end
  end
  inputs.gravity = lib.vec3(0, -9.8, 0)
  return inputs
end

local function compare(name, loop, class_target, struct_target)
  local function contestant(label, lib, target)
    local function prepare()
      return harness.repeating(loop, inputs_for(lib))
    end
    return { name = label, prepare = prepare, target = target }
  end
  harness.compare({
    name = name,
    per = COUNT,
    contestants = {
      contestant("gamemath", gm),
      contestant("class", class, class_target),
      struct and struct_target and contestant("struct", struct, struct_target) or false,
    },
  })
end

local WITHIN_15_PERCENT = { jit = 1 / 1.15 }

compare("particles with operators", function(inputs)
  local positions, velocities, gravity, dt = inputs.a, inputs.b, inputs.gravity, 1 / 60
  for i = 1, #positions do
    local velocity = velocities[i] + gravity * dt
    velocities[i], positions[i] = velocity, positions[i] + velocity * dt
  end
  return positions[1].y + positions[#positions].x
end, { ["5.4"] = 3, jit = 2, nojit = 1.2 }, WITHIN_15_PERCENT)

compare("steering", function(inputs)
  local positions, velocities, target, sum = inputs.a, inputs.b, inputs.gravity, 0
  for i = 1, #positions do
    local desired = (target - positions[i]):normalize() * 3.5
    sum = sum + desired:dot(velocities[i])
  end
  return sum
end, { ["5.4"] = 2.5, jit = 1.5, nojit = 1.2 }, {})

compare("slerp, then rotate", function(inputs)
  local from, to, points, turned = inputs.p, inputs.q, inputs.a, inputs.b
  for i = 1, #points do
    turned[i] = from[i]:slerp(to[i], 0.3):rotate(points[i])
  end
  return turned[1].x + turned[#turned].y
end, { ["5.4"] = 4, jit = 1.5, nojit = 1.5 })

compare("mat4 product", function(inputs)
  local matrices, products = inputs.m, inputs.p
  for i = 1, #matrices do
    products[i] = matrices[i] * matrices[#matrices + 1 - i]
  end
  return products[1][13] + products[#products][6]
end, { ["5.4"] = 4, jit = 2, nojit = 2 })

compare("mat4 inverse", function(inputs)
  local matrices, inverses = inputs.m, inputs.p
  for i = 1, #matrices do
    inverses[i] = matrices[i]:inverse()
  end
  return inverses[1][13] + inverses[#inverses][6]
end, { ["5.4"] = 4, jit = 2, nojit = 2 })

compare("particles with out", function(inputs)
  local positions, velocities, gravity, dt = inputs.a, inputs.b, inputs.gravity, 1 / 60
  for i = 1, #positions do
    local position, velocity = positions[i], velocities[i]
    velocity:add_scaled(gravity, dt, velocity)
    position:add_scaled(velocity, dt, position)
  end
  return positions[1].y + positions[#positions].x
end, { ["5.4"] = 1.5 }, WITHIN_15_PERCENT)

compare("reading x + y + z", function(inputs)
  local points, sum = inputs.a, 0
  for i = 1, #points do
    local point = points[i]
    sum = sum + (point.x + point.y + point.z)
  end
  return sum
end, {}, {})
