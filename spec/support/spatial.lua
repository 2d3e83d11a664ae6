-- Inputs and assertions for the specs of vectors, quaternions and matrices.
local check = require("spec.support.check")
local gm = require("gamemath")
local seeded = require("spec.support.seeded")

local spatial = {}

-- Lengths from those whose square underflows to those whose square overflows.
spatial.SIZES = { 1e-300, 1e-200, 1e-155, 1e-20, 1e-6, 0.7, 3, 1e6, 1e20, 1e155, 1e200, 1e300 }

spatial.ORDERS = { "xyz", "xzy", "yxz", "yzx", "zxy", "zyx" }

-- Calls `property` with a seeded stream, many times over.
function spatial.for_all(property, count)
  local random = seeded(2)
  for _ = 1, count or 50 do
    property(random)
  end
end

function spatial.vec3(random)
  return gm.vec3(random:floats(3, -3, 3))
end

function spatial.rotation(random)
  local q = random:floats(4)
  return gm.quat(q[1], q[2], q[3], q[4]):normalize()
end

-- `actual` is a unit quaternion, and is `expected` or its negative.
function spatial.same_rotation(expected, actual, tolerance)
  local dot = 0
  for i = 1, 4 do
    dot = dot + expected[i] * actual[i]
  end
  check.near(expected, dot < 0 and -actual or actual, tolerance)
end

-- The upper left 3×3 of `m` is orthonormal and right-handed.
function spatial.is_rigid(m)
  local linear = gm.mat3(m)
  check.near(gm.mat3(), linear * linear:transpose(), 1e-14)
  check.near(1, linear:determinant(), 1e-14)
end

return spatial
