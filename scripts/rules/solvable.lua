-- Asks for another maze until the solver finds that one takes the wanted number of moves.

local mw = require("mazewright")

mw.rule({
  id = "solvable",
  options = {
    least = { default = 1, min = 1, max = 10000, label = "Moves, at the least" },
    most = { type = "integer", min = 1, max = 10000, label = "Moves, at the most" },
    positions = { default = 5000, min = 1, max = 500000, hidden = true },
  },
  trusted = true,

  setup = function(self, run)
    if run.hand_made then return end
    local options = self.options
    local found = run:solve({ positions = options.positions })
    local moves = found.moves
    if not moves then
      run:reject_maze(found.reason or "it cannot be solved")
    elseif moves < options.least or moves > (options.most or moves) then
      run:reject_maze(("it takes %d moves"):format(moves))
    end
  end,
})
