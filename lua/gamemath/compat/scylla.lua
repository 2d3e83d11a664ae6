-- Scylla's MathUtil under its own names, with forward along +Z as in Unity.
-- docs/porting/scylla.md has the native form of each.
local root = (...):match("^(.*)[./]compat[./]")
local gm = require(root) ---@type gamemath
local arguments = require(root .. ".compat.arguments") ---@type gamemath.compat.arguments

local numbers, optional = arguments.numbers, arguments.optional
local is, one_of, coords = arguments.is, arguments.one_of, gm.coords

local PLANAR_OR_SPATIAL = arguments.kinds("vec2", "vec3")
local DAMPABLE = arguments.kinds("number", "vec3")
local DECAYABLE = arguments.kinds("number", "vec3", "quat")

-- C#'s float.Epsilon, the least positive float32.
local FLOAT_EPSILON = gm.pow(2, -149)

---@class gamemath.compat.scylla
local MathUtil = {}

---@param cartesian gamemath.vec3
---@return gamemath.vec3 cylindrical r, theta from +Z toward +X, height
function MathUtil.CartesianToCylindrical(cartesian)
  is("CartesianToCylindrical", 1, cartesian, "vec3")
  return (gm.vec3(coords.to_cylindrical(cartesian)))
end

---@param cylindrical gamemath.vec3 r, theta from +Z toward +X, height
---@return gamemath.vec3
function MathUtil.CylindricalToCartesian(cylindrical)
  is("CylindricalToCartesian", 1, cylindrical, "vec3")
  return (coords.from_cylindrical(cylindrical:unpack()))
end

---The angle of a vec2 runs from +X toward +Y. That of a vec3 runs from +Z toward +X, and its
---height is ignored.
---@param cartesian gamemath.vec2|gamemath.vec3
---@return gamemath.vec2 polar r, theta
function MathUtil.CartesianToPolar(cartesian)
  local kind = one_of("CartesianToPolar", 1, cartesian, PLANAR_OR_SPATIAL)
  local convert = kind == "vec2" and coords.to_polar or coords.to_polar_xz
  return (gm.vec2(convert(cartesian)))
end

---@param polar gamemath.vec2 r, theta from +X toward +Y
---@return gamemath.vec2
function MathUtil.PolarToCartesian(polar)
  is("PolarToCartesian", 1, polar, "vec2")
  return (coords.from_polar(polar.x, polar.y))
end

---@param polar gamemath.vec2 r, theta from +Z toward +X
---@return gamemath.vec3 cartesian at height 0
function MathUtil.PolarToCartesian3D(polar)
  is("PolarToCartesian3D", 1, polar, "vec2")
  return (coords.from_polar_xz(polar.x, polar.y))
end

---@param cartesian gamemath.vec3
---@return gamemath.vec3 spherical rho, theta from +Z toward +X, phi from +Y; zeros at the origin
function MathUtil.CartesianToSpherical(cartesian)
  is("CartesianToSpherical", 1, cartesian, "vec3")
  local rho, theta, phi = coords.to_spherical(cartesian)
  return rho < FLOAT_EPSILON and gm.vec3() or gm.vec3(rho, theta, phi)
end

---@param spherical gamemath.vec3 rho, theta from +Z toward +X, phi from +Y
---@return gamemath.vec3
function MathUtil.SphericalToCartesian(spherical)
  is("SphericalToCartesian", 1, spherical, "vec3")
  return (coords.from_spherical(spherical:unpack()))
end

---The unit direction `yaw` from +Z toward +X and `pitch` above the horizon.
---@param yaw number
---@param pitch number
---@param direction? gamemath.vec3 receives the result
---@return gamemath.vec3
function MathUtil.ToCartesian(yaw, pitch, direction)
  numbers("ToCartesian", 1, yaw, pitch)
  if direction ~= nil then
    is("ToCartesian", 3, direction, "vec3")
  end
  return (coords.from_cylindrical(gm.cos(pitch), yaw, gm.sin(pitch), direction))
end

---The inverse of `ToCartesian`, for a direction of any length. Zero gives zeros.
---@param direction gamemath.vec3
---@return number yaw
---@return number pitch
function MathUtil.ToSpherical(direction)
  is("ToSpherical", 1, direction, "vec3")
  local yaw, pitch = coords.to_yaw_pitch(gm.vec3(-direction.x, direction.y, -direction.z))
  return yaw, pitch
end

---The same angle in (−π, π].
---@param angle number
---@return number
function MathUtil.ToPIRange(angle)
  numbers("ToPIRange", 1, angle)
  return (gm.angle.wrap(angle))
end

---The horizontal unit direction of `v`, or zero if it has none.
---@param v gamemath.vec3
---@return gamemath.vec3
function MathUtil.FlattenXZ(v)
  is("FlattenXZ", 1, v, "vec3")
  local flat = v:flatten_xz()
  return flat:length2() < FLOAT_EPSILON and flat:set(0, 0, 0) or flat:normalize(flat)
