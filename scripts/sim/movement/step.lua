-- Turn-based movement: each press is one turn, which moves the player at once.

local move = require("sim.movement.move")
local movers = require("sim.movers")
local turns = require("sim.movement.turns")

---@type MovementStyle
return {
  speed = 8,
  turns = true,

  advance = function(world, player, input, pressed)
    local direction, target = input.direction, input.target
    -- A target counts as a press whenever the picture has caught up with the last one.
    local walking = target and target ~= player.cell and not player.bumped
    if pressed or (walking and not movers.on_way(player)) then
      local moved = move.go(world, player, direction, target)
      if moved or player.bumped or pressed == true then turns.take(world, player, moved) end
    end
    movers.advance(world, player, player.motion)
  end,
}
