-- The baseline: a lean hand-written table class, with no checks. `class.vec3(x, y, z)` and so on.
local setmetatable, sqrt, sin, acos = setmetatable, math.sqrt, math.sin, math.acos

local Vec3, Quat, Mat4 = {}, {}, {}
Vec3.__index, Quat.__index, Mat4.__index = Vec3, Quat, Mat4

-- The parentheses prevent tail calls, which can get a LuaJIT loop blacklisted.
local function vec3(x, y, z)
  return (setmetatable({ x = x, y = y, z = z }, Vec3))
end

function Vec3.__add(a, b)
  return (setmetatable({ x = a.x + b.x, y = a.y + b.y, z = a.z + b.z }, Vec3))
end

function Vec3.__sub(a, b)
  return (setmetatable({ x = a.x - b.x, y = a.y - b.y, z = a.z - b.z }, Vec3))
end

function Vec3.__mul(a, s)
  return (setmetatable({ x = a.x * s, y = a.y * s, z = a.z * s }, Vec3))
end

function Vec3.add_scaled(a, b, s, out)
  out.x, out.y, out.z = a.x + b.x * s, a.y + b.y * s, a.z + b.z * s
  return out
end

function Vec3.dot(a, b)
  return a.x * b.x + a.y * b.y + a.z * b.z
end

function Vec3.cross(a, b)
  return (vec3(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x))
end

function Vec3.length(a)
  return (sqrt(a.x * a.x + a.y * a.y + a.z * a.z))
end

function Vec3.normalize(a)
  local x, y, z = a.x, a.y, a.z
  local length = sqrt(x * x + y * y + z * z)
  return (setmetatable({ x = x / length, y = y / length, z = z / length }, Vec3))
end

local function quat(x, y, z, w)
  return (setmetatable({ x = x, y = y, z = z, w = w }, Quat))
end

function Quat.slerp(a, b, t)
  local cosine, sign = a.x * b.x + a.y * b.y + a.z * b.z + a.w * b.w, 1
  if cosine < 0 then
    cosine, sign = -cosine, -1
  end
  local wa, wb = 1 - t, t
  if cosine < 0.9999999 then
    local angle = acos(cosine)
    local sine = sin(angle)
    wa, wb = sin(wa * angle) / sine, sin(wb * angle) / sine
  end
  wb = wb * sign
  return (quat(a.x * wa + b.x * wb, a.y * wa + b.y * wb, a.z * wa + b.z * wb, a.w * wa + b.w * wb))
end

function Quat.rotate(q, v)
  local qx, qy, qz, w, x, y, z = q.x, q.y, q.z, q.w, v.x, v.y, v.z
  local sx, sy, sz = 2 * (qy * z - qz * y), 2 * (qz * x - qx * z), 2 * (qx * y - qy * x)
  return (
    vec3(
      x + sx * w + qy * sz - qz * sy,
      y + sy * w + qz * sx - qx * sz,
      z + sz * w + qx * sy - qy * sx
    )
  )
end

local function mat4(list)
  return (setmetatable(list, Mat4))
end

-- stylua: ignore
function Mat4.__mul(a, b)
  local a1, a2, a3, a4, a5, a6, a7, a8 = a[1], a[2], a[3], a[4], a[5], a[6], a[7], a[8]
  local a9, a10, a11, a12 = a[9], a[10], a[11], a[12]
  local a13, a14, a15, a16 = a[13], a[14], a[15], a[16]
  local b1, b2, b3, b4, b5, b6, b7, b8 = b[1], b[2], b[3], b[4], b[5], b[6], b[7], b[8]
  local b9, b10, b11, b12 = b[9], b[10], b[11], b[12]
  local b13, b14, b15, b16 = b[13], b[14], b[15], b[16]
  return (setmetatable({
    a1 * b1 + a5 * b2 + a9 * b3 + a13 * b4, a2 * b1 + a6 * b2 + a10 * b3 + a14 * b4,
    a3 * b1 + a7 * b2 + a11 * b3 + a15 * b4, a4 * b1 + a8 * b2 + a12 * b3 + a16 * b4,
    a1 * b5 + a5 * b6 + a9 * b7 + a13 * b8, a2 * b5 + a6 * b6 + a10 * b7 + a14 * b8,
    a3 * b5 + a7 * b6 + a11 * b7 + a15 * b8, a4 * b5 + a8 * b6 + a12 * b7 + a16 * b8,
    a1 * b9 + a5 * b10 + a9 * b11 + a13 * b12, a2 * b9 + a6 * b10 + a10 * b11 + a14 * b12,
    a3 * b9 + a7 * b10 + a11 * b11 + a15 * b12, a4 * b9 + a8 * b10 + a12 * b11 + a16 * b12,
    a1 * b13 + a5 * b14 + a9 * b15 + a13 * b16, a2 * b13 + a6 * b14 + a10 * b15 + a14 * b16,
    a3 * b13 + a7 * b14 + a11 * b15 + a15 * b16, a4 * b13 + a8 * b14 + a12 * b15 + a16 * b16,
  }, Mat4))
end

-- Laplace's expansion by the 2×2 minors of the first two columns (s) and of the last two (t).
-- stylua: ignore
function Mat4.inverse(m)
  local a, b, c, d, e, f, g, h = m[1], m[2], m[3], m[4], m[5], m[6], m[7], m[8]
  local i, j, k, l, n, o, p, q = m[9], m[10], m[11], m[12], m[13], m[14], m[15], m[16]
  local s1, s2, s3 = a * f - b * e, a * g - c * e, a * h - d * e
  local s4, s5, s6 = b * g - c * f, b * h - d * f, c * h - d * g
  local t1, t2, t3 = i * o - j * n, i * p - k * n, i * q - l * n
  local t4, t5, t6 = j * p - k * o, j * q - l * o, k * q - l * p
  local r = 1 / (s1 * t6 - s2 * t5 + s3 * t4 + s4 * t3 - s5 * t2 + s6 * t1)
  return (setmetatable({
    (f * t6 - g * t5 + h * t4) * r, (c * t5 - b * t6 - d * t4) * r,
    (o * s6 - p * s5 + q * s4) * r, (k * s5 - j * s6 - l * s4) * r,
    (g * t3 - e * t6 - h * t2) * r, (a * t6 - c * t3 + d * t2) * r,
    (p * s3 - n * s6 - q * s2) * r, (i * s6 - k * s3 + l * s2) * r,
    (e * t5 - f * t3 + h * t1) * r, (b * t3 - a * t5 - d * t1) * r,
    (n * s5 - o * s3 + q * s1) * r, (j * s3 - i * s5 - l * s1) * r,
    (f * t2 - e * t4 - g * t1) * r, (a * t4 - b * t2 + c * t1) * r,
    (o * s2 - n * s4 - p * s1) * r, (i * s4 - j * s2 + k * s1) * r,
  }, Mat4))
end

return { vec3 = vec3, quat = quat, mat4 = mat4 }
