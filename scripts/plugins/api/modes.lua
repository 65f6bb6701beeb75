-- mw.mode, mw.patch, mw.has and mw.generator.

local LEGEND = require("levels.legend")
local assets = require("plugins.assets")
local context = require("plugins.context")
local data = require("native.data")
local edits = require("plugins.compose.edits")
local legends = require("plugins.legends")
local mazes = require("native.maze")
local offer = require("plugins.compose.offer")
local places = require("plugins.compose.places")
local plugins = require("plugins")
local problem = require("lib.problem")
local recipe = require("plugins.compose.recipe")
local registry = require("plugins.registry")
local reliance = require("plugins.reliance")
local ruleset = require("plugins.compose.ruleset")
local sandbox = require("lib.sandbox")
local schema = require("lib.schema")
local stages = require("plugins.compose.stages")
local tables = require("lib.tables")
local ways = require("plugins.compose.ways")

---@class Mode
---@field name string
---@field plugin Plugin
---@field title Text
---@field description Text?
---@field help Text[]?
---@field picture string?
---@field theme string
---@field tile_art boolean? Its Tiled maps are drawn with their own pictures.
---@field players { min: integer, max: integer }
---@field coop boolean?
---@field match mw.MatchDef?
---@field legend table<string, table[]>
---@field edits Edit[] Those of the modes it extends, then its own.
---@field stages Stage[]|(fun(level: integer): Stage?)|nil
---@field campaign boolean?
---@field pack boolean? Its stages alone say how many levels it has.
---@field daily Stage?
---@field is_daily boolean? It is the mode as a daily seed plays it.
---@field places Place[]?
---@field patches Edit[]
---@field hide string[]? What the menus are not to offer.
---@field card string? The mode under whose card the menus put it.
---@field ways mw.WayDef[]
---@field measure mw.Measure?
---@field words table<string, string>?

local MODE = tables.merge(edits.FIELDS, {
  id = "string",
  title = "text?",
  description = "text?",
  help = "list?",
  picture = "string?",
  theme = "string?",
  tile_art = "boolean?",
  extends = "string?",
  rules = "list?",
  stages = "list|function?",
  campaign = "boolean?",
  pack = "boolean?",
  daily = "table?",
  places = "list?",
  players = "table?",
  coop = "boolean?",
  match = "table?",
  legend = "table?",
  hide = "list?",
  card = "string?",
  ways = "list?",
  measure = "string?",
  words = "table?",
})

local MATCH = { wins = "integer", names = "list", staged = "boolean?", bot = "string?" }
local SKILLS = { "easy", "normal", "hard" }
local MOST_PLAYERS = 4
local MEASURES = { "time", "steps", "score" }

---What a mode has when neither it nor a mode that it extends says otherwise.
local BLANK = {
  theme = "stone",
  players = { min = 1, max = 1 },
  edits = {},
  legend = LEGEND,
}

---@param given table Either { min = 1, max = 4 } or { 1, 4 }.
local function read_players(given)
  if given[1] then given = { min = given[1], max = given[2] } end
  schema.check(given, { min = "integer?", max = "integer?" }, "players")
  local min = math.floor(given.min or 1)
  local max = math.floor(given.max or min)
  if min < 1 or max < min or max > MOST_PLAYERS then
    problem.raise(("players must run from min to max, between 1 and %d"):format(MOST_PLAYERS))
  end
  return { min = min, max = max }
end

---A mode as it plays a level from the command line: by the rules of its first, in its first place.
---@param mode Mode
---@return Mode
local function as_pack(mode)
  local first = stages.of(mode, 1)
  local pack = tables.merge(mode, { pack = true, campaign = true })
  pack.edits, pack.daily = tables.join(mode.edits, { first }), nil
  local own = first and first.places or mode.places
  if own then
    pack.places = tables.append({}, own)
    pack.places[1] = tables.merge(own[1])
    pack.places[1].maze = nil
  end
  return pack
end

