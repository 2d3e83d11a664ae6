local gm = require("gamemath")
local C4D = require("gamemath.compat.cinema4d")
local check = require("spec.support.check")
local seeded = require("spec.support.seeded")

local vec3, near, PI = gm.vec3, check.near, math.pi

describe("compat.cinema4d", function()
  it("has the constants and converts angles", function()
    near({ PI, 2 * PI, PI / 2 }, { C4D.PI, C4D.PI2, C4D.PI05 })
    near({ math.sqrt(2), math.sqrt(0.5) }, { C4D.SQRT2, C4D.ONESQRT2 })
    near({ 90, PI }, { C4D.Degree(PI / 2), C4D.Radians(180) })
  end)

  it("gives headings in (-pi/2, 3pi/2]", function()
    check.same({ 0, 0, 0 }, C4D.VectorToHPB(vec3(0, 0, 2)))
    near({ PI / 2, 0, 0 }, C4D.VectorToHPB(vec3(-1, 0, 0)))
    near({ PI, 0, 0 }, C4D.VectorToHPB(vec3(0, 0, -1)))
    near({ 1.5 * PI, 0, 0 }, C4D.VectorToHPB(vec3(1, 0, 0)))
    near({ -PI / 4, 0, 0 }, C4D.VectorToHPB(vec3(1, 0, 1)))
    near({ 1.25 * PI, -PI / 4, 0 }, C4D.VectorToHPB(vec3(1, -math.sqrt(2), -1)))
  end)

  it("gives the heading 0 straight up, straight down and for zero", function()
    near({ 0, PI / 2, 0 }, C4D.VectorToHPB(vec3(0, 3, 0)))
    near({ 0, -PI / 2, 0 }, C4D.VectorToHPB(-vec3(0, 3, 0)))
    near({ 0, 0, 0 }, C4D.VectorToHPB(vec3()))
  end)

  it("takes the loops out of a change of angles", function()
    near({ -0.1, 0.2, 0.3 }, C4D.MinimizeAngle(vec3(), vec3(2 * PI - 0.1, 0.2, 0.3 - 4 * PI)))
    near({ 0.1, 1.7, 0.2 }, C4D.MinimizeAngle(vec3(0, 1.5, 0), vec3(0.1 + PI, PI - 1.7, 0.2 - PI)))
    near({ 20 * PI + 1, 0, 0 }, C4D.MinimizeAngle(vec3(20 * PI, 0, 0), vec3(1, 0, 0)))
    check.same({ 0, 0, 0 }, C4D.MinimizeAngle(vec3(PI / 2), vec3()), "the first wins a tie")
  end)

  it("keeps the rotation when it minimizes", function()
    local random = seeded(1)
    local function rotation(hpb)
      return gm.mat3.from_euler(hpb.y, hpb.x, hpb.z, "yxz")
    end
    for _ = 1, 200 do
      local old, new = vec3(random:floats(3, -20, 20)), vec3(random:floats(3, -20, 20))
      local minimized = C4D.MinimizeAngle(old, new)
      near(rotation(new), rotation(minimized))
      assert(minimized:chebyshev(old) <= PI + 1e-12)
    end
  end)

  it("has HSV in 0..1", function()
    near({ 0, 1, 0 }, C4D.HSVToRGB(vec3(1 / 3, 1, 1)))
    near({ 1, 0, 0 }, C4D.HSVToRGB(vec3(1, 1, 1)))
    near({ 2 / 3, 0.5, 0.8 }, C4D.RGBToHSV(vec3(0.4, 0.4, 0.8)))
    near({ 0, 0, 0.5 }, C4D.RGBToHSV(vec3(0.5)))
  end)

  it("points from an endless line to the point", function()
    near({ 0, 3, 4 }, C4D.PointLineDistance(vec3(1, 1, 1), vec3(5, 0, 0), vec3(-20, 4, 5)))
    near({ 1, 2, 3 }, C4D.PointLineDistance(vec3(1, 1, 1), vec3(), vec3(2, 3, 4)))
  end)

  it("floors Modulo, and gives 0 for a zero divisor", function()
    near({ 1.5, 4, -1 }, { C4D.Modulo(7.5, 2), C4D.Modulo(-1, 5), C4D.Modulo(4, -5) })
    near({ 0, 0 }, { C4D.Modulo(3, 0), C4D.Modulo(3.5, 0) })
  end)

  it("counts the bounds of Step and Pulse as inside", function()
    near({ 0, 1, 1 }, { C4D.Step(2, 1.9), C4D.Step(2, 2), C4D.Step(2, 3) })
    for x, expected in pairs({ [0.9] = 0, [1] = 1, [1.5] = 1, [2] = 1, [2.1] = 0 }) do
      near(expected, C4D.Pulse(1, 2, x))
    end
  end)

  it("clamps and ramps with the value last", function()
    near({ 1, 2, 3 }, { C4D.Clamp(1, 3, 0), C4D.Clamp(1, 3, 2), C4D.Clamp(1, 3, 9) })
    near({ 3, 1 }, { C4D.Clamp(3, 1, 2), C4D.Clamp(3, 1, 4) })
    near({ 0, 0.25, 1 }, { C4D.BoxStep(2, 6, 1), C4D.BoxStep(2, 6, 3), C4D.BoxStep(2, 6, 7) })
    near({ 0, 1 }, { C4D.SmoothStep(2, 6, 1), C4D.SmoothStep(2, 6, 7) })
    near(0.15625, C4D.SmoothStep(10, 20, 12.5))
  end)

  it("makes an empty or reversed ramp a step at a", function()
    for _, ramp in ipairs({ C4D.BoxStep, C4D.SmoothStep }) do
      near({ 0, 1, 1 }, { ramp(5, 5, 4), ramp(5, 5, 5), ramp(5, 5, 6) })
      near({ 0, 0, 1 }, { ramp(5, 1, 0), ramp(5, 1, 3), ramp(5, 1, 6) })
    end
  end)

  it("follows the formulas of GammaCorrect, Bias and Gain", function()
    near(0.5, C4D.GammaCorrect(2, 0.25))
    near({ 0.3, 0.04, 4 }, { C4D.Bias(0.3, 0.5), C4D.Bias(0.25, 0.2), C4D.Bias(0.25, 2) })
    near({ 0.08, 0.5, 0.92 }, { C4D.Gain(0.75, 0.2), C4D.Gain(0.75, 0.5), C4D.Gain(0.75, 0.8) })
    near({ 0, 1 }, { C4D.Gain(0.3, 0), C4D.Gain(0.3, 1) })
  end)

  it("mixes numbers and vectors, unclamped", function()
    near(25, C4D.Mix(10, 20, 1.5))
    near({ 1, 2, 3 }, C4D.Mix(vec3(), vec3(2, 4, 6), 0.5))
    near({ 0, 2, 6 }, C4D.Mix(vec3(), vec3(2, 4, 6), vec3(0, 0.5, 1)))
    near({ 10, 15, 20 }, C4D.Mix(10, 20, vec3(0, 0.5, 1)))
  end)
end)
