-- Records a run as it is played: its inputs in the form of an input script, a snapshot now and
-- then to seek to, and a short digest of every tick to tell where a rerun first differs.

local data = require("native.data")
local inputs = require("sim.inputs")
local patch = require("lib.patch")
local reliance = require("plugins.reliance")
local rules = require("sim.rules")
local ruleset = require("plugins.compose.ruleset")
local sources = require("plugins.sources")
local tables = require("lib.tables")

local recorder = {}

---A snapshot, and how the run got there from the one before.
---@class Keyframe: Stored
---@field tick integer
---@field inputs string An input script.
---@field digests string Two bytes for each tick.
---@field resumed boolean? On the first: it came from a save or an edit, and not from the seed.
---@field saved SavedData? Stored by another game, and taken in after the inputs.
---@field journal Patch? From that of the keyframe before, each in a table of its own.

---@class Recording
---@field keyframes Keyframe[]
---@field sources table<string, string> Files that earlier guests of this run read during play.
---@field saved SavedData? What each mod that asked for its saved data first got.
---@field borrowed table<string, true>? Plugins that the run used and its mode does not need.
---@field lines string[] The inputs since the last keyframe.
---@field digests string[] Likewise.
---@field words string? The inputs being held.
---@field held integer For how many ticks.

local KEYFRAME_TICKS = 600
local SMALL_SNAPSHOT = 1 << 16 -- larger ones are kept less often, so a vast maze cannot fill memory
local MOST_DIGESTED_THINGS = 1000

---Two bytes that stand for the run's state, less the parts whose size follows the maze's.
---@param world World
---@return string
function recorder.digest(world)
  local state = world.state
  local bytes = world:encode({
    run = {
      players = state.players,
      things = #state.things <= MOST_DIGESTED_THINGS and state.things or #state.things,
      score = state.score,
      outcome = state.outcome,
      mazes = state.mazes,
    },
    maze = world.maze.revision,
    rules = rules.save(world),
  })
  return string.pack("<I2", data.hash(bytes) >> 48)
end

---@param recording Recording
local function end_stretch(recording)
  if recording.held == 0 then return end
  table.insert(recording.lines, recording.held .. " " .. recording.words)
  recording.words, recording.held = nil, 0
end

---The journal at the last of some keyframes.
---@param keyframes { journal: Patch? }[]
---@return Journal?
function recorder.journal(keyframes)
  local holder = {}
  for _, keyframe in ipairs(keyframes) do
    holder = patch.apply(holder, keyframe.journal)
  end
  return holder.journal
end

---@param recording Recording
---@param world World
---@param saved SavedData?
function recorder.keyframe(recording, world, saved)
  end_stretch(recording)
  local before = { journal = recorder.journal(recording.keyframes) }
  recording.keyframes[#recording.keyframes + 1] = world:store({
    tick = world.state.tick,
    inputs = table.concat(recording.lines, "\n"),
    digests = table.concat(recording.digests),
    saved = saved,
    journal = patch.between(before, data.copy({ journal = world.journal })),
  })
  recording.lines, recording.digests = {}, {}
end

---@param world World
---@param resumed boolean
---@return Recording
function recorder.start(world, resumed)
  if resumed then world.ledger.consulted = {} end
  local recording = { keyframes = {}, sources = {}, lines = {}, digests = {}, held = 0 }
  recorder.keyframe(recording, world)
  recording.keyframes[1].resumed = resumed or nil
  return recording
end

---Has a world that carries on with a recording see the saved data that a rerun would.
---@param recording Recording
---@param world World
function recorder.resume(recording, world)
  local ledger = world.ledger
  ledger.consulted = tables.merge(ledger.consulted, recording.saved)
  ledger.stored = tables.merge(ledger.stored, recording.saved)
  for _, keyframe in ipairs(recording.keyframes) do
    if keyframe.saved then ledger.stored = tables.merge(ledger.stored, keyframe.saved) end
  end
end

---Adds what this guest's run has used, which the next may never ask for.
---@param recording Recording
---@param world World
---@return table<string, any> plugins The ids of all that a replay needs, as keys.
function recorder.note_uses(recording, world)
  local needed = reliance.closure(ruleset.plugins(world.mode))
  for id in pairs(reliance.so_far()) do
    if not needed[id] then
      recording.borrowed = tables.merge(recording.borrowed, { [id] = true })
    end
  end
  recording.sources = tables.merge(recording.sources, sources.late)
  recording.saved = next(world.ledger.consulted) and world.ledger.consulted or nil
  return tables.merge(needed, recording.borrowed)
end

---Notes a tick that has just been played.
---@param recording Recording
---@param world World
---@param seats Input[]
function recorder.tick(recording, world, seats)
  local words = inputs.write(seats, #world.state.players)
  if words ~= recording.words then end_stretch(recording) end
  recording.words, recording.held = words, recording.held + 1
  table.insert(recording.digests, recorder.digest(world))

  local last = recording.keyframes[#recording.keyframes]
  local gap = KEYFRAME_TICKS * (1 + #last.snapshot // SMALL_SNAPSHOT)
  if world.state.tick - last.tick >= gap then recorder.keyframe(recording, world) end
end

---@param recording Recording
---@param choice integer
function recorder.answer(recording, choice)
  end_stretch(recording)
  table.insert(recording.lines, "0 choose:" .. choice)
end

---The recording as it stood at one of its keyframes.
---@param recording Recording
---@param index integer
---@return Recording
function recorder.rewound(recording, index)
  local keyframes = table.move(recording.keyframes, 1, index, 1, {})
  local rewound = tables.merge(recording, { keyframes = keyframes, lines = {}, digests = {} })
  rewound.words, rewound.held = nil, 0
  return rewound
end

---The bytes of its snapshots.
---@param recording Recording
---@return integer all
---@return integer for_saved Those that were taken because saved data came in.
function recorder.weight(recording)
  local bytes, for_saved = 0, 0
  for _, keyframe in ipairs(recording.keyframes) do
    bytes = bytes + #keyframe.snapshot
    if keyframe.saved then for_saved = for_saved + #keyframe.snapshot end
  end
  return bytes, for_saved
end

---The keyframes for a replay file, the last being the run as it stands.
---@param recording Recording
---@param world World
---@return Keyframe[]
function recorder.finished(recording, world)
  local whole = tables.merge(recording, {
    keyframes = tables.append({}, recording.keyframes),
    lines = tables.append({}, recording.lines),
  })
  if whole.held > 0 or whole.lines[1] then recorder.keyframe(whole, world) end
  return whole.keyframes
end

return recorder
