local check = require("spec.support.check")
local core = require("spec.support.core")
local mpfr = require("tools.tables.mpfr")
local seeded = require("spec.support.seeded")

local INF, NAN, MINUS_ZERO = math.huge, check.NAN, check.NEGATIVE_ZERO
local LARGEST, LEAST_NORMAL, LEAST = 1.7976931348623157e308, 2 ^ -1022, 2 ^ -1074
local SAMPLES = 1000

-- The errors that the reference manual promises, in units in the last place.
local BOUNDS = { sin = 1, cos = 1, tan = 1, exp = 1, log = 1, pow = 1, atan2 = 2 }
BOUNDS.asin, BOUNDS.acos, BOUNDS.expm1 = 1.5, 1.5, 1.5

local function last_place(x)
  return math.max(LEAST, 2 ^ (select(2, math.frexp(x)) - 53))
end

-- Zeros, infinities and NaN must be MPFR's, sign included; anything else is within the bound.
local function check_against_mpfr(name, ...)
  local exact, actual = mpfr[name](...), core["gm_" .. name](...)
  local nearest = mpfr.double(exact)
  local agrees
  if nearest ~= nearest then
    agrees = actual ~= actual
  elseif nearest == 0 or math.abs(nearest) == INF then
    agrees = actual == nearest and 1 / actual == 1 / nearest
  else
    agrees = math.abs(mpfr.double((exact - actual) / last_place(nearest))) < BOUNDS[name]
  end
  if not agrees then
    local arguments = ("%.17g, "):rep(select("#", ...)):format(...):sub(1, -3)
    error(("%s(%s) is %.17g, not %.17g"):format(name, arguments, nearest, actual), 2)
  end
end

