-- Copies Lua lists into C memory without leaving the trace. Longer lists go to the dispatcher.
local ffi = require("ffi")

local type, rawget, istype = type, rawget, ffi.istype
local host = require(((...):gsub("ffi%.lists$", "pure.host")))()
local rawlen = host.rawlen or function(list)
  return #list
end

local MOST_ITEMS = 256

---@class gamemath.ffi.List
---@field span any what the thunk takes
---@field items ffi.cdata*

---@param list any
---@param scratch gamemath.ffi.List
---@return integer? count
local function begin(list, scratch)
  local count = type(list) == "table" and rawlen(list)
  if not count or count > MOST_ITEMS then
    return nil
  end
  scratch.span.count = count
  return count
end

---@param list any
---@param scratch gamemath.ffi.List
---@return boolean
local function copy_numbers(list, scratch)
  local count, items = begin(list, scratch), scratch.items
  for index = 1, count or 0 do
    local x = rawget(list, index)
    if type(x) ~= "number" then
      return false
    end
    items[index - 1] = x
  end
  return count ~= nil
end

---@param ctype ffi.ctype*
---@param size integer
---@return fun(list: any, scratch: gamemath.ffi.List): boolean
local function vector_copier(ctype, size)
  return function(list, scratch)
    local count, items = begin(list, scratch), scratch.items
    if not count or count > 0 and not istype(ctype, rawget(list, 1)) then
      return false
    end
    for index = 1, count do
      local v, at = rawget(list, index), (index - 1) * size
      if not istype(ctype, v) then
        return false
      end
      items[at], items[at + 1] = v.x, v.y
      if size > 2 then
        items[at + 2] = v.z
      end
      if size > 3 then
        items[at + 3] = v.w
      end
    end
    return true
  end
end

---@param ctypes table<string, ffi.ctype*>
---@param list_count integer
---@return fun(): gamemath.ffi.List[] scratch made on demand, one for each list of a thunk
---@return table<string, function> copiers by the items' type; false means that C must decide
return function(ctypes, list_count)
  local span_type = ffi.typeof("struct { double *items; size_t count; }")
  local items_type, lists = ffi.typeof("double[?]"), {}
  local function scratch()
    for number = 1, list_count do
      if not lists[number] then
        local items = items_type(MOST_ITEMS * 4)
        local list = { span = span_type(items, 0), items = items }
        lists[number] = lists[number] or list -- a finalizer may have come first
      end
    end
    return lists
  end
  local copiers = { number = copy_numbers }
  for size = 2, 4 do
    copiers["vec" .. size] = vector_copier(ctypes["vec" .. size], size)
  end
  return scratch, copiers
end
