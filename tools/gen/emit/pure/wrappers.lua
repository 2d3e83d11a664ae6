-- The tries that a call goes through before it reaches the dispatcher. `entries` and `formulas`,
-- which has the hottest, are always loaded; `chains` and `shapes` when a call first gets past them.
local direct = require("tools.gen.emit.pure.direct")
local kinds = require("tools.gen.model.kinds")
local parts = require("tools.gen.emit.pure.translate.parts")
local shapes = require("tools.gen.emit.pure.shapes")
local text = require("tools.gen.text")
local values = require("tools.gen.emit.pure.values")

local FORMS =
  { ["function"] = "f", variadic = "v", constructor = "c", metamethod = "m", field = "d" }

local PRELUDE = [[
local kind_of, slots_of, metatables, DATA = M.kind_of, M.slots_of, M.metatables, M.DATA
local whole, exact, joined, access = M.whole, M.exact, M.joined, M.access
local type, setmetatable, make = type, setmetatable, {}]]

---Makers of tries, without repeats.
local function new_makers()
  local makers, numbers, count = { lines = text.lines() }, {}, 0
  function makers.add(arguments, body)
    local lines = text.lines(("function(other, P, F) return function(%s)"):format(arguments))
    lines:add_all(body, "\t")
    lines:add("\treturn other(%s)\nend end", arguments)
    local code = lines:text()
    if not numbers[code] then
      count, numbers[code] = count + 1, count + 1
      makers.lines:add("make[%d] = %s", count, code:sub(1, -2))
    end
    return numbers[code]
  end
  return makers
end

local function file(unit, makers, opening)
  local code, body = text.lines(PRELUDE), makers.lines:text()
  opening(code, body)
  code:add(body .. "return make")
  return parts.file(unit, "", { code:text() })
end

local function is_exact(signature)
  return (signature.params[1] or {}).c_type == "gm_exact"
end

---@param model gen.Model
---@param unit gen.Unit
---@param thunks gen.CoreFunction[]
---@param on_symbol fun(node: gen.Node)
---@return gen.Output by name
return function(model, unit, thunks, on_symbol)
  local hot, cold, thunk_of = new_makers(), new_makers(), {}
  for index, core in ipairs(thunks) do
    thunk_of[core.thunk] = index
  end
  local listing, chains, space = text.lines(), {}, nil
  for _, entry in ipairs(model.entries) do
    local arguments = (entry.form == "constructor" and "_, " or "") .. shapes.arguments(entry.arity)
    local formulas, has_exact = text.lines(), false
    for _, signature in ipairs(entry.signatures) do
      has_exact = has_exact or is_exact(signature)
      formulas:add_all(direct.formula(unit, entry, signature, on_symbol, has_exact) or {})
    end
    local own_arguments, plumbing = direct.plumbing(entry)
    local folder = (entry.signatures[1].declaration.tags.variadic or {})[1]
    local has_folder = entry.form == "variadic" and folder ~= ""
    local line = { entry.name == "" and "-" or entry.name, has_folder and "p" or FORMS[entry.form] }
    line[2] = line[2] .. (own_arguments and hot.add(own_arguments, plumbing) or "")
    line[2] = line[2] .. (formulas:list()[1] and hot.add(arguments, formulas:list()) or "")
    listing:add_all({ entry.space ~= space and "=" .. entry.space or nil })
    listing:add(table.concat(line, " ") .. (entry.signatures[1].unchecked or ""))
    space = entry.space
    chains[#chains + 1] = text.join(entry.signatures, function(signature)
      return shapes.suits(entry, signature)
        and ("%d:%d%s"):format(
          cold.add(arguments, shapes.try(entry, signature)),
          thunk_of[signature.core.thunk],
          is_exact(signature) and "!" or shapes.touches_mirror(entry, signature) and "#" or ""
        )
    end, " ")
  end

  local home
  local cores = text.join(thunks, function(core)
    local part = unit:part_of(unit.program.definitions[core.c_name])
    local heading = part ~= home and "=" .. part .. "\n" or ""
    home = part
    return heading .. core.c_name .. " "
  end, "")
  local notice = "-- " .. text.NOTICE .. "\n"
  return {
    entries = ("%sreturn [[\n%s]]\n"):format(notice, listing:text()),
    chains = ("%sreturn { tries = [[\n%s,]], cores = [[\n%s]] }\n"):format(
      notice,
      table.concat(chains, ","),
      cores
    ),
    formulas = file(unit, hot, function(code)
      for _, kind in ipairs(kinds.values) do
        values.define(code, kind)
      end
    end),
    shapes = file(unit, cold, function(code, body)
      code:add("local room, CHOICES = new_frame(128), {}")
      for name, choice in text.in_order(model.choices) do
        local words = text.join(choice.words, function(word, index)
          return ('["%s"] = %d'):format(word, index - 1)
        end)
        code:add_all({
          body:find("CHOICES." .. name) and ("CHOICES.%s = { %s }"):format(name, words) or nil,
        })
      end
      for _, kind in ipairs(kinds.values) do
        for _, verb in ipairs({ "read", "splat", "give", "copy" }) do
          if body:find(("%s_%s("):format(verb, kind.name), 1, true) then
            code:add("local %s_%s = access[%d].%s", verb, kind.name, kind.id, verb)
          end
        end
      end
    end),
  }
end
