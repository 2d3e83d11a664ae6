-- Phaser.Math 3.90 under its own names. docs/porting/phaser.md has the native form of each.
local root = (...):match("^(.*)[./]compat[./]")
local gm = require(root) ---@type gamemath

---@class gamemath.compat.phaser
local Math = {
  ---A full turn.
  PI2 = gm.TAU,
  ---A quarter turn, unlike `gm.TAU`.
  TAU = gm.HALF_PI,
  EPSILON = gm.EPSILON,
  DEG_TO_RAD = gm.DEG_TO_RAD,
  RAD_TO_DEG = gm.RAD_TO_DEG,
  MIN_SAFE_INTEGER = gm.MIN_SAFE_INTEGER,
  MAX_SAFE_INTEGER = gm.MAX_SAFE_INTEGER,
}

---@type gamemath.compat.phaser.Angle
Math.Angle = require(root .. ".compat.phaser.angle")
---@type gamemath.compat.phaser.Distance
Math.Distance = require(root .. ".compat.phaser.distance")
---@type gamemath.compat.phaser.Easing
Math.Easing = require(root .. ".compat.phaser.easing")
---@type gamemath.compat.phaser.Interpolation
Math.Interpolation = require(root .. ".compat.phaser.interpolation")

---@param members table<string, any>
local function include(members)
  for name, member in pairs(members) do
    Math[name] = member
  end
end

include(require(root .. ".compat.phaser.generator"))
include(require(root .. ".compat.phaser.points"))
include(require(root .. ".compat.phaser.random"))
include(require(root .. ".compat.phaser.rounding"))
include(require(root .. ".compat.phaser.scalars"))

return Math
