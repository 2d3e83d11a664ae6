-- The globals that only some hosts have. A strict host raises at a look for one that it lacks.
-- luacheck: read globals love
---@diagnostic disable: undefined-global

---@param read fun(): any
---@return any
local function optional(read)
  local found, value = pcall(read)
  return found and value or nil
end

-- stylua: ignore
return function()
  return {
    bit = optional(function() return bit32 end) or optional(function() return bit end),
    debug = optional(function() return debug end),
    jit = optional(function() return jit end),
    load = optional(function() return load end),
    love = optional(function() return love end),
    newproxy = optional(function() return newproxy end),
    os = optional(function() return os end),
    rawlen = optional(function() return rawlen end),
  }
end
