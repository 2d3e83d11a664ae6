-- Prints the fingerprint and the simulation's hash. With "jit", the compiler is on.
local gm = require("gamemath")

assert(jit.status() == (arg[1] == "jit"))
local simulated = require("spec.bits.simulation")(gm)
print(table.concat({ "gamemath", gm.backend, gm.fingerprint(), simulated }, " "))
