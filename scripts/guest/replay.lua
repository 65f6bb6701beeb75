-- Hands over the run's recording, and plays one back.

local current = require("guest.current")
local recorder = require("guest.driver.recorder")
local rerun = require("guest.driver.rerun")
local ruleset = require("plugins.compose.ruleset")
local run = require("guest.run")
local sources = require("plugins.sources")
local tables = require("lib.tables")

local replay = {}

---@return Keyframe[]
---@return table<string, string> sources Of every plugin.
---@return string[] plugins The ids of those that the run has used.
---@return SavedData? saved What it has asked for.
function replay.recording()
  local world, recording = current.driver.world, assert(current.driver.recording)
  local used = recorder.note_uses(recording, world)
  return recorder.finished(recording, world),
    tables.merge(recording.sources, sources.read),
    tables.names(used),
    recording.saved
end

---Plays a stretch of a replay. It stops early at a tick that is not as it was recorded.
---@param keyframe Keyframe? The one to play toward; nil to go on as before.
---@param tick integer? Where to pause.
---@return Status
---@return "differs"|"arrived"|nil
function replay.rerun(keyframe, tick)
  local outcome = rerun.play(current.driver, keyframe, tick, current.show)
  return run.status(), outcome
end

---Names the rules that this run is played by, and the mods that they come from.
---@return string fingerprint
---@return string[] mods
function replay.ruleset()
  return ruleset.fingerprint(current.driver.world), ruleset.mods(current.driver.world.mode)
end

return replay
