-- Floors that move: with stacks on them, and those that are one-way.
local check = require("spec.support.check")
local gm = require("gamemath")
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

  it("rises with a floor that is moved, not translated", function()
    local world = stack():set_walker(CRATE)
    check.near(vec2(0, 2), (world:move(CRATE, vec2(0, 2), 1)))
    fall(world, BODY)
    check.near(3, bottom(world, BODY))
  end)

  it("is still in the way of a sweep, and of a crate that was set anew", function()
    local world = stack()
    check.same({ 0, vec2(0, -1), BODY }, { world:sweep(CRATE, UP) })
    world:set_box(CRATE, vec2(-1, 0), vec2(1, 1))
    check.near(vec2(), (world:move(CRATE, vec2(0, 2), 1)))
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
end)
