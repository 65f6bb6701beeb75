-- Puts the exit in the middle of the maze, and the players on opposite sides of its rim, where
-- their shortest routes are equally long and mostly their own. List it after `exit`.

local mw = require("mazewright")

local TOLERANCE = 0.02
local MOST_SHARED = 0.5
local MOST_CELLS = 20000 -- beyond this, the search would outlast a hook's share of time
local MOST_STEPS, MOST_STEPS_IN_ALL = 500000, 2000000 -- in one search; in every maze tried

---One step of a shortest route, linked to the next step toward the exit.
---@class RouteStep
---@field cell Cell
---@field next RouteStep?
---@field length number Along the centre line, from here to the exit.
---@field tied boolean? Another way from here is just as short.

---Keeps a step if it is the shortest yet under its key.
---@param best table<integer, RouteStep>
---@param key integer
---@param step RouteStep
---@return boolean kept
local function offer(best, key, step)
  local gain = best[key] and best[key].length - step.length or math.huge
  if math.abs(gain) < 1e-9 then
    best[key].tied = true
  elseif gain > 0 then
    best[key] = step
  end
  return best[key] == step
end

---For each cell with a one-way passage into it, every cell that it is joined to.
---@param maze Maze
---@return table<Cell, Cell[]>
local function ways_in(maze)
  local one_ways, ways = maze:one_ways(), {}
  for _, portal in ipairs(maze:portals()) do
    if portal.one_way then one_ways[#one_ways + 1] = { portal.from, portal.to } end
  end
  for _, ends in ipairs(one_ways) do
    ways[ends[2]] = ways[ends[2]] or maze:links(ends[2])
    table.insert(ways[ends[2]], ends[1])
  end
  return ways
end

---The shortest route from every cell to a goal. Round a ring, how far one walks in a cell depends
---on where one comes in and goes out, so the search is over passages and not over cells.
---@param maze Maze
---@param goal Cell
---@return table<Cell, RouteStep>
---@return integer steps How many were weighed; past MOST_STEPS, the search is unfinished.
local function shortest_routes(maze, goal)
  local queue = { { cell = goal, length = 0 } }
  local by_cell, by_passage = { [goal] = queue[1] }, {}
  local ways = ways_in(maze)
  for _, step in ipairs(queue) do
    if #queue > MOST_STEPS then break end
    local cell, onward = step.cell, step.next and step.next.cell
    local beyond = step.length - (onward and maze:length({ cell, onward }) or 0)
    for _, from in ipairs(ways[cell] or maze:links(cell)) do
      local length = from ~= onward
        and maze:linked(from, cell)
        and beyond + maze:length({ from, cell, onward })
      local before = length and { cell = from, next = step, length = length }
      if before and offer(by_passage, from * maze.cells + cell, before) then
        queue[#queue + 1] = before
        offer(by_cell, from, before)
      end
    end
  end
  return by_cell, #queue
end

---How far two routes may run together, whichever way each takes where it has a choice.
---@param first RouteStep
---@param second RouteStep
---@return number
local function shared_length(first, second)
  local on_first, shared = {}, 0
  -- They can be side by side a little before the middle of the cell in which they meet.
  while first.next do
    if first.tied then shared = math.max(shared, first.length + 1) end
    on_first[first.cell], first = true, first.next --[[@as RouteStep]]
  end
  while second.next do
    if second.tied or on_first[second.cell] then shared = math.max(shared, second.length + 1) end
    second = second.next --[[@as RouteStep]]
  end
  return shared
end

---@param maze Maze
---@return number x
---@return number y
local function middle(maze)
  local x0, y0, x1, y1 = maze:bounds()
  return (x0 + x1) / 2, (y0 + y1) / 2
end

---The cell straight across the maze from one on its rim; nil for any other.
---@param maze Maze
---@param cell Cell
---@param middle_x number
---@param middle_y number
---@return Cell?
local function across(maze, cell, middle_x, middle_y)
  local x, y = maze:position(cell)
  local dx, dy = x - middle_x, y - middle_y
  local distance = math.sqrt(dx * dx + dy * dy)
  if distance < 0.5 then return nil end
  x, y = x + dx / distance, y + dy / distance
  local folded_x, folded_y = maze:fold(x, y)
  if maze:cell_at(x, y) and folded_x == x and folded_y == y then return nil end
  return maze:cell_at(middle_x - dx, middle_y - dy)
end

---Of the fair pairs of starts, the one with the longest race; the left one comes first.
---@param maze Maze
---@param routes table<Cell, RouteStep>
---@param middle_x number
---@param middle_y number
---@return RouteStep[]?
local function best_pair(maze, routes, middle_x, middle_y)
  local best, longest = nil, 0
  for cell = 1, maze.cells do
    local left = maze:position(cell) <= middle_x and routes[cell]
    local right = left and routes[across(maze, cell, middle_x, middle_y) or 0]
    if left and right then
      local shorter = math.min(left.length, right.length)
      if
        shorter > longest
        and math.abs(left.length - right.length) < TOLERANCE * shorter
        and shared_length(left, right) < MOST_SHARED * shorter
      then
        best, longest = { left, right }, shorter
      end
    end
  end
  return best
end

mw.rule({
  id = "fair_starts",

  setup = function(_self, run)
    local maze = run.maze
    if maze.cells > MOST_CELLS then
      local reason = "fair starts need a maze of at most %d cells; lower maze.size"
      return run:reject_maze(reason:format(MOST_CELLS), { tries = 1 })
    end
    if not run.hand_made then
      for _, exit in ipairs(run:things("exit")) do
        run:remove(exit)
      end
      run:spawn("exit", maze:cell_at(middle(maze)) --[[@as Cell]])
    end
    run:braid()
    local goal = run:cells("exit")[1]
    local routes, steps = {}, 1
    if goal then
      routes, steps = shortest_routes(maze, goal)
    end
    if steps > MOST_STEPS then
      local reason = "fair starts need fewer loops; lower maze.size, maze.braid or maze.rooms"
      return run:reject_maze(reason, { tries = 1 })
    end

    if not run.hand_made then
      -- With an even side no cell is in the very middle, and opposite routes may differ by a step.
      local pair = best_pair(maze, routes, middle(maze))
        or maze.shape == "square" and best_pair(maze, routes, maze:position(goal))
      if not pair then
        local reason = "no opposite starts have equal routes; try a larger maze.size"
        return run:reject_maze(reason, { tries = MOST_STEPS_IN_ALL // steps })
      end
      for player = 1, run.players do
        run:set_start(player, pair[(player - 1) % 2 + 1].cell)
      end
    end
    for _, start in ipairs(run:things("start")) do
      start.route = routes[start.cell] and routes[start.cell].length
    end
  end,
})
