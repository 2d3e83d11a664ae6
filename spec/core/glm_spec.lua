-- The core's vectors, quaternions, matrices and cameras against GLM, on seeded inputs.
local check = require("spec.support.check")
local core = require("spec.support.core")
local ffi = require("ffi")
local seeded = require("spec.support.seeded")

local SAMPLES = 100

ffi.cdef("int glm_answer(const char *name, const double *arguments, double *results);")
local oracle = ffi.load((os.getenv("GAMEMATH_BUILD") or "build") .. "/glm_oracle.so")

-- The numbers in a list of numbers and structs of doubles.
local function flatten(values)
  local numbers = {}
  for _, value in ipairs(values) do
    if type(value) == "number" then
      numbers[#numbers + 1] = value
    else
      local doubles = ffi.new("double[16]")
      ffi.copy(doubles, value, ffi.sizeof(value))
      for i = 0, ffi.sizeof(value) / 8 - 1 do
        numbers[#numbers + 1] = doubles[i]
      end
    end
  end
  return numbers
end

local function ask_glm(name, values)
  local results, numbers = ffi.new("double[16]"), {}
  local count = oracle.glm_answer(name, ffi.new("double[32]", flatten(values)), results)
  assert(count > 0, "the oracle has no " .. name)
  for i = 1, count do
    numbers[i] = results[i - 1]
  end
  return numbers
end

local function struct(kind, numbers)
  return ffi.new("gm_" .. kind, kind:find("mat") and { numbers } or numbers)
end

-- Makers of arguments: each takes the random stream.

local function between(lo, hi)
  return function(random)
    return random:float(lo, hi)
  end
end

local function filled(kind, count, lo, hi)
  return function(random)
    return struct(kind, random:floats(count, lo or -3, hi or 3))
  end
end

local vec2, vec3, vec4 = filled("vec2", 2), filled("vec3", 3), filled("vec4", 4)
local quat, mat3, mat4 = filled("quat", 4), filled("mat3", 9), filled("mat4", 16)
local angle, blend = between(-7, 7), between(-0.5, 1.5)
local low, high, near, far = between(-5, -1), between(0, 5), between(0.1, 1), between(5, 500)
local stretch = filled("vec3", 3, 0.2, 4)

local function order(random)
  return random:int(0, 5)
end

local function any_far(random)
  return random:pick({ far(random), math.huge })
end

local function trs(random)
  return struct("mat4", ask_glm("mat4_from_trs", { vec3(random), quat(random), stretch(random) }))
end

-- A camera far enough from the origin that every point of `vec3` is in front of it.
local function camera(random)
  local eye = core.gm_vec3_with_length(vec3(random), 10)
  local view = struct("mat4", ask_glm("mat4_look_at", { eye, struct("vec3", {}), vec3(random) }))
  local lens = random:pick({
    ask_glm("mat4_perspective", { random:float(0.5, 2), 1.5, near(random), far(random) }),
    ask_glm("mat4_orthographic", { -4, 5, -3, 2, near(random), far(random) }),
  })
  return struct("mat4", ask_glm("mat4_mul", { struct("mat4", lens), view }))
end

local function viewport(random)
  return struct("vec4", random:pick({ { 10, 20, 800, 600 }, { 0, 600, 800, -600 } }))
end

local pixel = filled("vec2", 2, 0, 600)

local function deep_pixel(random)
  return struct("vec3", { random:float(0, 800), random:float(0, 600), random:float() })
end

-- A function's name and its arguments' makers. `writes` lists the results that go through pointers.
-- q and -q are one rotation, so with `as_matrix` GLM answers a quaternion with its matrix.
local CASES = {
  { "vec2_rotate", vec2, angle },
  { "vec3_angle_between", vec3, vec3 },
  { "vec3_project", vec3, vec3 },
  { "vec3_reflect", vec3, vec3 },
  { "vec3_refract", vec3, vec3, between(0.4, 1) },
  { "vec3_rotate", vec3, vec3, angle },
  { "vec3_slerp", vec3, vec3, blend },
  { "quat_mul", quat, quat },
  { "quat_rotate", quat, vec3 },
  { "quat_inverse", quat },
  { "quat_normalize", quat },
  { "quat_slerp", quat, quat, blend },
  { "quat_nlerp", quat, quat, blend },
  { "quat_from_axis_angle", vec3, angle },
  { "quat_to_axis_angle", quat, writes = { "double" } },
  { "quat_from_to", vec3, vec3 },
  { "quat_look_rotation", vec3, vec3, as_matrix = true },
  { "quat_from_euler", angle, angle, angle, order, as_matrix = true },
  { "quat_to_euler", quat, order, writes = { "double", "double" } },
  { "quat_from_yaw_pitch", angle, angle, angle, as_matrix = true },
  { "quat_from_mat4", trs, as_matrix = true },
  { "mat3_mul", mat3, mat3 },
  { "mat3_mul_vec3", mat3, vec3 },
  { "mat3_transpose", mat3 },
  { "mat3_determinant", mat3 },
  { "mat3_inverse", mat3, writes = { "gm_mat3" } },
  { "mat3_adjugate", mat3 },
  { "mat3_from_quat", quat },
  { "mat3_from_trs", vec2, angle, vec2 },
  { "mat3_translate", mat3, vec2 },
  { "mat3_rotate", mat3, angle },
  { "mat3_scale", mat3, vec2 },
  { "mat4_mul", mat4, mat4 },
  { "mat4_mul_vec4", mat4, vec4 },
  { "mat4_transpose", mat4 },
  { "mat4_determinant", mat4 },
  { "mat4_inverse", mat4, writes = { "gm_mat4" } },
  { "mat4_adjugate", mat4 },
  { "mat4_from_axis_angle", vec3, angle },
  { "mat4_from_euler", angle, angle, angle, order },
  { "mat4_from_trs", vec3, quat, vec3 },
  { "mat4_decompose", trs, writes = { "gm_quat", "gm_vec3" }, as_matrix = true },
  { "mat4_translate", mat4, vec3 },
  { "mat4_rotate", mat4, quat },
  { "mat4_scale", mat4, vec3 },
  { "mat4_transform_point", mat4, vec3 },
  { "mat4_transform_direction", mat4, vec3 },
  { "mat4_inverse_transform_point", trs, vec3, writes = { "gm_vec3" } },
  { "mat4_normal_matrix", mat4 },
  { "mat4_look_at", vec3, vec3, vec3 },
  { "mat4_view", vec3, quat },
  { "mat4_perspective", between(0.1, 3), between(0.5, 3), near, any_far },
  { "mat4_frustum", low, high, low, high, near, far },
  { "mat4_orthographic", low, high, low, high, low, far },
  { "mat4_to_screen", camera, vec3, viewport, writes = { "gm_vec3" } },
  { "mat4_from_screen", camera, deep_pixel, viewport, writes = { "gm_vec3" } },
  { "mat4_screen_ray", camera, pixel, viewport, writes = { "gm_vec3", "gm_vec3" } },
}

local function ask_core(case, values)
  local arguments = { unpack(values) }
  for _, c_type in ipairs(case.writes or {}) do
    arguments[#arguments + 1] = ffi.new(c_type == "double" and "double[1]" or c_type)
  end
  local results = { core["gm_" .. case[1]](unpack(arguments)), unpack(arguments, #values + 1) }
  if type(results[1]) == "boolean" then
    assert(table.remove(results, 1), "no answer")
  end
  for i, result in ipairs(results) do
    if case.as_matrix and ffi.istype("gm_quat", result) then
      results[i] = struct("mat3", ask_glm("mat3_from_quat", { result }))
    end
  end
  return flatten(results)
end

describe("against GLM", function()
  for seed, case in ipairs(CASES) do
    it(case[1], function()
      local random = seeded(seed)
      for sample = 1, SAMPLES do
        local values, size = {}, 1
        for i = 2, #case do
          values[i - 1] = case[i](random)
        end
        local expected = ask_glm(case[1], values)
        for _, x in ipairs(expected) do
          size = math.max(size, math.abs(x))
        end
        check.near(expected, ask_core(case, values), 1e-11 * size, "sample " .. sample)
      end
    end)
  end
end)