local function check_samples(name, ...)
  local random = seeded(#name)
  for _, draw in ipairs({ ... }) do
    for _ = 1, SAMPLES do
      check_against_mpfr(name, draw(random))
    end
  end
end

local function between(lo, hi)
  return function(random)
    return random:float(lo, hi)
  end
end

-- Either sign, and any power of two in the range.
local function sized(lowest, highest)
  return function(random)
    return random:pick({ -1, 1 }) * random:float(1, 2) * 2 ^ random:int(lowest, highest)
  end
end

local function both(first, second)
  return function(random)
    return first(random), second(random)
  end
end

local function with_both_signs(sizes)
  local values = { NAN, 0, MINUS_ZERO }
  for _, size in ipairs(sizes) do
    values[#values + 1] = size
    values[#values + 1] = -size
  end
  return values
end

-- stylua: ignore
local SPECIAL = with_both_signs({
  LEAST, 3 * LEAST, LEAST_NORMAL, 1e-200, 7e-9, 0.0625, 0.5, 1 - 2 ^ -53, 1, 1 + 2 ^ -52, 1.5, 2, 3,
  10, 400, 650, 709.782712893384, 709.7827128933841, 745.1332191019411, 745.1332191019412, 1023,
  1024, 1074, 5e4, 3e9, 2 ^ 53 - 1, 2 ^ 53, 2 ^ 54, 6e18, 2 ^ 63, 1e19, 1e200, LARGEST, INF,
})

-- The doubles n * 2^exponent that are nearest to multiples of π/2, from a continued fraction.
local function hardest_angles(exponent)
  local usual_precision = mpfr.precision
  mpfr.precision = 256 + math.max(exponent, 0)
  local quarters = mpfr.real(2 ^ exponent) / (mpfr.pi() / 2)
  local angles, previous, n = {}, 0, 1
  while n < 2 ^ 53 do
    angles[#angles + 1] = n * 2 ^ exponent
    quarters = 1 / (quarters - mpfr.floor(quarters))
    previous, n = n, previous + n * mpfr.double(mpfr.floor(quarters))
  end
  mpfr.precision = usual_precision
  return angles
end

describe("elementary functions against MPFR", function()
  for _, name in ipairs({ "sin", "cos", "tan" }) do
    it(name .. " of angles of every size", function()
      check_samples(name, between(-7, 7), between(-0.1, 0.1), sized(-40, 33), sized(33, 1023))
    end)

    it(name .. " of the angles nearest to multiples of a quarter turn", function()
      local exponents = { 100, 500, 797, 970 } -- 797 has the nearest of all doubles
      for exponent = -52, 0 do
        exponents[#exponents + 1] = exponent
      end
      for _, exponent in ipairs(exponents) do
        for _, angle in ipairs(hardest_angles(exponent)) do
          check_against_mpfr(name, angle)
          check_against_mpfr(name, -angle)
        end
      end
    end)

    it(name .. " at and between the rows of its table", function()
      for half_steps = -256, 256 do
        check_against_mpfr(name, half_steps * math.pi / 128)
      end
    end)
  end

  for _, name in ipairs({ "asin", "acos" }) do
    it(name, function()
      check_samples(name, between(-1, 1), between(0.49, 0.62), sized(-60, -1), function(random)
        return random:pick({ -1, 1 }) * (1 - 2 ^ random:float(-53, -1))
      end)
    end)
  end

  it("atan2", function()
    local near, wide, any = between(-1, 1), sized(-30, 30), sized(-1074, 1023)
    check_samples("atan2", both(near, near), both(wide, wide), both(any, any))
  end)

  for _, name in ipairs({ "exp", "expm1" }) do
    it(name, function()
      check_samples(name, between(-2, 2), between(-750, 712), between(-746, -700), sized(-60, 5))
    end)
  end

  it("log", function()
    check_samples("log", between(0, 4), between(0.98, 1.02), sized(-1074, 1023), function(random)
      return 1 + sized(-52, -5)(random)
    end)
  end)

  it("pow, up to the results that overflow and underflow", function()
    local function far_power_of(base)
      return function(random)
        local x = math.abs(base(random))
        return x, random:float(-750, 712) / math.log(x)
      end
    end
    check_samples("pow", both(between(0, 10), between(-10, 10)), function(random)
      return random:float(-10, 0), random:int(-40, 40)
    end)
    check_samples("pow", far_power_of(between(0.98, 1.02)), far_power_of(sized(-1074, 1023)))
  end)

  it("zeros, infinities, NaN, subnormals and the ends of each range", function()
    for _, x in ipairs(SPECIAL) do
      for name in ("sin cos tan asin acos exp expm1 log"):gmatch("%S+") do
        check_against_mpfr(name, x)
      end
      for _, y in ipairs(SPECIAL) do
        check_against_mpfr("atan2", x, y)
        check_against_mpfr("pow", x, y)
      end
    end
  end)
end)

describe("elementary functions, exactly", function()
  it("cos_sin has the bits of cos and sin, which are even and odd", function()
    local function check_angle(x)
      local pair = core.gm_cos_sin(x)
      check.same({ core.gm_cos(x), core.gm_sin(x) }, { pair.x, pair.y }, x)
      check.same({ core.gm_cos(-x), -core.gm_sin(-x) }, { pair.x, pair.y }, x)
    end
    local random, draw = seeded(1), sized(-40, 60)
    for _ = 1, SAMPLES do
      check_angle(draw(random))
    end
    for _, x in ipairs(SPECIAL) do
      check_angle(x)
    end
  end)

  it("pow gives every whole power that a double can hold", function()
    for base = 2, 200 do
      local power, n = 1, 0
      while power < 2 ^ 53 do
        check.same(power, core.gm_pow(base, n))
        check.same(n % 2 == 0 and power or -power, core.gm_pow(-base, n))
        power, n = power * base, n + 1
      end
      check.same(base, core.gm_pow(base * base, 0.5))
    end
    for n = -1074, 1023 do
      check.same(mpfr.double(mpfr.pow(2, n)), core.gm_pow(2, n))
    end
  end)

  it("pow(x, 1) is x, and pow(x, 2) is x * x", function()
    local random, draw = seeded(2), sized(-1074, 1023)
    for _ = 1, SAMPLES do
      local x = draw(random)
      check.same({ x, x * x }, { core.gm_pow(x, 1), core.gm_pow(x, 2) })
    end
  end)
end)
