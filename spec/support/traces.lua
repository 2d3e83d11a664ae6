-- Watches what LuaJIT compiles.
local jit_util = require("jit.util")
local vmdef = require("jit.vmdef")

local traces = {}

-- Runs `f` on a clean slate. Returns how each of its traces ends, and why any were given up.
function traces.of(f, ...)
  local links, aborts = {}, {}
  local function listen(event, trace, _, _, reason)
    if event == "stop" then
      links[#links + 1] = jit_util.traceinfo(trace).linktype
    elseif event == "abort" then
      aborts[#aborts + 1] = vmdef.traceerr[reason] or tostring(reason)
    end
  end
  jit.off(listen)
  jit.flush()
  -- This resets the counters that an earlier abort has set back.
  jit.off()
  jit.on()
  jit.attach(listen, "trace")
  local ok, message = pcall(f, ...)
  jit.attach(listen)
  assert(ok, message)
  return table.concat(links, " "), table.concat(aborts, "; ")
end

-- Blacklisting rewrites a loop's bytecode to one that is only interpreted.
function traces.is_blacklisted(f)
  for pc = 0, jit_util.funcinfo(f).bytecodes - 1 do
    local operation = jit_util.funcbc(f, pc) % 256
    local name = vmdef.bcnames:sub(operation * 6 + 1, operation * 6 + 6)
    if name:find("^IFORL") or name:find("^ILOOP") or name:find("^IITERL") then
      return true
    end
  end
  return false
end

return traces
