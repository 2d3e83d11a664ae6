-- fuzz.lua calls seed [trace]: calls everything with hostile arguments. It fails on a slow call, an
-- error that is not gamemath's own, or a result of the wrong type; a crash speaks for itself.
-- `trace` prints each call before it is made.
local gm = require("gamemath")
local interface = require("spec.support.interface")

local unpack = unpack or table.unpack

local CALLS, SEED, TRACES = tonumber(arg[1]), tonumber(arg[2]), arg[3] == "trace"
local IS_PLAIN = gm.backend == "lua"
local SLOW_SECONDS = IS_PLAIN and 20 or 2
local MOST_REMEMBERED = 8

local inputs =
  require("spec.robust.hostile.inputs")(gm, SEED, gm.backend == "ffi" and require("gamemath.core"))
local targets = require("spec.robust.hostile.targets")(gm, inputs)
local random = inputs.random

-- The library is compiled once it is hot. Compiling the fuzzer too would only fill the code cache.
if jit then
  jit.off(true, true)
  jit.opt.start("maxtrace=30000", "maxmcode=65536", "maxside=4")
end

local function pack(...)
  return { n = select("#", ...), ... }
end

local USUAL_KINDS = { "number", "number", "number", "vec2", "vec3", "vec3", "vec4", "quat" }
local WILDNESSES = { 0, 0.1, 0.3, 0.7 }

-- Without a signature, it guesses the kinds, and remembers the guesses that were answered.
local function guess_kinds(target)
  if target.answered and random:float() < 0.8 then
    return random:pick(target.answered)
  end
  local kinds, usual = {}, random:pick(USUAL_KINDS)
  for position = 1, random:int(0, 7) do
    local roll = random:float()
    kinds[position] = roll < 0.6 and usual
      or random:pick(roll < 0.85 and inputs.likely_kinds or inputs.kinds)
  end
  if target.owner then
    kinds[2] = random:float() < 0.3 and random:pick({ "string", "integer" }) or kinds[2] or "nil"
    kinds[1] = kinds[1] or "nil"
    kinds[random:float() < 0.8 and 1 or 2] = target.owner
  end
  return kinds
end

