-- Levels in the JSON that the `level` and `maze` commands print.

local collection = require("levels.collection")
local data = require("native.data")
local native = require("native.maze")
local problem = require("lib.problem")
local schema = require("lib.schema")
local spelling = require("lib.spelling")
local tables = require("lib.tables")

local PLAIN, WITH_PASSAGES = 1, 2 -- formats: a game that knows no passages refuses the second
local PORTAL = {
  from = "integer",
  to = "integer",
  one_way = "boolean?",
  direction = "string?",
  back = "string?",
  length = "number?",
  offset = "list?",
}

---@param level table
---@param wrap MazeWrap?
---@return Maze
local function blank_maze(level, wrap)
  local size = schema.expect(level.size, "integer|list", '"size"')
  if schema.expect(level.shape, "string", '"shape"') ~= "tiles" then
    return native.new({ shape = level.shape, size = size, wrap = wrap })
  end

  schema.expect(size, "list", '"size" of a tile map')
  local width = schema.expect(size[1], "integer", "the width")
  local height = schema.expect(size[2], "integer", "the height")
  if width < 1 or height < 1 or width > native.max_cells // height then
    problem.raise(("a level has from 1 to %d tiles"):format(native.max_cells))
  end
  return native.tiles(width, height, ("."):rep(width * height), level.stagger, wrap)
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
---@param name string
local function refuse_link(maze, link, name)
  local what = "an end of " .. name
  local a, b = check_cell(maze, link[1], what), check_cell(maze, link[2], what)
  local why = maze:is_floor(a) and maze:is_floor(b) and "which are not neighbours"
    or "of which one is solid"
  problem.raise(("%s joins cells %d and %d, %s"):format(name, a, b, why))
end

---@param maze Maze
---@param links any[]
---@param noun string
---@param options table?
---@param used table<Cell, true> Gains their cells.
local function add_links(maze, links, noun, options, used)
  for i, link in ipairs(links) do
    if type(link) ~= "table" or #link ~= 2 then
      problem.raise(("%s %d must be a pair of cells, as in [1,2]"):format(noun, i))
    end
    if not pcall(maze.link, maze, link[1], link[2], options) then
      refuse_link(maze, link, noun .. " " .. i)
    end
    used[link[1]], used[link[2]] = true, true
  end
end

---@param maze Maze
---@param portals any[]
---@param used table<Cell, true> Gains their cells.
local function add_portals(maze, portals, used)
  for i, portal in ipairs(portals) do
    local what = "portal " .. i
    schema.check(portal, PORTAL, what)
    local from = check_cell(maze, portal.from, "an end of " .. what)
    local to = check_cell(maze, portal.to, "an end of " .. what)
    local made, raised = pcall(maze.portal, maze, from, to, portal)
    if not made then problem.raise(("%s: %s"):format(what, problem.from(raised).message)) end
    used[from], used[to] = true, true
  end
end

---@param maze Maze
---@param given table[]
---@param exact boolean The file was written from a level, and not from a run.
---@return table[]
local function read_things(maze, given, exact)
  local things = {}
  for i, thing in ipairs(given) do
    local what = "thing " .. i
    schema.expect(thing, "table", what)
    schema.expect(thing.kind, "string", "the kind of " .. what)
    schema.expect(thing.player, "integer?", "the player of " .. what)
    schema.expect(thing.pair, "integer?", "the pair of " .. what)
    things[i] = tables.merge(thing, { cell = check_cell(maze, thing.cell, what) })
    if not exact then things[i].route = nil end -- measured, not given
  end
  return things
end

---Walls in every tile. If the file knows of no seam, that stays open wherever floor meets floor.
---@param maze Maze
---@param keep_seams boolean
local function close_tiles(maze, keep_seams)
  for _, ends in ipairs(maze:passages()) do
    if not (keep_seams and select(5, maze:passage(ends[1], ends[2])) == "seam") then
      maze:unlink(ends[1], ends[2])
    end
  end
end

---@param level table
---@param wrap MazeWrap?
---@return Maze
---@return table[]? things
local function build(level, wrap)
  local more = level.format == WITH_PASSAGES and level or {}
  wrap = schema.expect(more.wrap, "string?", '"wrap"') or wrap
  local maze, used = blank_maze(level, wrap ~= "none" and wrap or nil), {}
  if level.cells ~= nil and level.cells ~= maze.cells then
    local message = '"cells" is %s, but a maze of this shape and size has %d'
    problem.raise(message:format(schema.show(level.cells), maze.cells))
  end

  if level.shape == "tiles" then close_tiles(maze, maze.wrap ~= nil and not more.wrap) end
  local solid = schema.expect(more.solid, "list?", '"solid"')
  for i, cell in ipairs(solid or {}) do
    maze:set_floor(check_cell(maze, cell, "solid cell " .. i), false)
  end
  add_links(maze, schema.expect(level.links, "list", '"links"'), "link", nil, used)
  local one_ways = schema.expect(more.one_way or {}, "list", '"one_way"')
  add_links(maze, one_ways, "one-way passage", { one_way = true }, used)
  add_portals(maze, schema.expect(more.portals or {}, "list", '"portals"'), used)

  local is_carved = next(used) ~= nil
  local things = schema.expect(level.things, "list?", '"things"')
    and read_things(maze, level.things, solid ~= nil)
  for _, thing in ipairs(things or {}) do
    used[thing.cell] = true
  end

  -- Tiles list no walls, nor does a bare maze its mask: both are cells that nothing uses.
  if not solid and (level.shape == "tiles" or (is_carved and not things)) then
    for cell = 1, maze.cells do
      if not used[cell] then maze:set_floor(cell, false) end
    end
  end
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

json.LATEST = WITH_PASSAGES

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

---The fields that give a level's maze.
---@param maze Maze
---@return table
function json.of_maze(maze)
  if maze.wrap or maze:one_ways()[1] or maze:portals()[1] then
    return json.decode(maze:render("json"))
  end
  local level = { format = PLAIN, shape = maze.shape, cells = maze.cells, links = maze:passages() }
  level.size, level.stagger = maze.size, maze.stagger
  return level
end

---@param tree table From `decode`: a level, or a list of `levels`.
---@param options LevelOptions
---@return LevelDraft
function json.read(tree, options)
  local all = tree.format == WITH_PASSAGES and schema.expect(tree.levels, "list?", '"levels"')
    or { tree }
  local level = schema.expect(collection.choose(all, options.number), "table", "a level")
  if level.format == nil then
    problem.raise('this JSON is no Tiled map, and no level: that has "format", "shape" and "links"')
  end
  local format = schema.expect(level.format, "integer", '"format"')
  if format ~= PLAIN and format ~= WITH_PASSAGES then
    local message = "the level is in format %d, and this game reads format %d or %d"
    problem.raise(message:format(format, PLAIN, WITH_PASSAGES))
  end

  for _, field in ipairs(level.things and {} or tables.names(level)) do
    if spelling.nearest(field, { "things" }) then
      problem.raise(('the level has no field "%s"; did you mean "things"?'):format(field))
    end
  end

  local maze, things = build(level, options.wrap)
  return {
    notation = "json",
    count = #all,
    sibling = function(number)
      return json.read(tree, tables.merge(options, { number = number }))
    end,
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
