-- The world as it is played. The simulation knows no bot, and no solver, so it is handed them for
-- `run:route` and `run:solve`.

---@class World
local World = require("sim.world")

World.route = require("solve.bot.planner").route

---@param positions integer
---@param asker RuleInstance?
---@return mw.Solution
function World:search(positions, asker)
  return require("solve.twin")(self, positions, asker) -- which few runs need loaded
end

return World
