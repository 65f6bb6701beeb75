-- Takes moves back, and starts the level again.

local mw = require("mazewright")

mw.action({ id = "undo", label = "Undo", keys = { "Z" }, button = "x", aid = true })
mw.action({ id = "restart", label = "Start over", keys = { "X" }, button = "b", aid = true })
mw.sound({ id = "undo", file = "sounds/ui_back.ogg", pitch = 1.3, volume = 0.7 })
mw.sound({ id = "restart", file = "sounds/teleport.ogg", pitch = 1.5, volume = 0.6 })

mw.rule({
  id = "undo",
  options = {
    undo = { type = "action", default = "undo" },
    restart = { type = "action", default = "restart" },
  },
  aids = { "undo", "restart" },
  trusted = true,

  effects = function(_, _, fx, event)
    if event.name == "aid" and (event.aid == "undo" or event.aid == "restart") then
      fx:sound(event.aid)
    end
  end,
})
