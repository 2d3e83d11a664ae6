-- Seeded shapes for worlds, and what gm.geom says about them by brute force.
--
-- A shape has `set(world, id)`, and its convex `parts`: { lo, hi, rotation? }, { a, b, r } or a
-- list of three corners.
local gm = require("gamemath")

local geom = gm.geom
local shapes = {}

local function turned(rotation, v)
  return type(rotation) == "number" and v:rotate(rotation) or rotation * v
end

local function undone(rotation)
  return type(rotation) == "number" and -rotation or rotation:conjugate()
end

local function rotation_of(box)
  return box.rotation or #box.lo:to_table() == 2 and 0 or gm.quat()
end

-- A point as a box sees it.
local function seen_by(box, p)
  local center = (box.lo + box.hi) / 2
  return box.rotation and center + turned(undone(box.rotation), p - center) or p
end

function shapes.box(lo, hi, rotation)
  local function set(world, id)
    world:set_box(id, lo, hi, rotation)
  end
  return { set = set, parts = { { lo = lo, hi = hi, rotation = rotation } }, moves = not rotation }
end

function shapes.capsule(a, b, r)
  local function set(world, id)
    return a == b and world:set_sphere(id, a, r) or world:set_capsule(id, a, b, r)
  end
  return { set = set, parts = { { a = a, b = b, r = r } }, moves = true }
end

function shapes.polygon(points)
  local corners, parts = geom.triangulate(points), {}
  for i = 1, #corners, 3 do
    parts[#parts + 1] = { points[corners[i]], points[corners[i + 1]], points[corners[i + 2]] }
  end
  local function set(world, id)
    world:set_polygon(id, points)
  end
  return { set = set, parts = parts, is_polygon = true }
end

function shapes.mesh(points, transform)
  local parts, m = {}, transform or gm.mat4()
  for i, point in ipairs(points) do
    local part = parts[math.ceil(i / 3)] or {}
    parts[math.ceil(i / 3)], part[#part + 1] = part, m:transform_point(point)
  end
  local function set(world, id)
    world:set_mesh(id, gm.mesh(points), transform)
  end
  return { set = set, parts = parts }
end

-- The parts of a shape after an offset.
function shapes.moved(shape, offset)
  local parts = {}
  for i, part in ipairs(shape.parts) do
    parts[i] = {}
    for key, value in pairs(part) do
      parts[i][key] = (key == "r" or key == "rotation") and value or value + offset
    end
  end
  return { parts = parts, moves = shape.moves, is_polygon = shape.is_polygon }
end

-- Any kind of shape, of about `size`, near `center`.
function shapes.random(random, center, size)
  local vec = #center:to_table() == 2 and gm.vec2 or gm.vec3
  local function spread(lo)
    return vec(random:floats(#center:to_table(), lo, 1)) * size
  end
  local kind, half, points = random:int(1, 6), spread(0.1), {}
  local rotation = #center:to_table() == 2 and random:float(-3, 3)
    or gm.quat(random:floats(4)):normalize()
  if kind <= 3 then
    return shapes.box(center - half, center + half, kind == 3 and rotation or nil)
  elseif kind <= 5 then
    return shapes.capsule(center, kind == 4 and center or center + spread(-1), half.x)
  elseif #center:to_table() == 2 then
    local count, turn = random:int(4, 11), random:pick({ -2, 2 }) * math.pi
    for i = 1, count do
      points[i] = center + gm.vec2.from_angle(turn * i / count, size * random:float(0.3, 2))
    end
    return shapes.polygon(points)
  end
  for i = 1, 3 * random:int(1, 3) do
    points[i] = gm.vec3(random:floats(3))
  end
  return shapes.mesh(points, gm.mat4.from_trs(center, rotation, spread(0.5) * gm.vec3(2, -2, 2)))
end

local function rank(part)
  return part.lo and 1 or part.r and 2 or 3
end

local function box_overlap(box, q)
  if q.r then
    return geom.overlap_capsule_box(seen_by(box, q.a), seen_by(box, q.b), q.r, box.lo, box.hi)
  elseif not q.lo then
    local a, b, c = seen_by(box, q[1]), seen_by(box, q[2]), seen_by(box, q[3])
    return geom.overlap_box_triangle(box.lo, box.hi, a, b, c)
  end
  local center, half, rotation = (box.lo + box.hi) / 2, (box.hi - box.lo) / 2, rotation_of(box)
  local center2, half2 = (q.lo + q.hi) / 2, (q.hi - q.lo) / 2
  return geom.overlap_oriented_boxes(center, half, rotation, center2, half2, rotation_of(q))
end

local function overlap(p, q)
  if rank(p) > rank(q) then
    return overlap(q, p)
  elseif p.lo then
    return box_overlap(p, q)
  elseif p.r then
    return q.r and geom.overlap_capsule_capsule(p.a, p.b, p.r, q.a, q.b, q.r)
      or not q.r and geom.overlap_capsule_triangle(p.a, p.b, p.r, q[1], q[2], q[3])
  end
  for i = 1, 3 do
    local push = overlap({ a = p[i], b = p[i % 3 + 1], r = 0 }, q)
      or overlap({ a = q[i], b = q[i % 3 + 1], r = 0 }, p)
    if push then
      return push
    end
  end
end

-- How deep two shapes' deepest parts overlap, or nil.
function shapes.depth(a, b)
  local deepest
  for _, p in ipairs(a.parts) do
    for _, q in ipairs(b.parts) do
      local push = overlap(p, q)
      deepest = push and math.max(deepest or 0, push:length()) or deepest
    end
  end
  return deepest
end

local function nearest(shape, cast)
  local least, its_normal
  for _, part in ipairs(shape.parts) do
    local t, normal = cast(part)
    if t and (not least or t < least) then
      least, its_normal = t, normal
    end
  end
  return least, its_normal
end

function shapes.ray(shape, origin, dir, limit)
  return nearest(shape, function(part)
    if part.lo then
      local center, half = (part.lo + part.hi) / 2, (part.hi - part.lo) / 2
      return geom.ray_oriented_box(origin, dir, center, half, rotation_of(part), limit)
    elseif part.r then
      return geom.ray_capsule(origin, dir, part.a, part.b, part.r, limit)
    end
    return geom.ray_triangle(origin, dir, part[1], part[2], part[3], limit)
  end)
end

-- Debian's LuaJIT now and then miscompiles an ipairs over these in the loops below.
local CORNERS = { 0, 1, 3, 0, 3, 2 }

-- Two triangles for each cell of a grid over x and z, as a list of corners.
function shapes.terrain(count, step, height)
  local points = {}
  for i = -count, count - 1 do
    for j = -count, count - 1 do
      for k = 1, #CORNERS do
        local corner = CORNERS[k]
        local x, z = (i + math.floor(corner / 2)) * step, (j + corner % 2) * step
        points[#points + 1] = gm.vec3(x, height(x, z), z)
      end
    end
  end
  return points
end

-- The middle of a shape of a world.
function shapes.center(world, id)
  local lo, hi = world:bounds(id)
  return (lo + hi) / 2
end

return shapes
