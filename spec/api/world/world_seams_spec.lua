-- Bodies at edges: where a part's face is hidden by its neighbour, and where a body only just fits.
local check = require("spec.support.check")
local gm = require("gamemath")
local seeded = require("spec.support.seeded")
local shapes = require("spec.support.shapes")

local vec2, vec3 = gm.vec2, gm.vec3
local DT, BODY, UP = 1 / 60, 99, vec3(0, 1, 0)
local SHARE = gm.backend == "lua" and 0.05 or 1

describe("a box at the foot of a ramp", function()
  local function scene(gap, lip)
    local world = gm.world(2):set_box(1, vec2(-9, -1), vec2(9, 0))
    world:set_polygon(2, { vec2(0, 0), vec2(4, 0), vec2(4, 2 + lip), vec2(0, lip) })
    return world:set_box(BODY, vec2(-1 - gap, 0), vec2(-gap, 1))
  end

  it("slides up it, however hard it is pressed down", function()
    local along = vec2(2, 1):normalize()
    for _, lip in ipairs({ 1e-9, 0.4 / 1024 }) do
      for fall = 0, 1.75, 0.25 do
        local velocity = vec2(1, -fall)
        local expected = along * velocity:dot(along)
        check.near(
          { expected, expected },
          { scene(0, lip):move(BODY, velocity, 1), velocity },
          1e-3
        )
      end
    end
  end)

  it("is stopped by a lip of several slops", function()
    check.near(vec2(0.5, 0), (scene(0.5, 2 / 1024):move(BODY, vec2(1, -1), 1)))
  end)
end)