---@param def mw.ModeDef
---@param plugin Plugin
---@param parent Mode
---@return table fields
local function read_mode(def, plugin, parent)
  parent = def.pack and as_pack(parent)
    or tables.merge(parent, { pack = not def.stages and parent.pack })
  local shown = tables.pick(def, "description", "help", "match", "hide", "words")
  local mode = tables.merge(parent, data.copy(shown, "the mode"), {
    title = data.copy({ def.title or def.id }, "title")[1],
    coop = def.coop,
    measure = def.measure and schema.among(def.measure, MEASURES, "a mode cannot be measured by"),
    tile_art = def.tile_art,
    picture = def.picture and assets.resolve(plugin, def.picture),
    theme = def.theme and select(2, registry.find("theme", def.theme, plugin)),
    players = def.players and read_players(def.players),
    stages = def.stages and stages.read(def.stages, plugin),
    campaign = def.campaign,
    daily = def.daily and stages.read_one(def.daily, plugin, "the daily stage"),
    places = def.places and places.read(def.places, plugin),
    legend = tables.merge(parent.legend, def.legend and legends.read(def.legend, plugin)),
    edits = tables.join(parent.edits, { edits.read(def, plugin, "the mode") }),
    patches = {},
  })
  for _, line in ipairs(def.help or {}) do
    schema.expect(line, "text", "each line of help")
  end
  for _, own in pairs(def.words or {}) do
    schema.expect(own, "string", "each of a mode's words")
  end
  if def.match then schema.check(def.match, MATCH, "match") end
  if def.match and def.match.bot then schema.among(def.match.bot, SKILLS, "a bot cannot be") end
  return mode
end

---@param mw mw
---@param plugin Plugin
return function(mw, plugin)
  function mw.mode(def)
    plugins.declaring("mw.mode")
    def = tables.merge(schema.check(def, MODE, "a mode"))
    if not def.rules and not def.extends and not def.stages then
      problem.raise("a mode needs rules, such as rules = { mw.rules.exit() }, or a mode it extends")
    end
    if def.pack and not (def.extends and type(def.stages) == "table" and def.stages[1]) then
      problem.raise("a pack needs a mode that it extends, and a list of stages")
    end
    local parent = def.extends and registry.find("mode", def.extends, plugin) or BLANK
    if def.picture then assets.declare(plugin, def.picture, "picture") end
    local mode, site = {}, sandbox.site()
    local name = registry.define("mode", plugin, def.id, mode)
    plugins.defer(function()
      tables.assign(mode, read_mode(def, plugin, parent))
      mode.name, mode.plugin, mode.edits[#mode.edits].site = name, plugin, site
      recipe.validate(mode)
      if def.hide then offer.validate(mode) end
      -- Where a mode stands in the menus is not handed down to those that extend it.
      mode.card, mode.ways =
        def.card and ways.card(def.card, plugin), ways.read(def.ways or {}, mode)
    end)
    return name
  end

  function mw.patch(name, def)
    plugins.declaring("mw.patch")
    local mode = registry.find("mode", name, plugin)
    def = tables.merge(schema.check(def, edits.FIELDS, "a patch"))
    local site = sandbox.site()
    -- A library may patch on behalf of the mod that is loading.
    reliance.add(plugin, context.plugin.id)
    plugins.defer(function()
      -- It may name a rule that an earlier patch added.
      for _, earlier in ipairs(mode.patches) do
        reliance.note(earlier.plugin)
      end
      local patch = edits.read(def, plugin, "the patch")
      patch.site, mode.patches[#mode.patches + 1] = site, patch
      local ok, raised = xpcall(recipe.validate, sandbox.problem, mode)
      if ok then return end
      local found = problem.from(raised)
      found.mod = found.mod or (not plugin.bundled and plugin.id or nil)
      ruleset.name_patches(found, mode)
      error(found, 0)
    end)
  end

  function mw.has(id)
    return tables.index(plugin.depends, schema.expect(id, "string", "a mod's id")) ~= nil
  end

  mw.maze = mazes.generate

  function mw.generator(def)
    plugins.declaring("mw.generator")
    schema.check(def, { id = "string", carve = "function" }, "a generator")
    return registry.define("generator", plugin, def.id, { carve = def.carve })
  end
end
