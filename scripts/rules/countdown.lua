-- Holds every player still at the start of a maze, and counts down to "Go!".

local mw = require("mazewright")

local SECOND = 60
local GO_TICKS = 40 -- how long the word stays up

mw.rule({
  id = "countdown",
  options = { seconds = { default = 3, min = 0, max = 10, label = "Countdown (seconds)" } },
  state = { left = 0 },
  tallies = { "left" }, -- the freeze is what holds the players
  events = { "count" },

  on_start = function(self, run)
    self.state.left = self.options.seconds * SECOND
    for player = 1, run.players do
      run:freeze(player, self.state.left)
    end
    run:emit("count", { seconds = self.options.seconds })
  end,

  on_tick = function(self, run)
    if self.state.left == -GO_TICKS then return end
    local left = self.state.left - 1
    self.state.left = left
    if left % SECOND == 0 then run:emit("count", { seconds = left // SECOND }) end
  end,

  hud = function(self, _run, ui)
    local left = self.state.left
    if left > 0 then
      ui:banner(tostring(math.ceil(left / SECOND)))
    elseif left > -GO_TICKS then
      ui:banner("Go!")
    end
  end,

  effects = function(_self, _run, fx, event)
    if event.name == "count" then fx:sound(event.seconds > 0 and "count" or "go") end
  end,
})
