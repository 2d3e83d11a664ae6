-- Numbers of any precision, from MPFR through LuaJIT's FFI. They have the arithmetic operators.
local ffi = require("ffi")

ffi.cdef([[
void mpfr_init2(void *, long);
void mpfr_clear(void *);
int mpfr_set_d(void *, double, int);
double mpfr_get_d(void *, int);
int mpfr_const_pi(void *, int);
]])
local library = ffi.load("mpfr")
local NEAREST = 0

---@class Real
---@operator add(Real|number): Real
---@operator sub(Real|number): Real
---@operator mul(Real|number): Real
---@operator div(Real|number): Real
---@operator pow(Real|number): Real

---`precision` is the bits of each new number. `sin`, `floor` and the rest take Reals or numbers.
---@class mpfr
---@field precision integer
---@field [string] fun(a: Real|number, b?: Real|number): Real
local mpfr = { precision = 128 }

local metatable = { __gc = library.mpfr_clear }
local Real = ffi.typeof("struct { long precision; int sign; long exponent; void *limbs; }")

---@return Real
local function blank()
  local x = Real()
  library.mpfr_init2(x, mpfr.precision)
  return x --[[@as Real]]
end

---@param x Real|number
---@return Real
function mpfr.real(x)
  if type(x) ~= "number" then
    return x
  end
  local real = blank()
  library.mpfr_set_d(real, x, NEAREST)
  return real
end

---The nearest double.
---@param x Real
---@return number
function mpfr.double(x)
  return library.mpfr_get_d(x, NEAREST)
end

---@return Real
function mpfr.pi()
  local pi = blank()
  library.mpfr_const_pi(pi, NEAREST)
  return pi
end

for name in ("sin cos tan asin acos atan exp expm1 log sqrt rint rint_floor"):gmatch("%S+") do
  local symbol = "mpfr_" .. name
  ffi.cdef("int " .. symbol .. "(void *, void *, int);")
  mpfr[name] = function(x)
    local result = blank()
    library[symbol](result, mpfr.real(x), NEAREST)
    return result
  end
end
mpfr.floor = mpfr.rint_floor

for name in ("add sub mul div pow atan2"):gmatch("%S+") do
  local symbol = "mpfr_" .. name
  ffi.cdef("int " .. symbol .. "(void *, void *, void *, int);")
  local function operation(a, b)
    local result = blank()
    library[symbol](result, mpfr.real(a), mpfr.real(b), NEAREST)
    return result
  end
  mpfr[name], metatable["__" .. name] = operation, operation
end
ffi.metatype(Real, metatable)

return mpfr
