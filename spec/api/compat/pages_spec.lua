-- The porting pages: every name of each library exists, and has a row with a right native form.
local gm = require("gamemath")
local check = require("spec.support.check")
local page = require("spec.support.porting_page")

local float, int, vector = page.float, page.int, page.vector

local function constant(x)
  return function()
    return x
  end
end

local function plane(random)
  return gm.plane(gm.vec3(random:floats(3)), random:float(-3, 3))
end

local function five_numbers(random)
  return random:floats(5, -9, 9)
end

local function easings()
  local names = "Easing.Linear Easing.Stepped"
  local families = "Quadratic Cubic Quartic Quintic Sine Circular Expo Bounce Back Elastic"
  return names .. " " .. families:gsub("%a+", "Easing.%0.In Easing.%0.Out Easing.%0.InOut")
end

local function members(namespace, names)
  return " " .. names:gsub("%w+", namespace .. ".%0") .. " "
end

local LIBRARIES = {}

LIBRARIES.cinema4d = {
  names = [[PI PI2 PI05 SQRT2 ONESQRT2 Degree Radians MinimizeAngle VectorToHPB HSVToRGB RGBToHSV
    PointLineDistance Modulo Step Pulse Clamp BoxStep SmoothStep GammaCorrect Bias Gain Mix]],
  samples = page.samples({
    ["radians degree"] = float(-400, 400),
    a = float(-0.2, 0.4),
    b = float(0.6, 1.2),
    ["x bias g"] = float(0, 1),
    gamma = float(0.3, 3),
    ["u v w p0 v0 q a1 a2"] = vector("vec3", 3),
    ["hsv rgb"] = vector("vec3", 3, 0, 1),
  }),
}

LIBRARIES.scylla = {
  names = [[CartesianToCylindrical CartesianToPolar CartesianToSpherical ClosestPointOnLine
    ConvergeToValue CorrectRotationUp CylindricalToCartesian Denormalize ExpDecay ExpN FlattenXZ
    FlattenXZRaw GetNearPlaneCorners Intersection3Planes Logistic Normalize Plane PolarToCartesian
    PolarToCartesian3D ProjectOnPlane Sigmoid SmoothDamp SmoothDampAngle SnapToGrid
    SphericalToCartesian Swap ToCartesian ToPIRange ToSpherical]],
  samples = page.samples({
    ["yaw pitch angle velocity distance value x n steepness midpoint"] = float(-5, 5),
    ["target current"] = float(-400, 400),
    ["dt speed lambda smoothTime gridSize"] = float(0.1, 2),
    maxSpeed = float(1, 300),
    min = float(-4, 0),
    max = float(1, 4),
    t = float(-0.5, 1.5),
    p = vector("vec2", 2),
    ["u v w"] = vector("vec3", 3),
    ["q r"] = page.rotation,
    ["plane p0 p1 p2"] = plane,
    view_projection = function()
      return gm.mat4.perspective(1, 1, 1, 10)
    end,
  }),
}

LIBRARIES.unigine = {
  names = [[vec2 vec3 vec4 dvec2 dvec3 dvec4 ivec2 ivec3 ivec4 bvec4 quat mat3 mat4 dmat4
    abs bezier ceil clamp compare conjugate cross dot dot3 floor frac getAngle gradient4 length
    length2 lerp max min npot rcp round saturate sign udiv slerp]],
  samples = page.samples({
    x = float(-5, 5),
    lo = float(-4, 0),
    hi = float(0, 4),
    epsilon = float(2, 9),
    ["k time"] = float(-0.5, 1.5),
    n = int(-20, 100),
    divisor = int(1, 9),
    times = constant({ 0, 0.25, 0.25, 1 }),
    values = constant({ 0, 0.1, 1, 1 }),
    gradient = constant(gm.vec4(-4, -1, 1, 4)),
    ["u v w up"] = vector("vec3", 3),
    ["v4 w4"] = vector("vec4", 4),
    ["iv iw"] = vector("ivec3", 3),
    ["q0 q1"] = page.rotation,
  }),
}

