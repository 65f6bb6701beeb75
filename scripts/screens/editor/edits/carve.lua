--- Carves a maze into some cells of a level, and leaves their things within reach.
local layouts = require("screens.editor.edits.layouts")
local tables = require("lib.tables")

---@alias Dice fun(sides: integer): integer

--- Wanders from a cell by random steps, and backs up from each dead end.
---@param maze Maze
---@param first Cell
---@param roll Dice
---@param may_step fun(from: Cell, to: Cell): boolean
---@param step fun(from: Cell, to: Cell): Cell where it ends
local function wander(maze, first, roll, may_step, step)
  local path = { first }
  while path[1] do
    local cell, ways = path[#path], {}
    for _, other in ipairs(maze:neighbours(cell)) do
      if may_step(cell, other) then ways[#ways + 1] = other end
    end
    if ways[1] then
      path[#path + 1] = step(cell, ways[roll(#ways)])
    else
      path[#path] = nil
    end
  end
end

---@param draft Draft
---@param cells Cell[]
---@param roll Dice
local function carve_thin(draft, cells, roll)
  local maze, uncarved = draft.maze, {}
  for _, cell in ipairs(cells) do
    uncarved[cell] = maze:is_floor(cell)
  end
  for _, cell in ipairs(cells) do
    for _, other in ipairs(maze:neighbours(cell)) do
      if uncarved[other] then draft:join(cell, other, false, false) end
    end
  end
  local function may_step(_, to)
    return uncarved[to]
  end
  local function step(from, to)
    uncarved[to] = false
    maze:link(from, to)
    return to
  end
  for _, cell in ipairs(cells) do
    if uncarved[cell] then
      uncarved[cell] = false
      wander(maze, cell, roll, may_step, step)
    end
  end
end

--- Digs the shortest way from a cell to one that is carved.
---@param draft Draft
---@param first Cell
---@param inside table<Cell, true>
---@param carved table<Cell, true> gains the way
local function connect(draft, first, inside, carved)
  local queue, before = { first }, { [first] = false } ---@type Cell[], table<Cell, any>
  for _, cell in ipairs(queue) do
    if carved[cell] then
      while cell do
        draft:dig(cell)
        carved[cell], cell = true, before[cell]
      end
      return
    end
    for _, other in ipairs(draft.maze:neighbours(cell)) do
      if inside[other] and before[other] == nil then
        queue[#queue + 1], before[other] = other, cell
      end
    end
  end
end

--- The tiles that must stay floor: those with things or portals, and a door to each region outside.
---@param draft Draft
---@param cells Cell[]
---@return Cell[]
local function to_keep(draft, cells)
  local maze, portals = draft.maze, draft.maze:portals()
  local ends = tables.set(tables.append(tables.pluck(portals, "from"), tables.pluck(portals, "to")))
  local regions, served, kept = maze:components({ blocked = cells }), { [0] = true }, {}
  for _, cell in ipairs(cells) do
    local needed = draft:things(cell)[1] or ends[cell]
    for _, other in ipairs(maze:links(cell)) do
      needed, served[regions[other]] = needed or not served[regions[other]], true
    end
    kept[#kept + 1] = needed and cell or nil
  end
  return kept
end

--- Square tiles are dug two at a time, on odd rows and columns, so that walls are a tile thick.
---@param draft Draft
---@param chosen Cell[]
---@param roll Dice
local function carve_tiles(draft, chosen, roll)
  local maze, cells, first = draft.maze, {}, nil
  for _, cell in ipairs(chosen) do
    if not layouts.is_rim(maze, cell) then
      local column, row = (cell - 1) % maze.size[1], (cell - 1) // maze.size[1]
      cells[#cells + 1], first = cell, first or (column & row & 1 == 1 and cell)
    end
  end
  first = first or cells[1]
  if not first then return end

  local inside, kept, carved = tables.set(cells), to_keep(draft, cells), { [first] = true }
  local function may_step(from, to)
    if not inside[to] or carved[to] then return false end
    if not maze.stagger then return inside[2 * to - from] and not carved[2 * to - from] end
    for _, other in ipairs(maze:neighbours(to)) do
      if carved[other] and other ~= from then return false end
    end
    return true
  end
  wander(maze, first, roll, may_step, function(from, to)
    local last = maze.stagger and to or 2 * to - from
    carved[to], carved[last] = true, true
    return last
  end)
  for _, cell in ipairs(kept) do
    connect(draft, cell, inside, carved)
  end
  for _, cell in ipairs(cells) do
    if carved[cell] then
      draft:dig(cell)
    else
      draft:fill_in(cell)
    end
  end
end

---@param draft Draft
---@param cells Cell[]
---@param seed integer
return function(draft, cells, seed)
  local function roll(sides)
    seed = seed * 6364136223846793005 + 1442695040888963407
    return (seed >> 33) % sides + 1
  end
  (draft:is_tiled() and carve_tiles or carve_thin)(draft, cells, roll)
end
