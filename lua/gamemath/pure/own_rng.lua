-- The generator's functions that need clocks or tables. The twin of those in src/bind/objects.

---@param need fun(name: string): any
return function(need)
  local rt, base, layout = need("runtime"), need("base"), need("generated.layout")
  local c, DATA, VALUE = need("parts").c, base.DATA, 1 + layout.gm_call.values
  local RNG_SIZE = layout.gm_rng.slots

  local own = {}

  local unseeded_count = 0

  ---The clocks tell runs apart, and the address tells Lua states apart.
  local function unseeded_text()
    unseeded_count = unseeded_count + 1
    local os = need("host").os or {}
    local time, clock = os.time and os.time(), os.clock and os.clock()
    return table.concat({ unseeded_count, tostring({}), tostring(time), tostring(clock) }, " ")
  end

  local function seed(call, position, rng)
    local slots = call.slots
    if call.places[position] == nil then
      local text = unseeded_text()
      local words = { c.gm_rng_from_text(rt.characters(text), 1, #text) }
      rt.copy(slots, VALUE, words, 1, RNG_SIZE)
    elseif not c.gm_read_seed(slots, 1, position, slots, VALUE) then
      call:raise()
    end
    rng = rng or need("objects").new(layout.GM_KIND_RNG)
    rt.copy(base.slots_of[rng], DATA, slots, VALUE, RNG_SIZE)
    return rng
  end

  function own.gm_lua_rng_new(call)
    return seed(call, 1)
  end

  function own.gm_lua_rng_seed(call, rng)
    return seed(call, 2, rng)
  end

  local function draw_index(slots, at, length)
    local _, low = c.gm_rng_up_to(slots, at, 0, length - 1)
    return math.floor(low) + 1
  end

  local function check_drawable(call, list, index)
    if rawget(list, index) == nil then
      call:refuse(2, ("list has a hole at index %d"):format(index))
    end
  end

  function own.gm_lua_rng_pick(call, rng, list)
    local length = call:list_length(2)
    if length == 0 then
      call:refuse(2, "list must not be empty")
    end
    rt.copy(call.slots, VALUE, base.slots_of[rng], DATA, RNG_SIZE)
    local index = draw_index(call.slots, VALUE, length)
    check_drawable(call, list, index)
    rt.copy(base.slots_of[rng], DATA, call.slots, VALUE, RNG_SIZE)
    return rawget(list, index)
  end

  function own.gm_lua_rng_shuffle(call, rng, list)
    local length = call:list_length(2)
    for index = 1, length do
      check_drawable(call, list, index)
    end
    for last = length, 2, -1 do
      local other = draw_index(base.slots_of[rng], DATA, last)
      local moved = rawget(list, last)
      rawset(list, last, rawget(list, other))
      rawset(list, other, moved)
    end
    return list
  end

  return own
end
