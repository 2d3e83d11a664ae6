-- A particle fountain with no loop over the particles, and no garbage once it is running.
local gm = require("gamemath")

local GRAVITY = gm.vec3(0, -9.8, 0)
local NOZZLE, UP = gm.vec3(0, 0.1, 0), gm.vec3(0, 1, 0)
local SPREAD, MIN_SPEED, MAX_SPEED = 0.22, 8, 12
local BOUNCE = gm.vec3(0.8, -0.5, 0.8)
local FRESH, FADE = gm.vec4(0.7, 0.9, 1, 1), gm.vec4(-0.6, -0.6, -0.2, -1)
local LIFETIME = 4

---@class Fountain
---@field positions gamemath.array
---@field velocities gamemath.array
---@field colors gamemath.array
---@field ages gamemath.array from 0 at birth to 1 at the end of the lifetime
---@field private rng gamemath.rng
---@field private heights gamemath.array
---@field private picked gamemath.indices
---@field private scratch gamemath.array
local Fountain = {}
Fountain.__index = Fountain

---@param count integer
---@param seed? number|string
---@return Fountain
function Fountain.new(count, seed)
  local rng = gm.rng(seed or 1)
  local velocities = gm.array("vec3", count)
  return setmetatable({
    positions = gm.array("vec3", count):fill(NOZZLE),
    velocities = rng:fill(velocities, "cone_direction", UP, SPREAD, MIN_SPEED, MAX_SPEED),
    colors = gm.array("vec4", count),
    ages = rng:fill(gm.array("float", count), "float"),
    rng = rng,
    heights = gm.array("float", count),
    picked = gm.indices(),
    scratch = gm.array("vec3", count),
  }, Fountain)
end

---@param dt number
function Fountain:update(dt)
  local positions, velocities, ages = self.positions, self.velocities, self.ages
  local heights, scratch = self.heights, self.scratch

  velocities:add_scaled(GRAVITY, dt, velocities)
  positions:add_scaled(velocities, dt, positions)

  local fallen = positions:component("y", heights):less(0, nil, self.picked)
  positions:set_component("y", heights:abs(heights))
  velocities:scatter(velocities:gather(fallen, scratch):mul(BOUNCE, scratch), fallen)

  local spent = ages:add(dt / LIFETIME, ages):greater(1, nil, self.picked)
  ages:scatter_add(-1, spent)
  positions:fill(NOZZLE, spent)
  self.rng:fill(velocities, "cone_direction", UP, SPREAD, MIN_SPEED, MAX_SPEED, spent)

  FRESH:add_scaled(FADE, ages, self.colors)
end

return Fountain
