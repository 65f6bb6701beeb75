-- What the players can see, and have seen. All of them share one view.

local context = require("core.context")

local vision = {}

---@class Vision
---@field radius number
---@field remember boolean
---@field rule string Who set it.
---@field seen integer[] A bit for each cell.

---@param world World
---@param radius number
---@param remember boolean
function vision.limit(world, radius, remember)
  local old = world.state.vision
  local seen = old and old.seen or {}
  for word = #seen + 1, (world.maze.cells >> 6) + 1 do
    seen[word] = 0
  end
  world.state.vision =
    { radius = radius, remember = remember, seen = seen, rule = context.rule.name }
  world.sight_stale = true
end

---Looks round, after a player or a wall has moved.
---@param world World
function vision.update(world)
  local limits, maze = world.state.vision, world.maze
  world.sight_stale, world.sight_revision = false, maze.revision
  if not limits then return end

  local seen, stamps, stamp = limits.seen, world.sight_stamps, world.sight_stamp + 1
  world.sight_stamp = stamp
  for _, player in ipairs(world.state.players) do
    local cells = maze:sight(player.cell, limits.radius)
    for i = 1, #cells do
      local cell = cells[i]
      local word = (cell >> 6) + 1
      seen[word] = seen[word] | 1 << (cell & 63)
      stamps[cell] = stamp
    end
  end
end

---@param world World
---@param cell Cell
---@return boolean
function vision.visible(world, cell)
  return not world.state.vision or world.sight_stamps[cell] == world.sight_stamp
end

---@param world World
---@param cell Cell
---@return boolean
function vision.seen(world, cell)
  local limits = world.state.vision
  return not limits or limits.seen[(cell >> 6) + 1] >> (cell & 63) & 1 == 1
end

return vision
