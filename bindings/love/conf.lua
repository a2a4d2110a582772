---@param settings table
function love.conf(settings)
  settings.window.title, settings.window.width, settings.window.height = "Halfcourt", 1100, 680
  settings.modules.audio, settings.modules.sound = false, false
end
