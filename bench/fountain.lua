-- A whole frame of examples/fountain.lua, copied out as vertices (x y z r g b a), beside one
-- hand-written LuaJIT FFI loop that does the same.
local Fountain = require("examples.fountain")
local harness = require("bench.harness")
local raw = require("gamemath.loader")("gamemath").open_raw()

local COUNT, DT, VERTEX_BYTES = 100000, 1 / 60, 28

-- By now particles bounce and respawn at their steady rate.
local function running_fountain()
  local fountain = Fountain.new(COUNT)
  for _ = 1, 300 do
    fountain:update(DT)
  end
  return fountain
end

local function prepare_gamemath()
  local fountain, size = running_fountain(), COUNT * VERTEX_BYTES
  fountain.buffer, fountain.address = raw.new_buffer(size)
  return function(frames)
    for _ = 1, frames do
      fountain:update(DT)
      assert(raw.copy_out(fountain.positions, fountain.address, size, 0, VERTEX_BYTES))
      assert(raw.copy_out(fountain.colors, fountain.address, size, 12, VERTEX_BYTES))
    end
    local sum = 0
    for i = 1, COUNT, 499 do
      sum = sum + fountain.positions:get(i).y + fountain.colors:get(i).w
    end
    return sum
  end
end

local function ffi_frame(particles, vertices, count, dt)
  local random, sqrt, sin, cos = math.random, math.sqrt, math.sin, math.cos
  local fall, aging, cap = 9.8 * dt, dt / 4, 1 - cos(0.22)
  for i = 0, count - 1 do
    local p, vertex = particles[i], vertices[i]
    local vx, vy, vz = p.vx, p.vy - fall, p.vz
    local x, y, z, age = p.x + vx * dt, p.y + vy * dt, p.z + vz * dt, p.age + aging
    if y < 0 then
      y, vy = -y, vy * -0.5
      p.vx, p.vz = vx * 0.8, vz * 0.8
    end
    if age > 1 then
      local up, turn, speed = 1 - cap * random(), 6.283185307179586 * random(), 8 + 4 * random()
      local aside = sqrt(1 - up * up) * speed
      x, y, z, vy, age = 0, 0.1, 0, up * speed, age - 1
      p.vx, p.vz = aside * cos(turn), aside * sin(turn)
    end
    p.x, p.y, p.z, p.vy, p.age = x, y, z, vy, age
    vertex.x, vertex.y, vertex.z = x, y, z
    vertex.r, vertex.g, vertex.b, vertex.a =
      0.7 - 0.6 * age, 0.9 - 0.6 * age, 1 - 0.2 * age, 1 - age
  end
end

local function prepare_ffi()
  local ffi, start = require("ffi"), running_fountain()
  local particles = ffi.new("struct { float x, y, z, vx, vy, vz, age; }[?]", COUNT)
  local vertices = ffi.new("struct { float x, y, z, r, g, b, a; }[?]", COUNT)
  for i = 1, COUNT do
    local p = particles[i - 1]
    p.x, p.y, p.z = start.positions:get(i):unpack()
    p.vx, p.vy, p.vz = start.velocities:get(i):unpack()
    p.age = start.ages:get(i)
  end
  local frame = harness.copy(ffi_frame)
  return function(frames)
    for _ = 1, frames do
      frame(particles, vertices, COUNT, DT)
    end
    local sum = 0
    for i = 0, COUNT - 1, 499 do
      sum = sum + vertices[i].y + vertices[i].a
    end
    return sum
  end
end

harness.compare({
  name = "fountain frame, per particle",
  per = COUNT,
  tolerance = 1e-3, -- the respawned particles draw from different generators
  contestants = {
    { name = "gamemath", prepare = prepare_gamemath },
    harness.runtime == "jit" and { name = "FFI loop", prepare = prepare_ffi, target = { jit = 2 } },
  },
})