end

---`v` with a y of 0.
---@param v gamemath.vec3
---@return gamemath.vec3
function MathUtil.FlattenXZRaw(v)
  is("FlattenXZRaw", 1, v, "vec3")
  return (v:flatten_xz())
end

local FORWARD, UP, NEARLY_VERTICAL = gm.vec3.unit_z(), gm.vec3.unit_y(), 0.999

---Takes the roll out of `rotation`, in place. One that faces nearly straight up or down becomes
---the identity.
---@param rotation gamemath.quat
---@return gamemath.quat rotation
function MathUtil.CorrectRotationUp(rotation)
  is("CorrectRotationUp", 1, rotation, "quat")
  local forward = rotation:normalize():rotate(FORWARD)
  if gm.abs(forward.y) > NEARLY_VERTICAL then
    return (rotation:set(0, 0, 0, 1))
  end
  return (gm.quat.look_rotation(forward:neg(forward), UP, rotation))
end

---@param x number
---@param step number
---@return number
local function snap_to_even(x, step)
  local steps = x / step
  if gm.abs(steps) == math.huge then
    return x
  end
  local nearest = gm.round(steps)
  local is_tie = gm.abs(steps - nearest) == 0.5
  return (is_tie and 2 * gm.round(steps / 2) or nearest) * (step * 1.0)
end

---Each component at its nearest multiple of `gridSize`, the even one on a tie. A size that is not
---positive, or is infinite, gives a copy of `position`.
---@generic V: gamemath.vec2|gamemath.vec3
---@param position V
---@param gridSize number
---@return V
function MathUtil.SnapToGrid(position, gridSize)
  local kind = one_of("SnapToGrid", 1, position, PLANAR_OR_SPATIAL)
  numbers("SnapToGrid", 2, gridSize)
  ---@cast position gamemath.vec3
  if gridSize <= 0 or gridSize == math.huge then
    return (position:clone())
  end
  local x, y = snap_to_even(position.x, gridSize), snap_to_even(position.y, gridSize)
  return kind == "vec2" and gm.vec2(x, y) or gm.vec3(x, y, snap_to_even(position.z, gridSize))
end

---The point of the segment, not the endless line, that is nearest to `point`.
---@param point gamemath.vec3
---@param lineStart gamemath.vec3
---@param lineEnd gamemath.vec3
---@return gamemath.vec3
function MathUtil.ClosestPointOnLine(point, lineStart, lineEnd)
  is("ClosestPointOnLine", 1, point, "vec3")
  is("ClosestPointOnLine", 2, lineStart, "vec3")
  is("ClosestPointOnLine", 3, lineEnd, "vec3")
  return (gm.geom.closest_on_segment(point, lineStart, lineEnd))
end

---Unity's plane: `normal` is made a unit vector, and `distance` is not scaled with it.
---@param normal gamemath.vec3
---@param distance number
---@return gamemath.plane
function MathUtil.Plane(normal, distance)
  is("Plane", 1, normal, "vec3")
  numbers("Plane", 2, distance)
  local plane = gm.plane(normal, 0)
  plane.d = distance
  return plane
end

---The point of `plane` that is nearest to `point`.
---@param point gamemath.vec3
---@param plane gamemath.plane
---@return gamemath.vec3
function MathUtil.ProjectOnPlane(point, plane)
  is("ProjectOnPlane", 1, point, "vec3")
  is("ProjectOnPlane", 2, plane, "plane")
  return (plane:project_point(point))
end

---The one point that three planes share, if there is exactly one.
---@param p0 gamemath.plane
---@param p1 gamemath.plane
---@param p2 gamemath.plane
---@return gamemath.vec3?
function MathUtil.Intersection3Planes(p0, p1, p2)
  is("Intersection3Planes", 1, p0, "plane")
  is("Intersection3Planes", 2, p1, "plane")
  is("Intersection3Planes", 3, p2, "plane")
  return (p0:intersect3(p1, p2))
end

---Bottom right, top right, top left and bottom left; nil if the matrix has no near rectangle.
---@param view_projection gamemath.mat4
---@return gamemath.vec3[]?
function MathUtil.GetNearPlaneCorners(view_projection)
  is("GetNearPlaneCorners", 1, view_projection, "mat4")
  local corners = gm.frustum(view_projection):corners()
  return #corners >= 4 and { corners[2], corners[3], corners[4], corners[1] } or nil
end

