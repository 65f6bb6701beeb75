-- A level as one plain value, finished or not. To change its walls, make its maze, edit that, and
-- make a level of it again: each way is one copy of a byte for each cell.

local data = require("native.data")
local native = require("native.maze")
local tables = require("lib.tables")

---Something in a file that its level does not hold.
---@class LevelSkip: LevelPlace
---@field message string
---@field cell? Cell
---@field harmless? boolean The level may be played without it.

---@class Level
---@field shape MazeShape
---@field size integer[]
---@field stagger? MazeStagger
---@field wrap? MazeWrap
---@field state string Walls, solid cells, one-way passages and portals, as the bytes of a maze.
---@field things table[] By cell. Each has `kind` and `cell`, and any other fields.
---@field bare? true It has no things because the rules are to scatter theirs.
---@field title? string
---@field skipped LevelSkip[] By the reader. This is not written, nor compared.

---A level as a run takes it.
---@class Playable
---@field maze Maze
---@field things? table[] Each start has its `player`. Nil for a bare level.
---@field title? string

local level = {}

---Unlike `data.copy`, this lets things share a table, as those of one letter do.
---@param value table
---@return table
local function copy(value)
  local made = {}
  for key, item in next, value do
    made[key] = type(item) == "table" and copy(item) or item
  end
  return made
end

---Players take the starts in order, so numbers that say just that say nothing.
---@param things table[]
local function unseat(things)
  local starts = {}
  for _, thing in ipairs(things) do
    if thing.kind == "start" then
      starts[#starts + 1] = thing
      if (thing.player or #starts) ~= #starts then return end
    end
  end
  for _, start in ipairs(starts) do
    start.player = nil
  end
end

---Gives each start that names no player the lowest free number.
---@param things table[]
local function seat(things)
  local starts, player = tables.where(things, "kind", "start"), 1
  local seated = tables.set(tables.pluck(starts, "player"))
  for _, start in ipairs(starts) do
    while seated[player] do
      player = player + 1
    end
    start.player = start.player or player
    seated[start.player] = true
  end
end

---A level that shares no table with what it was made from.
---@param maze Maze
---@param things table[]? None for a bare level.
---@param title string?
---@return Level
function level.of(maze, things, title)
  local made = maze:export()
  made.revision, made.title, made.skipped = nil, title, {}
  made.things, made.bare = copy(things or {}), not things or nil
  table.sort(made.things, function(a, b)
    return a.cell < b.cell
  end)
  unseat(made.things)
  return made
end

---A new maze, which may be edited freely.
---@param of Level
---@param revision integer?
---@return Maze
function level.maze(of, revision)
  return native.restore(tables.merge(of, { revision = revision or 0 }))
end

---It shares its things with the level, bar the starts.
---@param of Level
---@param revision integer? For its maze.
---@return Playable
function level.playable(of, revision)
  local things = {}
  for i, thing in ipairs(of.things) do
    things[i] = thing.kind == "start" and copy(thing) or thing
  end
  seat(things)
  return {
    maze = level.maze(of, revision),
    things = not of.bare and things or nil,
    title = of.title,
  }
end

---@param of Level
---@return table<Cell, table[]>
function level.by_cell(of)
  local cells = {}
  for _, thing in ipairs(of.things) do
    cells[thing.cell] = cells[thing.cell] or {}
    table.insert(cells[thing.cell], thing)
  end
  return cells
end

---The cells whose things differ, with the new ones. An unchanged thing is the same table.
---@param old table[]
---@param new table[]
---@return { cell: Cell, things: table[] }[]
function level.changes(old, new)
  local changes, i, j = {}, 1, 1
  while old ~= new and (old[i] or new[j]) do
    local cell = math.min(old[i] and old[i].cell or math.huge, new[j] and new[j].cell or math.huge)
    local first, same = j, true
    while true do
      local was, is = old[i] and old[i].cell == cell, new[j] and new[j].cell == cell
      if not (was or is) then break end
      same, i, j = same and old[i] == new[j], was and i + 1 or i, is and j + 1 or j
    end
    if not same then
      changes[#changes + 1] = { cell = cell, things = table.move(new, first, j - 1, 1, {}) }
    end
  end
  return changes
end

---Bytes that are the same for the same things, in whatever order.
---@param things table[]
---@return string
function level.key(things)
  local each = {}
  for i, thing in ipairs(things) do
    each[i] = data.encode(thing)
  end
  table.sort(each)
  return table.concat(each)
end

---Whether two pieces of plain data are alike throughout.
---@param a any
---@param b any
---@return boolean
function level.alike(a, b)
  if type(a) ~= "table" or type(b) ~= "table" then return a == b end
  for key, value in next, a do
    if not level.alike(value, b[key]) then return false end
  end
  for key in next, b do
    if a[key] == nil then return false end
  end
  return true
end

---The order of the things in one cell does not count.
---@param a Level
---@param b Level
---@return boolean
function level.same(a, b)
  local function essence(of)
    return tables.merge(of, { things = level.key(of.things), skipped = false })
  end
  return level.alike(essence(a), essence(b))
end

---The things of `these` that have no twin in `those`.
---@param these table[]
---@param those table[]
---@return table[]
function level.unmatched(these, those)
  local twins, rest = {}, {}
  for _, thing in ipairs(those) do
    local key = data.encode(thing)
    twins[key] = (twins[key] or 0) + 1
  end
  for _, thing in ipairs(these) do
    local key = data.encode(thing)
    twins[key] = (twins[key] or 0) - 1
    if twins[key] < 0 then rest[#rest + 1] = thing end
  end
  return rest
end

return level
