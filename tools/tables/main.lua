-- Derives the constants in src/core/tables/ with MPFR: luajit tools/tables/main.lua <folder>
-- The C file that includes a table says what its columns mean.
local mpfr = require("tools.tables.mpfr")
local source = require("tools.tables.source")

-- Enough for the bits of 1/(2π) that the largest double needs.
mpfr.precision = 1536

local real, double, pi = mpfr.real, mpfr.double, mpfr.pi()
local array, constant = source.array, source.constant

---The nearest multiple of 2^-bits.
---@param x Real
---@param bits integer
---@return Real
local function fixed(x, bits)
  return mpfr.rint(x * 2 ^ bits) / 2 ^ bits
end

---@type table<string, fun(): string[]>
local files = {}

function files.trig()
  local step = pi / 64
  local first = fixed(step, 37)
  local second = fixed(step - first, 70)
  return {
    constant("STEPS_PER_RADIAN", 1 / step),
    constant("TRIG_STEP_1", first),
    constant("TRIG_STEP_2", second),
    constant("TRIG_STEP_3", step - first - second),
    array("sine_row SINE_ROWS", 128, function(k)
      -- Cut short, so that the zeros are exact although π is not.
      local sine, cosine = fixed(mpfr.sin(step * k), 200), fixed(mpfr.cos(step * k), 200)
      return { sine, sine - double(sine), mpfr.rint(cosine), cosine - mpfr.rint(cosine) }
    end),
    array("uint64_t TURNS_PER_RADIAN", 20, function(k)
      return source.word(real(2) ^ (64 * k) / (pi * 2))
    end),
  }
end

---The Taylor coefficients of f(t) - t about t = `center`, up to degree 8.
---@param center number
---@param value Real f(center)
---@param sign number
---@param power number where f'(t) = (1 + sign * t^2)^power
---@return Real[]
local function series(center, value, sign, power)
  -- With q = 1 + sign * t^2, the derivative g satisfies q g' = power q' g, term by term.
  local q0, q1, q2 = real(1 + sign * center ^ 2), 2 * sign * center, sign
  local g = { [-1] = real(0), [0] = q0 ^ power }
  local row = { value - center, g[0] - 1 }
  for n = 1, 7 do
    g[n] = (g[n - 1] * q1 * (power - n + 1) + g[n - 2] * q2 * (2 * power - n + 2)) / (q0 * n)
    row[n + 2] = fixed(g[n] / (n + 1), 200)
  end
  return row
end

function files.inverse_trig()
  return {
    constant("HALF_PI_TAIL", pi / 2 - double(pi / 2)),
    array("arc_row ATAN_ROWS", 65, function(k)
      return series(k / 64, mpfr.atan(k / 64), 1, -1)
    end),
    array("arc_row ASIN_ROWS", 33, function(k)
      return series(k / 64, mpfr.asin(k / 64), -1, -0.5)
    end),
  }
end

function files.exp_log()
  local ln2 = mpfr.log(2)
  local step = ln2 / 128
  return {
    constant("EXP_STEPS_PER_UNIT", 1 / step),
    constant("EXP_STEP_HEAD", fixed(step, 42)),
    constant("EXP_STEP_TAIL", step - fixed(step, 42)),
    constant("LN2_HEAD", fixed(ln2, 42)),
    constant("LN2_TAIL", ln2 - fixed(ln2, 42)),
    array("exp_row EXP_ROWS", 128, function(k)
      local power = real(2) ^ (k / 128)
      return { power, power / double(power) - 1 }
    end),
    array("log_row LOG_ROWS", 128, function(k)
      local center = k < 64 and 0.75 + k / 256 or 0.5 + k / 128
      local inverse = fixed(1 / real(center), center < 1 and 7 or 8)
      local log = mpfr.log(1 / inverse)
      return { center, inverse, inverse * center - 1, fixed(log, 42), log - fixed(log, 42) }
    end),
  }
end

function files.decimal()
  return {
    array("uint64_t POWERS_OF_FIVE", 27, function(k)
      return source.word(real(5) ^ k)
    end),
    array("gm_uint128 COARSE_POWERS_OF_TEN", 26, function(k)
      local power = real(10) ^ (27 * (k - 13))
      local scaled = power * real(2) ^ (127 - mpfr.floor(mpfr.log(power) / mpfr.log(2)))
      return { source.word(scaled / 2 ^ 64), source.word(scaled) }
    end),
  }
end

local folder = assert(arg[1], "usage: luajit tools/tables/main.lua <folder>")
for name, parts in pairs(files) do
  local file = assert(io.open(folder .. "/" .. name .. ".inc", "wb"))
  assert(file:write(source.file(parts())))
  assert(file:close())
end
