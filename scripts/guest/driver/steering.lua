-- Turns what a person is pressing into one seat's input. It looks at the maze to guess what they
-- mean, so it stays outside the run: a replay holds its results.

local chords = require("guest.driver.chords")
local movers = require("sim.movers")
local vision = require("sim.vision")

local steering = {}

local CONTESTED_CELLS = 3

---@class Controls
---@field direction Direction?
---@field newest Direction? The direction key pressed last.
---@field actions string[]?
---@field go Cell? A cell that was clicked.
---@field choose integer?

---A walk to a clicked cell.
---@class Walk
---@field maze integer?
---@field path Cell[]?
---@field chord Chord?

---With two keys held at a junction that offers both ways, the newer key is the turn.
---@param world World
---@param player mw.Player
---@param controls Controls
---@return Direction?
local function meant(world, player, controls)
  local held, newest, maze = controls.direction, controls.newest, world.maze
  if player.x or not held or not newest or newest == held then return held end
  local cell = movers.on_way(player) and player.motion.to or player.cell
  local by_both, by_newest = maze:toward(cell, held), maze:toward(cell, newest)
  if not by_both or not by_newest or maze:direction(cell, by_both) == held then return held end
  return maze:direction(cell, by_newest) == newest and newest or held
end

---A way to `goal` that gives away nothing about unseen cells.
---@param world World
---@param from Cell
---@param goal Cell
---@return Cell[]?
local function known_path(world, from, goal)
  if goal < 1 or goal > world.maze.cells then return nil end
  local unseen = {}
  for cell = 1, world.state.vision and world.maze.cells or 0 do
    if not vision.seen(world, cell) then unseen[#unseen + 1] = cell end
  end
  return world.maze:path(from, goal, { blocked = unseen })
end

---@param world World
---@param player mw.Player
---@param controls Controls
---@param walk Walk Kept from tick to tick.
---@return Input
function steering.input(world, player, controls, walk)
  local input = { direction = meant(world, player, controls), actions = controls.actions }
  if not player.x and chords.matter(world.maze) then
    walk.chord = walk.chord or {}
    input.direction = chords.settle(walk.chord, input.direction)
  end
  if input.actions and not input.actions[1] then input.actions = nil end

  if controls.go then
    local from = movers.on_way(player) and player.motion.to or player.cell
    walk.maze, walk.path = world.state.mazes, known_path(world, from, controls.go)
    if player.x and #world.state.players > 1 and not world.mode.coop then
      -- Where steering is the contest, one click must not run the whole of it.
      walk.path = walk.path and table.move(walk.path, 1, CONTESTED_CELLS, 1, {})
    end
  elseif input.direction or walk.maze ~= world.state.mazes or (player.bumped and not player.x) then
    walk.path = nil
  end

  local path = walk.path
  if path and path[1] == player.cell then table.remove(path, 1) end
  input.target = path and path[1]
  return input
end

return steering
