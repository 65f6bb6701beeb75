-- Finds an actor's next step toward a far cell. A crowd that makes for one cell shares one search.

local bars = require("sim.bars")
local tables = require("lib.tables")
local vision = require("sim.vision")

local routes = {}

local DETOUR = 0.2 -- how much nearer to a clicked cell each step must lead, in corridors

local MOST_KEPT = 16
local MOST_BARS = 8 -- that one detour goes round

---The searches made since the walls last changed, by their target and the cells that they avoid.
---@alias Fields { maze: Maze, stamp: integer, count: integer, [Cell|string]: integer[] }

---The steps from each cell to `target`; -1 where there is no way.
---@param world World
---@param target Cell
---@param blocked Cell[]?
---@return integer[]
function routes.steps(world, target, blocked)
  local kept, maze = world.fields, world.maze
  local key = blocked and target .. " " .. table.concat(blocked, " ") or target
  local known = kept and kept.maze == maze and kept.stamp == maze.stamp and kept
  if known and known[key] then return known[key] end
  if known and known.count < MOST_KEPT then
    kept = known
  else
    kept = { maze = maze, stamp = maze.stamp, count = 0 }
    world.fields = kept
  end
  kept[key] = maze:distances(target, { backward = true, blocked = blocked })
  kept.count = kept.count + 1
  return kept[key]
end

---Of the cells that are nearer by some measure, the first that a creature may enter.
---@param world World
---@param creature Actor
---@param from Cell
---@param ways Cell[]
---@param steps number[]
---@return Cell? open
---@return Cell? barred The first that it may not.
local function descend(world, creature, from, ways, steps)
  local own, barred = steps[from], nil
  for i = 1, #ways do
    local way = ways[i]
    if steps[way] >= 0 and steps[way] < own then
      if bars.allowed(world, creature, way, from) then return way end
      barred = barred or way
    end
  end
  return nil, barred
end

---A way round a barred cell, as far as the first cell that is nearer to the target than this.
---@param world World
---@param creature Actor
---@param target Cell
---@param barred Cell?
---@return Cell[]?
local function detour(world, creature, target, barred)
  local direct, blocked = routes.steps(world, target), {}
  while barred and barred ~= target and #blocked < MOST_BARS do
    blocked[#blocked + 1] = barred
    local steps, path = routes.steps(world, target, blocked), {}
    repeat
      local from = path[#path] or creature.cell
      local cell
      cell, barred = descend(world, creature, from, world.maze:links(from), steps)
      path[#path + 1] = cell
      if cell and direct[cell] < direct[creature.cell] then return path end
    until not cell
  end
  return nil
end

---For one that walks through walls: the neighbour that is nearest as the crow flies.
---@param world World
---@param creature Actor
---@param target Cell
---@return Cell?
local function straight_toward(world, creature, target)
  local best, least = nil, math.huge
  for _, way in ipairs(bars.open(world, creature)) do
    local dx, dy = world.maze:offset(way, target)
    local nearer = dx * dx + dy * dy < least
    if nearer and (way == target or bars.allowed(world, creature, way)) then
      best, least = way, dx * dx + dy * dy
    end
  end
  return best
end

---The next cell on an actor's way to another. A creature goes round what bars it, if it can.
---@param world World
---@param actor Actor
---@param target Cell
---@return Cell? cell It may be barred.
function routes.next_cell(world, actor, target)
  local maze, cell = world.maze, actor.cell
  if not actor.kind then return (maze:path(cell, target) or {})[2] end
  local path = actor.detour
  if path then actor.detour = nil end
  if maze:linked(cell, target) then return target end
  if bars.ghostly(world, actor) then return straight_toward(world, actor, target) end

  if not (path and maze:linked(cell, path[1]) and bars.allowed(world, actor, path[1])) then
    local open, barred = descend(world, actor, cell, maze:links(cell), routes.steps(world, target))
    path = barred and detour(world, actor, target, barred)
    if not path then return open or barred end
  end
  local to = table.remove(path, 1)
  actor.detour = path[1] and path
  return to
end

---The known cell that is best for getting a look at an unseen one; nil if that is `from`.
---@param maze Maze
---@param from Cell
---@param goal Cell
---@param shunned Cell[]
---@return Cell?
local function lookout(maze, from, goal, shunned)
  local best, least = from, math.huge
  for cell, steps in ipairs(maze:distances(from, { blocked = shunned })) do
    if steps >= 0 then
      local dx, dy = maze:offset(cell, goal)
      local cost = math.sqrt(dx * dx + dy * dy) + DETOUR * steps
      if cost < least then
        best, least = cell, cost
      end
    end
  end
  return best ~= from and best or nil
end

---A way to a clicked cell that gives away nothing about unseen ones. To one of those it leads as
---near as is known, unless steps are counted. If it can, it goes round an open exit; and in a game
---of turns, where a bump may push a block for good, round whatever is in the way.
---@param world World
---@param player mw.Player
---@param from Cell
---@param goal Cell
---@return Cell[]?
function routes.known(world, player, from, goal)
  local maze, unseen, barred = world.maze, {}, {}
  if goal < 1 or goal > maze.cells then return nil end
  for cell = 1, world.state.vision and maze.cells or 0 do
    if not vision.seen(world, cell) then unseen[#unseen + 1] = cell end
  end
  for _, exit in ipairs(world.run:cells("exit")) do
    local leaving = exit ~= from
      and exit ~= goal
      and { type = "exit", player = player.id, cell = exit }
    if leaving and world.run:allows(leaving) then barred[#barred + 1] = exit end
  end
  if not (vision.seen(world, goal) or world.style.turns or world.mode.measure == "steps") then
    goal = lookout(maze, from, goal, tables.join(unseen, barred)) or goal
  end
  for _, thing in ipairs(world.style.turns and world.run:things() or {}) do
    local cell = thing.cell
    local on_way = cell ~= from and cell ~= goal and vision.seen(world, cell)
    if on_way and not bars.allowed(world, player, cell) then barred[#barred + 1] = cell end
  end
  return barred[1] and maze:path(from, goal, { blocked = tables.join(unseen, barred) })
    or maze:path(from, goal, { blocked = unseen })
end

return routes
