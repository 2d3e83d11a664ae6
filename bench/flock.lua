-- A frame of examples/flock.lua beside the same rules on plain numbers, and at ten times the size.
local Flock = require("examples.flock")
local harness = require("bench.harness")

local COUNT, NEIGHBOURS, DT = 10000, 10, 1 / 60

-- A flock bunches up in time, so every contestant starts over after this many frames.
local FRAMES = 8

local function prepare_gamemath(count)
  local flock = Flock.new(count, NEIGHBOURS)
  local positions, velocities = flock.positions:clone(), flock.velocities:clone()
  return function(rounds)
    for _ = 1, rounds do
      positions:clone(flock.positions)
      velocities:clone(flock.velocities)
      for _ = 1, FRAMES do
        flock:update(DT)
      end
    end
    return flock.velocities:dot(velocities):sum()
  end
end

-- Sorts the boids into a dense grid with an empty border, by counting. Cell c holds the boids
-- order[starts[c] + 1] to order[starts[c + 1]].
local function sort_into_cells(s)
  local x, y, cells, starts, order, floor = s.x, s.y, s.cells, s.starts, s.order, math.floor
  local side, per_unit = s.side, 1 / Flock.SIGHT
  for cell = 1, side * side + 1 do
    starts[cell] = 0
  end
  for i = 1, s.count do
    local cell = (floor(y[i] * per_unit) + 1) * side + floor(x[i] * per_unit) + 2
    cells[i], starts[cell] = cell, starts[cell] + 1
  end
  for cell = 2, side * side + 1 do
    starts[cell] = starts[cell] + starts[cell - 1]
  end
  for i = 1, s.count do
    local place = starts[cells[i]]
    order[place], starts[cells[i]] = i, place - 1
  end
end

-- Adds the forces between boid i and those from place `first` to `last`, to both.
local function interact(s, i, first, last)
  local x, y, vx, vy, fx, fy, crowd, order = s.x, s.y, s.vx, s.vy, s.fx, s.fy, s.crowd, s.order
  local own_x, own_y, sight2 = x[i], y[i], Flock.SIGHT * Flock.SIGHT
  local separation, softness, alignment = Flock.SEPARATION, Flock.SOFTNESS, Flock.ALIGNMENT
  for place = first, last do
    local j = order[place]
    local dx, dy = x[j] - own_x, y[j] - own_y
    local distance2 = dx * dx + dy * dy
    if distance2 <= sight2 then
      local pull = 1 - separation / (distance2 + softness)
      local force_x = dx * pull + (vx[j] - vx[i]) * alignment
      local force_y = dy * pull + (vy[j] - vy[i]) * alignment
      fx[i], fy[i], crowd[i] = fx[i] + force_x, fy[i] + force_y, crowd[i] + 1
      fx[j], fy[j], crowd[j] = fx[j] - force_x, fy[j] - force_y, crowd[j] + 1
    end
  end
end

local function plain_frame(s)
  local x, y, vx, vy, fx, fy, crowd = s.x, s.y, s.vx, s.vy, s.fx, s.fy, s.crowd
  local starts, side, size, sqrt = s.starts, s.side, s.size, math.sqrt
  sort_into_cells(s)
  -- Each pair once: the rest of this cell and the next, then three cells of the next row.
  for place = 1, s.count do
    local i = s.order[place]
    local cell = s.cells[i]
    interact(s, i, place + 1, starts[cell + 2])
    interact(s, i, starts[cell + side - 1] + 1, starts[cell + side + 2])
  end
  for i = 1, s.count do
    local share = Flock.AGILITY * DT / crowd[i]
    local new_x, new_y = vx[i] + fx[i] * share, vy[i] + fy[i] * share
    local scale = Flock.SPEED / sqrt(new_x * new_x + new_y * new_y)
    vx[i], vy[i] = new_x * scale, new_y * scale
    x[i], y[i] = (x[i] + vx[i] * DT) % size, (y[i] + vy[i] * DT) % size
    fx[i], fy[i], crowd[i] = 0, 0, 1
  end
end

local function prepare_plain()
  local flock = Flock.new(COUNT, NEIGHBOURS)
  local s = { count = COUNT, size = flock.size, side = math.floor(flock.size / Flock.SIGHT) + 3 }
  for name in ("x y vx vy fx fy crowd cells starts order"):gmatch("%S+") do
    s[name] = {}
  end
  for i = 1, COUNT do
    s.fx[i], s.fy[i], s.crowd[i], s.order[i] = 0, 0, 1, i
  end
  local x, y = flock.positions:component("x"):to_table(), flock.positions:component("y"):to_table()
  local vx = flock.velocities:component("x"):to_table()
  local vy = flock.velocities:component("y"):to_table()
  return function(rounds)
    for _ = 1, rounds do
      for i = 1, COUNT do
        s.x[i], s.y[i], s.vx[i], s.vy[i] = x[i], y[i], vx[i], vy[i]
      end
      for _ = 1, FRAMES do
        plain_frame(s)
      end
    end
    local sum = 0
    for i = 1, COUNT do
      sum = sum + s.vx[i] * vx[i] + s.vy[i] * vy[i]
    end
    return sum
  end
end

local times = harness.compare({
  name = "flock of 10,000, per boid",
  per = COUNT * FRAMES,
  tolerance = 1e-4, -- float32 against doubles
  samples = 7,
  contestants = {
    {
      name = "gamemath",
      prepare = function()
        return prepare_gamemath(COUNT)
      end,
    },
    { name = "plain Lua grid", prepare = prepare_plain, target = { jit = 3 } },
    {
      name = "ten times the boids",
      unchecked = true,
      prepare = function()
        return prepare_gamemath(10 * COUNT)
      end,
    },
  },
})

if times and times["ten times the boids"] > 13 * times.gamemath then
  print("         ten times the boids: target of at most 13x MISSED")
end
