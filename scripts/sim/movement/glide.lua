-- Smooth movement from cell to cell, in which a player can turn round at any moment.

return require("sim.movement.walking")(6.5, true)
