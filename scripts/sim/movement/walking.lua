-- Makes the styles in which a player travels from cell to cell while a direction is held.

local move = require("sim.movement.move")
local movers = require("sim.movers")

---@param speed number
---@param can_reverse boolean Whether a player can turn round between two cells.
---@return MovementStyle
return function(speed, can_reverse)
  ---A press between two cells turns the player round, or is kept for the next cell.
  ---@param world World
  ---@param player mw.Player
  ---@param direction Direction
  local function press_early(world, player, direction)
    local motion = player.motion --[[@as Motion]]
    if can_reverse and move.turn_back(world, player, direction) then
      player.queued = nil
    elseif not player.queued or world.maze:toward(motion.from, direction) ~= motion.to then
      -- Going back to the held direction after a tap does not cancel the tap.
      player.queued = direction
    end
  end

  ---@param world World
  ---@param player mw.Player
  ---@param input Input
  local function set_out(world, player, input)
    local direction, queued = input.direction, player.queued
    if queued then
      player.queued = nil
      if world.maze:toward(player.cell, queued) then direction = queued end
    end
    move.go(world, player, direction, input.target)
  end

  return {
    speed = speed,

    advance = function(world, player, input, pressed)
      local motion = player.motion
      if not motion or motion.step == motion.span then
        set_out(world, player, input)
      elseif pressed and input.direction then
        press_early(world, player, input.direction)
      end
      movers.advance(world, player, player.motion)
    end,
  }
end
