-- Every query against brute force over gm.geom, in scenes that keep changing.
local check = require("spec.support.check")
local gm = require("gamemath")
local seeded = require("spec.support.seeded")
local shapes = require("spec.support.shapes")

local IS_SLOW = gm.backend == "lua"
local IDS, ROUNDS = IS_SLOW and 14 or 30, IS_SLOW and 2 or 6
local MASKS =
  { [1] = { true, false, true }, [2] = { false, true, true }, [-1] = { true, true, true } }

local Scene = {}
Scene.__index = Scene

function Scene:vector(size)
  return self.vec(self.random:floats(#self.origin:to_table())) * (size * self.scale)
end

function Scene:point()
  return self.origin + self:vector(#self.origin:to_table() == 2 and 7 or 3.5)
end

function Scene:change()
  local id, action = self.random:int(1, IDS), self.random:int(1, 8)
  local old = self.shapes[id]
  if not old or action == 1 then
    self.shapes[id] = shapes.random(self.random, self:point(), self.scale)
    self.shapes[id].set(self.world, id)
    self.layers[id] = old and self.layers[id] or 1
  elseif action == 2 then
    self.shapes[id] = self.world:remove(id) and nil
  elseif action == 3 then
    self.layers[id] = self.random:int(1, 3)
    self.world:set_layers(id, self.layers[id])
  else
    local offset = self:vector(self.random:pick({ 0.05, 1 }))
    self.shapes[id] = shapes.moved(old, offset)
    self.world:translate(id, offset)
  end
end

function Scene:sees(id, mask)
  return self.shapes[id] and MASKS[mask][self.layers[id]]
end

function Scene:touching(shape, mask, skipped)
  local ids = {}
  for id = 1, IDS do
    local touches = id ~= skipped and self:sees(id, mask) and shapes.depth(shape, self.shapes[id])
    ids[#ids + 1] = touches and id or nil
  end
  return ids
end

-- Calls `test(scene, mask)`, which returns how many things it found, for many states of each scene.
local function in_scenes(dimensions, test)
  local found = 0
  for seed, place in ipairs({ { 1, 0 }, { 0.01, 0 }, { 1e4, 0 }, { 1, 1e6 } }) do
    local vec = gm["vec" .. dimensions]
    local scene = { world = gm.world(dimensions), shapes = {}, layers = {}, vec = vec }
    scene.random, scene.scale, scene.origin = seeded(seed), place[1], vec(place[2])
    scene.tolerance = 1e-9 * place[1] + 1e-14 * place[2]
    setmetatable(scene, Scene)
    for _ = 1, ROUNDS do
      for _ = 1, 2 * IDS do
        scene:change()
      end
      found = found + test(scene, scene.random:pick({ 1, 2, -1, -1 }))
    end
  end
  assert(found > 2 * ROUNDS, "too little was found to tell: " .. found)
end

local function first_hit(scene, mask, origin, dir, limit)
  local first = {}
  for id = 1, IDS do
    if scene:sees(id, mask) then
      local distance, normal = shapes.ray(scene.shapes[id], origin, dir, limit)
      first = distance and distance < (first[1] or math.huge) and { distance, normal, id } or first
    end
  end
  return first
end

-- What gm.geom has a sweep for.
local function sweep_part(body, motion, part)
  local geom, is_sphere = gm.geom, body.r and body.a == body.b
  if part[3] and body.lo then
    return geom.sweep_box_triangle(body.lo, body.hi, motion, part[1], part[2], part[3])
  elseif part[3] then
    return geom.sweep_capsule_triangle(body.a, body.b, body.r, motion, part[1], part[2], part[3])
  elseif part.lo and not part.rotation and body.lo then
    return geom.sweep_box_box(body.lo, body.hi, motion, part.lo, part.hi)
  elseif part.lo and not part.rotation and is_sphere then
    return geom.sweep_sphere_box(body.a, body.r, motion, part.lo, part.hi)
  elseif part.r and part.a == part.b and is_sphere then
    return geom.sweep_sphere_sphere(body.a, body.r, motion, part.a, part.r)
  end
end

local function check_sweep(scene, id, motion, mask)
  local body = scene.shapes[id]
  local fraction, normal, other = scene.world:sweep(id, motion, mask)
  local inside = scene:touching(body, mask, id)
  if inside[1] then
    assert(fraction == 0 and shapes.depth(body, scene.shapes[other]))
    return 0
  end
  for step = 1, 4 do
    local t = (fraction or 1) * step / 4 - 1e-6
    check.same({}, scene:touching(shapes.moved(body, motion * t), mask, id))
  end
  if not fraction then
    return 0
  end
  local pressed = shapes.moved(body, motion * fraction - normal * (1e-6 * scene.scale))
  check.near(1e-6 * scene.scale, shapes.depth(pressed, scene.shapes[other]), 10 * scene.tolerance)
  local first = {}
  for _, part in ipairs(scene.shapes[other].parts) do
    local t, its_normal = sweep_part(body.parts[1], motion, part)
    first = t and t < (first[1] or 2) and { t, its_normal } or first
  end
  check.near(first[1] and first or { fraction, normal }, { fraction, normal }, 1e-4)
  return 1
end

for dimensions = 2, 3 do
  describe("in " .. dimensions .. "D, brute force agrees with", function()
    it("ray", function()
      in_scenes(dimensions, function(scene, mask)
        local hits = 0
        for _ = 1, IDS do
          local origin, dir = scene:point(), scene:vector(1)
          local limit = scene.random:pick({ math.huge, 3 * scene.scale })
          local expected = first_hit(scene, mask, origin, dir, limit)
          local distance, normal, id = scene.world:ray(origin, dir, limit, mask)
          assert.equal(expected[3], id)
          if id then
            check.near(expected[1], distance, 100 * scene.tolerance)
            check.near(expected[2], normal, 1e-6)
            hits = hits + 1
          end
        end
        return hits
      end)
    end)

    it("rays", function()
      in_scenes(dimensions, function(scene, mask)
        local kind, hits = "vec" .. dimensions, 0
        local origins, dirs, limits = gm.array(kind), gm.array(kind), gm.array("float")
        for _ = 1, IDS do
          origins:push(scene:point())
          dirs:push(scene:vector(1))
          limits:push(scene.random:float(0, 9) * scene.scale)
        end
        local endless = scene.world:rays(origins, dirs, nil, mask)
        local limited = scene.world:rays(origins, dirs, limits, mask)
        local fan = scene.world:rays(origins:get(1), dirs, nil, mask)
        local parallel = scene.world:rays(origins, dirs:get(1), nil, mask)
        for i = 1, IDS do
          local from_first = scene.world:ray(origins:get(1), dirs:get(i), nil, mask) or math.huge
          local along_first = scene.world:ray(origins:get(i), dirs:get(1), nil, mask) or math.huge
          check.near(
            { from_first, along_first },
            { fan:get(i), parallel:get(i) },
            1e-5 * scene.scale
          )
          local distance = first_hit(scene, mask, origins:get(i), dirs:get(i))[1] or math.huge
          check.near(distance, endless:get(i), 1e-5 * scene.scale)
          check.same(distance <= limits:get(i) and endless:get(i) or math.huge, limited:get(i))
          hits = hits + (distance < math.huge and 1 or 0)
        end
        return hits
      end)
    end)

    it("in_box and within", function()
      in_scenes(dimensions, function(scene, mask)
        local found = 0
        for _ = 1, IDS / 3 do
          local p, half = scene:point(), scene:vector(2):abs()
          local in_box = scene:touching(shapes.box(p - half, p + half), mask)
          check.same(in_box, scene.world:in_box(p - half, p + half, mask))
          for _, r in ipairs({ 0, half.x }) do
            check.same(
              scene:touching(shapes.capsule(p, p, r), mask),
              scene.world:within(p, r, mask)
            )
          end
          found = found + #in_box
        end
        return found
      end)
    end)

    it("overlapping and pairs", function()
      in_scenes(dimensions, function(scene, mask)
        local firsts, seconds, mask_b = {}, {}, scene.random:pick({ 1, 2, -1 })
        for id = 1, IDS do
          local others = scene.shapes[id] and scene:touching(scene.shapes[id], mask_b, id) or {}
          check.same(others, scene.shapes[id] and scene.world:overlapping(id, mask_b) or {})
          for _, other in ipairs(scene:sees(id, mask) and others or {}) do
            if id < other or not (scene:sees(other, mask) and scene:sees(id, mask_b)) then
              firsts[#firsts + 1], seconds[#seconds + 1] = id, other
            end
          end
        end
        check.same({ firsts, seconds }, { scene.world:pairs(mask, mask_b) })
        return #firsts
      end)
    end)

    it("sweep", function()
      in_scenes(dimensions, function(scene, mask)
        local hits = 0
        for id = 1, IDS do
          if scene.shapes[id] and scene.shapes[id].moves then
            hits = hits + check_sweep(scene, id, scene:vector(5), mask)
          end
        end
        return hits
      end)
    end)

    it("move, which ends inside nothing, wherever it starts", function()
      in_scenes(dimensions, function(scene, mask)
        local contacts = 0
        for id = 1, IDS do
          if scene.shapes[id] and scene.shapes[id].moves then
            local up = id % 2 == 0 and scene.vec.unit_y() or nil
            scene.world:set_walker(id, up, nil, 0.3 * scene.scale)
            local moved, count = scene.world:move(id, scene:vector(3), 1, mask)
            scene.shapes[id], contacts = shapes.moved(scene.shapes[id], moved), contacts + count
            for _, other in ipairs(scene:touching(scene.shapes[id], mask, id)) do
              local slop = scene.scale / (scene.origin.x == 0 and 1024 or 32)
              check.near(0, shapes.depth(scene.shapes[id], scene.shapes[other]), slop)
            end
          end
        end
        return contacts
      end)
    end)
  end)
end
