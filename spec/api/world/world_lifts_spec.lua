-- Floors that move: with stacks on them, and those that are one-way.
local check = require("spec.support.check")
local gm = require("gamemath")
local seeded = require("spec.support.seeded")
local shapes = require("spec.support.shapes")

local vec2 = gm.vec2
local DT, UP, LIFT, CRATE, BODY = 1 / 60, vec2(0, 1), 1, 2, 3

local function fall(world, ...)
  for _, id in ipairs({ ... }) do
    world:move(id, vec2(0, -0.5), DT)
  end
end

local function bottom(world, id)
  return world:bounds(id).y
end

describe("a walker on a crate", function()
  local function stack()
    local world = gm.world(2):set_box(LIFT, vec2(-3, -1), vec2(3, 0))
    world:set_box(CRATE, vec2(-1, 0), vec2(1, 1)):set_walker(CRATE, UP)
    world:set_box(BODY, vec2(-0.4, 1), vec2(0.4, 3)):set_walker(BODY, UP)
    fall(world, CRATE, BODY)
    return world
  end

  it("rides a lift with it, whichever moves first", function()
    for _, order in ipairs({ { CRATE, BODY }, { BODY, CRATE } }) do
      for _, step in ipairs({ vec2(0, 0.05), vec2(0.02, -0.05), vec2(-0.1, 0.4) }) do
        local world = stack()
        for _ = 1, 20 do
          fall(world:translate(LIFT, step), order[1], order[2])
        end
        fall(world, BODY)
        check.near(step * 20 + vec2(0, 0.5), shapes.center(world, CRATE), 1e-9)
        check.near(step * 20 + vec2(0, 2), shapes.center(world, BODY), 1e-9)
      end
    end
  end)

  it("is in the way of the crate's own motion, unless its layer is left out", function()
    local world = stack():set_walker(CRATE):set_layers(BODY, 2)
    check.same({ 0, vec2(0, -1), BODY }, { world:sweep(CRATE, UP) })
    check.near(vec2(), (world:move(CRATE, vec2(0, 2), 1)))
    check.near(vec2(0, 2), (world:move(CRATE, vec2(0, 2), 1, 1)))
    fall(world, BODY)
    check.near(3, bottom(world, BODY))
  end)

  for name, change in pairs({
    ["is no walker"] = function(world)
      world:set_walker(CRATE):set_walker(BODY)
    end,
    ["is set anew"] = function(world)
      world:set_box(CRATE, world:bounds(CRATE))
    end,
    ["was saved"] = function(world)
      gm.from_plain(gm.to_plain(world)):clone(world)
    end,
  }) do
    it("goes up with a crate that " .. name, function()
      local world = stack()
      for _ = 1, 10 do
        change(world:translate(LIFT, vec2(0, 0.05)))
        fall(world, CRATE, BODY)
      end
      check.near({ vec2(-1, 0.5), vec2(-0.4, 1.5) }, { world:bounds(CRATE), (world:bounds(BODY)) })
    end)
  end

  it("does not squeeze it off a rising lift by landing on it, or by standing on two", function()
    for jump = 1, 20 do
      local world, velocity = stack():set_box(4, vec2(1, 0), vec2(2, 1)), vec2(0, 3 + jump / 10)
      world:set_walker(4, UP):translate(BODY, vec2(0.8, 0))
      fall(world, 4)
      for _ = 1, 40 do
        fall(world:translate(LIFT, vec2(0, 0.05)), CRATE, 4)
        velocity.y = velocity.y - 0.3
        world:move(BODY, velocity, DT)
      end
      check.near({ vec2(-1, 2), vec2(1, 2) }, { world:bounds(CRATE), (world:bounds(4)) })
      check.near(vec2(0.4, 3), (world:bounds(BODY)))
    end
  end)
end)

