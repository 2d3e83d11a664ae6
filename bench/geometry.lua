-- Rays and overlaps, beside the same tests written with the table class. Those are the textbook
-- ones: they give the same results here, but check no arguments and are not watertight.
local class = require("bench.class")
local gm = require("gamemath")
local harness = require("bench.harness")
local seeded = require("spec.support.seeded")

local min, max, huge = math.min, math.max, math.huge
local COUNT = 1000
local TARGET = { ["5.4"] = 5, jit = 1 }

local textbook = {}

---In locals, because with temporary vectors LuaJIT gives up on some of its branches.
---@return number?, table?
function textbook.ray_box(origin, dir, lo, hi, max_distance, out)
  local length = dir:length()
  local rx, ry, rz = length / dir.x, length / dir.y, length / dir.z
  local x1, x2 = (lo.x - origin.x) * rx, (hi.x - origin.x) * rx
  local y1, y2 = (lo.y - origin.y) * ry, (hi.y - origin.y) * ry
  local z1, z2 = (lo.z - origin.z) * rz, (hi.z - origin.z) * rz
  local x, y, z = min(x1, x2), min(y1, y2), min(z1, z2)
  local enter = max(x, y, z, 0)
  if enter > min(max(x1, x2), max(y1, y2), max(z1, z2), max_distance or huge) then
    return nil
  end
  if enter == x then
    out.x, out.y, out.z = dir.x > 0 and -1 or 1, 0, 0
  elseif enter == y then
    out.x, out.y, out.z = 0, dir.y > 0 and -1 or 1, 0
  elseif enter == z then
    out.x, out.y, out.z = 0, 0, dir.z > 0 and -1 or 1
  else
    out.x, out.y, out.z = -1 / rx, -1 / ry, -1 / rz
  end
  return enter, out
end

---Möller and Trumbore's test.
---@return number?, table?
function textbook.ray_triangle(origin, dir, a, b, c, max_distance, out)
  local ab, ac = b - a, c - a
  local p = dir:cross(ac)
  local volume, offset = ab:dot(p), origin - a
  local u = offset:dot(p) / volume
  if volume == 0 or u < 0 or u > 1 then
    return nil
  end
  local q = offset:cross(ab)
  local v = dir:dot(q) / volume
  if v < 0 or u + v > 1 then
    return nil
  end
  local distance = ac:dot(q) / volume * dir:length()
  if distance < 0 or distance > (max_distance or huge) then
    return nil
  end
  local normal = ab:cross(ac):normalize() * (volume > 0 and 1 or -1)
  out.x, out.y, out.z = normal.x, normal.y, normal.z
  return distance, out
end

---@return table?
function textbook.overlap_sphere_box(center, r, lo, hi, out)
  local nearest = class.vec3(
    min(max(center.x, lo.x), hi.x),
    min(max(center.y, lo.y), hi.y),
    min(max(center.z, lo.z), hi.z)
  )
  local offset = center - nearest
  if offset:dot(offset) > r * r then
    return nil
  end
  local distance = offset:length()
  if distance > 0 then
    local push = offset * ((r - distance) / distance)
    out.x, out.y, out.z = push.x, push.y, push.z
    return out
  end
  local down, up = center - lo, hi - center
  local depth = min(down.x, down.y, down.z, up.x, up.y, up.z)
  out.x = depth == up.x and depth + r or depth == down.x and -depth - r or 0
  out.y = depth == up.y and depth + r or depth == down.y and -depth - r or 0
  out.z = depth == up.z and depth + r or depth == down.z and -depth - r or 0
  return out
end

---Shapes near the origin, with rays and spheres of which about a quarter hit.
---@param vec3 fun(x: number, y: number, z: number): any
---@return table[]
local function scenes_for(vec3)
  local random, scenes = seeded(1), {}
  local function point(lo, hi)
    return vec3(random:float(lo, hi), random:float(lo, hi), random:float(lo, hi))
  end
  for i = 1, COUNT do
    local origin = point(-9, 9)
    scenes[i] = {
      origin = origin,
      dir = (point(-2, 2) - origin):normalize(),
      center = point(-2.2, 2.2),
      lo = point(-1.2, -0.4),
      hi = point(0.4, 1.2),
      a = point(-4, 4),
      b = point(-4, 4),
      c = point(-4, 4),
    }
  end
  return scenes
end

---@param name string
---@param loop fun(query: function, scenes: table[], out: any): number
local function compare(name, loop)
  local function contestant(label, query, vec3, target)
    local function prepare()
      return harness.repeating(loop, query, scenes_for(vec3), vec3(0, 0, 0))
    end
    return { name = label, prepare = prepare, target = target }
  end
  harness.compare({
    name = name,
    per = COUNT,
    contestants = {
      contestant("gamemath", gm.geom[name], gm.vec3),
      contestant("class", textbook[name], class.vec3, TARGET),
    },
  })
end

compare("ray_box", function(ray_box, scenes, out)
  local sum = 0
  for i = 1, #scenes do
    local scene = scenes[i]
    local distance = ray_box(scene.origin, scene.dir, scene.lo, scene.hi, nil, out)
    if distance then
      sum = sum + distance + out.y
    end
  end
  return sum
end)

compare("ray_triangle", function(ray_triangle, scenes, out)
  local sum = 0
  for i = 1, #scenes do
    local scene = scenes[i]
    local distance = ray_triangle(scene.origin, scene.dir, scene.a, scene.b, scene.c, nil, out)
    if distance then
      sum = sum + distance + out.y
    end
  end
  return sum
end)

compare("overlap_sphere_box", function(overlap_sphere_box, scenes, out)
  local sum = 0
  for i = 1, #scenes do
    local scene = scenes[i]
    if overlap_sphere_box(scene.center, 0.8, scene.lo, scene.hi, out) then
      sum = sum + 1 + out.y
    end
  end
  return sum
end)
