-- Scatters coins, or things of any other kind. Each is worth more in a harder maze.

local mw = require("mazewright")

local CELLS_PER_COIN = 14
local FEWEST, MOST = 10, 60

mw.rule({
  id = "coins",
  options = {
    count = { type = "integer", min = 0, max = 10000, label = "Coins", hidden = "hand_made" },
    kind = { type = "kind", default = "coin" },
  },
  trusted = true,

  setup = function(self, run)
    if run.hand_made then return end
    local free = run:free_cells()
    local suited = math.min(math.max(FEWEST, run.maze.cells // CELLS_PER_COIN), MOST, #free)
    local count = self.options.count or suited
    if count > #free then
      local reason = "%s.count is %d, but only %d cells are free: lower it, or raise maze.size"
      return run:reject_maze(reason:format(self.name, count, #free))
    end
    for _ = 1, count do
      local index = self.random:int(#free)
      run:spawn(self.options.kind, free[index])
      free[index] = free[#free]
      free[#free] = nil
    end
  end,

  -- Whatever is scattered can be collected, even if its kind is no pickup.
  on_enter = function(self, run, event)
    local thing = event.thing and run:thing_at(event.cell, self.options.kind)
    if thing then run:pick_up(thing, event.player) end
  end,

  on_pickup = function(self, run, event)
    if event.kind ~= self.options.kind then return end
    run:add_score(math.max(1, 5 + 5 * run.difficulty), event.cell)
  end,
})
