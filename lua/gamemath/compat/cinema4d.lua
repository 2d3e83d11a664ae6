-- Cinema 4D's math functions under their own names. docs/porting/cinema4d.md has the native forms.
local root = (...):match("^(.*)[./]compat[./]")
local gm = require(root) ---@type gamemath
local arguments = require(root .. ".compat.arguments") ---@type gamemath.compat.arguments

local numbers, is = arguments.numbers, arguments.is

---@class gamemath.compat.cinema4d
local C4D = {
  PI = gm.PI,
  ---A full turn.
  PI2 = gm.TAU,
  ---A quarter turn.
  PI05 = gm.HALF_PI,
  SQRT2 = gm.SQRT2,
  ONESQRT2 = gm.INV_SQRT2,
}

---@param radians number
---@return number degrees
function C4D.Degree(radians)
  numbers("Degree", 1, radians)
  return (gm.deg(radians))
end

---@param degree number
---@return number radians
function C4D.Radians(degree)
  numbers("Radians", 1, degree)
  return (gm.rad(degree))
end

---The heading, pitch and bank nearest to `a1` that are the same rotation as `a2`.
---@param a1 gamemath.vec3
---@param a2 gamemath.vec3
---@return gamemath.vec3
function C4D.MinimizeAngle(a1, a2)
  is("MinimizeAngle", 1, a1, "vec3")
  is("MinimizeAngle", 2, a2, "vec3")
  -- Only the middle angle of an order matters here, and pitch is the second component.
  return (gm.coords.closest_euler(a1, a2, "xyz"))
end

---The heading in (−π/2, 3π/2], the pitch, and a bank of 0. A vertical `v` has the heading 0.
---@param v gamemath.vec3
---@return gamemath.vec3
function C4D.VectorToHPB(v)
  is("VectorToHPB", 1, v, "vec3")
  local heading, pitch = gm.coords.to_yaw_pitch(gm.vec3(v.x, v.y, -v.z))
  return (gm.vec3(heading <= -gm.HALF_PI and heading + gm.TAU or heading, pitch, 0))
end

---All components are in 0..1.
---@param hsv gamemath.vec3
---@return gamemath.vec3 rgb
function C4D.HSVToRGB(hsv)
  is("HSVToRGB", 1, hsv, "vec3")
  return (gm.color.hsv_to_rgb(hsv))
end

---All components are in 0..1.
---@param rgb gamemath.vec3
---@return gamemath.vec3 hsv
function C4D.RGBToHSV(rgb)
  is("RGBToHSV", 1, rgb, "vec3")
  return (gm.color.rgb_to_hsv(rgb))
end

---The shortest vector to `q` from the line through `p0` along `v0`; from `p0` if `v0` is zero.
---@param p0 gamemath.vec3
---@param v0 gamemath.vec3
---@param q gamemath.vec3
---@return gamemath.vec3
function C4D.PointLineDistance(p0, v0, q)
  is("PointLineDistance", 1, p0, "vec3")
  is("PointLineDistance", 2, v0, "vec3")
  is("PointLineDistance", 3, q, "vec3")
  local offset = q - p0
  return (offset:reject(v0, offset))
end

---The remainder with the sign of `b`; 0 if `b` is 0.
---@param a number
---@param b number
---@return number
function C4D.Modulo(a, b)
  numbers("Modulo", 1, a, b)
  return (gm.mod(a, b))
end

---0 below `a`, else 1.
---@param a number
---@param x number
---@return number
function C4D.Step(a, x)
  numbers("Step", 1, a, x)
  return (gm.step(x, a))
end

---1 from `a` to `b`, both included, else 0.
---@param a number
---@param b number
---@param x number
---@return number
function C4D.Pulse(a, b, x)
  numbers("Pulse", 1, a, b, x)
  return (gm.pulse(x, a, b))
end

---`a` if `x` is below it, else at most `b`.
---@param a number
---@param b number
---@param x number
---@return number
function C4D.Clamp(a, b, x)
  numbers("Clamp", 1, a, b, x)
  return x < a and a or gm.min(x, b)
end

---A straight ramp from 0 at `a` to 1 at `b`; `Step(a, x)` unless `b` is above `a`.
---@param a number
---@param b number
---@param x number
---@return number
function C4D.BoxStep(a, b, x)
  numbers("BoxStep", 1, a, b, x)
  return (gm.linearstep(x, a, gm.max(a, b)))
end

---`BoxStep` with a cubic ease.
---@param a number
---@param b number
---@param x number
---@return number
function C4D.SmoothStep(a, b, x)
  numbers("SmoothStep", 1, a, b, x)
  return (gm.smoothstep(x, a, gm.max(a, b)))
end

---`x` to the power `1 / gamma`.
---@param gamma number
---@param x number
---@return number
function C4D.GammaCorrect(gamma, x)
  numbers("GammaCorrect", 1, gamma, x)
  return (gm.pow(x, 1 / gamma))
end

local LOG_HALF = gm.log(0.5)

---The power of `x` that takes 0.5 to `bias`.
---@param bias number
---@param x number
---@return number
function C4D.Bias(bias, x)
  numbers("Bias", 1, bias, x)
  return (gm.pow(x, gm.log(bias) / LOG_HALF))
end

---Two halves of `Bias` that meet at (0.5, 0.5), steeper there the larger `g` is.
---@param g number
---@param x number
---@return number
function C4D.Gain(g, x)
  numbers("Gain", 1, g, x)
  local half = C4D.Bias(1 - g, 2.0 * gm.min(x, 1 - x)) / 2
  return x < 0.5 and half or 1 - half
end

local MIXABLE = arguments.kinds("number", "vec3")

---The value `x` of the way from `a` to `b`, unclamped. Any of the three may be a vec3.
---@param a gamemath.vec3|number
---@param b gamemath.vec3|number
---@param x gamemath.vec3|number
---@return gamemath.vec3
---@overload fun(a: number, b: number, x: number): number
function C4D.Mix(a, b, x)
  arguments.one_of("Mix", 1, a, MIXABLE)
  arguments.one_of("Mix", 2, b, MIXABLE)
  arguments.one_of("Mix", 3, x, MIXABLE)
  return (gm.lerp(a, b, x)) --[[@as gamemath.vec3]]
end

return C4D
