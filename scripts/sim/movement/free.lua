-- Free movement: a player is a disc that goes in any of eight directions, all at one speed. Every
-- move is swept against the walls, so nothing tunnels however fast it goes.

local bars = require("sim.bars")
local directions = require("lib.directions")
local move = require("sim.movement.move")
local movers = require("sim.movers")
local pilot = require("sim.movement.pilot")
local tables = require("lib.tables")

local RADIUS = 0.18
local HEX_RADIUS = 0.11 -- a door between hexes is little more than half a corridor wide
local MOST_SLIDES = 3
-- A slide leans this far away from the wall, or a wall that curves inward would stop it at once.
local LEAN = 0.05
local STILL = 1e-6

---The first of the cells that a disc passes through between two that are not linked. That happens
---at a corner with no walls, and it must not be a way to squeeze between two barred cells.
---@param world World
---@param player mw.Player
---@param to Cell
---@return Cell?
local function corner_cell(world, player, to)
  for _, cell in ipairs(world.maze:links(player.cell)) do
    if tables.index(world.maze:links(cell), to) and bars.allowed(world, player, cell) then
      return cell
    end
  end
  return nil
end

---Puts a player at a point that no wall parts from its own, unless that is in a barred cell.
---@param world World
---@param player mw.Player
---@param x number
---@param y number
---@return boolean moved
local function move_to(world, player, x, y)
  local to = world.maze:cell_at(x, y)
  if to ~= player.cell then
    if not to then return false end
    local allowed, reason, thing = bars.allowed(world, player, to)
    if not allowed then
      move.bump(
        world,
        player,
        { cell = to, direction = player.facing, thing = thing, reason = reason }
      )
      return false
    end
    if not tables.index(world.maze:links(player.cell), to) then
      local between = corner_cell(world, player, to)
      if not between then return false end
      movers.enter(world, player, between)
    end
    movers.enter(world, player, to)
    if world.maze.wrap then
      local folded_x, folded_y = world.maze:fold(x, y)
      player.last_x, player.last_y = player.last_x + folded_x - x, player.last_y + folded_y - y
      x, y = folded_x, folded_y
    end
  end
  player.x, player.y = x, y
  return true
end

---Moves a player by a short way, sliding along any wall that it meets.
---@param world World
---@param player mw.Player
---@param dx number
---@param dy number
---@return boolean clear Whether nothing was in the way.
local function stride(world, player, dx, dy)
  for slide = 0, MOST_SLIDES do
    local x, y = player.x, player.y
    local share, nx, ny = world.maze:sweep(x, y, dx, dy, player.radius)
    if not share then return move_to(world, player, x + dx, y + dy) and slide == 0 end
    if not move_to(world, player, x + dx * share, y + dy * share) then break end

    x, y = player.x - nx * player.radius, player.y - ny * player.radius
    move.bump(
      world,
      player,
      { cell = player.cell, direction = player.facing, wall = true, x = x, y = y }
    )

    local along = (dy * nx - dx * ny) * (1 - share)
    if math.abs(along) < STILL then break end
    local away = math.abs(along) * LEAN
    along = along * math.sqrt(1 - LEAN * LEAN)
    dx, dy = nx * away - ny * along, ny * away + nx * along
  end
  return false
end

---The way to the cell that an input names.
---@param world World
---@param player mw.Player
---@param target Cell
---@param length number Of the next stride.
---@return Direction?
local function toward_target(world, player, target, length)
  local maze = world.maze
  local path = target <= maze.cells and maze:path(player.cell, target)
  if not path then return nil end
  return pilot.heading(maze, player, path, 1, length)
end

---Whether a player who goes this way has come to a portal: it begins in the middle of its cell.
---@param maze Maze
---@param player mw.Player
---@param direction Direction
---@return boolean
local function at_portal(maze, player, direction)
  local to = not movers.is_plain(maze) and maze:toward(player.cell, direction)
  if not to then return false end
  local way, _, _, _, kind = maze:passage(player.cell, to)
  if kind ~= "portal" then return false end
  local vector, x, y = directions.VECTORS[way], maze:position(player.cell)
  return (player.x - x) * vector[1] + (player.y - y) * vector[2] >= 0
end

---Carries a player who is walked, slid or in a portal to the middle of the next cell.
---@param world World
---@param player mw.Player
---@return boolean carried
local function follow_motion(world, player)
  local motion = player.motion --[[@as Motion]]
  local x, y = movers.along(world.maze, motion, motion.step / motion.span)
  local left = motion.span - motion.step
  movers.advance(world, player, motion)
  if not player.motion then return false end
  -- It set out from off the middle, and makes that up on the way.
  local fade = (left - 1) / left
  local off_x, off_y = player.x - x, player.y - y
  x, y = movers.along(world.maze, motion, motion.step / motion.span)
  player.x, player.y = x + off_x * fade, y + off_y * fade
  if motion.dx then
    -- So as not to streak across the maze half way.
    player.last_x = player.x - motion.dx / motion.span
    player.last_y = player.y - motion.dy / motion.span
  end
  return true
end

---@type MovementStyle
return {
  speed = 3.5,

  place = function(world, player)
    player.x, player.y = world.maze:position(player.cell)
    player.last_x, player.last_y = player.x, player.y
    player.radius = (world.maze.shape == "hex" or world.maze.stagger) and HEX_RADIUS or RADIUS
  end,

  advance = function(world, player, input)
    player.last_x, player.last_y = player.x, player.y
    if player.motion and follow_motion(world, player) then return end
    if not (input.direction or input.target) then return end

    -- Short strides, so that a fast player still enters each cell on the way, in order.
    local speed = player.pace or world.speed
    local strides = math.ceil(speed / 60 / pilot.LONGEST_STRIDE)
    local length = speed / 60 / strides
    for _ = 1, strides do
      local direction = input.direction or toward_target(world, player, input.target, length)
      if not direction then return end
      if at_portal(world.maze, player, direction) then
        if move.go(world, player, direction) then follow_motion(world, player) end
        return
      end
      local vector = directions.VECTORS[direction]
      player.facing = direction
      if stride(world, player, vector[1] * length, vector[2] * length) then player.bumped = nil end
    end
  end,
}