LIBRARIES.phaser = {
  names = [[DEG_TO_RAD EPSILON MAX_SAFE_INTEGER MIN_SAFE_INTEGER PI2 RAD_TO_DEG RND TAU
    RandomDataGenerator Average Bernstein Between CatmullRom CeilTo Clamp DegToRad Difference
    Factorial FloatBetween FloorTo FromPercent GetSpeed IsEven IsEvenStrict Linear LinearXY MaxAdd
    Median MinSub Percent RadToDeg RandomXY RandomXYZ RandomXYZW Rotate RotateAround
    RotateAroundDistance RotateTo RotateVec3 RoundAwayFromZero RoundTo SinCosTableGenerator
    SmootherStep SmoothStep ToXY TransformXY Within Wrap]]
    .. members("Angle", "Between BetweenY BetweenPoints BetweenPointsY CounterClockwise Normalize")
    .. members("Angle", "Reverse Wrap WrapDegrees Random RandomDegrees RotateTo ShortestBetween")
    .. members("Angle", "GetClockwiseDistance GetCounterClockwiseDistance GetShortestDistance")
    .. members(
      "Distance",
      "Between BetweenPoints BetweenPointsSquared Squared Chebyshev Snake Power"
    )
    .. members("Fuzzy", "Equal GreaterThan LessThan Ceil Floor")
    .. members("Pow2", "GetNext IsValue IsSize")
    .. members("Snap", "To Floor Ceil")
    .. members("Interpolation", "Linear Bezier CatmullRom QuadraticBezier CubicBezier")
    .. members("Interpolation", "SmoothStep SmootherStep")
    .. easings(),
  samples = page.samples({
    ["a b x y x1 y1 x2 y2 p0 p1 p2 p3 value amount start angle radians rotation"] = float(-9, 9),
    ["positionX positionY sinAmp cosAmp"] = float(-9, 9),
    ["degrees other"] = float(-900, 900),
    ["current target"] = float(-3, 3),
    ["distance time tolerance gap epsilon scale scaleX scaleY frequency overshoot"] = float(0.5, 6),
    ["t step"] = float(0, 1),
    percent = float(-0.5, 1.5),
    amplitude = float(0.5, 1.4),
    period = float(0.1, 0.5),
    min = int(-6, -1),
    max = int(1, 4),
    upperMax = int(5, 8),
    ["n width height length"] = int(4, 9),
    ["i steps"] = int(1, 4),
    index = int(0, 15),
    place = int(-2, 1),
    ["base pow"] = constant(4),
    ["values seeds"] = five_numbers,
    weights = constant({ 5, 4, 3, 2, 1 }),
    seed = constant("level"),
    ["p q"] = vector("vec2", 2),
    v = vector("vec3", 3),
    v4 = vector("vec4", 4),
    axis = function(random)
      return gm.vec3(random:floats(3)):normalize()
    end,
    rng = function()
      return gm.rng(1)
    end,
    rnd = function()
      return require("gamemath.compat.phaser").RandomDataGenerator({ 1 })
    end,
    saved = function()
      return gm.rng(1):state()
    end,
  }),
}

for _, name in ipairs({ "cinema4d", "phaser", "scylla", "unigine" }) do
  local library, module = LIBRARIES[name], require("gamemath.compat." .. name)

  describe("compat." .. name, function()
    it("has exactly the names of its library", function()
      assert.same(page.set_of(library.names), page.names_in(module))
    end)

    it("has a row on its page for each", function()
      assert.same(page.set_of(library.names), page.names_on(name))
    end)

    for _, row in ipairs(page.rows(name)) do
      it("has the right native form for " .. row.ported, function()
        page.check_row(row, module, library.samples)
      end)
    end

    it("refuses a wrong type for every argument, at the caller's line", function()
      local checked = 0
      for _, row in ipairs(page.rows(name)) do
        local call, list = row.ported:match("^(.-)%((.+)%)$")
        local takes_anything = row.name == "Swap" or row.name:find("^IsEven")
        for from, to in (not takes_anything and list or ""):gmatch("()[%w_]+()") do
          local code = ("(%s(%s print %s))"):format(call, list:sub(1, from - 1), list:sub(to))
          local scope = page.scope(library.samples, 1, module)
          scope.print = print
          local _, message = pcall(page.run, code, scope)
          check.raises("got function", page.run, code, scope)
          assert(message:find('^%[string ".*"%]:1: bad argument #%d to \''), message)
          assert(message:find(row.name:match("%w+$") .. "'", 1, true), message)
          checked = checked + 1
        end
      end
      assert(checked > 30)
    end)
  end)
end

describe("the page on Phaser", function()
  it("has a row for every method of the generator", function()
    local rows = {}
    for _, row in ipairs(page.rows("phaser")) do
      rows[row.name] = true
    end
    for method in pairs(getmetatable(require("gamemath.compat.phaser").RND)) do
      assert(method == "__index" or rows["rnd:" .. method], method)
    end
  end)
end)
