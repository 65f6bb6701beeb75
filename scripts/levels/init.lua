-- Hand-made levels. Each format's reader gives a maze and things; what all must satisfy is here.

local collection = require("levels.collection")
local converted = require("levels.converted")
local json = require("levels.json")
local marks = require("levels.marks")
local problem = require("lib.problem")
local tables = require("lib.tables")
local xml = require("levels.tiled.xml")

---Where in a file something stands. `spot` names its cell, where no line shows that.
---@alias LevelPlace { line: integer?, column: integer?, source: string?, spot: string? }

---@alias Legend table<string, table[]> For each character, the things that it places.

---@class LevelOptions
---@field goals? table<string, string> Kinds that must be in reach, each with its full name.
---@field number? integer Which of the file's levels; the first by default.
---@field wrap? MazeWrap For a level that does not say.
---@field startless? boolean It is a room that is entered from another.
---@field read? fun(path: string): string?, string? Reads text, by a path relative to the level.

---@class Level
---@field maze Maze
---@field things? table[] By cell; each has `kind` and `cell`. Nil for a bare maze.
---@field title? string

---@class LevelDraft: Level
---@field place fun(cell: Cell?): LevelPlace Of a cell, or of the map as a whole.
---@field describe fun(kind: string): string How to put a thing of this kind in the file.

local levels = {}

local DECODERS = { json = json.decode, tmj = json.decode, tsj = json.decode, tmx = xml, tsx = xml }

---@param draft LevelDraft
---@param cell Cell?
---@param message string
local function refuse(draft, cell, message)
  local place = draft.place(cell)
  error({
    message = place.spot and place.spot .. ": " .. message or message,
    status = problem.BAD_CONTENT,
    line = place.line,
    column = place.column,
    source = place.source,
  }, 0)
end

