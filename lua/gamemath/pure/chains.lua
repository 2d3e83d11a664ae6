-- For each function, the chain of tries by shape that ends in the dispatcher.
---@diagnostic disable-next-line: deprecated
local has_integers = math.type ~= nil -- luacheck: ignore 143

---@param need fun(name: string): any
return function(need)
  local listing, part = need("generated.chains"), need("parts").part

  local names, parts, home = {}, {}, nil
  for mark, name in listing.cores:gmatch("(=?)(%S*)%s") do
    if mark == "=" then
      home = part(name)
    else
      names[#names + 1] = name
      parts[#names] = home
    end
  end
  local tries_of = {}
  for tries in listing.tries:gmatch("([^,]*),") do
    tries_of[#tries_of + 1] = tries
  end

  local chains, makers = {}, nil

  ---The core function behind a row of gm_thunks, counted from 1.
  ---@param thunk integer
  ---@return table part
  ---@return string name
  function chains.core(thunk)
    return parts[thunk], names[thunk]
  end

  -- A try marked "!" is only for integers, and one marked "#" would bypass mirrors.lua.
  local has_mirrors = need("base").has_mirrors
  local skipped = { ["!"] = not has_integers, ["#"] = has_mirrors }

  ---@param tries string each is "maker:thunk" and perhaps a mark
  local function chain(tries, last)
    local maker, thunk, mark, rest = tries:match("(%d+):(%d+)([!#]?)(.*)")
    if not maker then
      return last, 0
    end
    local other, count = chain(rest, last)
    if skipped[mark] then
      return other, count
    end
    makers = makers or need("generated.shapes")(need("runtime"), part, need("base"))
    return makers[tonumber(maker)](other, chains.core(tonumber(thunk) or 0)), count + 1
  end

  ---An array's `get` or `set`, where an element that a script wrote over is for the dispatcher.
  ---@param entry gamemath.pure.Entry
  local function unless_written(entry)
    local try = chain(tries_of[entry.index], function() end)
    return function(...)
      local array, index = ...
      local result = type(array) == "table" and rawget(array, index) == false and try(...)
      if result then
        return result
      end
      return need("dispatch")(entry, ...)
    end
  end

  ---@param entry gamemath.pure.Entry
  ---@param last? function what to call if no try answers; the dispatcher by default
  ---@return function
  function chains.of(entry, last)
    if has_mirrors and entry.space == "array" and (entry.name == "get" or entry.name == "set") then
      return unless_written(entry)
    end
    local dispatch
    local first, count = chain(tries_of[entry.index], last or function(...)
      dispatch = dispatch or need("dispatch")
      return dispatch(entry, ...)
    end)
    entry.tries = entry.tries + (last and 0 or count)
    return first
  end

  return chains
end
