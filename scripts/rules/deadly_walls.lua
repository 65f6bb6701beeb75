-- Walls must not be touched. Whoever does is out, or is stunned for a moment.

local mw = require("mazewright")

local STUN_TICKS = 75

mw.rule({
  id = "deadly_walls",
  options = {
    penalty = {
      default = "eliminate",
      choices = { "eliminate", "stun" },
      label = "Touching a wall",
    },
  },
  trusted = true,
  endings = {
    wall = {
      lost = "You touched a wall.",
      rivals = "The last one standing: the walls did the rest.",
      draw = "The walls took everyone.",
    },
  },

  on_bump = function(self, run, event)
    if not (event.wall and event.player) then return end
    if self.options.penalty == "eliminate" then return run:eliminate(event.player, "wall") end
    -- Back in the middle of the cell, a key that is still held does not stun again at once.
    run:move(event.player, run:player(event.player).cell)
    run:freeze(event.player, STUN_TICKS)
  end,

  effects = function(self, run, fx, event)
    if not (event.name == "bump" and event.wall and event.player) then return end
    local place = event.x and { event.x, event.y } or { run:position(event.player) }
    if self.options.penalty == "eliminate" then
      fx:sound("crash")
      fx:burst(place, { colour = "#ff7a4a", count = 24, reach = 1.3 })
      fx:shake(0.6)
    else
      fx:sound("stun")
      fx:burst(place, { count = 8 })
      fx:float(place, "Stunned!")
    end
  end,
})
