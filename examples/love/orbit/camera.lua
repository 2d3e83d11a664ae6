-- A camera that circles a point, and eases toward where it is told to go.
local gm = require("gamemath")

---@class OrbitCamera
---@field goal { yaw: number, pitch: number, distance: number, target: gamemath.vec3 }
---@field target gamemath.vec3
---@field distance number
---@field rotation gamemath.quat
---@field position gamemath.vec3
---@field view_projection gamemath.mat4
local Camera = {}
Camera.__index = Camera

---@return OrbitCamera
function Camera.new()
  local goal = { yaw = 0.6, pitch = -0.5, distance = 34, target = gm.vec3() }
  return setmetatable({
    goal = goal,
    target = goal.target:clone(),
    distance = goal.distance,
    rotation = gm.quat.from_yaw_pitch(goal.yaw, goal.pitch),
    position = gm.vec3(),
    view_projection = gm.mat4(),
  }, Camera)
end

---@param yaw number
---@param pitch number
function Camera:turn(yaw, pitch)
  self.goal.yaw = self.goal.yaw + yaw
  self.goal.pitch = gm.clamp(self.goal.pitch + pitch, -1.5, -0.25)
end

---@param factor number
function Camera:zoom(factor)
  self.goal.distance = gm.clamp(self.goal.distance * factor, 12, 70)
end

---@param dt number
---@param aspect number the window's width over its height
function Camera:update(dt, aspect)
  local goal = self.goal
  self.target = gm.exp_decay(self.target, goal.target, 5, dt)
  self.distance = gm.exp_decay(self.distance, goal.distance, 10, dt)
  self.rotation = self.rotation:exp_decay(gm.quat.from_yaw_pitch(goal.yaw, goal.pitch), 14, dt)
  self.position = self.target - self.rotation:forward() * self.distance
  self.view_projection = gm.mat4.perspective(gm.rad(50), aspect, 0.5, 300)
    * gm.mat4.look_at(self.position, self.target)
end

return Camera
