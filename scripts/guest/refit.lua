-- Fits a save to its mods as they are now, which may have narrowed, renamed or removed an option, a
-- rule or a kind, and says what that changed.

local Ledger = require("sim.ledger")
local World = require("solve.world")
local adapt = require("guest.live.adapt")
local current = require("guest.current")
local data = require("native.data")
local recipe = require("plugins.compose.recipe")
local registry = require("plugins.registry")
local sandbox = require("lib.sandbox")
local tables = require("lib.tables")

local refit = {}

local TRIAL_TICKS = 120

---@param mode Mode
---@param settings string[]
---@param notes Text[]
---@return string[]
local function fit_settings(mode, settings, notes)
  local kept = {}
  for _, setting in ipairs(settings) do
    local fitted = recipe.nearest(mode, kept, setting)
    kept[#kept + 1] = fitted
    if fitted ~= setting then
      local words = fitted and "{old} is out of range now, so the game goes on with {new}."
        or "{old} no longer applies, so the game goes on without it."
      notes[#notes + 1] = { text = words, old = setting, new = fitted }
    end
  end
  return kept
end

---@param snapshot string
---@param gone table<string, true> Gains the kinds.
---@return string snapshot Without the things whose kind is no longer declared.
local function without_strays(snapshot, gone)
  local saved, kept = data.decode(snapshot), {}
  for _, thing in ipairs(saved.run.things) do
    if registry.lookup("kind", thing.kind) then
      kept[#kept + 1] = thing
    else
      gone[thing.kind] = true
    end
  end
  saved.run.things = kept
  return data.encode(saved)
end

---@param world World
---@param before table<string, SavedRule>
---@param notes Text[]
local function note_rules(world, before, notes)
  local explained = notes[1] ~= nil
  local function note(words, name)
    notes[#notes + 1] = { text = words, rule = name }
  end
  for _, name in ipairs(tables.names(world.resting)) do
    if before[name].options then note("The rule {rule} is gone.", name) end
  end
  for _, rule in ipairs(world.rules) do
    local options = before[rule.name] and before[rule.name].options
    if not options then
      note("The rule {rule} is new.", rule.name)
    elseif options ~= rule.options and not explained then
      note("The options of {rule} have changed.", rule.name)
    end
  end
end

---Plays on for a moment, since a rule may count on something that has been taken away.
---@param world World
local function try_out(world)
  for _ = 1, TRIAL_TICKS do
    if world.state.dialogs[1] or world.state.outcome ~= "running" then return end
    sandbox.renew()
    world:step({})
  end
end

---A save may hold the data of every mod that was installed, of which its run could use only some.
---@param mode Mode
---@param spec RunSpec
---@param recording Recording?
local function sift_saved(mode, spec, recording)
  local ids, likely = Ledger.holders(mode)
  local own = {}
  for _, id in ipairs(ids) do
    own[id] = spec.saved[id] or (likely and {} or nil)
  end
  spec.saved = own
  if recording and next(own) then recording.saved = data.copy(own) end
end

---@param spec RunSpec
---@param progress Progress
---@return RunSpec
---@return Progress
---@return Text[] notes Empty if the save fits as it is.
function refit.save(spec, progress)
  local notes, gone, checkpoint = {}, {}, progress.checkpoint
  local mode = registry.find("mode", spec.mode)
  current.mode = mode
  if spec.saved then sift_saved(mode, spec, progress.recording) end
  spec.set = fit_settings(mode, spec.set, notes)
  progress.snapshot = without_strays(progress.snapshot, gone)
  if checkpoint then checkpoint.snapshot = without_strays(checkpoint.snapshot, gone) end
  for _, kind in ipairs(tables.names(gone)) do
    notes[#notes + 1] = { text = "The kind {kind} is gone, and so are its things.", kind = kind }
  end

  local restored, world = pcall(World.restore, spec, progress)
  if restored then note_rules(world, data.decode(progress.snapshot).rules, notes) end
  local homeless = restored and not adapt.has_place(world, progress.snapshot)
  if homeless then notes[#notes + 1] = "The place that you were in is gone." end
  if not notes[1] then return spec, progress, notes end

  -- What was played under the old rules would not replay under these, and a retry is by these too.
  progress.recording, progress.journal = nil, nil
  local rebuilt, fresh = pcall(adapt.rebuilt, spec, checkpoint)
  if not rebuilt then return spec, progress, notes end
  progress.checkpoint = fresh:store({ level = fresh.state.level })
  local changes = fresh.ledger:changes(true)
  if not (restored and not homeless and pcall(try_out, world)) and pcall(try_out, fresh) then
    progress.snapshot, progress.cleared = progress.checkpoint.snapshot, progress.checkpoint.cleared
    progress.bots, progress.changes = {}, changes
    notes[#notes + 1] = "The level could not go on like that, so it begins again."
  end
  return spec, progress, notes
end

return refit
