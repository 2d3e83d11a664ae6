-- Polygons for specs and benchmarks, and slow, plain measures of them.
local gm = require("gamemath")

local vec2 = gm.vec2
local polygons = {}

polygons.SCALES = { 1e-200, 1e-6, 1e6, 1e200 }

function polygons.of(coordinates)
  local points = {}
  for i = 1, #coordinates, 2 do
    points[#points + 1] = vec2(coordinates[i], coordinates[i + 1])
  end
  return points
end

function polygons.map(points, f)
  local mapped = {}
  for i, point in ipairs(points) do
    mapped[i] = f(point)
  end
  return mapped
end

function polygons.scaled(points, scale)
  return polygons.map(points, function(p)
    return p * scale
  end)
end

function polygons.moved(points, offset, angle)
  return polygons.map(points, function(p)
    return p:rotate(angle or 0) + offset
  end)
end

-- Iterates over the two ends of each edge.
function polygons.edges(points)
  local i = 0
  return function()
    i = i + 1
    return points[i], points[i % #points + 1]
  end
end

function polygons.turn(a, b, c)
  return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x)
end

function polygons.signed_area(points)
  local sum = 0
  for a, b in polygons.edges(points) do
    sum = sum + a:cross(b) / 2
  end
  return sum
end

-- How often the outline goes around `p`, from the angles that its edges take up.
function polygons.winding(points, p)
  local sum = 0
  for a, b in polygons.edges(points) do
    sum = sum + (a - p):signed_angle(b - p)
  end
  return math.floor(sum / (2 * math.pi) + 0.5)
end

function polygons.outline_distance(points, p)
  local least = math.huge
  for a, b in polygons.edges(points) do
    least = math.min(least, p:distance(gm.geom.closest_on_segment(p, a, b)))
  end
  return least
end

-- Counterclockwise around the origin. With a `least_radius` of 1 it is convex.
function polygons.star(random, count, least_radius)
  local points = {}
  for i = 1, count do
    local angle = (i + random:float(0, 0.45)) * 2 * math.pi / count
    points[i] = vec2.from_angle(angle, random:float(least_radius, 1))
  end
  return points
end

-- The same shape as an editor might write it: from any point, in either direction, with repeated
-- points and points along the edges, and perhaps the first again at the end.
function polygons.exported(random, points)
  local count, start, step = #points, random:int(1, #points), random:pick({ 1, -1 })
  local list = {}
  for i = 0, count - 1 do
    local a, b =
      points[(start + i * step) % count + 1], points[(start + (i + 1) * step) % count + 1]
    list[#list + 1] = a
    list[#list + 1] = random:float() < 0.3 and a or nil
    local parts = random:int(1, 4)
    for part = 1, parts - 1 do
      list[#list + 1] = a:lerp(b, part / parts)
    end
  end
  list[#list + 1] = random:float() < 0.5 and list[1] or nil
  return list
end

-- Teeth along +X, so that a sweep from the left crosses all of them at once.
function polygons.comb(random, count)
  local points = {}
  for y = 0, count / 2 - 2, 2 do
    local tip = random:int(2, 1000)
    for _, p in ipairs(polygons.of({ 1, y, tip, y, tip, y + 1, 1, y + 1 })) do
      points[#points + 1] = p
    end
  end
  points[1].x, points[#points].x = 0, 0
  return points
end

-- A band that winds outward, ten points a turn.
function polygons.spiral(_, count)
  local points = {}
  for i = 1, count / 2 do
    points[i] = vec2.from_angle(i * math.pi / 5, 10 + i)
    points[count + 1 - i] = vec2.from_angle(i * math.pi / 5, 5 + i)
  end
  return points
end

return polygons
