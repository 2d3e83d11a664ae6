function love.conf(t)
  t.identity = "gamemath-orbit"
  t.window.title = "Orbit"
  t.window.width, t.window.height = 960, 600
  t.window.resizable = true
  t.window.msaa = 4
  t.window.depth = 24
  t.modules.audio = false
end
