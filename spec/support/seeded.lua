-- Seeded test inputs that are the same on every Lua, and independent of gamemath's own generator.
local Seeded = {}
Seeded.__index = Seeded

local MODULUS = 2147483647

function Seeded:step()
  self.state = self.state * 48271.0 % MODULUS
  return self.state - 1
end

-- A float in [lo, hi), by default [0, 1).
function Seeded:float(lo, hi)
  local unit = (self:step() + self:step() / MODULUS) / MODULUS
  return (lo or 0) + unit * ((hi or 1) - (lo or 0))
end

function Seeded:int(lo, hi)
  return math.floor(self:float(lo, hi + 1))
end

function Seeded:pick(list)
  return list[self:int(1, #list)]
end

-- A list of `count` floats in [lo, hi), by default [-1, 1): `gm.vec3(random:floats(3))`.
function Seeded:floats(count, lo, hi)
  local list = {}
  for i = 1, count do
    list[i] = self:float(lo or -1, hi or 1)
  end
  return list
end

return function(seed)
  return setmetatable({ state = (seed * 69069.0 + 12345) % (MODULUS - 1) + 1 }, Seeded)
end
