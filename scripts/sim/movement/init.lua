-- The styles in which players move. Each is a file in movement/.

local movement = {}

---What one seat asks for in one tick, whether it comes from keys, a bot, a script or a replay.
---@class Input
---@field direction Direction?
---@field target Cell? Walk toward this cell.
---@field actions string[]? The full names of those held.

---@class MovementStyle
---@field speed number Corridor widths a second, unless the mode says otherwise.
---@field advance fun(world: World, player: mw.Player, input: Input) Plays one tick.
---@field place (fun(world: World, player: mw.Player))? Readies a player at the start of a maze.

---@param name string
---@return MovementStyle
function movement.style(name)
  return (require("sim.movement." .. name))
end

return movement
