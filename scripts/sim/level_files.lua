-- Reads the hand-made levels and rooms of a mode.

local assets = require("plugins.assets")
local compat = require("plugins.compat")
local hooks = require("plugins.hooks")
local legends = require("plugins.legends")
local places = require("plugins.compose.places")
local problem = require("lib.problem")
local recipe = require("plugins.compose.recipe")
local registry = require("plugins.registry")
local sandbox = require("lib.sandbox")
local sources = require("plugins.sources")
local stages = require("plugins.compose.stages")
local tables = require("lib.tables")

local level_files = {}

local BYTES_PER_SECOND_OF_GRACE, MOST_GRACE = 50000, 5

---@param made Recipe
---@return boolean first Whether the level begins in it.
local function is_first(made)
  return not made.place or made.place == made.places[1]
end

---@param rule Rule
---@return boolean
local function may_warp(rule)
  for hook in pairs(rule.plugin.bundled and {} or rule.hooks) do
    if not hooks.PASSIVE[hook] then return true end
  end
  return false
end

---What a recipe asks of a level. A room is only part of one, and need have no goal.
---@param made Recipe
---@return LevelDemands
function level_files.demands(made)
  local goals, warped = {}, false
  for _, use in ipairs(made.place and {} or made.uses) do
    local goal = use.rule.goal
    if goal then goals[goal] = select(2, registry.find("kind", goal, use.rule.plugin)) end
    warped = warped or may_warp(use.rule)
  end
  return { goals = goals, warped = warped, startless = not is_first(made) }
end

---A thing as a file gives it, with its kind's full name and fields.
---@param mode Mode
---@param made Recipe
---@param written table
---@return table
local function complete(mode, made, written)
  local kind = registry.find("kind", written.kind, mode.plugin)
  local fields = kind.fields or compat.FIELDS[written.kind]
  local thing = tables.merge(fields, written, { kind = kind.name })
  if made.place and thing.leads_to then
    thing.leads_to = places.find(made.places, thing.leads_to).id
  end
  return thing
end

---The packaged path of a file that a mode's own level names.
---@param chosen Layout
---@param path string
---@return string
function level_files.beside(chosen, path)
  local own = require("levels").beside(chosen.file:sub(#chosen.plugin.root + 2), path)
  return assets.resolve(chosen.plugin, own)
end

---Reads a file as the mode would play it.
---@param mode Mode
---@param made Recipe
---@param given table? A run's own level, in place of the recipe's file.
---@return Playable
---@return LevelSource? source Unless it was given as a value.
function level_files.parse(mode, made, given)
  local levels, chosen = require("levels"), made.maze
  local name = given and given.name or chosen.file or ""
  local legend = legends.of(mode, made)
  local options = tables.merge(level_files.demands(made), {
    number = (given or chosen).number,
    wrap = chosen.wrap,
    read = function(path)
      if given then return given.files[path] end
      return sources.text(level_files.beside(chosen, path))
    end,
  })
  local level, source ---@type Playable, LevelSource?
  if given and given.value then
    local found = given.judged and require("levels.judge").findings(given.value, options)[1]
    if found then problem.raise("the level cannot be played: " .. found.message) end
    level = require("levels.level").playable(given.value)
  else
    local text = given and given.text or problem.must(sources.text(name, levels.contents))
    local grace = math.min(#text / BYTES_PER_SECOND_OF_GRACE, MOST_GRACE)
    level, source =
      problem.relay(sandbox.unhurried(grace, pcall, levels.parse, text, name, legend, options))
  end
  problem.with({ file = name }, function()
    for i, thing in ipairs(level.things or {}) do
      level.things[i] = complete(mode, made, thing)
    end
  end)
  return level, source
end

---The run's own level, if that is what the maze in play was made from.
---@param world World
---@return table?
function level_files.given(world)
  return world.state.detours == 0 and is_first(world.recipe) and world.spec.level or nil
end

---The file that a run plays for a recipe, if any.
---@param world World
---@param made Recipe
---@param again boolean? For a new maze: a level from the command line is played only once.
---@return Playable?
function level_files.read(world, made, again)
  local given = not again and is_first(made) and world.spec.level or nil
  local level = (given or made.maze.file) and level_files.parse(world.mode, made, given)
  if not again and is_first(made) then
    world.titles[world.state.level] = level and level.title or false
  end
  return level
end

---The hand-made level that the maze in play is, if it is one.
---@param world World
---@return Playable?
function level_files.current(world)
  if world.state.strayed then return nil end
  return level_files.read(world, world.recipe, world.state.detours > 0)
end

---The title of the level in play: its stage's, or else that in its file.
---@param world World
---@return Text?
function level_files.title(world)
  local number = world.state.level
  local stated = not world.spec.level and stages.about(world.mode, number).title
  if not stated and world.titles[number] == nil then
    -- A restored run has read no file, and may have outlived it.
    pcall(level_files.read, world, recipe.make(world.mode, number, world.settings))
  end
  return stated or world.titles[number] or nil
end

return level_files
