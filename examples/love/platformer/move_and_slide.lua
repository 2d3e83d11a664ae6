-- Moves a circle through boxes at any speed, sliding along what it hits.
local gm = require("gamemath")

local MAX_SLIDES = 4

---@param body { position: gamemath.vec2, radius: number }
---@param motion gamemath.vec2
---@param walls { lo: gamemath.vec2, hi: gamemath.vec2 }[]
---@return number fraction of the motion that is free
---@return gamemath.vec2? normal of the first wall in the way
local function first_hit(body, motion, walls)
  local nearest, nearest_normal = 1, nil
  for _, wall in ipairs(walls) do
    local fraction, normal =
      gm.geom.sweep_sphere_box(body.position, body.radius, motion, wall.lo, wall.hi)
    if fraction and fraction <= nearest then
      nearest, nearest_normal = fraction, normal
    end
  end
  return nearest, nearest_normal
end

---@param body { position: gamemath.vec2, velocity: gamemath.vec2, radius: number }
---@param walls { lo: gamemath.vec2, hi: gamemath.vec2 }[]
---@param dt number
---@return boolean on_floor
return function(body, walls, dt)
  local motion, on_floor = body.velocity * dt, false
  for _ = 1, MAX_SLIDES do
    local fraction, normal = first_hit(body, motion, walls)
    body.position = body.position + motion * fraction
    if not normal then
      break
    end
    motion = (motion * (1 - fraction)):reject(normal)
    body.velocity = body.velocity:reject(normal)
    on_floor = on_floor or normal.y < -0.7 -- Y points down the screen.
  end
  return on_floor
end