describe("a crowd that runs and jumps in a shaft", function()
  local FRAMES, COUNT = gm.backend == "lua" and 60 or 600, 5

  -- Gives `test` each body after its move, how far that went, and all the bodies.
  local function romp(seed, is_round, roof, rise, test)
    local random, world, bodies, velocities = seeded(seed), gm.world(2), {}, {}
    world:set_box(11, vec2(-16, -16), vec2(0, 9999)):set_box(12, vec2(96, -16), vec2(112, 9999))
    world:set_box(13, vec2(0, -16), vec2(96, 0)):set_box(14, vec2(0, roof), vec2(96, roof + 16))
    for id = 1, COUNT do
      local foot = vec2(16 * id, 0)
      bodies[id] = is_round and shapes.capsule(foot + 6 * UP, foot + 18 * UP, 6)
        or shapes.box(foot - vec2(6, 0), foot + vec2(6, 24))
      bodies[id].set(world, id)
      world:set_walker(id, UP, nil, 4)
      velocities[id] = vec2()
    end
    for _ = 1, FRAMES do
      world:translate(13, rise * UP)
      for id, velocity in ipairs(velocities) do
        velocity.x = random:int(1, 20) == 1 and random:int(-1, 1) * 90 or velocity.x
        velocity.y = world:ground(id) and random:int(1, 15) == 1 and 400 or velocity.y - 15
        local moved = world:move(id, velocity, DT)
        bodies[id] = shapes.moved(bodies[id], moved)
        test(bodies[id], moved, bodies)
      end
    end
  end

  it("never overlaps, under a low roof", function()
    for seed = 1, 6 do
      romp(seed, seed % 3 > 0, 64, 0, function(body, moved, bodies)
        assert(math.abs(moved.x) < 1.5 * COUNT + 0.1)
        for _, other in ipairs(bodies) do
          assert(other == body or (shapes.depth(body, other) or 0) <= 6 / 1024)
        end
      end)
    end
  end)

  it("is thrown nowhere by a rising floor", function()
    for seed = 1, 6 do
      romp(seed, seed % 2 == 0, 9000, seed / 2, function(_, moved)
        assert(math.abs(moved.x) < 1.5 * COUNT + 0.1)
      end)
    end
  end)
end)

describe("a one-way floor", function()
  local function plank(height, is_walker)
    local world = gm.world(2):set_box(LIFT, vec2(-5, -0.2), vec2(5, 0)):set_one_way(LIFT, UP)
    world:set_capsule(BODY, vec2(3, height + 0.5), vec2(3, height + 1.5), 0.5)
    return world:set_walker(BODY, is_walker and UP or nil)
  end

  it("that is set a little higher each frame keeps what rests on it", function()
    for _, is_walker in ipairs({ true, false }) do
      local world = plank(0, is_walker)
      for frame = 1, 30 do
        fall(world:set_box(LIFT, vec2(-5, frame / 50 - 0.2), vec2(5, frame / 50)), BODY)
        check.near(frame / 50, bottom(world, BODY), 1e-9)
      end
    end
  end)

  it("that tilts keeps a walker", function()
    local world = plank(0, true)
    for frame = 0, 100 do
      world:set_box(LIFT, vec2(-5, -0.2), vec2(5, 0), 0.5 * gm.sin(frame / 10))
      world:move(BODY, vec2(0, -20), DT)
      assert.equal(LIFT, (world:ground(BODY)))
    end
  end)

  it("that is translated twice a frame catches what falls on it", function()
    for height = 1, 50 do
      local world = plank(height / 100, height % 2 == 0)
      for _ = 1, 15 do
        fall(world:translate(LIFT, vec2(0, 0.05)):translate(LIFT, vec2(0.01, 0)), BODY)
      end
      check.near(0.75, bottom(world, BODY), 1e-9)
    end
  end)

  it("catches a body that is set anew before each move", function()
    for height = 1, 50 do
      local world = plank(height / 100, height % 2 == 0)
      fall(world, BODY)
      for _ = 1, 15 do
        local middle = shapes.center(world:translate(LIFT, vec2(0, 0.05)), BODY)
        fall(world:set_capsule(BODY, middle - UP / 2, middle + UP / 2, 0.5), BODY)
      end
      check.near(0.75, bottom(world, BODY), 1e-9)
    end
  end)

  it("takes over a walker from a floor that sinks", function()
    for height = 1, 50 do
      local world = plank(height / 100, true):set_box(CRATE, vec2(2, -1), vec2(4, height / 100))
      fall(world, BODY)
      for _ = 1, 15 do
        fall(world:translate(CRATE, vec2(0, -0.05)):translate(LIFT, vec2(0, 0.05)), BODY)
      end
      check.near(0.75, bottom(world, BODY), 1e-9)
    end
  end)
end)
