-- The Minotaur's crown, in a hall in the middle of the maze. The exit waits for it.

local mw = require("mazewright")
local pack = require("backpack")
local site = require("site")

local CROWN =
  mw.kind({ id = "depths_crown", pickup = true, sprite = "depths_crown", sound = "key" })
local POINTS = 1000

return mw.rule({
  id = "depths_crown",
  legend = { W = CROWN },

  setup = site.furnish(function(_, run)
    local x0, y0, x1, y1 = run.maze:bounds()
    local middle = site.spare(run, { run.maze:cell_at((x0 + x1) / 2, (y0 + y1) / 2) })[1]
    if not middle then return end
    local hall = site.spare(run, site.around(run.maze, middle))
    site.hollow(run.maze, hall)
    site.keep(run, hall, "hall")
    run:spawn(CROWN, middle, { glints = "#ff9a70" })
  end),

  -- A hand-made level may have one too.
  on_start = function(self, run)
    self.state.placed = run:things(CROWN)[1] and true
  end,

  on_pickup = function(_, run, event)
    if event.kind == CROWN then pack.score(run, POINTS, event.cell) end
  end,

  allows = function(_, run, action)
    if action.type ~= "exit" or not run:things(CROWN)[1] then return true end
    return false, "You came for the crown"
  end,

  -- The bot takes the lesson to heart, and leaves it until last.
  demands = function(self, run)
    if not self.state.placed then return nil end
    local haul, cells = pack.of(run).haul, run:cells(CROWN)
    return haul.coins < haul.need and { avoid = cells } or { fetch = cells }
  end,

  hud = function(self, run, ui)
    if self.state.placed then ui:goal("Take the crown.", not run:things(CROWN)[1]) end
  end,
})
