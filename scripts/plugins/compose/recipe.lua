-- Works out what one level of a mode is made of: its maze, its movement and its rules.

local aids = require("plugins.aids")
local edits = require("plugins.compose.edits")
local layout = require("plugins.compose.layout")
local options = require("plugins.options")
local places = require("plugins.compose.places")
local problem = require("lib.problem")
local registry = require("plugins.registry")
local stages = require("plugins.compose.stages")
local tables = require("lib.tables")

local recipe = {}

local UNOFFERED = { kind = true, action = true, table = true } -- types of option

---@class Recipe
---@field maze Layout
---@field move { style: string, speed: number? }
---@field uses Use[]
---@field theme string
---@field aids Aids? Those that they give.
---@field places Place[]? Those of its level.
---@field place Place? The one that it makes.

local STAGES_TO_TRY = 20 -- how far a function of the level number is followed to find its rules

---@type table<function, (Edit|false)[]>
local followed = setmetatable({}, { __mode = "k" })

---The stage of each level, as far as they can be known before a run.
---@param mode Mode
---@return (Edit|false)[]
local function known_stages(mode)
  local listed = mode.stages
  if type(listed) ~= "function" then return listed or {} end
  if followed[listed] then return followed[listed] end
  local known = { listed(1) or false }
  for level = 2, STAGES_TO_TRY do
    -- It need not work past the mode's last level. If the run gets there, it fails then.
    local works, stage = pcall(listed, level)
    if not works then break end
    known[level] = stage or false
  end
  followed[listed] = known
  return known
end

