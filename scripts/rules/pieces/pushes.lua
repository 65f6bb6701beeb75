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
---@field key string
---@field pushes table<Cell, Push[]> Of a block there.
---@field needed table<Cell, integer>[] By goal: the pushes from each cell that has a way to it.
---@field blocks string? The cells that it was last asked about.
---@field fewest number? And the answer.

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
  local chart, icy, leading_to = { maze = maze, pushes = {}, needed = {} }, {}, {}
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
  for i, goal in ipairs(goals) do
    local needed, queue = { [goal] = 0 }, { goal }
    for _, cell in ipairs(queue) do
      for _, push in ipairs(leading_to[cell]) do
        push.alive = true
        if not needed[push.cell] then
          needed[push.cell], queue[#queue + 1] = needed[cell] + 1, push.cell
        end
      end
    end
    chart.needed[i] = needed
  end
  return chart
end

---The blocks that hold each other fast for ever.
---@param chart Chart
---@param blocks Cell[]
---@param spare boolean Some may be pushed where they are of no use.
---@return table<Cell, true>
local function frozen(chart, blocks, spare)
  local fast = {}
  for _, cell in ipairs(blocks) do
    fast[cell] = true
  end
  repeat
    local thawed = false
    for _, cell in ipairs(blocks) do
      for _, push in ipairs(chart.pushes[cell]) do
        if fast[cell] and (spare or push.alive) and not (fast[push.stand] or fast[push.to]) then
          fast[cell], thawed = nil, true
        end
      end
    end
  until not thawed
  return fast
end

---Pairs off the blocks and the goals, until either run out.
---@param chart Chart
---@param blocks Cell[]
---@return number
local function match(chart, blocks)
  local goals, costs = chart.needed, {}
  local spare = #blocks > #goals
  local fast = frozen(chart, blocks, spare)
  for i = 1, math.min(#blocks, #goals) do
    local row = {}
    for j = 1, math.max(#blocks, #goals) do
      local cell = blocks[spare and j or i]
      local needed = goals[spare and i or j][cell]
      row[j] = needed and (needed == 0 or not fast[cell]) and needed or NEVER
    end
    costs[i] = row
  end
  local sum = cheapest(costs, math.max(#blocks, #goals))
  return sum < NEVER and sum or math.huge
end

---@type Chart? A search asks about one level, and often twice running about the same blocks.
local last

---@param maze Maze
---@param blocks Cell[]
---@param goals Cell[]
---@param ice Cell[]
---@return number pushes `math.huge` if it cannot be done; 0 if the level is too large to tell.
function pushes.fewest(maze, blocks, goals, ice)
  local most = math.max(#blocks, #goals)
  if (#goals + #ice) * maze.cells > MOST_WORK or most * most * most > MOST_WORK then return 0 end
  local key = maze.stamp .. ":" .. table.concat(goals, " ") .. ":" .. table.concat(ice, " ")
  if not last or last.maze ~= maze or last.key ~= key then
    last = survey(maze, goals, ice)
    last.key = key
  end
  local asked = table.concat(blocks, " ")
  if last.blocks ~= asked then
    last.blocks, last.fewest = asked, match(last, blocks)
  end
  return last.fewest
end

return pushes
