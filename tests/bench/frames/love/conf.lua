function love.conf(settings)
  settings.window.width, settings.window.height, settings.window.vsync = 1280, 720, 0
end
