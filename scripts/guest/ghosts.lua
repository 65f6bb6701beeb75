-- Shows the player of one run inside the view of another. A ghost is never part of a run.

local data = require("native.data")
local movers = require("sim.movers")

local ghosts = {}

---@class Ghost
---@field maze string Equal in two runs of one seed only while they are in the same maze.
---@field player mw.Player

---@param world World
---@return string
local function maze_of(world)
  local state = world.state
  return ("%d/%d/%d"):format(state.level, state.detours, state.difficulty)
end

---@param world World
---@return Ghost
function ghosts.locate(world)
  return { maze = maze_of(world), player = data.copy(world.state.players[1]) }
end

---@param world World
---@param ghost Ghost?
---@param alpha number
function ghosts.show(world, ghost, alpha)
  world.ghosts = nil
  if not ghost or ghost.maze ~= maze_of(world) then return end
  -- The rules may have been edited since, so that the ghost's cells are not in this maze.
  local placed, x, y = pcall(movers.position, world, ghost.player, alpha)
  if placed then world.ghosts = { { player = ghost.player, x = x, y = y } } end
end

return ghosts
