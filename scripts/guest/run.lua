-- Begins a run, plays it on, and says how it stands.

local Driver = require("guest.driver")
local World = require("solve.world")
local aids = require("sim.world.aids")
local compat = require("plugins.compat")
local current = require("guest.current")
local data = require("native.data")
local recorder = require("guest.driver.recorder")
local registry = require("plugins.registry")
local steering = require("guest.driver.steering")
local text = require("lib.text")

local run = {}

local HEAVY_RECORDING = 1 << 20

---@class Status
---@field outcome "running"|"won"|"lost"|"draw"
---@field reason Text?
---@field explanation Text? The reason, in words for the player.
---@field winners integer[]
---@field score number
---@field level integer
---@field levels integer
---@field ticks integer
---@field steps integer Those of all the players, in this level; or its moves, if those are counted.
---@field dialog mw.Dialog?
---@field names (string|false)[]
---@field stopped boolean Over, or played as far as was asked.
---@field scene boolean? An ending scene is playing.
---@field frozen boolean The first player cannot move yet, as in a countdown.
---@field award Award?
---@field interlude boolean? The level before this one is still on show.
---@field undo string? The action that would take a move back, even after a loss.
---@field restart string? Likewise, for the whole level.
---@field hint string? That which asks for a hint, if the position is to be searched for one.
---@field steered boolean? A pointer that is held steers, and a click walks nowhere.
---@field saving boolean? A mod has asked for its saved data.

---The words that the last rule to have any gives this ending. Any other reason is its own words.
---@param world World
---@return Text?
local function explain(world)
  local state = world.state
  local words = compat.ENDINGS[state.reason]
  for _, instance in ipairs(world.rules) do
    words = instance.rule.endings[state.reason] or words
  end
  if not words then return state.reason end
  local over_rivals = #state.players > 1 and #state.winners == 1
  return words[over_rivals and "rivals" or state.outcome]
end

---@return Status
function run.status()
  local driver, view = current.driver, current.view
  local state, names, steps = driver.world.state, {}, 0
  for seat, player in ipairs(state.players) do
    names[seat], steps = player.name or false, steps + player.steps
  end
  local journal = driver.world.style.turns and (driver.world.journal or driver.world.finished)
  if journal and journal.level == state.level then steps = journal.moves end
  return {
    outcome = state.outcome,
    reason = state.reason,
    explanation = state.reason and explain(driver.world),
    winners = state.winners,
    score = state.score,
    level = state.level,
    levels = state.levels,
    ticks = state.tick,
    steps = steps,
    dialog = state.dialogs[1],
    names = names,
    stopped = driver:stopped(),
    scene = view and view:in_scene(),
    frozen = state.players[1].frozen ~= nil,
    award = state.award,
    interlude = current.interlude and true,
    undo = aids.offered(driver.world, "undo"),
    restart = aids.offered(driver.world, "restart"),
    hint = aids.offered(driver.world, "hint"),
    steered = steering.is_contest(driver.world) or nil,
    saving = next(state.saved) and true,
  }
end

---Begins a run, or carries on with one.
---@param spec RunSpec
---@param drive Drive
---@param progress Progress?
---@return Status
function run.start(spec, drive, progress)
  current.mode = registry.lookup("mode", spec.mode)
  current.adjusted = (spec.set[1] or spec.level) ~= nil
  local world, opening
  if progress then
    world, opening = World.restore(spec, progress), {}
  else
    world, opening = World.start(spec)
  end
  current.opening, current.driver = opening, Driver.new(world, drive, progress)
  return run.status()
end

---@param controls Controls[]
---@return Status
function run.step(controls)
  if not current.driver:stopped(controls) then current.show(current.driver:step(controls)) end
  return run.status()
end

---@param tick integer?
---@return Status
function run.play_to(tick)
  current.driver:run(tick, false, current.show)
  return run.status()
end

---Plays on by a script, to its end.
---@param script InputScript
---@return Status
function run.follow(script)
  current.driver:follow(script)
  return run.play_to()
end

---@param at_checkpoint boolean?
---@return Progress
function run.progress(at_checkpoint)
  return at_checkpoint and current.driver:progress_at_checkpoint() or current.driver:progress()
end

---The progress for a save that is made during play, which must not hold up a frame. So it leaves
---out a recording that has grown heavy.
---@return Progress
function run.light_progress()
  local progress = current.driver:progress()
  local weight = progress.recording and recorder.weight(progress.recording)
  if weight and weight > HEAVY_RECORDING then progress.recording = nil end
  return progress
end

---@return table
function run.result()
  local world = current.driver.world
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

return run
