-- The styles in which players move. Each is a file in movement/.

local movement = {}

---What one seat asks for in one tick, whether it comes from keys, a bot, a script or a replay.
---@class Input
---@field direction Direction?
---@field target Cell? Walk toward this cell.
---@field wait boolean? Let a turn pass.
---@field actions string[]? The full names of those held.

---What a player pushes: a direction, a cell, or true to wait.
---@alias Intent Direction|Cell|true

---`pressed` is the push if it is new in this tick, and `before` that of the last.
---@alias Advance fun(world: World, player: mw.Player, input: Input, pressed: any, before: Intent?)

---@class MovementStyle
---@field speed number Corridor widths a second, unless the mode says otherwise.
---@field turns boolean? Moves take turns, and no time.
---@field keeps_going boolean? A player moves on with no key held.
---@field advance Advance Plays one tick.
---@field place (fun(world: World, player: mw.Player))? Readies a player at the start of a maze.

---@param name string
---@return MovementStyle
function movement.style(name)
  return (require("sim.movement." .. name))
end

return movement
