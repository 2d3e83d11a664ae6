-- An array as a list. The twin of that in src/bind/objects.

---@param need fun(name: string): any
return function(need)
  local base, layout, Call = need("base"), need("generated.layout"), need("call")
  local c, DATA, VALUE = need("parts").c, base.DATA, 1 + layout.gm_call.values

  local own = {}

  function own.gm_lua_array_to_table(call, array, out)
    local memory, list = base.slots_of[array], out or {}
    local element, count = memory.kind.element, memory[DATA + layout.gm_array.count]
    for index = 1, count do
      c.gm_array_read(memory, DATA, index - 1, call.slots, VALUE)
      local is_number = element == layout.GM_KIND_NUMBER
      rawset(list, index, is_number and call.slots[VALUE] or Call.value(element, call.slots, VALUE))
    end
    while rawget(list, count + 1) ~= nil do
      count = count + 1
      rawset(list, count, nil)
    end
    return list
  end

  return own
end
