-- Moves the exit as far from the landing as can be, once the floor has its shape.

local mw = require("mazewright")
local site = require("site")

return mw.rule({
  id = "depths_stairs",

  setup = function(_, run)
    if run.hand_made then return end
    local cell = site.farthest(run, run:player(1).cell)
    if not cell then return run:reject_maze("there is no room for an exit: raise maze.size") end
    run:move(run:things("exit")[1], cell)
  end,
})
