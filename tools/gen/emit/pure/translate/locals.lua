-- Gives each value a Lua local. Values that are never needed at once may share one, which removes
-- most copies and keeps a function under Lua's limit of 200.
local text = require("tools.gen.text")

local MOST_LOCALS, LONGEST_NAME = 170, 7

local function is_held(node)
  return node.op ~= "constant" and node.op ~= "symbol" and not node.inline
end

---@return gen.Node[] values in the order in which they were met
---@return table<gen.Node, table<gen.Node, true>> rivals those needed at the same time as each
---@return gen.Node[][] copies
local function find_rivals(body, params)
  local values, rivals, copies, at_end = {}, {}, {}, {}
  local function meet(node)
    if not rivals[node] then
      values[#values + 1], rivals[node] = node, {}
    end
  end
  local function read(user, live)
    for _, node in ipairs(user) do
      if is_held(node) then
        meet(node)
        live[node] = true
      elseif node.inline then
        read(node, live)
      end
    end
  end
  local function write(targets, live, sources)
    for _, target in ipairs(targets) do
      meet(target)
      live[target] = true
    end
    for index, target in ipairs(targets) do
      local source = sources and is_held(sources[index]) and sources[index]
      copies[#copies + 1] = source and { target, source } or nil
      for other in pairs(live) do
        if other ~= target and (other ~= source or text.index_of(targets, other)) then
          rivals[target][other], rivals[other][target] = true, true
        end
      end
    end
    for _, target in ipairs(targets) do
      live[target] = nil
    end
  end
  local function walk(block, live)
    for index = #block, 1, -1 do
      local statement = block[index]
      local kind = statement.kind
      if kind == "if" then
        live = text.copy(walk(statement.yes, text.copy(live)), walk(statement.no, live))
      elseif kind == "block" then
        at_end[statement] = text.copy(live)
        live = walk(statement.body, live)
      elseif kind == "loop" then
        at_end[statement] = live
        live = walk(statement.body, walk(statement.body, {}))
      elseif kind == "leave" or kind == "return" then
        statement.needed_after = at_end[statement.label] or {}
        live = text.copy(statement.needed_after)
      elseif not statement.inline then
        local targets = statement.targets or { not kind and statement or nil }
        write(targets, live, kind == "assign" and statement)
      end
      if not statement.inline then
        read(statement, live)
      end
    end
    return live
  end
  write(params, walk(body, {}))
  return values, rivals, copies
end

---Joins the values that are copied to each other, unless they are rivals.
local function form_groups(values, rivals, copies)
  local groups = {}
  for _, value in ipairs(values) do
    groups[value] = { value }
  end
  local function are_rivals(a, b)
    for _, member in ipairs(a) do
      for _, other in ipairs(b) do
        if rivals[member][other] then
          return true
        end
      end
    end
    return false
  end
  for _, copy in ipairs(copies) do
    local a, b = groups[copy[1]], groups[copy[2]]
    if a ~= b and not are_rivals(a, b) then
      for _, member in ipairs(b) do
        a[#a + 1], groups[member] = member, a
      end
    end
  end
  return groups
end

local function choose_names(order, is_param, rivals, groups, is_reserved, keeps_names)
  local names, all = {}, {}
  for _, value in ipairs(order) do
    if not names[value] then
      local taken, stem = {}, value.name
      for _, member in ipairs(groups[value]) do
        stem = stem or member.name
        for rival in pairs(rivals[member]) do
          taken[names[rival] or ""] = true
        end
      end
      stem = (keeps_names and #(stem or "") <= LONGEST_NAME or is_param[value]) and stem or nil
      local name, count = stem, stem and 1 or 0
      while not name or taken[name] or is_reserved[name] do
        count = count + 1
        name = (stem or "t") .. count
      end
      for _, member in ipairs(groups[value]) do
        names[member] = name
      end
      text.add_once(all, name)
    end
  end
  return names, all
end

---@param body table[]
---@param params gen.Node[]
---@param is_reserved table<string, any>
---@return table<gen.Node, string>? names nil if Lua has too few locals
---@return string[] all those of the parameters first
return function(body, params, is_reserved)
  local values, rivals, copies = find_rivals(body, params)
  local groups, order = form_groups(values, rivals, copies), { unpack(params) }
  local is_param = {}
  for _, param in ipairs(params) do
    is_param[param] = true
  end
  for index = #values, 1, -1 do
    order[#order + 1] = values[index]
  end
  local names, all = choose_names(order, is_param, rivals, groups, is_reserved, true)
  if #all > MOST_LOCALS / 3 then
    names, all = choose_names(order, is_param, rivals, groups, is_reserved, false)
  end
  return #all <= MOST_LOCALS and names or nil, all
end
