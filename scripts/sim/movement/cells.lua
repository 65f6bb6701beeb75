-- What the styles that go from cell to cell have in common.

local events = require("sim.events")
local things = require("sim.things")

local cells = {}

---A move, as `allows` is asked about it. Its thing is a solid one if there is one.
---@param world World
---@param player mw.Player
---@param from Cell
---@param to Cell
---@return mw.Action
function cells.action(world, player, from, to)
  local thing = things.at(world, to)
  if thing then
    for _, other in ipairs(things.select(world, nil, to)) do
      if world.kinds[other.kind].solid then thing = other end
    end
  end
  local kind = thing and thing.kind
  return { type = "move", player = player.id, from = from, cell = to, thing = thing, kind = kind }
end

---Whether a player may move into a cell, walls aside.
---@param world World
---@param player mw.Player
---@param to Cell
---@return boolean allowed
---@return Text? reason
---@return mw.Thing? thing What stands there.
function cells.allowed(world, player, to)
  local action = cells.action(world, player, player.cell, to)
  local thing = action.thing
  local allowed, reason = events.allows(world, action)
  return allowed and not (thing and world.kinds[thing.kind].solid), reason, thing
end

---Raises `bump`, once for as long as the player keeps pushing the same way.
---@param world World
---@param player mw.Player
---@param event table
function cells.bump(world, player, event)
  player.facing = event.direction or player.facing
  if player.bumped then return end
  player.bumped, event.player = true, player.id
  events.raise(world, "bump", event)
end

---The cell that a player sets out for now, if any. Pushing at a wall or a barred cell is a bump.
---@param world World
---@param player mw.Player
---@param direction Direction?
---@param target Cell?
---@return Cell?
function cells.choose(world, player, direction, target)
  local maze, to = world.maze, nil
  if direction then
    to = maze:toward(player.cell, direction)
    if not to then
      cells.bump(world, player, { cell = player.cell, direction = direction, wall = true })
    end
  elseif target and target <= maze.cells then
    to = (maze:path(player.cell, target) or {})[2]
  end
  if not to then return nil end

  local allowed, reason, thing = cells.allowed(world, player, to)
  if not allowed then
    direction = maze:direction(player.cell, to)
    cells.bump(world, player, { cell = to, direction = direction, thing = thing, reason = reason })
    return nil
  end
  player.bumped = nil
  return to
end

---Notes which way the player pushes.
---@param player mw.Player
---@param input Input
---@return boolean changed
function cells.press(player, input)
  local push = input.direction or input.target
  if push == player.push then return false end
  player.push, player.bumped = push, nil
  return true
end

return cells