local function make_arguments(target)
  local signature = target.signatures and random:pick(target.signatures)
  local is_guess = not signature or signature.runs == "unchecked" and random:float() < 0.5
  local plan = is_guess and guess_kinds(target) or signature.params
  local arguments = { n = #plan }
  for position, item in ipairs(plan) do
    if is_guess then
      arguments[position] = inputs:of(item)
    else
      arguments[position] = inputs:fitting(item)
    end
  end
  while random:float() < 0.25 do
    local position = random:int(1, arguments.n + 1)
    arguments.n = math.max(arguments.n, position)
    if random:float() < 0.3 then
      arguments[position] = arguments[random:int(1, arguments.n)]
    else
      arguments[position] = inputs:any()
    end
  end
  return arguments, is_guess and plan
end

-- LuaJIT keeps its other types in the payloads of NaNs, so a stray NaN is no number to it.
local function holds_numbers(x)
  local kind = gm.type(x)
  if kind == "array" then
    for i = 1, math.min(#x, 9) do
      local element = x:get(i)
      if type(element) ~= "number" and not (gm.type(element) and holds_numbers(element)) then
        return false
      end
    end
  end
  for i = 1, interface.COUNTS[kind] or 0 do
    if type(x[i]) ~= "number" then
      return false
    end
  end
  return true
end

local function kind_of(x)
  return gm.type(x) or type(x)
end

-- The names that `kind_of` may give for a result, as a set.
local function names_for(result)
  local names = { ["nil"] = result.optional, table = result.list }
  for _, kind in ipairs(result.accepts or { result.kind }) do
    local name = kind:gsub("^.*_(array)$", "%1"):gsub("^.*_(track)$", "%1")
    names[name:gsub("_%dd$", ""):gsub("integer", "number")] = true
  end
  return names
end

local function may_give(signature, outcome)
  for index, result in ipairs(signature.results) do
    local kind = kind_of(outcome[index + 1])
    result.names = result.names or names_for(result)
    if not (result.names[kind] or result.names.other) then
      return false
    elseif kind == "nil" then
      return true
    end
  end
  return true
end

local function fault_of(target, outcome)
  if not outcome[1] then
    local is_clear = type(outcome[2]) == "string"
      and (target.origin ~= "native" or outcome[2]:find("bad arguments? [#t]"))
    return not is_clear and "an unclear error" or nil
  end
  for i = 2, outcome.n do
    if not holds_numbers(outcome[i]) then
      return "a result with a component that is no number"
    end
  end
  if target.origin ~= "native" then
    return nil
  end
  for _, signature in ipairs(target.signatures) do
    if may_give(signature, outcome) then
      return nil
    end
  end
  return "a result of the wrong type"
end

local function describe(things)
  local parts = {}
  for i = 1, things.n do
    local x = things[i]
    parts[i] = gm.type(x) == "array" and ("%s array of %d"):format(x:kind(), #x)
      or tostring(x):sub(1, 200)
  end
  return "(" .. table.concat(parts, ", ") .. ")"
end

local function remember(target, kinds)
  target.answered = target.answered or {}
  local answered = target.answered
  answered[#answered < MOST_REMEMBERED and #answered + 1 or random:int(1, MOST_REMEMBERED)] = kinds
end

local function has_object(arguments)
  for i = 1, arguments.n do
    local kind = gm.type(arguments[i])
    if kind == "array" or kind == "indices" or kind == "grid" then
      return true
    end
  end
  return false
end

io.stdout:setvbuf("line")
local answers, slowest, slowest_name, faults = 0, 0, "", {}

local function finish_call(...)
  inputs.is_calling = false
  return pack(...)
end

local function call(number, target)
  inputs.wildness = random:pick(WILDNESSES)
  if number % 8 == 0 then
    inputs:refresh(random:pick(inputs.own_kinds))
  end
  local arguments, guessed = make_arguments(target)
  if TRACES then
    io.stderr:write(number, " ", target.name, describe(arguments), "\n")
  end
  local start = os.clock()
  inputs.in_use = arguments
  -- Plain Lua cannot keep a finalizer out of a call.
  if not IS_PLAIN and has_object(arguments) and random:float() < 0.5 then
    inputs:plant_finalizers()
  end
  inputs.is_calling = true
  local outcome = finish_call(pcall(target.f, unpack(arguments, 1, arguments.n)))
  local seconds = os.clock() - start

  local fault = seconds > SLOW_SECONDS and "a slow call" or fault_of(target, outcome)
  if fault and not faults[target.name] then
    faults[target.name] = true
    print(
      ("call %d is %s: %s%s gave %s"):format(
        number,
        fault,
        target.name,
        describe(arguments),
        describe(outcome)
      )
    )
  end
  if seconds > slowest then
    slowest, slowest_name = seconds, target.name
  end
  if outcome[1] then
    answers, target.has_answered = answers + 1, true
    if guessed then
      remember(target, guessed)
    end
  end
  for i = 1, math.max(arguments.n, outcome.n) do
    inputs:keep(arguments[i])
    inputs:keep(outcome[i])
  end
end

-- Hand-written functions hold the pointers, so they get more of the calls.
local turns = {}
for _, target in ipairs(targets) do
  local is_hand_written = target.signatures and target.signatures[1].runs == "body"
  local is_of_object = target.name:find("^array")
    or target.name:find("^grid")
    or target.name == "rng.fill"
  for _ = 1, is_hand_written and is_of_object and 20 or 1 do
    turns[#turns + 1] = target
  end
end

for number = 1, CALLS do
  call(number, turns[number % #turns + 1])
end

local silent = {}
for _, target in ipairs(targets) do
  silent[#silent + 1] = not target.has_answered and not target.owner and target.name or nil
end
local runtime = (jit and "LuaJIT" or _VERSION) .. ", " .. gm.backend
print(("%s: %d calls of %d functions, seed %d"):format(runtime, CALLS, #targets, SEED))
print(("  %d answered, %d interrupted to resize an argument"):format(answers, inputs.meddlings))
print(("  the slowest took %.3f s, in %s"):format(slowest, slowest_name))
print(("  %d functions never answered: %s"):format(#silent, table.concat(silent, " "):sub(1, 200)))
assert(next(faults) == nil, "the fuzzer found faults")
assert(#silent < #targets / 20, "the fuzzer no longer reaches the library")
assert(IS_PLAIN or inputs.meddlings > 0, "no finalizer interrupted a call")
