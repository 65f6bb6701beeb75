-- The fewest pushes that could bring blocks to goals. Doors, locks, holes and creatures are taken
-- to be out of the way, and a slide to stop wherever that suits, so the answer is never too high.

local cheapest = require("pieces.matching")
local pieces = require("pieces")

local pushes = {}

local NEVER = 1 << 40
local MOST_WORK = 200000 -- goals times cells, or the cube of the blocks

---@alias Push { stand: Cell, cell: Cell, to: Cell, alive: boolean? } Alive if it leads to a goal.

---What is known of a level, whatever its blocks do.
---@class Chart
---@field maze Maze
---@field stamp integer
---@field goals Cell[]
---@field ice Cell[]
---@field pushes table<Cell, Push[]> Of a block there.
---@field needed table<Cell, integer[]> The pushes from a cell to each goal, if it has a way to any.
---@field held table<Cell, integer[]> The same for a block that is stuck on a goal.
---@field useless integer[] And for one that can reach none.

---The cells where a block might come to rest after one push.
---@param maze Maze
---@param icy table<Cell, true>
---@param from Cell
---@param to Cell?
---@return Cell[]
local function landings(maze, icy, from, to)
  local cells, slid = {}, {}
  while to and not slid[from * maze.cells + to] do
    cells[#cells + 1], slid[from * maze.cells + to] = to, true
    from, to = to, icy[to] and pieces.ahead(maze, to, assert(maze:direction(from, to))) or nil
  end
  return cells
end

---@param maze Maze
---@param goals Cell[]
---@param ice Cell[]
---@return Chart
local function survey(maze, goals, ice)
  local chart = { maze = maze, stamp = maze.stamp, goals = goals, ice = ice }
  chart.pushes, chart.needed, chart.held, chart.useless = {}, {}, {}, {}
  local icy, leading_to = {}, {}
  for _, cell in ipairs(ice) do
    icy[cell] = true
  end
  for cell = 1, maze.cells do
    chart.pushes[cell], leading_to[cell] = {}, {}
  end
  for stand = 1, maze.cells do
    for _, cell in ipairs(maze:links(stand)) do
      local to = pieces.ahead(maze, cell, assert(maze:direction(stand, cell)))
      local push = { stand = stand, cell = cell, to = to }
      if to then table.insert(chart.pushes[cell], push) end
      for _, landing in ipairs(landings(maze, icy, cell, to)) do
        table.insert(leading_to[landing], push)
      end
    end
  end
  local function nowhere()
    return table.move(chart.useless, 1, #goals, 1, {})
  end
  for i = 1, #goals do
    chart.useless[i] = NEVER
  end
  local needed = chart.needed
  for i, goal in ipairs(goals) do
    needed[goal], chart.held[goal] = needed[goal] or nowhere(), chart.held[goal] or nowhere()
    needed[goal][i], chart.held[goal][i] = 0, 0
    local queue = { goal }
    for _, cell in ipairs(queue) do
      for _, push in ipairs(leading_to[cell]) do
        push.alive, needed[push.cell] = true, needed[push.cell] or nowhere()
        if needed[push.cell][i] == NEVER then
          needed[push.cell][i], queue[#queue + 1] = needed[cell][i] + 1, push.cell
        end
      end
    end
  end
  return chart
end

---The blocks that hold each other fast for ever.
---@param chart Chart
---@param blocks Cell[]
---@param spare boolean Some may be pushed where they are of no use.
---@return table<Cell, true>
local function frozen(chart, blocks, spare)
  local fast, left = {}, #blocks
  for i = 1, left do
    fast[blocks[i]] = true
  end
  repeat
    local before = left
    for i = 1, #blocks do
      local cell = blocks[i]
      local ways = chart.pushes[cell]
      for j = 1, fast[cell] and #ways or 0 do
        local push = ways[j]
        if (spare or push.alive) and not (fast[push.stand] or fast[push.to]) then
          fast[cell], left = nil, left - 1
          break
        end
      end
    end
  until left == before or left == 0
  return fast
end

---Pairs off the blocks and the goals, until either run out.
---@param chart Chart
---@param blocks Cell[]
---@return number
local function match(chart, blocks)
  local goals, costs = #chart.goals, {}
  local spare = #blocks > goals
  local fast = frozen(chart, blocks, spare)
  for i = 1, #blocks do
    local cell = blocks[i]
    local row = (fast[cell] and chart.held or chart.needed)[cell]
    if not (row or spare) then return math.huge end
    costs[i] = row or chart.useless
  end
  local sum = cheapest(costs, spare and #blocks or goals)
  return sum < NEVER and sum or math.huge
end

---@param list Cell[]
---@param other Cell[]
---@return boolean
local function same(list, other)
  for i = 1, #list + 1 do
    if list[i] ~= other[i] then return false end
  end
  return true
end

---@type Chart? A search asks about one level.
local last

---@param maze Maze
---@param blocks Cell[]
---@param goals Cell[]
---@param ice Cell[]
---@return number pushes `math.huge` if it cannot be done; 0 if the level is too large to tell.
function pushes.fewest(maze, blocks, goals, ice)
  local most = math.max(#blocks, #goals)
  if (#goals + #ice) * maze.cells > MOST_WORK or most * most * most > MOST_WORK then return 0 end
  local chart = last and last.maze == maze and last.stamp == maze.stamp and last
  if not (chart and same(goals, chart.goals) and same(ice, chart.ice)) then
    chart = survey(maze, goals, ice)
    last = chart
  end
  return match(chart, blocks)
end

return pushes
