-- Runs busted under whichever interpreter runs this file: run.lua <label> <busted's arguments>
local label = table.remove(arg, 1)
package.loaded["spec.support.current_run"] = { label = label }
table.insert(arg, "--output=spec.support.report")
table.insert(arg, "--no-auto-insulate")
require("busted.runner")({ standalone = false })
