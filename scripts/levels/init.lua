-- Reads hand-made levels. Each notation's reader gives a draft, which becomes a Level here.

local bind = require("lib.bind")
local codec = require("native.codec")
local collection = require("levels.collection")
local converted = require("levels.converted")
local data = require("native.data")
local foreign = require("levels.foreign")
local json = require("levels.json")
local judge = require("levels.judge")
local level = require("levels.level")
local marks = require("levels.marks")
local problem = require("lib.problem")
local tables = require("lib.tables")
local xml = require("levels.tiled.xml")

---Where in a file something stands.
---@class LevelPlace
---@field line? integer
---@field column? integer
---@field source? string
---@field spot? string Names its cell, where no line shows that.

---The things that a character places.
---@class LegendEntry
---@field [integer] table
---@field wall? boolean It places none, and is a wall.

---@alias Legend table<string, LegendEntry>

---@class LevelOptions: LevelDemands
---@field number? integer Which of the file's levels; the first by default.
---@field wrap? MazeWrap For a level that does not say.
---@field walls? integer[] For a Tiled map: the ids of all the tiles that are walls. See `tiles`.
---@field read? fun(path: string): string?, string? Reads text, by a path relative to the level.

---What is known of the file that a level was read from.
---@class LevelSource
---@field notation? string As `levels.write` names it, if that can write it.
---@field count? integer How many levels the file has.
---@field read? fun(number: integer): Level, LevelSource Another of them, each only once.
---@field revision? integer That of the maze as it was built, which a run's hash includes.
---@field tiles? fun(): TiledTile[] Those that a Tiled map uses, from which to choose `walls`.
---@field scenery? fun(): Scenery How a Tiled map looks.
---@field place fun(cell: Cell?): LevelPlace Of a cell, or of the map as a whole.
---@field describe fun(kind: string): string How to put a thing of this kind in the file.

---@class LevelDraft: LevelSource
---@field maze Maze
---@field things? table[] With the marks of passages among them. Nil for a bare maze.
---@field title? string
---@field sibling? fun(number: integer): LevelDraft Another of the file's levels.
---@field skipped? LevelSkip[] One that has a `cell` is given that cell's place.

local levels = {}

local DECODERS = { json = json.decode, tmj = json.decode, tsj = json.decode, tmx = xml, tsx = xml }

---@param bytes string
---@return boolean
local function is_picture(bytes)
  return bytes:sub(1, 4) == "\x89PNG" or bytes:sub(1, 3) == "\xff\xd8\xff"
end

---What `read` takes of a file: a picture as it is, and anything else as text.
---@param bytes string
---@return string
function levels.contents(bytes)
  return is_picture(bytes) and bytes or codec.text(bytes)
end

---The tables of a JSON or XML file, or nil if it is neither.
---@param text string
---@param name string
---@return table?
local function decode(text, name)
  local decoder = DECODERS[name:lower():match("%.(%w+)$")]
  if converted.is(text) or not decoder and text:find('^%s*{%s*"') and data.from_json(text) then
    decoder = json.decode
  elseif text:sub(1, 1000):find("<map%s[^>]*orientation") and text:find("^%s*<[?!m]") then
    decoder = xml
  elseif text:find("^%s*%[%s*%[") then
    return nil -- a grid of numbers
  end
  return decoder and problem.with({ file = name }, decoder, text)
end

---@param text string
---@param name string
---@param legend Legend
---@param options LevelOptions
---@return LevelDraft
local function draft_of(text, name, legend, options)
  if is_picture(text) then
    collection.choose({ text }, options.number)
    return require("levels.picture")(text, options.wrap)
  end
  foreign.refuse_name(name)
  local tree = decode(text, name)
  if not tree then return require("levels.typed")(text, name, legend, options) end
  foreign.refuse_tree(tree)
  local is_tiled = tree.layers or name:lower():find("%.t[ms][xj]$") and not tree.format
  if not is_tiled then return json.read(tree, options) end
  collection.choose({ tree }, options.number)

  return require("levels.tiled")(tree, legend, options, function(source)
    if not options.read then return nil end
    local ok, found, why = pcall(options.read, source)
    if not ok then return nil, problem.from(found).message end
    if not found then return nil, why end
    return problem.with({ file = source }, found:find("^%s*<") and xml or json.decode, found)
  end)
end

---@param name string The file's.
---@param drafted fun(): LevelDraft
---@return Level
---@return LevelSource
local function finish(name, drafted)
  return problem.with({ file = name }, function()
    local draft = drafted()
    local skipped = draft.skipped or {}
    if draft.things then tables.append(skipped, marks.lay(draft)) end
    local read = level.of(draft.maze, draft.things, draft.title)
    for i, skip in ipairs(skipped) do
      read.skipped[i] = tables.merge(skip.cell and draft.place(skip.cell), skip)
    end
    local source = tables.pick(draft, "notation", "tiles", "scenery", "place", "describe")
    source.count, source.revision = draft.count or 1, draft.maze.revision
    function source.read(number)
      return finish(name, bind(assert(draft.sibling), number))
    end
    return read, source
  end)
end

---Reads a level, finished or not. Raises a problem with the file and, where the notation has them,
---the line and column.
---@param text string
---@param name string The file's.
---@param legend Legend
---@param options? LevelOptions
---@return Level
---@return LevelSource
function levels.read(text, name, legend, options)
  return finish(name, bind(draft_of, text, name, legend, options or {}))
end

---What was skipped, as a problem that can be shown.
---@param skip LevelSkip
---@param name string The file's.
---@return Problem
function levels.explain(skip, name)
  return tables.merge(tables.pick(skip, "line", "column", "source"), {
    message = skip.spot and skip.spot .. ": " .. skip.message or skip.message,
    status = problem.BAD_CONTENT,
    file = name,
  })
end

---Reads a level to be played: it is refused if anything that matters was skipped, or is wrong.
---@param text string
---@param name string The file's.
---@param legend Legend
---@param options? LevelOptions
---@return Playable
---@return LevelSource
function levels.parse(text, name, legend, options)
  local read, source = levels.read(text, name, legend, options)
  for _, skip in ipairs(read.skipped) do
    if not skip.harmless then error(levels.explain(skip, name), 0) end
  end
  local found = judge.findings(read, options or {})[1]
  if found then
    local advice = found.id == "missing" and "; " .. source.describe(found.kind) or ""
    local at = tables.merge(source.place(found.cells[1]), { message = found.message .. advice })
    error(levels.explain(at, name), 0)
  end
  return level.playable(read, source.revision), source
end

---The paths that will be passed to the option `read`, for a caller that must fetch them beforehand.
---@param text string
---@param name string
---@return string[]
function levels.references(text, name)
  local ok, paths = pcall(function()
    local tree = decode(text, name)
    return tree and require("levels.tiled.map").references(tree)
  end)
  return ok and paths or {}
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