---`current` moved toward `target` at `speed` a second, stopping there. The target comes first.
---@param target number
---@param current number
---@param deltaTime number
---@param speed number
---@return number
function MathUtil.ConvergeToValue(target, current, deltaTime, speed)
  numbers("ConvergeToValue", 1, target, current, deltaTime, speed)
  arguments.demand("ConvergeToValue", 4, speed >= 0 or speed ~= speed, "must not be negative")
  -- Either may be infinite while the other is 0.
  local reach = (speed == 0 or deltaTime == 0) and 0 or deltaTime * (speed * 1.0)
  return (gm.move_towards(current, target, reach))
end

---`current` once its distance from `target` is scaled by e^(−`lambda` · `deltaTime`).
---@generic T: number|gamemath.vec3|gamemath.quat
---@param current T
---@param target T
---@param lambda number
---@param deltaTime number
---@return T
function MathUtil.ExpDecay(current, target, lambda, deltaTime)
  local kind = one_of("ExpDecay", 1, current, DECAYABLE)
  is("ExpDecay", 2, target, kind)
  numbers("ExpDecay", 3, lambda, deltaTime)
  if kind ~= "quat" and (lambda < 0 or deltaTime < 0) then
    return (gm.lerp(target, current, gm.exp(-1.0 * lambda * deltaTime)))
  end
  return (gm.exp_decay(current, target, lambda, deltaTime))
end

---One step of a critically damped spring that never passes `target`. A vec3 velocity is also
---updated in place.
---@generic T: number|gamemath.vec3
---@param current T
---@param target T
---@param currentVelocity T
---@param smoothTime number
---@param maxSpeed number `math.huge` for no limit
---@param deltaTime number
---@return T value
---@return T velocity
function MathUtil.SmoothDamp(current, target, currentVelocity, smoothTime, maxSpeed, deltaTime)
  local kind = one_of("SmoothDamp", 1, current, DAMPABLE)
  is("SmoothDamp", 2, target, kind)
  is("SmoothDamp", 3, currentVelocity, kind)
  numbers("SmoothDamp", 4, smoothTime, maxSpeed, deltaTime)
  local value, velocity =
    gm.smooth_damp(current, target, currentVelocity, smoothTime, deltaTime, maxSpeed)
  return value, velocity or currentVelocity
end

---`SmoothDamp` in degrees, the short way round. The result carries on from `current`, unwrapped.
---@param current number
---@param target number
---@param currentVelocity number
---@param smoothTime number
---@param maxSpeed number `math.huge` for no limit
---@param deltaTime number
---@return number value
---@return number velocity
function MathUtil.SmoothDampAngle(current, target, currentVelocity, smoothTime, maxSpeed, deltaTime)
  numbers("SmoothDampAngle", 1, current, target, currentVelocity)
  numbers("SmoothDampAngle", 4, smoothTime, maxSpeed, deltaTime)
  local value, velocity =
    gm.angle_deg.smooth_damp(current, target, currentVelocity, smoothTime, deltaTime, maxSpeed)
  return value, velocity
end

---Where `value` is from `min` (0) to `max` (1), clamped; 1 unless `max` is above `min`.
---@param value number
---@param min number
---@param max number
---@return number
function MathUtil.Normalize(value, min, max)
  numbers("Normalize", 1, value, min, max)
  return max <= min and 1 or gm.linearstep(value, min, max)
end

---The value `normalized` (clamped to 0..1) of the way from `min` to `max`.
---@param normalized number
---@param min number
---@param max number
---@return number
function MathUtil.Denormalize(normalized, min, max)
  numbers("Denormalize", 1, normalized, min, max)
  return (gm.lerp(min, max, gm.saturate(normalized)))
end

---`x` to the power `n`; 0 unless `x` is positive.
---@param x number
---@param n number
---@return number
function MathUtil.ExpN(x, n)
  numbers("ExpN", 1, x, n)
  return x <= 0 and 0 or gm.pow(x, n)
end

---The exponential S-curve from 0 to 1.
---@param x number
---@param steepness? number 1 by default
---@param midpoint? number 0 by default
---@return number
function MathUtil.Logistic(x, steepness, midpoint)
  numbers("Logistic", 1, x)
  steepness, midpoint = optional("Logistic", 2, steepness, 1), optional("Logistic", 3, midpoint, 0)
  return (gm.logistic(x, steepness, midpoint))
end

---The algebraic S-curve from 0 to 1.
---@param x number
---@param steepness? number 1 by default
---@param midpoint? number 0 by default
---@return number
function MathUtil.Sigmoid(x, steepness, midpoint)
  numbers("Sigmoid", 1, x)
  steepness, midpoint = optional("Sigmoid", 2, steepness, 1), optional("Sigmoid", 3, midpoint, 0)
  return (gm.sigmoid(x, steepness, midpoint))
end

---Use it as `a, b = Swap(a, b)`.
---@generic A, B
---@param a A
---@param b B
---@return B b
---@return A a
function MathUtil.Swap(a, b)
  return b, a
end

return MathUtil
