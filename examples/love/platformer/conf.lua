function love.conf(t)
  t.identity = "gamemath-platformer"
  t.window.title = "Platformer"
  t.window.width, t.window.height = 960, 600
  t.window.resizable = true
  t.window.msaa = 4
  t.modules.audio = false
end
