-- Arcade movement: a player keeps going until a wall or a turn. A turn that is pressed early is
-- kept until it can be taken, one pressed a little late still counts, and reversing is at once.

local bars = require("sim.bars")
local move = require("sim.movement.move")
local movers = require("sim.movers")

local LATE = 0.25 -- of the way to the next cell

---@param world World
---@param player mw.Player
---@param direction Direction?
---@return Cell? cell Where it leads, if it can be taken.
local function open(world, player, direction)
  local to = direction and world.maze:toward(player.cell, direction)
  return to and bars.allowed(world, player, to) and to or nil
end

---@param world World
---@param player mw.Player
---@param direction Direction
local function press_early(world, player, direction)
  local motion = player.motion --[[@as Motion]]
  local just_left = motion.step <= motion.span * LATE and player.cell == motion.from
  if move.turn_back(world, player, direction) then
    player.heading, player.queued = direction, nil
  elseif just_left and (open(world, player, direction) or motion.to) ~= motion.to then
    player.heading, player.queued = direction, nil
    move.go(world, player, direction)
  else
    player.queued = direction
  end
end

---@param world World
---@param player mw.Player
---@param input Input
local function set_out(world, player, input)
  local wish, heading = player.queued or input.direction, player.motion and player.heading
  if input.target or player.frozen or player.out then
    player.queued = nil
    player.heading = move.go(world, player, nil, input.target) and player.facing or nil
    return
  end

  -- A portal may lead back the way that it is left.
  if heading and world.maze:toward(player.cell, heading) == player.motion.from then
    heading = nil
  end
  if not heading or open(world, player, wish) then
    heading, player.queued = wish, nil
  elseif not open(world, player, heading) then
    -- A key that is held comes next, and then a bend in the corridor.
    heading = open(world, player, input.direction) and input.direction
      or open(world, player, player.facing) and player.facing
      or heading
    player.queued = nil
  end
  player.heading = move.go(world, player, heading) and heading or nil
end

---@type MovementStyle
return {
  speed = 6.5,
  keeps_going = true,

  advance = function(world, player, input, pressed, before)
    pressed = pressed and input.direction
    -- Going back to the held direction after a tap does not cancel the tap.
    if before and player.queued and pressed == player.heading then pressed = nil end
    if not movers.on_way(player) then
      player.queued = pressed or player.queued
      set_out(world, player, input)
    elseif pressed then
      press_early(world, player, pressed)
    end
    movers.advance(world, player, player.motion)
  end,
}
