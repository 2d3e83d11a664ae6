-- Boids in a square that wraps around, with no loop over the boids or their neighbours.
local gm = require("gamemath")

---@class Flock
---@field size number the side of the square
---@field positions gamemath.vec2_array
---@field velocities gamemath.vec2_array
---@field private grid gamemath.grid
---@field private pairs table one entry for each pair of neighbours
---@field private sums table one entry for each boid
local Flock = {
  SIGHT = 1,
  SPEED = 2,
  COHESION = 2,
  SEPARATION = 1,
  SOFTNESS = 0.01, -- keeps the push finite when two boids meet
  ALIGNMENT = 3,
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
      theirs = gm.array("vec2"),
      own = gm.array("vec2"),
      pull = gm.array("float"),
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
  local force = positions:gather(j, p.force):sub(positions:gather(i, p.own), p.force)
  local pull = force:length2(p.pull):add(Flock.SOFTNESS, p.pull)
  gm.array.div(-Flock.SEPARATION, pull, pull):add(Flock.COHESION, pull)
  local drift = velocities:gather(j, p.theirs):sub(velocities:gather(i, p.own), p.theirs)
  force:mul(pull, force):add_scaled(drift, Flock.ALIGNMENT, force)

  -- j feels the opposite force, and each boid follows the mean over itself and its neighbours.
  local steering = sums.steering:fill(0):scatter_add(force, i)
  local reaction = sums.reaction:fill(0):scatter_add(force, j)
  local crowd = sums.crowd:fill(1):scatter_add(1, i):scatter_add(1, j)
  steering:sub(reaction, steering):div(crowd, steering)

  velocities:add_scaled(steering, dt, velocities):with_length(Flock.SPEED, velocities)
  positions:add_scaled(velocities, dt, positions):wrap(0, self.size, positions)
end

return Flock
