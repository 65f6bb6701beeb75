-- Keeps the bot from going through a one-way passage too soon, or through the wrong one.

local errands = require("solve.bot.errands")
local native = require("native.maze")

local one_way = {}

local MOST_SEARCHES = 300 -- for one verdict; the orders in which to try the passages may be many
local MOST_DETOURS = 50

---Whether a maze has any passage that cannot be walked back.
---@param maze Maze
---@return boolean
function one_way.any(maze)
  for _, portal in ipairs(maze:portals()) do
    if portal.one_way then return true end
  end
  return maze:one_ways()[1] ~= nil
end

---Strikes out all that can be done by going there and back.
---@param maze Maze
---@param from Cell
---@param wanted Demands
---@return integer[] steps From `from`, with the locks open that this has opened.
local function do_round_trips(maze, from, wanted)
  local locks, blocked = #wanted.locks, errands.obstacles(wanted)
  local out = maze:distances(from, { blocked = blocked })
  local back = maze:distances(from, { blocked = blocked, backward = true })
  for _, cell in ipairs(errands.stops(wanted)) do
    if out[cell] >= 0 and back[cell] >= 0 then errands.visit(wanted, cell) end
  end
  return #wanted.locks < locks and do_round_trips(maze, from, wanted) or out
end

---Whether the demands can all be met from a cell. If that is too hard to tell, they can.
---@param maze Maze
---@param from Cell
---@param wanted Demands
---@return boolean
function one_way.can_finish(maze, from, wanted)
  local searches = 0
  local function try(cell, left)
    searches = searches + 1
    if searches > MOST_SEARCHES then return true end
    local steps = do_round_trips(maze, cell, left)
    if errands.left(left) == 0 then
      for _, goal in ipairs(left.goals[1] and left.goals or { cell }) do
        if steps[goal] >= 0 then return true end
      end
    end
    -- Nearest first, for what is near is often on the way to what is far.
    local stops, untried = errands.stops(left), errands.copy(left)
    table.sort(stops, function(a, b)
      return steps[a] < steps[b] or (steps[a] == steps[b] and a < b)
    end)
    for _, stop in ipairs(stops) do
      if steps[stop] >= 0 and errands.visit(untried, stop) then
        if try(stop, errands.copy(left)) then return true end
        do_round_trips(maze, stop, untried) -- its neighbours would fare no better
      end
    end
    return false
  end
  return try(from, errands.copy(wanted))
end

---A test of whether a step would leave demands that can no longer be met.
---@param maze Maze
---@param wanted Demands
---@return fun(from: Cell, to: Cell): boolean
function one_way.strands(maze, wanted)
  local can_finish = {}
  return function(from, to)
    if maze:linked(to, from) then return false end
    if can_finish[to] == nil then can_finish[to] = one_way.can_finish(maze, to, wanted) end
    return not can_finish[to]
  end
end

---Plans a path that does not strand the bot. If there is none, it keeps the direct one: the way
---back may yet open.
---@param leg fun(maze: Maze, from: Cell, wanted: Demands, world: World?): Cell[]?
---@param maze Maze
---@param from Cell
---@param wanted Demands
---@param world World?
---@return Cell[]?
function one_way.plan(leg, maze, from, wanted, world)
  local direct = leg(maze, from, wanted, world)
  if not direct or not one_way.any(maze) then return direct end
  local path, strands, map = direct, one_way.strands(maze, wanted), nil
  for _ = 1, MOST_DETOURS do
    local at = 1
    while path[at + 1] and not strands(path[at], path[at + 1]) do
      at = at + 1
    end
    if not path[at + 1] then return path end
    map = map or native.restore(maze:export())
    map:unlink(path[at], path[at + 1])
    local round = leg(map, from, wanted, world)
    if not round then break end
    path = round
  end
  return direct
end

return one_way
