-- Goes through a run a level at a time, for host.check.survey.

local current = require("guest.current")
local recipe = require("plugins.compose.recipe")
local registry = require("plugins.registry")
local run = require("guest.run")
local solution = require("solve.bot.solution")
local stages = require("plugins.compose.stages")
local tables = require("lib.tables")

local survey = {}

---What there is to settle about a level, as it begins.
---@class LevelOutlook
---@field level integer
---@field turns boolean It can be searched.
---@field hand_made boolean?
---@field key string The same for all seeds in which it begins alike.
---@field par integer?
---@field aided boolean The bot would ask the solver anyway.
---@field helped boolean It has help for the solver that is to be tested.
---@field sceptics string[] The rules that may call a position hopeless.

---The engine's own rules are tested among themselves, but not beside a stranger's.
---@param uses Use[]
---@return boolean
local function has_untested_help(uses)
  local helped, strange = false, false
  for _, use in ipairs(uses) do
    helped = helped or (use.rule.hooks.hopeless or use.rule.hooks.estimate) ~= nil
    strange = strange or not use.rule.plugin.entry:find("^scripts/")
  end
  return helped and strange
end

---Whether a mode needs the solver, found without beginning a run.
---@param spec RunSpec
---@return "always"|"if the bot fails"|nil
function survey.need(spec)
  local mode, need = stages.for_run(registry.find("mode", spec.mode), spec), nil
  local chosen = recipe.settings(mode, spec.set).move or {}
  for _, made in ipairs(spec.seats[2] and {} or recipe.known(mode)) do
    if (chosen.style or made.move.style) == "step" then
      if solution.is_sought(made) or has_untested_help(made.uses) then return "always" end
      need = "if the bot fails"
    end
  end
  for level = 1, need and recipe.levels(mode) or 0 do
    if stages.about(mode, level).par then return "always" end
  end
  return need
end

---@param world World
---@return string
local function key_of(world)
  local omit =
    { run = { score = false, tick = false, last_id = false }, ordered = true, rules = {} }
  omit.players, omit.things = { steps = false }, { id = false }
  for _, rule in ipairs(world.rules) do
    omit.rules[rule.name] = { random = true }
  end
  return world:position(omit)
end

---An endless estimate is as good as `hopeless`.
---@param world World
---@return string[]
local function sceptics(world)
  local asked = tables.join(world.listeners.hopeless, world.listeners.estimate)
  return tables.names(tables.set(tables.pluck(asked, "name")))
end

---@return LevelOutlook
function survey.outlook()
  local world = current.driver.world
  local state, spec, turns = world.state, world.spec, world.style.turns == true
  -- A par is for the level as its author made it.
  local as_made = not (spec.level or spec.set[1]) and (state.hand_made or spec.seed == "1")
  return {
    level = state.level,
    turns = turns,
    hand_made = state.hand_made,
    key = key_of(world),
    par = turns and as_made and stages.about(world.mode, state.level).par or nil,
    aided = turns and solution.is_sought(world.recipe) and not world.listeners.bot_input,
    helped = turns and has_untested_help(world.recipe.uses),
    sceptics = sceptics(world),
  }
end

---Has the bot play the present level out.
---@param presses string[]? A solution for it to follow.
---@return Trial
---@return Status
function survey.play(presses)
  local driver = current.driver
  local level = driver.world.state.level
  driver.drive.solutions[tostring(level)] = presses
  local trial = require("solve.trial").play(driver, nil, level)
  return trial, run.status()
end

return survey
