-- Wins by itself, and scores the wins that it has saved.
local mw = require("mazewright")

local count = mw.rule({
  id = "count",
  options = { at = { default = 30 } },
  on_tick = function(self, run)
    if run.tick == self.options.at then run:win(1, "done") end
  end,
  on_ending = function(_, run)
    local saved = run:saved()
    saved.wins = (saved.wins or 0) + 1
    print("wins now", saved.wins)
  end,
})

mw.mode({ id = "tally", title = "Tally", rules = { count() } })