---How many levels the mode has unless a rule says otherwise.
---@param mode Mode
---@return integer
function recipe.levels(mode)
  local known = known_stages(mode)
  if type(mode.stages) ~= "function" then return math.max(1, #known) end
  -- A function that runs out of stages is as good as a list.
  local count = (tables.index(known, false) or 1) - 1
  for level = count + 1, #known do
    if known[level] then return 1 end
  end
  return math.max(1, count)
end

---@param mode Mode
---@param level integer
---@param chosen Edit? What the player has set.
---@param id PlaceId? By default, or if there is no longer such a place, the level's first.
---@return Recipe
function recipe.make(mode, level, chosen, id)
  local draft = { maze = layout.DEFAULTS, move = { style = "glide" }, uses = {} }
  local known = followed[mode.stages]
  local stage = known and known[level] or stages.of(mode, level)
  local own = stage and stage.maze
  -- Stages say for themselves how each level differs.
  if mode.stages then
    draft.maze = tables.merge(draft.maze, { growth = 0, level = own and own.size and level })
  end
  for _, edit in ipairs(tables.join(mode.edits, { stage })) do
    edits.apply(draft, edit)
  end
  draft.theme = stage and stage.theme or mode.theme
  draft.places = stage and stage.places or mode.places
  local place = draft.places and (places.lookup(draft.places, id) or draft.places[1])
  if place then edits.apply(draft, place) end
  for _, patch in ipairs(mode.patches) do
    edits.apply(draft, patch)
  end
  if chosen then
    -- The player's size and shape are the first level's: a later stage keeps its own.
    if chosen.maze and level > 1 and own and (own.file or own.shape or own.size) then
      chosen = tables.merge(chosen, { maze = tables.merge(chosen.maze) })
      chosen.maze.shape, chosen.maze.size = nil, nil
    end
    edits.apply(draft, chosen)
  end
  -- What a place says of its own maze holds, so that no setting turns a room into a random one.
  if place and place.maze then
    draft.maze = layout.combine(draft.maze, place.maze)
    if place.maze.size then draft.maze.level = level + place.depth - 1 end
  end
  draft.place, draft.aids = place, aids.of(draft.uses)
  return draft
end

---Every edit of a mode, and how many levels show them all.
---@param mode Mode
---@return Edit[]
---@return integer
local function all_edits(mode)
  local known, all = known_stages(mode), tables.append({}, mode.edits)
  tables.append(all, mode.places)
  for _, stage in ipairs(tables.join(known, { mode.daily })) do
    if stage then tables.append(tables.append(all, { stage }), stage.places) end
  end
  return tables.append(all, mode.patches), math.max(1, #known)
end

---Each rule that any of `all` brings in, once.
---@param all Edit[]
---@return Use[]
local function all_uses(all)
  local list, listed = {}, {}
  for _, edit in ipairs(all) do
    for _, use in ipairs(tables.join(edit.rules, edit.add)) do
      if not listed[use.name] then list[#list + 1] = use end
      listed[use.name] = true
    end
  end
  return list
end

---The plugins that a mode is made of: its own, and those of its rules.
---@param mode Mode
---@param hook string? Counts only the rules that have it.
---@return table<Plugin, true>
function recipe.plugins(mode, hook)
  local found = { [mode.plugin] = true }
  for _, use in ipairs(all_uses((all_edits(mode)))) do
    if not hook or use.rule.hooks[hook] then found[use.rule.plugin] = true end
  end
  return found
end

---What each place of a level is made of; or with none, the level itself.
---@param mode Mode
---@param level integer
---@param chosen Edit?
---@return Recipe[]
function recipe.of_level(mode, level, chosen)
  local all = { recipe.make(mode, level, chosen) }
  for number = 2, #(all[1].places or {}) do
    all[number] = recipe.make(mode, level, chosen, all[1].places[number].id)
  end
  return all
end

---@type table<Mode, { latest: Edit?, recipes: Recipe[] }>
local surveyed = setmetatable({}, { __mode = "k" })

---What each level and place is made of, as far as that can be known before a run.
---@param mode Mode
---@return Recipe[] recipes Shared until the mode is patched, and so not to be changed.
function recipe.known(mode)
  local latest, survey = mode.patches[#mode.patches], surveyed[mode]
  if survey and survey.latest == latest then return survey.recipes end
  local all = {}
  for level = 1, select(2, all_edits(mode)) do
    tables.append(all, recipe.of_level(mode, level))
  end
  surveyed[mode] = { latest = latest, recipes = all }
  return all
end

---The actions that a mode listens to: those declared beside it, or beside a rule that hears them,
---and those of its aids.
---@param mode Mode
---@return string[] names
function recipe.actions(mode)
  local names, listeners = {}, recipe.plugins(mode, "on_action")
  local aiding = {}
  for _, level in ipairs(aids.of(all_uses((all_edits(mode)))) and recipe.known(mode) or {}) do
    for _, name in pairs(level.aids or {}) do
      aiding[name] = true
    end
  end
  for _, action in ipairs(registry.all("action")) do
    local heard = listeners[action.plugin] and not registry.yields("action", action.name)
    if heard or aiding[action.name] then names[#names + 1] = action.name end
  end
  return names
end

---The full names of the rules that a mode uses in any stage.
---@param mode Mode
---@return string[]
function recipe.rules(mode)
  local names = {}
  for _, use in ipairs(all_uses((all_edits(mode)))) do
    names[use.rule.name] = true
  end
  return tables.names(names)
end

---Raises if the mode, a stage or a patch names a rule or an option that is not there.
---@param mode Mode
function recipe.validate(mode)
  local all = all_edits(mode)
  local known = all_uses(all)
  for _, edit in ipairs(all) do
    for _, name in ipairs(tables.append(tables.names(edit.set), edit.remove)) do
      edits.find(known, name, edit.plugin, mode)
    end
  end
  recipe.known(mode)
  if mode.daily then recipe.of_level(stages.daily(mode), 1) end
end

---@param mode Mode
---@param known Use[]
---@param setting string
---@return string owner
---@return string key
---@return string text
---@return mw.Option
local function parse_setting(mode, known, setting)
  local name, key, text = setting:match("^([^=]+)%.([^.=]+)=(.*)$")
  if not name then problem.raise("write it as RULE.OPTION=VALUE, such as maze.size=20") end

  local declared = (name == "maze" and layout.OPTIONS) or (name == "move" and edits.MOVE)
  if not declared then
    local use = edits.find(known, name, nil, mode)
    name, declared = use.name, use.rule.options
  end
  return name, key, text, options.find(declared, key, name)
end

---@param mode Mode
---@param known Use[]
---@param set table<string, table> Gains the setting.
---@param setting string
local function read_setting(mode, known, set, setting)
  local name, key, text, option = parse_setting(mode, known, setting)
  set[name] = set[name] or {}
  set[name][key] = options.check(option, options.read(option, text), name .. "." .. key)
  if name == "maze" then layout.check(set.maze) end
end

---The edit that the player's settings make.
---@param mode Mode
---@param settings string[] Each as "RULE.OPTION=VALUE".
---@return Edit
function recipe.settings(mode, settings)
  local known, set = all_uses((all_edits(mode))), {}
  for _, setting in ipairs(settings) do
    local ok, raised = pcall(read_setting, mode, known, set, setting)
    if not ok then
      local message = ("--set %s: %s"):format(setting, problem.from(raised).message)
      problem.raise(message, problem.WRONG_USAGE)
    end
  end
  return edits.read({ set = set }, nil, "the settings")
end

---The setting if it can follow `earlier`; else the nearest one within range, if there is one.
---@param mode Mode
---@param earlier string[]
---@param setting string
---@return string?
function recipe.nearest(mode, earlier, setting)
  local function fits(candidate)
    return (pcall(recipe.settings, mode, tables.join(earlier, { candidate })))
  end
  if fits(setting) then return setting end
  local known, _, _, text, option = pcall(parse_setting, mode, all_uses((all_edits(mode))), setting)
  if not known then return nil end
  -- A size has two numbers.
  local nearest = setting:match("^[^=]*=")
    .. text:gsub("[^xX]+", function(word)
      local number = tonumber(word)
      return number and math.max(option.min or -math.huge, math.min(option.max or number, number))
    end)
  return fits(nearest) and nearest or nil
end

---The options of a mode's first level that a player can set, with their present values.
---@param mode Mode
---@return table[]
function recipe.options(mode)
  local first, list = recipe.make(mode, 1), {}
  local function add(owner, declared, values, names)
    for _, name in ipairs(names) do
      local option = tables.merge(declared[name], { default = values[name] })
      option.key, option.label = owner .. "." .. name, option.label or name
      if not UNOFFERED[option.type] then list[#list + 1] = option end
    end
  end

  if not first.maze.file then
    local algorithm = { type = "choice", choices = layout.algorithms() }
    local declared = tables.merge(layout.OPTIONS)
    declared.algorithm = tables.merge(declared.algorithm, algorithm)
    add("maze", declared, first.maze, { "shape", "size", "algorithm", "braid" })
  end
  for _, use in ipairs(first.uses) do
    add(use.name, use.rule.options, use.values, tables.names(use.rule.options))
  end
  return list
end

return recipe
