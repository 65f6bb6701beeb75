-- What the host can ask of a guest. Only plain data comes in or goes out. What only a run needs
-- is required where it is used, since listing the modes is part of every launch.

local context = require("plugins.context")
local data = require("native.data")
local extras = require("guest.extras")
local offer = require("plugins.compose.offer")
local plugins = require("plugins")
local problem = require("lib.problem")
local recipe = require("plugins.compose.recipe")
local registry = require("plugins.registry")
local ruleset = require("plugins.compose.ruleset")
local sources = require("plugins.sources")
local tables = require("lib.tables")
local text = require("lib.text")

local guest = {}

local HEAVY_RECORDING = 1 << 20

local driver ---@type Driver
local played ---@type Mode?
local adjusted ---@type boolean? the player has given options or a level
local view ---@type any
local opening = {} ---@type mw.Event[] what happened before the view could open

---@param recorded table<string, string>? A replay's files.
function guest.begin(recorded)
  if recorded then sources.use(recorded) end
  plugins.load_bundled()
end

guest.load = plugins.load
guest.unload = plugins.unload

---What the menus need to know of everything that has been declared.
---@return table
function guest.catalog()
  local modes = {}
  for i, mode in ipairs(registry.all("mode")) do
    local options, seedless = offer.of(mode)
    modes[i] = {
      id = mode.name,
      mod = not mode.plugin.bundled and mode.plugin.id or nil,
      mods = ruleset.mods(mode),
      plugin = mode.plugin.id,
      rules = recipe.rules(mode),
      title = mode.title,
      description = mode.description,
      help = mode.help or {},
      picture = mode.picture,
      players = mode.players,
      coop = mode.coop,
      match = mode.match,
      options = options,
      seedless = seedless,
      music = registry.find("theme", mode.theme).music,
      actions = extras.actions_of(mode),
    }
  end
  return { modes = modes, extras = extras.describe() }
end

---@return Asset[]
---@return string[] mods Those that reach into every mode with `mw.replace`.
function guest.assets()
  local mods = {}
  for i, replacement in ipairs(registry.all("replacement")) do
    mods[i] = replacement.mod
  end
  return require("plugins.assets").declared, mods
end

function guest.slips()
  return require("plugins.slips")()
end

---@class Status
---@field outcome "running"|"won"|"lost"|"draw"
---@field reason Text?
---@field winners integer[]
---@field score number
---@field level integer
---@field levels integer
---@field ticks integer
---@field dialog mw.Dialog?
---@field names (string|false)[]
---@field stopped boolean Over, or played as far as was asked.
---@field scene boolean? An ending scene is playing.
---@field saving boolean? A mod has asked for its saved data.

---@return Status
function guest.status()
  local state, names = driver.world.state, {}
  for seat, player in ipairs(state.players) do
    names[seat] = player.name or false
  end
  return {
    outcome = state.outcome,
    reason = state.reason,
    winners = state.winners,
    score = state.score,
    level = state.level,
    levels = state.levels,
    ticks = state.tick,
    dialog = state.dialogs[1],
    names = names,
    stopped = driver:stopped(),
    scene = view and view:in_scene(),
    saving = next(state.saved) and true,
  }
end

