-- A busted output handler: the failures in full, then one line of counts.
local run = require("spec.support.current_run")

return function()
  local busted = require("busted")
  local handler = require("busted.outputHandlers.base")()

  local function describe(problem)
    local place = problem.trace and problem.trace.short_src or ""
    return ("FAILED on %s: %s (%s)\n%s\n"):format(
      run.label,
      problem.name,
      place,
      tostring(problem.message)
    )
  end

  busted.subscribe({ "exit" }, function()
    local lines = {}
    for _, problems in ipairs({ handler.failures, handler.errors }) do
      for _, problem in ipairs(problems) do
        lines[#lines + 1] = describe(problem)
      end
    end
    local counts = ("%d passed, %d failed"):format(handler.successesCount, #lines)
    lines[#lines + 1] = ("%s: %d ok, %d not ok (%.1f s)\n"):format(
      run.label,
      handler.successesCount,
      #lines,
      os.clock()
    )
    io.write(table.concat(lines, "\n"))
    local results = os.getenv("GAMEMATH_RESULTS")
    if results then
      local file = assert(io.open(results .. "/" .. run.label, "w"))
      file:write(counts, "\n")
      file:close()
    end
    return nil, true
  end)

  return handler
end
