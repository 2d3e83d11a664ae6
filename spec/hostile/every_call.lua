-- Calls every overload a few times, and returns all that came of it as text.
local gm = require("gamemath")
local interface = require("spec.support.interface")

local maker, outcomes = interface.maker(gm, 1, true), {}
interface.each_signature(gm, function(entry, signature, f)
  for round = 1, 3 do
    local arguments = maker:arguments(signature, round > 1)
    local outcome = interface.try(f, arguments)
    local is_unseeded = entry.full_name == "rng" and arguments[1] == nil
    outcomes[#outcomes + 1] = is_unseeded and "" or interface.show(gm, outcome)
  end
end)
return table.concat(outcomes, "\n")
