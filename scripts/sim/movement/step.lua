-- Turn-based movement: each press is one turn, which moves the player at once.

local cells = require("sim.movement.cells")
local events = require("sim.events")
local movers = require("sim.movers")

---@type MovementStyle
return {
  speed = 8,

  advance = function(world, player, input)
    -- A target counts as a press whenever the picture has caught up with the last one.
    local walking = input.target and input.target ~= player.cell and not player.bumped
    local pressed = cells.press(player, input) and (input.direction or input.target)
    if pressed or (walking and not movers.on_way(player)) then
      local to = cells.choose(world, player, input.direction, input.target)
      if to then movers.jump(world, player, to) end
      if to or player.bumped then
        events.raise(world, "turn", { player = player.id, cell = player.cell, moved = to ~= nil })
      end
    end
    movers.advance(world, player)
  end,
}
