-- `require("gamemath.gamemath")`: the table that the native extension made.
---@type gamemath
local gamemath = rawget(_G, "gamemath")
  or error("gamemath's native extension is not in this engine: fetch the libraries and rebuild", 0)
return gamemath
