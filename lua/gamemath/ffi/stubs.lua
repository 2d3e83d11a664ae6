-- A stub is the lasting face of a function whose wrapper is compiled at its first call.
--
-- Its one upvalue is the wrapper. That gives the number of its results and then them, or else the
-- dispatcher. Only the dispatcher gets a tail call, which leaves an error with the caller's line:
-- a trace may hold no more than 15. No Lua code assigns the upvalue, so traces take it as constant.
local host = require(((...):gsub("ffi%.stubs$", "pure.host")))()
local load, setupvalue, getinfo = host.load, host.debug.setupvalue, host.debug.getinfo
local dump, error = string.dump, error

-- No trace may hold the function that a stub calls until its wrapper exists.
require("jit").off(true, true)

local stubs = {}

local NO_GLOBALS = {}

local STUB = [[
local wrapper
return function(%s)
  local given, %s = wrapper(%s)
  %s
  return given(%s)
end]]

---@param chunk string
---@return function
function stubs.compile(chunk)
  local f, message = load(chunk, "=gamemath", "bt", NO_GLOBALS)
  return f or error(message, 0)
end

---@param prefix string
---@param count string
---@return string
local function numbered(prefix, count)
  local names = {}
  for index = 1, tonumber(count) do
    names[index] = prefix .. index
  end
  return table.concat(names, ", ")
end

---@param shape string such as "3:1,2": 3 arguments ("*" for any number), and 1 or 2 results
---@return string bytecode
local function template_of(shape)
  local arity, counts = shape:match("(.*):(.*)")
  local arguments = arity == "*" and "..." or numbered("a", arity)
  local endings = counts:gsub("(%d+),?", function(count)
    return ("if given == %s then return %s end "):format(count, numbered("r", count))
  end)
  local results = numbered("r", counts == "0" and "1" or counts:match("%d+$"))
  local source = STUB:format(arguments, results, arguments, endings, arguments)
  return dump(stubs.compile(source)(), true)
end

---@param wrapper_for fun(stub: function): function called at a stub's first call
---@return fun(shape: string): function new_stub
function stubs.maker(wrapper_for)
  local templates = {}
  local function first_call(...)
    local stub = getinfo(2, "f").func
    local wrapper = wrapper_for(stub)
    setupvalue(stub, 1, wrapper)
    return wrapper(...)
  end
  return function(shape)
    templates[shape] = templates[shape] or template_of(shape)
    -- LuaJIT counts, compiles and blacklists by prototype, so each stub loads one of its own.
    local stub = stubs.compile(templates[shape])
    setupvalue(stub, 1, first_call)
    return stub
  end
end

return stubs
