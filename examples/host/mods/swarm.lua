-- A swarm that grows tenfold each frame, until the host's memory cap says no.
-- luacheck: read globals gm log, globals update
---@diagnostic disable: lowercase-global, duplicate-set-field

local bees = gm.array("vec3", 3000)
gm.random:seed("swarm")

function update()
  local grown, reason = pcall(bees.resize, bees, #bees * 10)
  gm.random:fill(bees, "in_ball", 5)
  log(grown and "grows to" or reason .. ", so it stays at", #bees)
end
