function love.conf(t)
  t.identity = "gamemath-fountain"
  t.window.title = "Fountain"
  t.window.width, t.window.height = 960, 600
  t.window.resizable = true
  t.modules.audio = false
end
