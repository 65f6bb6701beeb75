-- Shows the player of one run inside the view of another. A ghost is never part of a run.

local current = require("guest.current")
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
  return table.concat({ state.level, state.detours, state.difficulty, state.place }, "/")
end

---Where the first player is, and in which maze.
---@return Ghost
function ghosts.locate()
  local world = current.driver.world
  return { maze = maze_of(world), player = data.copy(world.state.players[1]) }
end

---@param ghost Ghost?
---@param alpha number
function ghosts.show(ghost, alpha)
  local world = current.driver.world
  world.ghosts = nil
  if not ghost or ghost.maze ~= maze_of(world) then return end
  -- The rules may have been edited since, so that the ghost's cells are not in this maze.
  local placed, x, y = pcall(movers.position, world, ghost.player, alpha)
  if placed then world.ghosts = { { player = ghost.player, x = x, y = y } } end
end

return ghosts
