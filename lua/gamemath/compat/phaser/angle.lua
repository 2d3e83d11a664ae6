-- Phaser.Math.Angle.
local root = (...):match("^(.*)%.compat%.")
local gm = require(root) ---@type gamemath
local arguments = require(root .. ".compat.arguments") ---@type gamemath.compat.arguments
local javascript = require(root .. ".compat.phaser.javascript") ---@type gamemath.compat.javascript
local scalars = require(root .. ".compat.phaser.scalars") ---@type gamemath.compat.phaser

local numbers, check_point = arguments.numbers, arguments.point
local remainder, wrap = javascript.remainder, scalars.Wrap
local HALF_TURN, TURN = gm.PI, gm.TAU

---@class gamemath.compat.phaser.Angle
local Angle = {}

---The direction from the first point to the second, from +X toward +Y.
---@param x1 number
---@param y1 number
---@param x2 number
---@param y2 number
---@return number
function Angle.Between(x1, y1, x2, y2)
  numbers("Angle.Between", 1, x1, y1, x2, y2)
  return (gm.atan2(y2 - y1, x2 - x1))
end

---The direction from the first point to the second, from +Y toward +X.
---@param x1 number
---@param y1 number
---@param x2 number
---@param y2 number
---@return number
function Angle.BetweenY(x1, y1, x2, y2)
  numbers("Angle.BetweenY", 1, x1, y1, x2, y2)
  return (gm.atan2(x2 - x1, y2 - y1))
end

---`Between` of two points.
---@param point1 gamemath.compat.phaser.Point
---@param point2 gamemath.compat.phaser.Point
---@return number
function Angle.BetweenPoints(point1, point2)
  check_point("Angle.BetweenPoints", 1, point1, 2)
  check_point("Angle.BetweenPoints", 2, point2, 2)
  return (gm.atan2(point2.y - point1.y, point2.x - point1.x))
end

---`BetweenY` of two points.
---@param point1 gamemath.compat.phaser.Point
---@param point2 gamemath.compat.phaser.Point
---@return number
function Angle.BetweenPointsY(point1, point2)
  check_point("Angle.BetweenPointsY", 1, point1, 2)
  check_point("Angle.BetweenPointsY", 2, point2, 2)
  return (gm.atan2(point2.x - point1.x, point2.y - point1.y))
end

---The same direction measured the other way round, from −Y, in [0, 2π).
---@param angle number
---@return number
function Angle.CounterClockwise(angle)
  numbers("Angle.CounterClockwise", 1, angle)
  local from_north = (angle > HALF_TURN and angle - TURN or angle) + gm.HALF_PI
  return (remainder(TURN - remainder(from_north, TURN), TURN))
end

---`angle` in [0, 2π]; only a tiny negative one gives 2π.
---@param angle number
---@return number
function Angle.Normalize(angle)
  numbers("Angle.Normalize", 1, angle)
  local rest = remainder(angle, TURN)
  return rest < 0 and rest + TURN or rest
end

---The opposite direction, normalized.
---@param angle number
---@return number
function Angle.Reverse(angle)
  numbers("Angle.Reverse", 1, angle)
  return (Angle.Normalize(angle + HALF_TURN))
end

---`angle` in [−π, π).
---@param angle number
---@return number
function Angle.Wrap(angle)
  numbers("Angle.Wrap", 1, angle)
  return (wrap(angle, -HALF_TURN, HALF_TURN))
end

---`angle` in [−180, 180).
---@param angle number
---@return number
function Angle.WrapDegrees(angle)
  numbers("Angle.WrapDegrees", 1, angle)
  return (wrap(angle, -180, 180))
end

---A random angle in [−π, π).
---@return number
function Angle.Random()
  return TURN * gm.random:float() - HALF_TURN
end

---A random angle in [−180, 180).
---@return number
function Angle.RandomDegrees()
  return 360 * gm.random:float() - 180
end

---One step of `lerp` radians (0.05 by default) toward the target, the short way if the two are
---less than a turn apart. Further apart than that, it gives the target.
---@param currentAngle number
---@param targetAngle number
---@param lerp? number
---@return number
function Angle.RotateTo(currentAngle, targetAngle, lerp)
  numbers("Angle.RotateTo", 1, currentAngle, targetAngle)
  local step = arguments.optional("Angle.RotateTo", 3, lerp, 0.05)
  local gap = gm.abs(targetAngle - currentAngle)
  if currentAngle == targetAngle or gap <= step or gap >= TURN - step then
    return targetAngle
  end
  local ahead = targetAngle - currentAngle
  if gap > HALF_TURN then
    ahead = ahead - gm.sign(ahead) * TURN
  end
  return currentAngle + (ahead > 0 and step or ahead < 0 and -step or 0)
end

---The short way from the first angle to the second, in degrees in [−180, 180).
---@param angle1 number
---@param angle2 number
---@return number
function Angle.ShortestBetween(angle1, angle2)
  numbers("Angle.ShortestBetween", 1, angle1, angle2)
  local gap = javascript.double(angle2) - angle1
  return (javascript.narrow(gap - 360.0 * gm.floor((gap + 180) / 360)))
end

---The way from the first angle to the second that is not negative.
---@param angle1 number
---@param angle2 number
---@return number
function Angle.GetClockwiseDistance(angle1, angle2)
  numbers("Angle.GetClockwiseDistance", 1, angle1, angle2)
  return (Angle.Normalize(angle2 - angle1))
end

---The way from the first angle to the second that is not positive.
---@param angle1 number
---@param angle2 number
---@return number
function Angle.GetCounterClockwiseDistance(angle1, angle2)
  numbers("Angle.GetCounterClockwiseDistance", 1, angle1, angle2)
  local clockwise = Angle.Normalize(angle2 - angle1)
  return clockwise > 0 and clockwise - TURN or clockwise
end

---The short way from the first angle to the second, in [−π, π).
---@param angle1 number
---@param angle2 number
---@return number
function Angle.GetShortestDistance(angle1, angle2)
  numbers("Angle.GetShortestDistance", 1, angle1, angle2)
  return (wrap(angle2 - angle1, -HALF_TURN, HALF_TURN))
end

return Angle