---@param things table[]
---@param kind string
---@param alias string?
---@return Cell[]
local function cells_of(things, kind, alias)
  local cells = {}
  for _, thing in ipairs(things) do
    if thing.kind == kind or thing.kind == alias then cells[#cells + 1] = thing.cell end
  end
  return cells
end

---The wrap that would make a tunnel from what has been reached to what has not, if any would.
---@param maze Maze
---@param steps integer[]
---@return MazeWrap?
local function wrap_wanted(maze, steps)
  if maze.shape ~= "tiles" then return nil end
  local width = maze.size[1]
  local function joins(a, b)
    return maze:is_floor(a) and maze:is_floor(b) and (steps[a] < 0) ~= (steps[b] < 0)
  end
  for first = 1, maze.cells, width do
    if joins(first, first + width - 1) then return "cylinder" end
  end
  for top = 1, width do
    if joins(top, top + maze.cells - width) then return "torus" end
  end
  return nil
end

---@param draft LevelDraft
---@param cells Cell[]
---@param steps integer[]
---@param message string
local function check_reach(draft, cells, steps, message)
  for _, cell in ipairs(cells) do
    if steps[cell] < 0 then
      local wrap = wrap_wanted(draft.maze, steps)
      local hint = wrap and (', or make a tunnel of its edges with maze.wrap = "%s"'):format(wrap)
      refuse(draft, cell, message .. (hint or ""))
    end
  end
end

---@param draft LevelDraft
---@param options LevelOptions
local function check(draft, options)
  for _, thing in ipairs(draft.things) do
    if not draft.maze:is_floor(thing.cell) then
      refuse(draft, thing.cell, ("this %s is inside a wall; move it"):format(thing.kind))
    end
  end

  local starts, goals = cells_of(draft.things, "start"), options.goals or {}
  if #starts == 0 and not options.startless then
    refuse(draft, nil, "the level has no start; " .. draft.describe("start"))
  end
  for _, goal in ipairs(tables.names(goals)) do
    local cells = cells_of(draft.things, goal, goals[goal])
    if #cells == 0 then
      refuse(draft, nil, ("the level has no %s; %s"):format(goal, draft.describe(goal)))
    end
    local cut_off = "this %s is unreachable from the start; open a way to it"
    check_reach(draft, cells, draft.maze:distances(starts), cut_off:format(goal))
    local shut_in = "every %s is unreachable from this start; open a way out"
    check_reach(
      draft,
      starts,
      draft.maze:distances(cells, { backward = true }),
      shut_in:format(goal)
    )
  end
end

---Sorts by cell. Then a start that names no player gets the lowest free number.
---@param things table[]
local function number(things)
  table.sort(things, function(a, b)
    return a.cell < b.cell
  end)
  local seated, player = {}, 1
  for _, thing in ipairs(things) do
    if thing.kind == "start" and thing.player then seated[thing.player] = true end
  end
  for _, thing in ipairs(things) do
    if thing.kind == "start" and not thing.player then
      while seated[player] do
        player = player + 1
      end
      thing.player, seated[player] = player, true
    end
  end
end

---The tables of a JSON or XML file, or nil if it is neither.
---@param text string
---@param name string
---@return table?
local function decode(text, name)
  local decoder = DECODERS[name:lower():match("%.(%w+)$")]
  if converted.is(text) then decoder = json.decode end
  return decoder and problem.with({ file = name }, decoder, text)
end

---@param text string
---@param name string
---@param legend Legend
---@param options LevelOptions
---@return LevelDraft
local function read(text, name, legend, options)
  local tree = decode(text, name)
  if not tree then return require("levels.text")(text, name, legend, options) end
  collection.choose({ tree }, options.number)
  if name:lower():find("%.json$") and not tree.layers then return json.read(tree, options.wrap) end

  return require("levels.tiled")(tree, legend, options.wrap, function(source)
    local tileset, message = nil, nil
    if options.read then
      tileset, message = options.read(source)
    end
    if not tileset then
      local advice = "the tileset %s is needed (%s); ship it with the map, or embed it"
      return problem.raise(advice:format(source, message or "it is not there"))
    end
    return decode(tileset, source)
      or problem.raise(("the tileset %s is neither .tsx nor .tsj"):format(source))
  end)
end

---Reads a level, by the type of its file: .json, .tmj, .tmx, or else text. Raises a problem with
---the file and, where the format has them, the line and column.
---@param text string
---@param name string The file's.
---@param legend Legend
---@param options? LevelOptions
---@return Level
function levels.parse(text, name, legend, options)
  options = options or {}
  return problem.with({ file = name }, function()
    local draft = read(text, name, legend, options)
    if draft.things then
      marks.lay(draft, function(cell, action, ...)
        local done, raised = pcall(action, ...)
        if not done then refuse(draft, cell, problem.from(raised).message) end
      end)
      check(draft, options)
      number(draft.things)
    end
    return { maze = draft.maze, things = draft.things, title = draft.title }
  end)
end

---The paths that `parse` will pass to `read`, for a caller that must fetch them beforehand.
---@param text string
---@param name string
---@return string[]
function levels.references(text, name)
  local ok, tree = pcall(decode, text, name)
  local paths, tilesets = {}, ok and tree and tree.tilesets
  for _, tileset in ipairs(type(tilesets) == "table" and tilesets or {}) do
    if type(tileset) == "table" and type(tileset.source) == "string" then
      paths[#paths + 1] = tileset.source
    end
  end
  return paths
end

---Where a path that the level `name` refers to leads: "maps/a.tmx" and "../b.tsx" give "b.tsx".
---@param name string
---@param path string
---@return string
function levels.beside(name, path)
  local parts = {}
  for part in (name:gsub("[^/\\]*$", "") .. path):gmatch("[^/\\]+") do
    if part == ".." and #parts > 0 and parts[#parts] ~= ".." then
      parts[#parts] = nil
    elseif part ~= "." then
      parts[#parts + 1] = part
    end
  end
  return (name:match("^//?") or "") .. table.concat(parts, "/")
end

return levels
