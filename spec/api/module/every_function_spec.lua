-- The rules that hold for every function, driven by the signature table.
local check = require("spec.support.check")
local gm = require("gamemath")
local interface = require("spec.support.interface")

local unpack = unpack or table.unpack

local KINDS = { "nil", "boolean", "number", "string", "table", "other", "rng", "vec3_array" }
for kind in pairs(interface.COUNTS) do
  KINDS[#KINDS + 1] = kind
end
table.sort(KINDS)

local function is_taken_at(entry, position, kind)
  for _, signature in ipairs(entry.signatures) do
    local param = signature.params[position]
    if
      (not param or param.optional) and kind == "nil" or param and interface.accepts(param, kind)
    then
      return true
    end
  end
  return false
end

-- Arguments for which the call gives an answer, and their seed.
local function answered_arguments(signature, f)
  for seed = 1, 40 do
    local outcome = interface.try(f, interface.maker(gm, seed):arguments(signature))
    if outcome[1] and outcome[2] then
      return interface.maker(gm, seed):arguments(signature), seed
    end
  end
end

local function outs_of(signature)
  local outs = {}
  for index, result in ipairs(signature.results) do
    outs[#outs + 1] = result.out and { result = index, position = result.out } or nil
  end
  return outs
end

local function each_with_out(visit)
  local visited = 0
  interface.each_signature(gm, function(entry, signature, f)
    local arguments, seed = nil, nil
    if outs_of(signature)[1] and signature.params[outs_of(signature)[1].position].optional then
      arguments, seed = answered_arguments(signature, f)
    end
    if arguments then
      visited = visited + 1
      visit(entry, signature, f, seed)
    end
  end)
  assert.is_true(visited > 500)
end

local function without_outs(signature, seed)
  local arguments = interface.maker(gm, seed):arguments(signature)
  for _, out in ipairs(outs_of(signature)) do
    arguments[out.position] = nil
  end
  return arguments
end

describe("every function", function()
  it("is in the module, and the module holds nothing else", function()
    local known = {}
    for _, entry in ipairs(interface.entries) do
      known[entry.full_name], known[entry.space] = true, true
      assert(
        entry.form == "metamethod" or entry.field or interface.callable(gm, entry),
        entry.full_name
      )
    end
    for name, member in pairs(gm) do
      assert(known[name] or type(member) == "number", name)
      for inner in pairs(type(member) == "table" and member or {}) do
        assert(known[name .. "." .. inner], inner)
      end
    end
  end)

  it("refuses each wrong type in each argument, naming both, and changes nothing", function()
    local wrong, maker, refusals = {}, interface.maker(gm, 1), 0
    for _, kind in ipairs(KINDS) do
      wrong[kind] = maker:make(kind)
    end
    wrong.string = "1"
    interface.each_signature(gm, function(entry, signature, f)
      local is_operator = entry.form == "metamethod"
      local arguments = maker:arguments(signature)
      local before = interface.show(gm, arguments)
      -- An operator's owner is chosen by Lua, from the operands.
      for position = is_operator and 2 or 1, #signature.params do
        local right = arguments[position]
        local is_foreign = is_operator and gm.type(arguments[1]) ~= entry.space
        for _, kind in ipairs(is_foreign and {} or KINDS) do
          local is_free = signature.runs == "unchecked" and position > 1 and kind == "nil"
          is_free = is_free or entry.form == "constructor" and kind == "vec3_array"
          if not is_taken_at(entry, position, kind) and not is_free then
            arguments[position], refusals = wrong[kind], refusals + 1
            local ok, message = pcall(f, unpack(arguments, 1, arguments.n))
            local named = signature.runs == "unchecked" and "%d+" or position
            if
              ok
              or not message:find("bad argument #" .. named .. " to '[%w_.]+' %(.* expected, got")
            then
              error(("%s #%d %s: %s"):format(entry.full_name, position, kind, tostring(message)))
            end
          end
        end
        arguments[position] = right
      end
      assert(interface.show(gm, arguments) == before, entry.full_name)
    end)
    assert.is_true(refusals > 10000)
  end)

  it("raises at its caller's line", function()
    local refusals = 0
    local function refuse(f, ...)
      local result = f(...)
      return result
    end
    local line = (":%d: bad argument"):format(debug.getinfo(refuse, "S").linedefined + 1)
    for _, entry in ipairs(interface.entries) do
      local f = entry.form ~= "metamethod" and interface.callable(gm, entry)
      for _, arguments in ipairs(f and { { print }, { 1, print }, { 1, 2, print } } or {}) do
        local ok, message = pcall(refuse, f, unpack(arguments))
        assert(ok or message:find("every_function_spec.lua" .. line, 1, true), message)
        refusals = refusals + (ok and 0 or 1)
      end
    end
    assert.is_true(refusals > 2000)
  end)

  it("that takes no argument refuses one, which could be meant as `out`", function()
    local refusals = 0
    interface.each_signature(gm, function(entry, signature, f)
      if #entry.signatures == 1 and not signature.params[1] then
        local made = f()
        local kind = gm.type(made) or type(made)
        local reason = ("#1 to '%s' (nil expected, got %s)"):format(entry.full_name, kind)
        check.raises(reason, f, made)
        check.same(made, f(nil))
        refusals = refusals + 1
      end
    end)
    assert.is_true(refusals > 20)
  end)

  it("changes no argument but `out` and those that are marked", function()
    interface.each_signature(gm, function(entry, signature, f)
      local arguments, copies =
        interface.maker(gm, 2):arguments(signature), interface.maker(gm, 2):arguments(signature)
      local outcome = interface.try(f, arguments)
      for position, param in ipairs(signature.params) do
        local is_unanswered = outcome.n == 2 and type(outcome[2]) == "nil"
        if param.role == "input" or not outcome[1] or param.role == "out" and is_unanswered then
          local same = interface.show(gm, arguments[position])
            == interface.show(gm, copies[position])
          assert(same, entry.full_name .. " changed " .. param.name)
        end
      end
    end)
  end)

  it("writes to `out` what it would return, and returns `out`", function()
    each_with_out(function(entry, signature, f, seed)
      local expected = interface.try(f, without_outs(signature, seed))
      local arguments = interface.maker(gm, seed):arguments(signature)
      local outcome = interface.try(f, arguments)
      for _, out in ipairs(outs_of(signature)) do
        assert(rawequal(outcome[out.result + 1], arguments[out.position]), entry.full_name)
      end
      if entry.name ~= "to_table" then
        assert(interface.show(gm, expected) == interface.show(gm, outcome), entry.full_name)
      end
    end)
  end)

  it("lets `out` be any input", function()
    each_with_out(function(entry, signature, f, seed)
      local expected = interface.show(gm, interface.try(f, without_outs(signature, seed)))
      local kinds = interface.maker(gm, seed):arguments(signature).kinds
      for _, out in ipairs(outs_of(signature)) do
        for position, param in ipairs(signature.params) do
          if
            param.role == "input"
            and kinds[position] == kinds[out.position]
            and kinds[position] ~= "table"
          then
            local arguments = without_outs(signature, seed)
            arguments[out.position] = arguments[position]
            local actual = interface.show(gm, interface.try(f, arguments))
            assert(actual == expected, entry.full_name .. " into " .. param.name)
          end
        end
      end
    end)
  end)

  it("allocates nothing when it has `out`", function()
    each_with_out(function(entry, signature, f, seed)
      local arguments = interface.maker(gm, seed):arguments(signature)
      local a, b, c, d, e, g, h, i, j, k = unpack(arguments, 1, arguments.n)
      local bytes = check.allocated(function()
        f(a, b, c, d, e, g, h, i, j, k)
      end)
      assert(bytes == 0, ("%s allocates %g bytes"):format(entry.full_name, bytes))
    end)
  end)
end)