-- No way over ground is steeper than its steepest triangle, whatever the body's shape.
describe("a box on rough float32 ground", function()
  local function cross(seed, far, is_walker)
    local random, heights = seeded(seed), {}
    local points = shapes.terrain(4, 1, function(x, z)
      heights[9 * x + z] = heights[9 * x + z] or random:int(0, 4) / 8
      return heights[9 * x + z]
    end)
    local home, half = vec3(far, 2, 0), random:pick({ 0.25, 0.4, 0.5 })
    local world = gm.world(3):set_mesh(1, gm.mesh(gm.array("vec3", points) + vec3(far, 0, 0)))
    world:set_box(BODY, home - half, home + half):set_walker(BODY, is_walker and UP or nil)
    world:move(BODY, -2 * UP, 1)
    for _ = 1, 10 do
      local back = (home - shapes.center(world, BODY)):round()
      local wish = vec3(back.x + random:int(-3, 3), random:int(-3, -1), back.z + random:int(-3, 3))
      for _ = 1, 20 do
        local moved, count = world:move(BODY, wish:clone(), DT)
        for k = 1, count do
          assert(select(2, world:contact(k)).y > math.sqrt(2 / 3) - 1e-9, "it met a wall")
        end
        assert(not is_walker or (moved - wish * DT).xz:length() < 0.005, "it lost speed")
      end
    end
  end

  it("meets no wall, and keeps its speed as a walker", function()
    for seed = 1, 200 * SHARE do
      cross(seed, seed % 3 == 0 and 0 or 10000, seed % 2 == 0)
    end
  end)

  it("walks past corners that it meets exactly, far from the origin", function()
    for _, scene in ipairs({
      {
        at = vec3(2, 2, 3),
        wish = vec3(3, -0.3, 2),
        "00312324 34423232 12403441 10144101 13141344",
      },
      {
        at = vec3(4, 2, 3.5),
        wish = vec3(2, -0.3, 3),
        "33233122 40103034 44221234 44113424 41413440 43031041 43320303",
      },
    }) do
      local points, far, corners = {}, vec3(10000, 0, 0), { 0, 2, 1, 1, 2, 3 }
      for cell = 0, 7 * math.floor(#scene[1] / 9) - 1 do
        for k = 1, #corners do
          local corner = corners[k]
          local x, z = cell % 7 + corner % 2, math.floor(cell / 7) + math.floor(corner / 2)
          local digit = scene[1]:sub(9 * z + x + 1, 9 * z + x + 1)
          table.insert(points, far + vec3(x, tonumber(digit) / 8, z + 1))
        end
      end
      local world, at = gm.world(3):set_mesh(1, gm.mesh(points)), far + scene.at
      world:set_box(BODY, at - 0.4, at + 0.4):set_walker(BODY, UP):move(BODY, -9 * UP, 1)
      for _ = 1, 45 do
        check.near(scene.wish.xz * DT, world:move(BODY, scene.wish:clone(), DT).xz, 0.005)
      end
    end
  end)
end)

describe("a box that only just fits", function()
  it("walks from the top of a ramp under a lintel", function()
    for _, landing in ipairs({ 0, 0.01 }) do
      local world = gm.world(2)
        :set_polygon(1, { vec2(-4, -3), vec2(0, 0), vec2(9, 0), vec2(9, -3) })
      world:set_box(2, vec2(landing, 1), vec2(9, 2)):set_box(BODY, vec2(-2, 0), vec2(-1, 1))
      world:set_walker(BODY, vec2(0, 1)):move(BODY, vec2(0, -1), 1)
      for _ = 1, 30 do
        check.near(0.07, world:move(BODY, vec2(0.07, -0.01), 1).x, 1e-3)
      end
    end
  end)

  it("slides up a wall whose underside a ramp has closed", function()
    local world = gm.world(2):set_polygon(1, { vec2(-4, -4), vec2(4, 4), vec2(4, -4) })
    world:set_box(2, vec2(0, 1), vec2(9, 9)):set_box(BODY, vec2(-2, -1), vec2(-1, 0))
    check.near(vec2(1, 1.5), (world:move(BODY, vec2(3, 1), 1)), 1e-3)
  end)

  -- Rounding decides which face a body meets at an edge, so each scene starts a hair to each side.
  local function each_hair(vec, test)
    local random = seeded(3)
    for _ = 1, 40 do
      test(vec(random:floats(#vec():to_table())):round() * 1e-10)
    end
  end

  it("slides up a wall that begins where a ramp's tip lets it go no further", function()
    each_hair(vec2, function(hair)
      local world = gm.world(2):set_polygon(1, { vec2(-1, 0), vec2(0, 0), vec2(-1, 0.25) })
      world:set_box(2, vec2(-1, 1), vec2(0, 2)):set_box(3, vec2(1, -9), vec2(2, 9))
      world:set_box(4, vec2(-9, -1), vec2(9, 0)):set_box(BODY, hair, hair + 1)
      check.near(vec2(0, 0.5), (world:move(BODY, vec2(-1.5, 0.5), 1)), 1e-3)
    end)
  end)

  it("slides off the top edge of a ramp, away from a wall", function()
    local a, b, c, depth = vec3(0, -1, 0), vec3(1, -1, 0), vec3(1, 0, 0), vec3(0, 0, 1)
    local ramp = gm.mesh({ a, c, c + depth, a, c + depth, a + depth, b, c, c + depth })
    each_hair(vec3, function(hair)
      local world = gm.world(3):set_mesh(1, ramp):set_box(BODY, hair, hair + 1)
      world:set_box(2, vec3(-1, 0, 0), vec3(0, 1, 1)):set_box(3, vec3(0, 0, -1), vec3(1, 1, 0))
      check.near(vec3(0.2, 0, 0), (world:move(BODY, vec3(0.2, -0.5, -0.2), 1)), 1e-3)
    end)
  end)

  it("drops into a shaft in a corner", function()
    for rim = 1, 3 do
      local world = gm.world(3):set_box(BODY, vec3(0), vec3(1))
      world:set_mesh(rim, gm.mesh({ vec3(1, 0, 1), vec3(1, 0, 3), vec3(3, 0, 1) }))
      world:set_mesh(rim % 3 + 1, gm.mesh({ vec3(1, 9, 1), vec3(1, -9, 1), vec3(1, 0, -9) }))
      world:set_mesh((rim + 1) % 3 + 1, gm.mesh({ vec3(1, 9, 1), vec3(1, -9, 1), vec3(-9, 0, 1) }))
      check.near(vec3(0, -1, 0), (world:move(BODY, vec3(1, -1, 1), 1)), 1e-9)
    end
  end)
end)

describe("a ball that only just fits", function()
  it("keeps its speed into a corridor, as it rolls around the corner", function()
    for _, up in ipairs({ false, UP }) do
      for start = 1, 40 do
        local world = gm.world(3):set_box(1, vec3(-9, -1, -9), vec3(9, 0, 9))
        world:set_box(2, vec3(0, 0, -9), vec3(9, 2, 0)):set_box(3, vec3(-9, 0, 1), vec3(9, 2, 9))
        world:set_sphere(BODY, vec3(-start / 10000, 0.5, 0.5), 0.5):set_walker(BODY, up or nil)
        world:move(BODY, -UP, DT)
        local velocity = vec3(2, -1, -2)
        check.near({ 2, 2 }, { world:move(BODY, velocity, DT).x / DT, velocity.x }, 0.05)
      end
    end
  end)
end)

describe("a walker at a step", function()
  local function scene(x)
    local world = gm.world(2):set_box(1, vec2(-9, -1), vec2(9, 0))
    world:set_box(2, vec2(0, 0), vec2(9, 0.25)):set_box(BODY, vec2(x - 1, 0), vec2(x, 1))
    world:set_walker(BODY, vec2(0, 1), nil, 0.3):move(BODY, vec2(0, -1), DT)
    return world
  end

  it("keeps its speed if a move ends just there", function()
    local velocity = vec2(2, -1)
    scene(-0.25):move(BODY, velocity, 0.125)
    check.same(vec2(2, 0), velocity)
  end)

  it("climbs it along a wall that it presses against", function()
    local world = gm.world(3):set_box(1, vec3(-9, -1, -9), vec3(9, 0, 9))
    world:set_box(2, vec3(1, 0, -9), vec3(9, 0.25, 9)):set_box(3, vec3(-9, 0, 1), vec3(9, 9, 9))
    world:set_box(BODY, vec3(0), vec3(1)):set_walker(BODY, UP, nil, 0.3):move(BODY, -UP, DT)
    local velocity = vec3(0.25, -1, 4)
    local moved = world:move(BODY, velocity, DT)
    check.near({ vec3(0.25 * DT, 0.25, 0), vec3(0.25, 0, 0) }, { moved, velocity })
  end)

  it("climbs it at speed, though a slope or a pit comes next", function()
    local slope = scene(0):set_polygon(3, { vec2(0, 0.25), vec2(9, 0.25), vec2(9, 8) })
    local pit = scene(0):set_box(1, vec2(-9, -1), vec2(0, 0)):set_box(2, vec2(0), vec2(0.1, 0.25))
    for _, world in ipairs({ slope, pit }) do
      local velocity = vec2(2, -1)
      check.near({ 0.25, vec2(2, 0) }, { world:move(BODY, velocity, 1).y, velocity }, 0.01)
      check.near(2, world:move(BODY, velocity, 1).x, 1e-3)
    end
  end)

  it("gains no speed by trying to climb a ball that it slides around", function()
    local random, touches = seeded(8), 0
    for _ = 1, 200 * SHARE do
      local world = gm.world(3):set_box(1, vec3(-9, -1, -9), vec3(9, 0, 9))
      world:set_sphere(2, vec3(1.5, random:float(0, 0.8), random:float(-0.4, 0.4)), 0.4)
      world:set_box(BODY, 0.3 * UP - 0.3, 0.3 * UP + 0.3)
      world:set_walker(BODY, UP, nil, 0.35):move(BODY, -UP, DT)
      for _ = 1, 20 do
        local moved, count = world:move(BODY, vec3(12, -1, 0), DT)
        assert(moved.xz:length() <= 12 * DT + 0.002)
        touches = touches + count - 1
      end
    end
    assert(touches > 200 * SHARE)
  end)

  it("climbs it at less than a slop a move", function()
    check.near(0.25, scene(0):move(BODY, vec2(0.01, -1), DT).y)
  end)
end)

describe("a wedged body", function()
  it("stays where it is, if that is within its slop", function()
    local world = gm.world(2):set_box(1, vec2(-9, -1), vec2(9, 0))
    world:set_polygon(2, { vec2(-9, 2.0085), vec2(9, 1.9905) }):set_sphere(BODY, vec2(0, 1), 1)
    check.near(vec2(), (world:move(BODY, vec2(), DT)), 2 / 1024)
  end)

  it("ends no deeper than its slop, and can always leave", function()
    local random = seeded(5)
    for _ = 1, 300 * SHARE do
      local taper, r = 10 ^ random:float(-4, -1), 0.5
      local floor = shapes.box(vec2(-99, -1), vec2(99, 0))
      local roof = shapes.capsule(vec2(-9, 1 + 9 * taper), vec2(9, 1 - 9 * taper), 0)
      local at = vec2(-8, r)
      local body = random:pick({ shapes.box(at - r, at + r), shapes.capsule(at, at, r) })
      local world = gm.world(2)
      floor.set(world, 1)
      roof.set(world, 2)
      body.set(world, BODY)
      for _ = 1, 8 do
        world:move(BODY, vec2(10 ^ random:float(-2, 1), random:float(-1, 1)), 1)
        local now = shapes.moved(body, shapes.center(world, BODY) - at)
        assert(math.max(shapes.depth(now, floor) or 0, shapes.depth(now, roof) or 0) <= r / 1024)
      end
      check.near(-0.5, world:move(BODY, vec2(-0.5, 0), 1).x, 0.01)
    end
  end)
end)
