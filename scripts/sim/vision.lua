-- What the players can see, and have seen. All of them share one view.

local defer = require("lib.defer")

local vision = {}

---@class Vision
---@field radius number
---@field remember boolean
---@field rule string Who set it.
---@field seen integer[] A bit for each cell.

---What is worked out from the state, to save working it out again.
---@class Sight
---@field stale boolean?
---@field stamp integer? That of the maze which the rest is about.
---@field looked_from table<Cell, true>?
---@field visible table<Cell, true>?

---@param world World
---@param radius number
---@param remember boolean
---@param rule string Whose doing it is.
function vision.limit(world, radius, remember, rule)
  local old = world.state.vision
  local seen = old and old.seen or {}
  for word = #seen + 1, (world.maze.cells >> 6) + 1 do
    seen[word] = 0
  end
  world.state.vision = { radius = radius, remember = remember, seen = seen, rule = rule }
  world.sight = { stale = true, stamp = world.sight.stamp, looked_from = {} }
end

---Marks what the players see as seen, after one of them or a wall has moved.
---@param world World
function vision.update(world)
  local limits, maze, sight = world.state.vision, world.maze, world.sight
  if sight.stamp ~= maze.stamp then
    sight.stamp, sight.looked_from = maze.stamp, {}
  end
  sight.stale, sight.visible = false, nil
  if not limits then return end

  local seen, players = limits.seen, world.state.players
  for seat = 1, #players do
    local from = players[seat].cell
    if not sight.looked_from[from] then
      sight.looked_from[from] = true
      local cells = maze:sight(from, limits.radius)
      for i = 1, #cells do
        local word = (cells[i] >> 6) + 1
        seen[word] = seen[word] | 1 << (cells[i] & 63)
      end
    end
  end
end

---@param world World
---@param cell Cell
---@return boolean
function vision.visible(world, cell)
  local limits, sight = world.state.vision, world.sight
  if not limits then return true end
  if not sight.visible or sight.stamp ~= world.maze.stamp then
    sight.visible = {}
    for _, player in ipairs(world.state.players) do
      for _, lit in ipairs(world.maze:sight(player.cell, limits.radius)) do
        sight.visible[lit] = true
      end
    end
  end
  return sight.visible[cell] == true
end

---@param world World
---@param cell Cell
---@return boolean
function vision.seen(world, cell)
  local limits = world.state.vision
  return not limits or limits.seen[(cell >> 6) + 1] >> (cell & 63) & 1 == 1
end

---Takes the fog away until the answer is closed. The run must not go on meanwhile.
---@param world World
---@return table
function vision.lift(world)
  local state, limits = world.state, world.state.vision
  state.vision = nil
  return defer(function()
    state.vision = limits
  end)
end

return vision
