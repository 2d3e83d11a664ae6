local gm = require("gamemath")
local U = require("gamemath.compat.scylla")
local check = require("spec.support.check")
local seeded = require("spec.support.seeded")

local vec2, vec3, quat, near = gm.vec2, gm.vec3, gm.quat, check.near
local PI, INF = math.pi, math.huge

describe("compat.scylla", function()
  describe("coordinates", function()
    it("measure 2D angles from +X and 3D ones from +Z", function()
      near({ 5, math.asin(0.8) }, U.CartesianToPolar(vec2(3, 4)))
      near({ 5, math.asin(0.6) }, U.CartesianToPolar(vec3(3, 99, 4)))
      near({ 2, PI / 2, 7 }, U.CartesianToCylindrical(vec3(2, 7, 0)))
      near({ 2, PI / 2, PI / 2 }, U.CartesianToSpherical(vec3(2, 0, 0)))
      near({ 2, 0, PI }, U.CartesianToSpherical(vec3(0, -2, 0)))
      near({ 2, 0, 0 }, U.PolarToCartesian3D(vec2(2, PI / 2)))
    end)

    it("give +pi, never -pi, for a half turn", function()
      near({ 1, PI }, U.CartesianToPolar(-vec2(1, 0)))
      near({ 1, PI }, U.CartesianToPolar(-vec3(0, 0, 1)))
      near({ PI, 0 }, { U.ToSpherical(-vec3(0, 0, 1)) })
    end)

    it("are zeros at the origin", function()
      near({ 0, 0 }, U.CartesianToPolar(vec2()))
      near({ 0, 0, 0 }, U.CartesianToCylindrical(vec3()))
      near({ 0, 0, 0 }, U.CartesianToSpherical(vec3()))
      check.same({ 0, 0, 0 }, U.CartesianToSpherical(vec3(1e-46, 0, 0)))
      near({ 0, 0 }, { U.ToSpherical(vec3()) })
    end)

    it("round-trip", function()
      local random = seeded(1)
      for _ = 1, 100 do
        local v = vec3(random:floats(3, -9, 9))
        near(v.xy, U.PolarToCartesian(U.CartesianToPolar(v.xy)))
        near({ v.x, 0, v.z }, U.PolarToCartesian3D(U.CartesianToPolar(v)))
        near(v, U.CylindricalToCartesian(U.CartesianToCylindrical(v)))
        near(v, U.SphericalToCartesian(U.CartesianToSpherical(v)))
        near(v / v:length(), U.ToCartesian(U.ToSpherical(v)))
      end
    end)

    it("face +Z, yaw toward +X and pitch toward +Y", function()
      check.same({ 0, 0, 1 }, U.ToCartesian(0, 0))
      near({ 1, 0, 0 }, U.ToCartesian(PI / 2, 0))
      near({ 0, PI / 2 }, { U.ToSpherical(vec3(0, 5, 0)) })
      near({ PI / 4, math.asin(3 ^ -0.5) }, { U.ToSpherical(vec3(1.5e308)) })
      local direction = vec3()
      assert(rawequal(direction, U.ToCartesian(0, PI / 2, direction)))
      near({ 0, 1, 0 }, direction)
    end)

    it("wrap angles of many turns", function()
      near(PI, math.abs(U.ToPIRange(7 * PI)))
      near({ -PI / 2, PI, PI }, { U.ToPIRange(3.5 * PI), U.ToPIRange(PI), U.ToPIRange(-PI) })
      check.same(-3, U.ToPIRange(-3))
    end)
  end)

  describe("motion", function()
    it("converges at a constant speed, without overshoot", function()
      near({ 3, -1 }, { U.ConvergeToValue(10, 1, 0.5, 4), U.ConvergeToValue(-10, 1, 0.5, 4) })
      check.same({ 0.1, 1 }, { U.ConvergeToValue(0.1, 3, 1, 50), U.ConvergeToValue(10, 1, 1, 0) })
      check.raises("#4 to 'ConvergeToValue' (must not be negative)", U.ConvergeToValue, 1, 0, 1, -1)
    end)

    it("does not converge while paused or at no speed, however large the other is", function()
      check.same({ 1, 1 }, { U.ConvergeToValue(10, 1, 0, INF), U.ConvergeToValue(10, 1, INF, 0) })
      check.same(10, U.ConvergeToValue(10, 1, 1e-9, INF))
    end)

    it("halves a distance every ln 2 / lambda", function()
      local half_life = math.log(2) / 7
      near(6, U.ExpDecay(10, 2, 7, half_life))
      near(18, U.ExpDecay(10, 2, -7, half_life))
      near({ 1, 2, 3 }, U.ExpDecay(vec3(), vec3(2, 4, 6), 7, half_life))
      near(quat.from_angle_z(0.5), U.ExpDecay(quat(), quat.from_angle_z(1), 7, half_life))
    end)

    it("decays alike at any frame rate", function()
      local journeys = { { 3, 9 }, { vec3(1), vec3(4, 5, 6) }, { quat(), quat(0, 0.8, 0, 0.6) } }
      for _, ends in ipairs(journeys) do
        local value = ends[1]
        for _ = 1, 60 do
          value = U.ExpDecay(value, ends[2], 2, 1 / 60)
        end
        near(U.ExpDecay(ends[1], ends[2], 2, 1), value)
      end
    end)

    it("damps numbers and vectors by one formula", function()
      near({ 0.0559201036, 6.6293865976 }, { U.SmoothDamp(0, 10, 0, 0.3, INF, 1 / 60) }, 1e-10)
      local velocity = vec3()
      local value, returned = U.SmoothDamp(vec3(), vec3(0, 10, 0), velocity, 0.3, INF, 1 / 60)
      near({ { 0, 0.0559201036, 0 }, { 0, 6.6293865976, 0 } }, { value, velocity }, 1e-10)
      assert(rawequal(velocity, returned))
    end)

    it("limits the distance that damping sees to maxSpeed * smoothTime", function()
      near({ U.SmoothDamp(0, 1, 0, 0.5, INF, 0.1) }, { U.SmoothDamp(0, 500, 0, 0.5, 2, 0.1) })
      near(
        { U.SmoothDamp(vec3(), vec3(0.6, 0.8, 0), vec3(), 0.5, INF, 0.1) },
        { U.SmoothDamp(vec3(), vec3(300, 400, 0), vec3(), 0.5, 2, 0.1) }
      )
    end)

    it("stops damping on the target", function()
      near({ 1, 0 }, { U.SmoothDamp(0, 1, 500, 0.3, INF, 0.1) }, 0)
      near({ vec3(1), vec3() }, { U.SmoothDamp(vec3(), vec3(1), vec3(500), 0.3, INF, 0.1) }, 0)
    end)

    it("has a least smoothTime, and stands still when paused", function()
      check.same(
        { U.SmoothDamp(0, 1, 0, 1e-4, INF, 1e-5) },
        { U.SmoothDamp(0, 1, 0, 0, INF, 1e-5) }
      )
      check.same({ 2, 5 }, { U.SmoothDamp(2, 2, 5, 0.3, INF, 0) })
    end)

    it("damps angles across 0/360, unwrapped", function()
      local angle, velocity = 350, 0
      for _ = 1, 300 do
        local previous = angle
        angle, velocity = U.SmoothDampAngle(angle, 10, velocity, 0.2, INF, 1 / 60)
        assert(angle >= previous and angle <= 370)
      end
      near(370, angle, 1e-9)
      assert(U.SmoothDampAngle(10, 350, 0, 0.2, INF, 0.1) < 10)
    end)
  end)

  describe("geometry", function()
    it("flattens, to zero for a vertical vector", function()
      near({ 0.6, 0, 0.8 }, U.FlattenXZ(vec3(3, 9, 4)))
      near({ 3, 0, 4 }, U.FlattenXZRaw(vec3(3, 9, 4)))
      near({ 0, 0, 0 }, U.FlattenXZ(vec3(0, 1, 0)))
      near({ 0, 0, 0 }, U.FlattenXZ(vec3(1e-23, 1, 0)))
      near({ 1, 0, 0 }, U.FlattenXZ(vec3(1e-20, 1, 0)))
    end)

    it("removes roll in place, and keeps +Z where it points", function()
      local rotation = quat.from_euler(0.4, 2, 1, "yxz")
      assert(rawequal(rotation, U.CorrectRotationUp(rotation)))
      near(gm.mat3.from_euler(0.4, 2, 0, "yxz"), gm.mat3.from_quat(rotation))
    end)

    it("falls back to facing +Z when looking straight up or down", function()
      for _, pitch in ipairs({ PI / 2, -PI / 2, math.asin(0.9991) }) do
        near({ 0, 0, 0, 1 }, U.CorrectRotationUp(quat.from_euler(pitch, 1, 2, "yxz")))
      end
      local steep = U.CorrectRotationUp(quat.from_euler(math.asin(0.9989), 1, 2, "yxz"))
      near(-0.9989, steep:rotate(vec3(0, 0, 1)).y)
    end)

    it("snaps ties to even", function()
      near({ 1.5, -1.5, 0 }, U.SnapToGrid(vec3(1.3, -1.3, 0.2), 0.5))
      near({ 0, 2, 2 }, U.SnapToGrid(vec3(0.5, 1.5, 2.5), 1))
      near({ -4, -8 }, U.SnapToGrid(vec2(-5, -7), 2))
      near({ 0, 2 ^ 52 + 1 }, U.SnapToGrid(vec2(0.5 - 2 ^ -54, 2 ^ 52 + 1), 1), 0)
      near({ 1e300, 1 }, U.SnapToGrid(vec2(1e300, 1), 2 ^ -40), 0)
    end)

    it("copies the position for a grid size that is not positive and finite", function()
      local position = vec2(1.3, 2.7)
      for _, size in ipairs({ 0, -1, INF }) do
        check.same(position, U.SnapToGrid(position, size))
        assert(not rawequal(position, U.SnapToGrid(position, size)))
      end
    end)

    it("stays on the segment, even an empty one", function()
      local a, b = vec3(1, 0, 0), vec3(5, 0, 0)
      near({ 2, 0, 0 }, U.ClosestPointOnLine(vec3(2, 3, 4), a, b))
      near(a, U.ClosestPointOnLine(vec3(-9, 3, 4), a, b))
      near(b, U.ClosestPointOnLine(vec3(9, 3, 4), a, b))
      near(a, U.ClosestPointOnLine(vec3(9, 3, 4), a, a))
    end)

    it("does not scale a plane's distance with its normal", function()
      local plane = U.Plane(vec3(0, 10, 0), -3)
      near({ { 0, 1, 0 }, -3 }, { plane.normal, plane.d })
      near({ 1, 3, 2 }, U.ProjectOnPlane(vec3(1, 8, 2), plane))
      near({ 1, 3, 2 }, U.ProjectOnPlane(vec3(1, 3, 2), plane))
    end)

    it("intersects three planes, or gives nil", function()
      local x, y = U.Plane(vec3(2, 0, 0), -1), U.Plane(vec3(0, 1, 0), -2)
      near({ 1, 2, 3 }, U.Intersection3Planes(x, y, U.Plane(vec3(0, 0, -1), 3)))
      assert.is_nil(U.Intersection3Planes(x, y, U.Plane(vec3(-1, 0, 0), 5)))
      assert.is_nil(U.Intersection3Planes(x, y, U.Plane(vec3(1, 1, 0), 0)))
    end)

    it("lists the near corners from the bottom right, counterclockwise", function()
      for _, far in ipairs({ 100, INF }) do
        local corners = U.GetNearPlaneCorners(gm.mat4.perspective(PI / 2, 2, 1, far))
        near({ { 2, -1, -1 }, { 2, 1, -1 }, { -2, 1, -1 }, { -2, -1, -1 } }, corners)
      end
      assert.is_nil(U.GetNearPlaneCorners(gm.mat4() * 0))
    end)
  end)

  describe("numbers", function()
    it("normalize with clamping, to 1 for a degenerate range", function()
      near({ 0, 0.25, 1 }, { U.Normalize(0, 2, 6), U.Normalize(3, 2, 6), U.Normalize(9, 2, 6) })
      near({ 1, 1 }, { U.Normalize(0, 5, 5), U.Normalize(9, 6, 2) })
    end)

    it("denormalize with clamping, exactly at the ends", function()
      check.same({ 3, 0.1 }, { U.Denormalize(-1, 3, 0.1), U.Denormalize(1, 3, 0.1) })
      near({ 3, 6 }, { U.Denormalize(0.25, 2, 6), U.Denormalize(7, 2, 6) })
    end)

    it("raise only positive bases to a power", function()
      near({ 3, 0.125, 0, 0 }, { U.ExpN(9, 0.5), U.ExpN(2, -3), U.ExpN(0, 0), U.ExpN(-2, 2) })
    end)

    it("follow the two S-curves", function()
      near({ 0.75, 0.75 }, { U.Logistic(math.log(3)), U.Logistic(5 + math.log(3) / 2, 2, 5) })
      near({ 0.75, 0.125 }, { U.Sigmoid(1), U.Sigmoid(4, 3, 5) })
      for _, curve in ipairs({ U.Logistic, U.Sigmoid }) do
        check.same({ 0.5, 0.5 }, { curve(3, 9, 3), curve(100, 0) })
        assert(curve(-30) > 0 and curve(30) < 1)
      end
    end)

    it("swap, whatever they are", function()
      assert.same({ "b", 1 }, { U.Swap(1, "b") })
      assert.same({ nil, false }, { U.Swap(false, nil) })
    end)
  end)

  it("refuses overloads that do not exist, and changes nothing", function()
    local velocity = vec3(1)
    check.raises("#2 to 'ExpDecay' (quat expected, got vec3)", U.ExpDecay, quat(), vec3(), 1, 1)
    check.raises("(vec2 or vec3 expected, got vec4)", U.CartesianToPolar, gm.vec4())
    check.raises("#6 to 'SmoothDamp'", U.SmoothDamp, vec3(), vec3(1), velocity, 1, 1)
    check.same({ 1, 1, 1 }, velocity)
  end)
end)
