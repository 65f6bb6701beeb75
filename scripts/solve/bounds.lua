-- Lower bounds on the steps of a walk that visits some of a list of cells, and ends at a goal.

local one_way = require("solve.bot.one_way")
local tables = require("lib.tables")

local bounds = {}

---@class Walks The walks in question.
---@field maze Maze
---@field starts Cell[] One for each player.
---@field steps integer[] Distances from the starts, -1 where nobody can go.
---@field goals Cell[]

local MOST_TO_CHOOSE = 200 -- the finer bounds cost the square of the cells to choose among
local MOST_CELLS_SEARCHED = 5e6
local NEVER = math.huge
local BACKWARD = { backward = true }

---The steps to each of the cells that can be reached, shortest first.
---@param cells Cell[]
---@param steps integer[]
---@param onward integer[]? Distances to the goal, to add.
---@return integer[]
function bounds.lengths(cells, steps, onward)
  local found = {}
  for _, cell in ipairs(cells) do
    if steps[cell] >= 0 then
      found[#found + 1] = steps[cell] + math.max(0, onward and onward[cell] or 0)
    end
  end
  table.sort(found)
  return found
end

---Each cell that is visited must be walked to from the start or from another of them.
---@param walks Walks
---@param cells Cell[]
---@param count integer
---@return integer
local function by_nearest_neighbours(walks, cells, count)
  local gaps, total = {}, 0
  for i, cell in ipairs(cells) do
    local away = walks.maze:distances(cell, BACKWARD)
    gaps[i] = walks.steps[cell]
    for j, other in ipairs(cells) do
      if j ~= i and away[other] >= 0 then gaps[i] = math.min(gaps[i], away[other]) end
    end
  end
  table.sort(gaps)
  for i = 1, count do
    total = total + gaps[i]
  end
  return total
end

---Lists of costs are indexed by the number of cells visited, plus one. This gives the cheapest way
---to share each number out between two lists, or what `best` has if that is cheaper.
---@param first number[]
---@param second number[]
---@param toll integer Added to `second`.
---@param best number[]
---@return number[] best
local function share(first, second, toll, best)
  for i = 1, #first do
    for j = 1, #second do
      best[i + j - 1] = math.min(best[i + j - 1] or NEVER, first[i] + second[j] + toll)
    end
  end
  return best
end

---A passage on no loop is crossed twice by a walk that comes back, and once by one that ends beyond
---it. Counting only those is exact in a perfect maze. Every passage must lead both ways.
---@param walks Walks
---@param cells Cell[]
---@param count integer
---@return number
local function by_bridges(walks, cells, count)
  local maze, steps, is_goal = walks.maze, walks.steps, tables.set(walks.goals)
  local has_bridge_home = {}
  for _, bridge in ipairs(maze:bridges()) do
    has_bridge_home[steps[bridge[1]] > steps[bridge[2]] and bridge[1] or bridge[2]] = true
  end

  -- For each cell, the costs of the walks in the branch beyond it that come back, and that end.
  local branches, layers = {}, {}
  local function branch(cell)
    if not branches[cell] then
      local may_end = is_goal[cell] or not walks.goals[1]
      branches[cell] = { back = { 0 }, ending = { may_end and 0 or NEVER } }
      layers[steps[cell]] = tables.append(layers[steps[cell]] or {}, { cell })
    end
    return branches[cell]
  end
  local deepest = 0
  for i, cell in ipairs(tables.join(cells, walks.goals)) do
    local here = steps[cell] >= 0 and branch(cell)
    if here and i <= #cells then
      table.insert(here.back, 0)
      table.insert(here.ending, here.ending[1])
    end
    deepest = math.max(deepest, steps[cell])
  end

  for depth = deepest, 1, -1 do
    for _, cell in ipairs(layers[depth]) do
      local parent
      for _, neighbour in ipairs(maze:links(cell)) do
        if steps[neighbour] == depth - 1 then parent = neighbour end
      end
      local far, near, toll = branches[cell], branch(parent), has_bridge_home[cell] and 1 or 0
      local trip = share({ 0 }, far.back, 2 * toll, { 0 }) -- or none, to visit nothing
      near.ending = share(near.back, far.ending, toll, share(near.ending, trip, 0, {}))
      near.back, branches[cell] = share(near.back, trip, 0, {}), nil
    end
  end
  return branch(walks.starts[1]).ending[count + 1]
end

---No walk that visits `count` of `cells` and then a goal has fewer steps than this.
---@param walks Walks
---@param cells Cell[] At least `count` of them can be reached.
---@param count integer
---@return number
function bounds.fewest_steps(walks, cells, count)
  local maze, steps, reachable = walks.maze, walks.steps, {}
  -- Several players can share the fetching, so only the farthest trip is certain.
  if walks.starts[2] then return bounds.lengths(cells, steps)[count] end

  local onward = walks.goals[1] and maze:distances(walks.goals, BACKWARD) or nil
  local fewest = bounds.lengths(cells, steps, onward)[count]
  for _, cell in ipairs(cells) do
    if steps[cell] >= 0 then reachable[#reachable + 1] = cell end
  end
  if #reachable > MOST_TO_CHOOSE or #reachable * maze.cells > MOST_CELLS_SEARCHED then
    return fewest
  end
  return math.max(
    fewest,
    one_way.any(maze) and 0 or by_bridges(walks, reachable, count),
    by_nearest_neighbours(walks, reachable, count)
  )
end

return bounds
