-- The world as it is played. The simulation knows no bot, so it is handed one for `run:route`.

---@class World
local World = require("sim.world")

World.route = require("solve.bot.planner").route

return World
