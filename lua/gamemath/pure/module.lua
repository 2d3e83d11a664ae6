-- Makes every function, as a chain of tries that ends in the dispatcher, and the module's tables.
-- The twin of src/bind/open.

---@class gamemath.pure.Entry
---@field index integer in gm_entries, from 1
---@field space string
---@field name string
---@field form string f(unction), c(onstructor), m(etamethod), (fiel)d, v(ariadic), or p if it is
---variadic but right only for the last pair
---@field folds? boolean it is variadic
---@field kind? table
---@field own? string|boolean the C name of a function that checks its own arguments
---@field body? function its twin
---@field tries integer how many tail calls lead from `run` to the end of its chain
---@field run function

-- Each `select` copies the arguments, so past this many the dispatcher is quicker.
local MOST_FOLDED = 32

---@param need fun(name: string): any
return function(need)
  local base, layout, fields = need("base"), need("generated.layout"), need("fields")
  local makers = need("generated.formulas")(need("runtime"), need("parts").part, base)

  ---Stands for all the tries but the hottest, so that they load only if they are needed.
  ---@param entry gamemath.pure.Entry
  ---@param last? function
  local function rest_of(entry, last)
    local rest
    return function(...)
      rest = rest or need("chains").of(entry, last)
      return rest(...)
    end
  end

  ---Tries each pair of arguments in turn. The dispatcher starts again if one is not taken.
  ---@param entry gamemath.pure.Entry
  ---@param maker? function of its hottest try
  local function folding(entry, maker)
    local rest = rest_of(entry, function() end)
    local pair, most = maker and maker(rest) or rest, entry.form == "v" and MOST_FOLDED or 2
    entry.tries = 0
    return function(...)
      local count, result, second = select("#", ...), ...
      if count >= 2 and count <= most then
        result = pair(result, second)
        for position = 3, count do
          result = pair(result, (select(position, ...)))
        end
        if result ~= nil then
          return result
        end
      end
      return need("dispatch")(entry, ...)
    end
  end

  -- An empty line stands for an entry that a bundle has left out.
  local entries, metamethods, methods, space, count = {}, {}, {}, "", 0
  for name, form, maker, own in need("generated.entries"):gmatch("(%S*) ?(%a?)(%d*)([%w_]*)\n") do
    if form == "" and name ~= "" then
      space = name:sub(2)
      methods[space] = {}
    else
      count = count + 1
    end
    if form ~= "" then
      local entry = {
        index = count,
        space = space,
        name = name,
        form = form,
        kind = base.kinds[space],
        own = own ~= "" and own or nil,
        tries = 1,
      }
      entry.run = rest_of(entry)
      if fields[own] then
        entry.run, entry.tries = fields[own](entry.run, entry.kind, methods[space]), 2
      end
      maker = makers[tonumber(maker)]
      if form == "v" or form == "p" then
        entry.run, entry.folds = folding(entry, maker), true
      elseif maker then
        entry.run, entry.tries = maker(entry.run), entry.tries + 1
      end
      if name == "__index" and not entry.own then
        entry.tries = entry.tries + 1 -- see methods_first
      end
      methods[space][name] = form == "f" and entry.run or nil
      table.insert(form == "m" and metamethods or entries, entry)
    end
  end

  base.functions = methods[""]

  local function methods_first(entry, own_methods)
    local read = entry.run
    return function(object, key)
      local method = own_methods[key]
      if method then
        return method
      end
      return read(object, key)
    end
  end

  local function next_element(object, index)
    local element = object[index + 1]
    return element and index + 1, element
  end

  -- Lua 5.2's `ipairs` does not ask __index.
  local function elements(object)
    return next_element, object, 0
  end

  for id, metatable in pairs(base.metatables) do
    metatable.__index = methods[layout.kinds[id].space]
  end
  for _, entry in ipairs(metamethods) do
    for id, metatable in pairs(base.metatables) do
      if layout.kinds[id].space == entry.space then
        local indexes_object = entry.name == "__index" and layout.kinds[id].is_object
        metatable[entry.name] = indexes_object and methods_first(entry, methods[entry.space])
          or entry.run
        metatable.__ipairs = indexes_object and elements or metatable.__ipairs
      end
    end
  end

  -- Methods are private copies, so that a script that alters its module alters nobody else's.
  return function()
    local gamemath = {}
    for name, value in pairs(layout.constants) do
      gamemath[name] = value
    end
    for index = #entries, 1, -1 do -- the module's own fields may need its namespaces
      local entry = entries[index]
      local holder = entry.space == "" and gamemath or gamemath[entry.space] or {}
      gamemath[entry.space] = entry.space ~= "" and holder or nil
      if entry.form == "c" then
        setmetatable(holder, { __call = entry.run })
      elseif entry.form == "d" then
        holder[entry.name] = entry.run(gamemath)
      else
        holder[entry.name] = entry.run
      end
    end
    return gamemath
  end
end
