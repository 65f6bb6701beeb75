-- Levels in the JSON that the `level` and `maze` commands print.

local data = require("native.data")
local native = require("native.maze")
local problem = require("lib.problem")
local schema = require("lib.schema")
local spelling = require("lib.spelling")
local tables = require("lib.tables")

local FORMAT = 1

---@param level table
---@return Maze
local function blank_maze(level)
  local size = schema.expect(level.size, "integer|list", '"size"')
  if schema.expect(level.shape, "string", '"shape"') ~= "tiles" then
    return native.new({ shape = level.shape, size = size })
  end

  schema.expect(size, "list", '"size" of a tile map')
  local width = schema.expect(size[1], "integer", "the width")
  local height = schema.expect(size[2], "integer", "the height")
  if width < 1 or height < 1 or width > native.max_cells // height then
    problem.raise(("a level has from 1 to %d tiles"):format(native.max_cells))
  end
  return native.tiles(width, height, ("."):rep(width * height), level.stagger)
end

---@param maze Maze
---@param cell any
---@param what string
---@return Cell
local function check_cell(maze, cell, what)
  local whole = math.tointeger(schema.expect(cell, "integer", "the cell of " .. what))
  if whole and whole >= 1 and whole <= maze.cells then return whole end
  return problem.raise(
    ("%s is at cell %d, but cells go from 1 to %d"):format(what, cell, maze.cells)
  )
end

---Says why the maze would not take a link. Asking afterwards keeps a large level quick to load.
---@param maze Maze
---@param link any[]
---@param number integer
local function refuse_link(maze, link, number)
  local what = "an end of link " .. number
  local a, b = check_cell(maze, link[1], what), check_cell(maze, link[2], what)
  problem.raise(("link %d joins cells %d and %d, which are not neighbours"):format(number, a, b))
end

---@param maze Maze
---@param given table[]
---@return table[]
local function read_things(maze, given)
  local things = {}
  for i, thing in ipairs(given) do
    local what = "thing " .. i
    schema.expect(thing, "table", what)
    schema.expect(thing.kind, "string", "the kind of " .. what)
    schema.expect(thing.player, "integer?", "the player of " .. what)
    schema.expect(thing.pair, "integer?", "the pair of " .. what)
    things[i] = tables.merge(thing, { cell = check_cell(maze, thing.cell, what) })
    things[i].route = nil -- measured, not given
  end
  return things
end

---Makes solid the cells that have no passage and hold nothing, and leaves only `links` open.
---@param maze Maze
---@param used table<Cell, true>
---@param links Cell[][]
local function fill_unused(maze, used, links)
  for cell = 1, maze.cells do
    if not used[cell] then maze:set_floor(cell, false) end
  end
  if maze.shape ~= "tiles" then return end
  for _, passage in ipairs(maze:passages()) do
    maze:unlink(passage[1], passage[2])
  end
  for _, link in ipairs(links) do
    maze:link(link[1], link[2])
  end
end

---@param level table
---@return Maze
---@return table[]? things
local function build(level)
  local maze, used = blank_maze(level), {}
  if level.cells ~= nil and level.cells ~= maze.cells then
    local message = '"cells" is %s, but a maze of this shape and size has %d'
    problem.raise(message:format(schema.show(level.cells), maze.cells))
  end

  local links = schema.expect(level.links, "list", '"links"')
  for i, link in ipairs(links) do
    local is_pair = type(link) == "table" and #link == 2
    if not is_pair then
      problem.raise(("link %d must be a pair of cells, as in [1,2]"):format(i))
    end
    if not pcall(maze.link, maze, link[1], link[2]) then refuse_link(maze, link, i) end
    used[link[1]], used[link[2]] = true, true
  end

  local things = schema.expect(level.things, "list?", '"things"')
    and read_things(maze, level.things)
  for _, thing in ipairs(things or {}) do
    used[thing.cell] = true
  end

  -- Tiles list no walls, nor does a bare maze its mask: both are cells that nothing uses.
  if level.shape == "tiles" or (links[1] and not things) then fill_unused(maze, used, links) end
  return maze, things
end

---Drops JSON's nulls, which here mean the same as leaving a field out.
---@param value any
---@return any
local function without_nulls(value)
  if value == data.null then return nil end
  if type(value) == "table" then
    for key, item in next, value do
      if type(key) == "string" or item ~= data.null then value[key] = without_nulls(item) end
    end
  end
  return value
end

local json = {}

---@param text string
---@return table
function json.decode(text)
  local value, message, line, column = data.from_json(text)
  if value == nil then
    error({ message = "this cannot be read as JSON: " .. message, line = line, column = column }, 0)
  end
  if text:find("null", 1, true) then value = without_nulls(value) end
  return schema.expect(value, "table", "the file's content")
end

---@param level table From `decode`.
---@return LevelDraft
function json.read(level)
  if schema.expect(level.format, "integer", '"format"') ~= FORMAT then
    local message = "the level is in format %d, and this game reads format %d"
    problem.raise(message:format(level.format, FORMAT))
  end

  for _, field in ipairs(level.things and {} or tables.names(level)) do
    if spelling.nearest(field, { "things" }) then
      problem.raise(('the level has no field "%s"; did you mean "things"?'):format(field))
    end
  end

  local maze, things = build(level)
  return {
    maze = maze,
    things = things,
    title = schema.expect(level.title, "string?", '"title"'),
    place = function(cell)
      return { spot = cell and "cell " .. cell }
    end,
    describe = function(kind)
      return ('add {"kind":"%s","cell":N} to "things"'):format(kind)
    end,
  }
end

return json
