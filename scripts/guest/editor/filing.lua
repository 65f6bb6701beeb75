-- Turns files into the levels of a mode, and levels into files.

local files = require("native.files")
local judge = require("levels.judge")
local legends = require("plugins.legends")
local level_files = require("sim.level_files")
local levels = require("levels")
local problem = require("lib.problem")
local recipe = require("plugins.compose.recipe")
local registry = require("plugins.registry")
local sandbox = require("lib.sandbox")
local schema = require("lib.schema")
local tables = require("lib.tables")
local write = require("levels.write")

local filing = {}

local PACK_FORMAT = 1

---@class Reading
---@field levels Level[]
---@field notation Notation? If the file is in one that can be written.
---@field tiles TiledTile[]? Of a Tiled map.
---@field strange integer? How many of its kinds the mode's legend has no place for.
---@field goalless boolean? Its first level lacks what the mode needs.

---@param id string
---@param as_pack boolean? Without its patches, as whatever extends it has it.
---@return Mode
---@return Recipe
---@return Legend
local function first_level(id, as_pack)
  local mode = tables.merge(registry.find("mode", id), as_pack and { patches = {} } or nil)
  local made = recipe.make(mode, 1)
  return mode, made, legends.of(mode, made)
end

---Gives its kinds their full names. One that the mode lacks is left out, and listed.
---@param level Level
---@param mode Mode
local function name_kinds(level, mode)
  local known, listed = {}, {}
  for _, thing in ipairs(level.things) do
    local name = select(2, registry.lookup("kind", thing.kind, mode.plugin))
    if not (name or listed[thing.kind]) then
      local message = ('%s has no kind "%s"'):format(mode.name, thing.kind)
      listed[thing.kind], level.skipped[#level.skipped + 1] = true, { message = message }
    end
    thing.kind, known[#known + 1] = name, name and thing or nil
  end
  level.things = known
end

---@param all Level[]
---@param legend Legend
---@param demands LevelDemands
---@return integer
local function count_strange(all, legend, demands)
  local strange = {}
  for _, level in ipairs(all) do
    tables.assign(strange, tables.set(tables.pluck(level.things, "kind")))
  end
  for _, things in pairs(legend) do
    for _, kind in ipairs(tables.pluck(things, "kind")) do
      strange[kind] = nil
    end
  end
  for _, kind in pairs(demands.goals or {}) do
    strange[kind] = nil
  end
  return #tables.names(strange)
end

---Every level of a file, finished or not. One that is refused is listed, unless all are.
---@param id string A mode's.
---@param file GivenLevel
---@param walls integer[]? As `levels.read` takes them.
---@return Reading
function filing.read(id, file, walls)
  local mode, made, legend = first_level(id)
  local options = tables.merge(level_files.demands(made), { wrap = made.maze.wrap, walls = walls })
  function options.read(path)
    return file.files[path]
  end
  ---@type function
  local read = function(number)
    return levels.read(file.text, file.name, legend, tables.merge(options, { number = number }))
  end
  -- If the first is refused, only the second can tell whether there are more.
  local reading, refused, count, number, refusal = { levels = {} }, {}, 2, 0, nil
  while number < count do
    sandbox.renew()
    number = number + 1
    local sound, level, source = pcall(read, number)
    if sound then
      name_kinds(level, mode)
      table.insert(reading.levels, level)
      read, count = source.read, source.count or 1
      reading.notation, reading.tiles = source.notation, source.tiles and source.tiles()
    else
      local found = problem.from(level)
      local message = ("level %d: %s"):format(number, found.message)
      refusal, refused[#refused + 1] = refusal or found, { message = message, line = found.line }
    end
  end
  if not reading.levels[1] then error(refusal, 0) end
  reading.strange = count_strange(reading.levels, legend, options)
  reading.goalless = tables.where(judge.findings(reading.levels[1], options), "id", "missing")[1]
    ~= nil
  tables.append(reading.levels[1].skipped, refused)
  return reading
end

---How each notation would hold some levels, or just one notation.
---@param id string
---@param all Level[]
---@param only Notation?
---@return Written[]
function filing.write(id, all, only)
  local _, made, legend = first_level(id)
  local written = {}
  for i, notation in ipairs(only and { only } or write.NOTATIONS) do
    sandbox.renew()
    written[i] = write.as(all, notation, legend, { wrap = made.maze.wrap })
  end
  return written
end

---@class PackStage
---@field text string
---@field extension string
---@field wrap string? If it is not the mode's.

---A file for each level, in the most readable notation that holds it.
---@param id string
---@param all Level[]
---@return PackStage[]
function filing.write_stages(id, all)
  local _, made, legend = first_level(id, true)
  local stages = {}
  for number, level in ipairs(all) do
    sandbox.renew()
    local written = write.best(level, legend, { wrap = level.wrap })
    if not written.text then
      problem.raise(("level %d: %s"):format(number, written.losses[1].message))
    end
    stages[number] = tables.pick(written, "text", "extension")
    stages[number].wrap = level.wrap ~= made.maze.wrap and (level.wrap or "none") or nil
  end
  return stages
end

---@class PackReading: Reading
---@field title string
---@field game string
---@field names string[] Of each level's file.
---@field shares_files boolean? A level is one of several in its file.

---@param root string
---@return table
local function read_list(root)
  local path = root .. "/pack.lua"
  local list = sandbox.load(problem.must(files.text(path)), path, sandbox.environment({}))()
  if
    schema.expect(schema.expect(list, "table", "a pack").format, "integer", "format") > PACK_FORMAT
  then
    problem.raise("the pack is from a newer version of the game: update the game to open it")
  end
  schema.expect(list.title, "string", "title")
  schema.expect(schema.expect(list.stages, "list", "stages")[1], "table", "the first stage")
  return list
end

---@param root string The pack's folder, in the packaged filesystem.
---@return PackReading
function filing.read_pack(root)
  local list = problem.with({ file = "pack.lua" }, read_list, root)
  local mode, made, legend = first_level(list.game, true)
  local reading = { title = list.title, game = mode.name, levels = {}, names = {} }
  for number, stage in ipairs(list.stages) do
    sandbox.renew()
    local maze = schema.expect(stage.maze, "table", "the maze of stage " .. number)
    local name = schema.expect(maze.file, "string", "the file of stage " .. number)
    local wrap = maze.wrap or made.maze.wrap
    local options = tables.merge(level_files.demands(made), { number = maze.number })
    options.wrap = wrap ~= "none" and wrap or nil
    function options.read(path)
      return files.text(root .. "/" .. levels.beside(name, path))
    end
    local text = levels.contents(problem.must(files.read(root .. "/" .. name)))
    local level, source = levels.read(text, name, legend, options)
    reading.levels[number], reading.names[number] = level, name
    reading.shares_files = reading.shares_files or source.count ~= 1
  end
  return reading
end

---What the walls and things alone show to keep a level from being played.
---@param id string
---@param level Level
---@return string?
function filing.flaw(id, level)
  local found = judge.findings(level, level_files.demands((select(2, first_level(id)))))[1]
  return found and found.message
end

return filing
