---@meta
-- What host.c gives each mod, for the editor.
-- luacheck: globals gm log muzzle, no unused args

---@type gamemath
gm = require("gamemath")

---Prints its arguments after the mod's name.
---@param ... any
function log(...) end

---The point two units ahead of a ship.
---@param position gamemath.vec3
---@param rotation gamemath.quat
---@return gamemath.vec3
function muzzle(position, rotation) end
