-- gcov --stdout ... | coverage.lua least_percent report: adds up the lines in src/ that ran, lists
-- the others in the report, and fails if there are too many.
local LEAST_PERCENT, REPORT = tonumber(arg[1]), arg[2]

---A line of a header or a .inc file comes once for each time that it was compiled.
---@return table<string, true> reached by "path:line"
---@return table<string, string> code of every line that can run, by the same key
local function read_gcov()
  local reached, code, path = {}, {}, nil
  for row in io.lines() do
    local count, number, text = row:match("^ *([^ :]+): *(%d+):(.*)$")
    if number == "0" and text:find("^Source:") then
      -- Includes are relative, so one file has several spellings.
      path = text:gsub("^Source:", ""):gsub("^%./", "")
      repeat
        local shorter, steps = path:gsub("[%w_]+/%.%./", "")
        path = shorter
      until steps == 0
      path = path:find("^src/") and not path:find("/generated/") and path or nil
    elseif path and count and count ~= "-" then
      local key = ("%s:%04d"):format(path, tonumber(number))
      code[key], reached[key] = text, reached[key] or count:find("^%d") and true
    end
  end
  return reached, code
end

local reached, code = read_gcov()
local total, missed = 0, {}
for key, text in pairs(code) do
  total = total + 1
  missed[#missed + 1] = not reached[key] and key .. ":" .. text .. "\n" or nil
end
table.sort(missed)

local report = assert(io.open(REPORT, "w"))
report:write(table.concat(missed))
report:close()

local percent = 100 * (total - #missed) / math.max(total, 1)
print(("coverage: %d of %d lines, %.1f%%"):format(total - #missed, total, percent))
if percent < LEAST_PERCENT then
  io.stderr:write(("that is below %g%%: see %s\n"):format(LEAST_PERCENT, REPORT))
  os.exit(1)
end
