-- The rockspec, whose builtin backend needs every file listed.
local files = require("tools.gen.files")
local text = require("tools.gen.text")

local TEMPLATE = [[
-- $notice
rockspec_format = "3.0"
package = "gamemath"
version = "scm-1"
source = { url = "git+file://." }
description = {
  summary = "Fast game math with the same results on every platform",
  detailed = "Vectors, quaternions, matrices, smoothing, easing, curves, randomness, geometry "
    .. "and SIMD arrays: a C core under a thin Lua binding.",
  license = "MIT",
  labels = { "gamedev", "math", "love" },
}
dependencies = { "lua >= 5.1, < 5.6" }
build = {
  type = "builtin",
  modules = {
$modules
    ["gamemath.core"] = {
      sources = {
$sources
      },
    },
  },
  platforms = { unix = { modules = { ["gamemath.core"] = { libraries = { "m" } } } } },
  copy_directories = {},
}
]]

---@return gen.Output
return function()
  local modules = text.join(files.list("lua", "%.lua$"), function(path)
    local name = path:match("^lua/(.*)%.lua$"):gsub("/", ".")
    return ('    ["%s"] = "%s",'):format(name, path)
  end, "\n")
  local sources = text.join(files.list("src", "%.c$"), function(path)
    return not path:find("^src/hosts/") and ('        "%s",'):format(path)
  end, "\n")
  local words = { notice = text.NOTICE, modules = modules, sources = sources }
  return { ["rockspec/gamemath-scm-1.rockspec"] = (TEMPLATE:gsub("%$(%a+)", words)) }
end
