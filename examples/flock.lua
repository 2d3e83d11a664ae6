-- Boids in a square that wraps around, with no loop over the boids or their neighbours.
local gm = require("gamemath")

---@class Flock
---@field size number the side of the square
---@field positions gamemath.array
---@field velocities gamemath.array
---@field private grid gamemath.grid
---@field private pairs table one entry for each pair of neighbours
---@field private sums table one entry for each boid
local Flock = {
  SIGHT = 1,
  SPEED = 2,
  AGILITY = 2, -- how strongly a boid steers; the next two are relative to its cohesion
  SEPARATION = 0.5,
  ALIGNMENT = 1.5,
  SOFTNESS = 0.01, -- keeps the push finite when two boids meet
}
Flock.__index = Flock

---@param count integer
---@param neighbours number how many others a boid sees at the start, on average
---@param seed? number|string
---@return Flock
function Flock.new(count, neighbours, seed)
  local rng = gm.rng(seed or 1)
  local size = Flock.SIGHT * math.sqrt(count * gm.PI / neighbours)
  return setmetatable({
    size = size,
    positions = rng:fill(gm.array("vec2", count), "in_box", gm.vec2(0), gm.vec2(size)),
    velocities = rng:fill(gm.array("vec2", count), "on_circle", Flock.SPEED),
    grid = gm.grid(Flock.SIGHT),
    pairs = {
      first = gm.indices(),
      second = gm.indices(),
      force = gm.array("vec2"),
      scratch = gm.array("vec2"),
      spread = gm.array("float"),
    },
    sums = {
      steering = gm.array("vec2", count),
      reaction = gm.array("vec2", count),
      crowd = gm.array("float", count),
    },
  }, Flock)
end

---@param dt number
function Flock:update(dt)
  local positions, velocities, p, sums = self.positions, self.velocities, self.pairs, self.sums
  local i, j = self.grid:build(positions):pairs(Flock.SIGHT, p.first, p.second)

  -- The force of j on i: toward it from afar, away from it when close, and along with it.
  local force = positions:gather(j, p.force):sub(positions:gather(i, p.scratch), p.force)
  local spread = force:length2(p.spread):add(Flock.SOFTNESS, p.spread)
  force:add_scaled(force:div(spread, p.scratch), -Flock.SEPARATION, force)
  force:add_scaled(velocities:gather(j, p.scratch), Flock.ALIGNMENT, force)
  force:add_scaled(velocities:gather(i, p.scratch), -Flock.ALIGNMENT, force)

  -- j feels the opposite force, and each boid follows the mean over itself and its neighbours.
  local steering = sums.steering:fill(0):scatter_add(force, i)
  local reaction = sums.reaction:fill(0):scatter_add(force, j)
  local crowd = sums.crowd:fill(1):scatter_add(1, i):scatter_add(1, j)
  steering:sub(reaction, steering):div(crowd, steering)

  velocities:add_scaled(steering, Flock.AGILITY * dt, velocities)
  velocities:with_length(Flock.SPEED, velocities)
  positions:add_scaled(velocities, dt, positions):wrap(0, self.size, positions)
end

return Flock
