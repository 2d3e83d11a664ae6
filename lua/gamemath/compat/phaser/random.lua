-- Phaser.Math's unseeded draws. Where Phaser calls Math.random, they draw one float of gm.random.
local root = (...):match("^(.*)%.compat%.")
local gm = require(root) ---@type gamemath
local arguments = require(root .. ".compat.arguments") ---@type gamemath.compat.arguments

local numbers, optional, check_target = arguments.numbers, arguments.optional, arguments.target

---@class gamemath.compat.phaser
local Math = {}

---@return number
local function signed_unit()
  return gm.random:float() * 2 - 1
end

---A random whole number from `min` to `max`, both included.
---@param min number
---@param max number
---@return integer
function Math.Between(min, max)
  numbers("Between", 1, min, max)
  return (gm.floor(min + (max - min + 1) * gm.random:float()))
end

---A random number in [min, max).
---@param min number
---@param max number
---@return number
function Math.FloatBetween(min, max)
  numbers("FloatBetween", 1, min, max)
  return min + (max - min) * gm.random:float()
end

---Puts `vector` on a random point of the circle of radius `scale` (1 by default).
---@param vector gamemath.compat.phaser.Point
---@param scale? number
---@return gamemath.compat.phaser.Point vector
function Math.RandomXY(vector, scale)
  check_target("RandomXY", 1, vector, 2)
  scale = optional("RandomXY", 2, scale, 1)
  local angle = gm.TAU * gm.random:float()
  vector.x, vector.y = scale * gm.cos(angle), scale * gm.sin(angle)
  return vector
end

---Puts `vec3` on a random point of the surface of the sphere of `radius` (1 by default).
---@param vec3 gamemath.compat.phaser.Point3
---@param radius? number
---@return gamemath.compat.phaser.Point3 vec3
function Math.RandomXYZ(vec3, radius)
  check_target("RandomXYZ", 1, vec3, 3)
  radius = optional("RandomXYZ", 2, radius, 1)
  Math.RandomXY(vec3)
  local height = signed_unit()
  local ring = radius * gm.sqrt(1 - height * height)
  vec3.x, vec3.y, vec3.z = ring * vec3.x, ring * vec3.y, radius * height
  return vec3
end

---Gives each component of `vec4` a random value within `scale` (1 by default) of zero.
---@param vec4 gamemath.vec4|table
---@param scale? number
---@return gamemath.vec4|table vec4
function Math.RandomXYZW(vec4, scale)
  check_target("RandomXYZW", 1, vec4, 4)
  scale = optional("RandomXYZW", 2, scale, 1)
  vec4.x = scale * signed_unit()
  vec4.y = scale * signed_unit()
  vec4.z = scale * signed_unit()
  vec4.w = scale * signed_unit()
  return vec4
end

return Math
