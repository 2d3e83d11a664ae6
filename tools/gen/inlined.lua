-- The hottest few functions, written again in Lua so that LuaJIT sees through them. Each repeats
-- its C in the same order of operations; spec/front_ends compares the bits.
--
-- A formula gets each argument's components as lists of Lua expressions. It returns the results'
-- components, then statements to run first, then the condition under which the formula holds.
local text = require("tools.gen.text")

---@alias gen.Formula fun(...: string[]): string[], string[]?, string?

---@type table<string, gen.Formula> by C name
local formulas = {}

---@param format string
---@return gen.Formula
local function per_component(format)
  return function(a, b, c)
    return text.map(a, function(_, i)
      return format:format(a[i], b and (b[i] or b[1]), c and (c[i] or c[1]))
    end)
  end
end

local add, sub, mul = per_component("%s + %s"), per_component("%s - %s"), per_component("%s * %s")
local div = per_component("%s / %s")

---@param a string[]
---@param b string[]
---@return string
local function dot(a, b)
  return table.concat(mul(a, b), " + ")
end

---@param a string[]
---@param b string[]
---@return string[]
local function cross(a, b)
  local format = "%s * %s - %s * %s"
  return {
    format:format(a[2], b[3], a[3], b[2]),
    format:format(a[3], b[1], a[1], b[3]),
    format:format(a[1], b[2], a[2], b[1]),
  }
end

---Puts expressions into locals.
---@param prefix string
---@param expressions string[]
---@return string[] names
---@return string statement
local function hold(prefix, expressions)
  local names = text.map(expressions, function(_, i)
    return prefix .. i
  end)
  return names, ("local %s = %s"):format(table.concat(names, ", "), table.concat(expressions, ", "))
end

local SAFE_SQUARE = "square > 1e-290 and square < 1e290"

for size = 2, 4 do
  local vec = ("gm_vec%d_"):format(size)
  formulas[vec .. "add"], formulas[vec .. "sub"] = add, sub
  formulas[vec .. "mul"], formulas[vec .. "div"] = mul, div
  formulas[vec .. "neg"] = per_component("-%s")
  formulas[vec .. "add_scaled"] = per_component("%s + %s * %s")
  formulas[vec .. "dot"] = function(a, b)
    return { dot(a, b) }
  end
  formulas[vec .. "length2"] = function(v)
    return { dot(v, v) }
  end
  formulas[vec .. "length"] = function(v)
    return { "sqrt(square)" }, { "local square = " .. dot(v, v) }, SAFE_SQUARE
  end
  formulas[vec .. "distance2"] = function(a, b)
    local gap, statement = hold("gap", sub(a, b))
    return { dot(gap, gap) }, { statement }
  end
  formulas[vec .. "distance"] = function(a, b)
    local gap, statement = hold("gap", sub(a, b))
    return { "sqrt(square)" }, { statement, "local square = " .. dot(gap, gap) }, SAFE_SQUARE
  end
  formulas[vec .. "normalize"] = function(v)
    local statements = { "local square = " .. dot(v, v), "local length = sqrt(square)" }
    return div(v, { "length" }), statements, SAFE_SQUARE
  end
end

formulas.gm_vec3_cross = cross

function formulas.gm_vec2_cross(a, b)
  return { ("%s * %s - %s * %s"):format(a[1], b[2], a[2], b[1]) }
end

return formulas
