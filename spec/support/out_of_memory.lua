-- Run with too little address space for a gigabyte: running out must leave an array whole.
local gm = require("gamemath")

local matrices = gm.array("mat4", { gm.mat4() })
local function fails_whole(f, ...)
  local ok, message = pcall(f, ...)
  assert(not ok and message:find("not enough memory"), message)
  assert(#matrices == 1 and matrices:get(1) == gm.mat4())
end

fails_whole(matrices.resize, matrices, 2 ^ 24)
fails_whole(gm.mat4.from_trs, gm.vec3(), gm.quat(), gm.array("float", 2 ^ 24), matrices)
assert(#matrices:push(gm.mat4()) == 2)