---Begins a run, or carries on with one.
---@param spec RunSpec
---@param drive Drive
---@param progress Progress?
---@return Status
function guest.play(spec, drive, progress)
  local World = require("guest.world")
  played, adjusted = registry.lookup("mode", spec.mode), (spec.set[1] or spec.level) ~= nil
  opening = {}
  local world = progress and World.restore(spec, progress.snapshot)
    or World.start(spec, 1, function(event)
      opening[#opening + 1] = event
    end)
  world.observer = nil
  driver = require("guest.driver").new(world, drive, progress)
  return guest.status()
end

---The run that this guest holds, for the tools that look into it.
---@return Driver
function guest.driver()
  return driver
end

---@param controls Controls[]
---@return Status
function guest.step(controls)
  if not driver:stopped() then driver:step(controls) end
  return guest.status()
end

---@param tick integer?
---@return Status
function guest.run(tick)
  driver:run(tick)
  return guest.status()
end

---@param at_checkpoint boolean?
---@return Progress
function guest.progress(at_checkpoint)
  return at_checkpoint and driver:progress_at_checkpoint() or driver:progress()
end

---The progress for a save that is made during play, which must not hold up a frame. So it leaves
---out a recording that has grown heavy.
---@return Progress
function guest.light_progress()
  local progress = driver:progress()
  local weight = progress.recording and require("guest.driver.recorder").weight(progress.recording)
  if weight and weight > HEAVY_RECORDING then progress.recording = nil end
  return progress
end

---@return Keyframe[]
---@return table<string, string> sources Of every plugin.
---@return string[] plugins The ids of those that the run has used.
---@return SavedData? saved What it has asked for.
function guest.recording()
  local recorder, recording = require("guest.driver.recorder"), assert(driver.recording)
  local used = recorder.note_uses(recording, driver.world)
  return recorder.finished(recording, driver.world),
    tables.merge(recording.sources, sources.read),
    tables.names(used),
    recording.saved
end

---Plays a stretch of a replay. It stops early at a tick that is not as it was recorded.
---@param keyframe Keyframe? The one to play toward; nil to go on as before.
---@param tick integer? Where to pause.
---@return Status
---@return "differs"|"arrived"|nil
function guest.rerun(keyframe, tick)
  local outcome = require("guest.driver.rerun").play(driver, keyframe, tick)
  return guest.status(), outcome
end

---Names the rules that this run is played by, and the mods that they come from.
---@return string fingerprint
---@return string[] mods
function guest.ruleset()
  return ruleset.fingerprint(driver.world), ruleset.mods(driver.world.mode)
end

---Has the bots play the run out.
---@return Trial
---@return integer[] asked_at
function guest.trial()
  local found, asked_at = require("solve.trial").play(driver)
  return tables.merge(found, { hash = guest.result().hash }), asked_at
end

---Lifts any fog, for a picture of the whole maze.
function guest.reveal()
  driver.world.state.vision = nil
end

---Where the first player is, and in which maze.
---@return Ghost
function guest.whereabouts()
  return require("guest.ghosts").locate(driver.world)
end

---@param ghost Ghost?
---@param alpha number
function guest.show_ghost(ghost, alpha)
  require("guest.ghosts").show(driver.world, ghost, alpha)
end

---@param mode string
---@return string[] ids
---@return boolean likely
function guest.holders_of_saved(mode)
  return require("sim.ledger").holders((registry.find("mode", mode)))
end

---@param latest SavedData
function guest.take_saved(latest)
  driver:take_saved(latest)
end

---@param thorough boolean?
---@return table<string, SavedChange> changed
---@return string[] refusals
function guest.changed_saved(thorough)
  return driver.world.ledger:changes(thorough)
end

---@param spec RunSpec
---@param progress Progress
---@return RunSpec
---@return Progress
---@return Text[] notes
function guest.refit(spec, progress)
  played = registry.lookup("mode", spec.mode)
  return require("guest.refit")(spec, progress)
end

---@return table
function guest.result()
  local world = driver.world
  local state, language = world.state, text.translation
  -- A result is data for other programs, so it stays in English.
  text.use(nil)
  local reason = state.reason and text.format(state.reason)
  text.use(language)
  return {
    mode = world.mode.name,
    seed = state.seed,
    outcome = state.outcome,
    winners = state.winners,
    reason = reason,
    score = state.score,
    ticks = state.tick,
    level = state.level,
    hash = ("%016x"):format(data.hash(world:snapshot())),
  }
end

---Begins the run again at a later level, without playing those before it.
---@param number integer
---@return Status
function guest.skip_to(number)
  local spec, levels = driver.world.spec, driver.world.state.levels
  if number > levels then
    local message = "--number %d is past the last level of %s, which is %d"
    problem.raise(message:format(number, spec.mode, levels), problem.WRONG_USAGE)
  end
  local world = require("guest.world").start(spec, number)
  opening, driver = {}, require("guest.driver").new(world, driver.drive)
  return guest.status()
end

---Raises unless each of the mode's hand-made levels can be read. None is built, as its rules may
---count on the levels before it.
function guest.read_levels()
  local mode = driver.world.mode
  for _, stage in ipairs(require("plugins.compose.recipe").known(mode)) do
    require("lib.sandbox").renew()
    if stage.maze.file then require("sim.building").parse_level(mode, stage) end
  end
end

---The maze as it stands, in the form that `mazewright level` prints.
---@return table
function guest.level()
  return require("sim.describe")(driver.world)
end

---Takes on the player's preferences, and opens the view if it is not open.
---@param style table
---@param translation Translation?
function guest.restyle(style, translation)
  require("ui.style").configure(style)
  text.use(translation)
  if view then return end
  view = require("view").new(driver.world)
  driver.world.observer = function(event)
    view:event(event)
  end
  for _, event in ipairs(driver.world.state.tick == 0 and opening or {}) do
    view:event(event)
  end
end

---Improves on a failure's account of whose it is.
---@param found Problem
---@return Problem
function guest.explain(found)
  local scene = { hook = context.hook, mode = played, world = driver and driver.world }
  scene.loading, scene.adjusted = context.plugin, adjusted
  context.hook, context.reading = nil, nil
  return require("plugins.blame").explain(found, scene)
end

---Calls one of the tools that edit a run while it is played.
---@param name string
---@param ... any
---@return any ...
function guest.tool(name, ...)
  return require("guest.live")[name](driver, view, ...)
end

---Calls a method of the view.
---@param method string
---@param ... any
---@return any
function guest.view(method, ...)
  return view[method](view, ...)
end

return guest
