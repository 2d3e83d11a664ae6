local check = require("spec.support.check")
local gm = require("gamemath")
local raw = require("gamemath.loader")("gamemath").open_raw()

-- Everything that noise, reductions, selections and the grid give for one set of points.
local function results(kind, count)
  local rng, vec = gm.rng(count), gm[kind]
  local points = rng:fill(gm.array(kind, count), "in_box", vec(-9), vec(9))
  local floats = rng:fill(gm.array("float", count), "normal")
  local all = { points:sum(), { points:bounds() }, { points:nearest(vec(1)) } }
  for i, odd in ipairs({ 0, check.NEGATIVE_ZERO, 3e38, -math.huge, check.NAN }) do
    if 3 * i <= count then
      points:set(3 * i, vec(odd))
      floats:set(3 * i, odd)
      all[#all + 1] = { floats:sum(), { floats:bounds() }, { points:nearest(vec(1)) } }
    end
  end
  local grid, positive = gm.grid(2):build(points), floats:greater(0)
  local lists =
    { positive, points:within(vec(), 7, positive), grid:within(vec(), 2), grid:pairs(2) }
  if kind == "vec3" then
    lists[#lists + 1] = gm.frustum(gm.mat4.perspective(1, 1, 1, 8)):cull(points, floats)
  end
  for _, list in ipairs(lists) do
    all[#all + 1] = list:to_table()
  end
  for _, name in ipairs({ "perlin", "simplex", "value", "fbm", "worley" }) do
    all[#all + 1] = gm.noise[name](points, count):to_table()
  end
  return all
end

describe("#native noise, reductions, selections and the grid", function()
  local lengths = { 2001 }
  for count = 0, 33 do
    lengths[#lengths + 1] = count
  end

  after_each(function()
    raw.use_simd(gm.simd)
  end)

  for _, backend in ipairs({ "sse2", "avx2", "neon" }) do
    if raw.use_simd(backend) then
      it("give the scalar backend's bits on " .. backend, function()
        for _, kind in ipairs({ "vec2", "vec3" }) do
          for _, count in ipairs(lengths) do
            assert.is_true(raw.use_simd("scalar"))
            local expected = results(kind, count)
            raw.use_simd(backend)
            local actual = results(kind, count)
            for k = 1, #expected do
              check.same(expected[k], actual[k], ("result %d of %d %s"):format(k, count, kind))
            end
          end
        end
      end)
    end
  end
  raw.use_simd(gm.simd)
end)
