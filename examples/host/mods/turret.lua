-- A turret that turns towards a target, and fires with a little scatter.
-- luacheck: read globals gm log muzzle, globals update
---@diagnostic disable: lowercase-global, duplicate-set-field

local position, target = gm.vec3(0, 1, 0), gm.vec3(10, 1, 0)
local rotation = gm.quat()
gm.random:seed("turret")

---@param dt number
function update(dt)
  rotation = rotation:slerp(gm.quat.look_rotation(target - position), dt)
  local shot = muzzle(position, rotation) + gm.random:in_ball(0.1)
  log(("fires from %.2f, %.2f, %.2f"):format(shot:unpack()))
end
