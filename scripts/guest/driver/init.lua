-- Feeds a world its inputs, whether they come from people, bots or a script.

local Bot = require("solve.bot")
local aids = require("sim.world.aids")
local data = require("native.data")
local inputs = require("sim.inputs")
local problem = require("lib.problem")
local recorder = require("guest.driver.recorder")
local sandbox = require("lib.sandbox")
local steering = require("guest.driver.steering")

---@class InputScript
---@field name string
---@field text string
---@field recorded boolean?

---@class Checkpoint: Stored
---@field level integer
---@field keyframe integer?

---Who plays a run, and for how long. None of it is part of the run.
---@class Drive
---@field bots (string|false)[] The skill of each seat's bot.
---@field solutions table<string, string[]>? By level, the presses that the bot is to make.
---@field script InputScript?
---@field last_tick integer?
---@field record boolean?
---@field attended boolean? Someone is there to answer dialogs.

---A place in an input script.
---@class Cursor
---@field script integer? A hash of the script's text.
---@field line integer
---@field used integer Ticks of that line.

---A run in progress, and all else that a fresh guest needs to carry on with it.
---@class Progress: Stored
---@field checkpoint Checkpoint? The level's start.
---@field journal Journal?
---@field journals { journal: Patch? }[]? In its place: a replay's keyframes so far.
---@field bots BotMemory[]
---@field recording Recording?
---@field cursor Cursor? How far the script has got.
---@field changes table<string, SavedChange>? Made to saved data as it was fitted to edited files.

---@class Driver
---@field world World
---@field drive Drive
---@field bots table<integer, Bot>
---@field script Stretch[]?
---@field cursor Cursor
---@field walks Walk[]
---@field seats Input[]
---@field recording Recording?
---@field checkpoint Checkpoint
local Driver = {}
Driver.__index = Driver

local MOST_FOR_SAVED = 16 << 20
local NOTHING = {}

---@param world World
---@param drive Drive
---@param progress Progress?
---@return Driver
function Driver.new(world, drive, progress)
  local resumed = progress ~= nil
  progress = progress or { snapshot = "", bots = {} }
  local self =
    setmetatable({ world = world, drive = drive, bots = {}, walks = {}, seats = {} }, Driver)
  for seat in ipairs(world.state.players) do
    local skill = drive.bots[seat]
    self.bots[seat] = skill and Bot.new(world, seat, skill, progress.bots[seat]) or nil
    if skill then self.bots[seat].solutions = drive.solutions end
    self.walks[seat] = {}
  end
  self:follow(drive.script, progress.cursor)
  world.journal = progress.journal or recorder.journal(progress.journals or NOTHING)
  local checkpoint = world.recipe.aids and not world.journal and progress.checkpoint or nil
  local lacked = checkpoint and checkpoint.snapshot ~= progress.snapshot
  if lacked then aids.begin(world, checkpoint) end
  local goes_on = drive.record and progress.recording and not lacked
  if goes_on and world:snapshot() == progress.snapshot then
    self.recording = progress.recording
    recorder.resume(self.recording, world)
  elseif drive.record then
    self.recording = recorder.start(world, resumed)
  end
  self.checkpoint = progress.checkpoint
  if not self.checkpoint then self:mark_level() end
  if self.recording ~= progress.recording and progress.checkpoint then
    self.checkpoint.keyframe = nil
  end
  return self
end

---Takes its inputs from a script from now on: from its top, unless `cursor` is a place in it.
---@param script InputScript?
---@param cursor Cursor?
function Driver:follow(script, cursor)
  local top = { script = script and data.hash(script.text), line = 1, used = 0 }
  self.drive.script, self.cursor = script, cursor and cursor.script == top.script and cursor or top
  -- A replay has full names, in which a bare one is always bundled.
  local plugin = script and not script.recorded and self.world.mode.plugin or nil
  self.script = script and inputs.read(script.text, script.name, #self.walks, plugin)
end

---Notes the start of a level, to retry it from.
function Driver:mark_level()
  local world, recording = self.world, self.recording
  if recording and (recording.held > 0 or recording.lines[1]) then
    recorder.keyframe(recording, world)
  end
  self.checkpoint =
    world:store({ level = world.state.level, keyframe = recording and #recording.keyframes })
end

---The script's line for this step. A line of no ticks can only answer a dialog.
---@param self Driver
---@return Stretch?
local function current_stretch(self)
  local cursor, script = self.cursor, self.script or NOTHING
  local stretch = script[cursor.line]
  while stretch and cursor.used >= stretch.ticks do
    if stretch.ticks == 0 and stretch.choice and self.world.state.dialogs[1] then break end
    cursor.line, cursor.used = cursor.line + 1, 0
    stretch = script[cursor.line]
  end
  return stretch
end

---Whether a loss is about to be taken back. No time passes until then, so a script skips to it.
---@param self Driver
---@param controls Controls[]?
---@return boolean
local function revives(self, controls)
  local world, cursor = self.world, self.cursor
  if not world.journal then return false end
  if not self.script then return aids.revives(world, controls or NOTHING) end
  for line = cursor.line, #self.script do
    local stretch, used = self.script[line], line == cursor.line and cursor.used or 0
    if used < stretch.ticks and aids.revives(world, stretch.seats) then
      cursor.line, cursor.used = line, used
      return true
    end
  end
  return false
end

---Whether the run is over, or has been played as far as was asked.
---@param controls Controls[]? For the next step.
---@return boolean
function Driver:stopped(controls)
  local state, last_tick = self.world.state, self.drive.last_tick
  return (state.outcome ~= "running" and not revives(self, controls))
    or (last_tick ~= nil and state.tick >= last_tick)
    or (self.script ~= nil and not current_stretch(self))
end

---@param self Driver
---@param stretch Stretch
---@param message string
local function blame(self, stretch, message)
  local name = self.drive.script.name
  error({ message = message, file = name, line = stretch.line, status = problem.BAD_CONTENT }, 0)
end

---@param self Driver
---@param stretch Stretch?
---@param controls Controls[]
---@return integer? choice Nil if there is none yet.
local function choose(self, stretch, controls)
  local dialog, choice = self.world.state.dialogs[1], stretch and stretch.choice
  for seat = 1, #self.walks do
    choice = choice or (controls[seat] or NOTHING).choose
  end
  choice = choice or not stretch and self.bots[1] and self.bots[1]:choice() or nil
  if not choice and self.drive.attended then return nil end
  choice = dialog.choices[1] and choice or dialog.default or 1
  if choice > math.max(1, #dialog.choices) then
    if not stretch then return nil end
    blame(
      self,
      stretch,
      ("choose:%d, but the dialog has %d choices"):format(choice, #dialog.choices)
    )
  end
  if stretch and stretch.ticks == 0 then self.cursor.line = self.cursor.line + 1 end
  if self.recording then recorder.answer(self.recording, choice) end
  return choice
end

---@param self Driver
---@param stretch Stretch?
---@param controls Controls[]
---@return Input[]
local function gather(self, stretch, controls)
  local world, seats = self.world, self.seats
  if stretch then
    for _, input in ipairs(self.cursor.used == 0 and stretch.seats or NOTHING) do
      if input.target and input.target > world.maze.cells then
        blame(
          self,
          stretch,
          ("goto:%d, but the maze has %d cells"):format(input.target, world.maze.cells)
        )
      end
    end
    self.cursor.used = self.cursor.used + 1
    return stretch.seats
  end
  for seat = 1, #self.walks do
    local bot = self.bots[seat]
    seats[seat] = bot and bot:input()
      or steering.input(
        world,
        world.state.players[seat],
        controls[seat] or NOTHING,
        self.walks[seat]
      )
  end
  return seats
end

---Answers the dialog that is showing, or else plays a tick.
---@param controls Controls[]
---@return Happening[]
function Driver:step(controls)
  local world, stretch = self.world, self.script and current_stretch(self)
  local step = (world.journal or world.recipe.aids) and aids.step or world.step
  local happened
  if world.state.dialogs[1] then
    happened = step(world, { choice = choose(self, stretch, controls) })
  else
    local seats = gather(self, stretch, controls)
    happened = step(world, seats)
    if self.recording then recorder.tick(self.recording, world, seats) end
  end
  if world.state.level ~= self.checkpoint.level then self:mark_level() end
  return happened
end

---Plays on alone until the run stops, or reaches `tick`.
---@param tick integer?
---@param one_maze boolean? Also stop when a new maze begins.
---@param hear fun(happened: Happening[])? Gets the events of the steps.
function Driver:run(tick, one_maze, hear)
  local world, renew, maze = self.world, sandbox.renew, self.world.maze
  tick = math.min(tick or math.maxinteger, self.drive.last_tick or math.maxinteger)
  local state, stopped = world.state, self:stopped()
  local lone_bot = not (self.script or self.recording or self.walks[2] or world.recipe.aids)
    and self.bots[1]
  while not stopped and state.tick < tick do
    -- Answers take no ticks, so they share a tick's budget: an endless chain of them is stopped.
    if not state.dialogs[1] then renew() end
    -- Most ticks find a lone bot between two cells, where it has nothing to say.
    local motion = lone_bot and state.players[1].motion
    local coasts = motion and motion.step < motion.span and not world.listeners.bot_input
    local happened = coasts and not state.dialogs[1] and world:step(NOTHING) or self:step(NOTHING)
    -- Only a script can stop a run in a step without events.
    if happened[1] or self.script then
      if world.state.level ~= self.checkpoint.level then self:mark_level() end
      if hear then hear(happened) end
      state, stopped = world.state, (one_maze and world.maze ~= maze) or self:stopped()
    end
  end
end

---Takes in the saved data as it is stored now.
---@param latest SavedData
function Driver:take_saved(latest)
  local adopted = self.world.ledger:take(latest)
  if not adopted or not self.recording then return end
  recorder.keyframe(self.recording, self.world, adopted)
  -- Another game may change the data in every tick, and a keyframe for each would fill the memory.
  if select(2, recorder.weight(self.recording)) > MOST_FOR_SAVED then self:record_afresh() end
end

---Forgets how the run got here, so that its replay begins here.
function Driver:record_afresh()
  self.recording, self.checkpoint.keyframe = recorder.start(self.world, true), nil
end

---@return Progress
function Driver:progress()
  local bots, recording = {}, self.recording
  if recording then recorder.note_uses(recording, self.world) end
  for seat = 1, #self.walks do
    bots[seat] = self.bots[seat] and self.bots[seat].memory or {}
  end
  return self.world:store({
    checkpoint = self.checkpoint,
    journal = self.world.journal,
    bots = bots,
    recording = recording,
    cursor = self.cursor,
  })
end

---The progress that goes back to the start of this level.
---@return Progress
function Driver:progress_at_checkpoint()
  local checkpoint, recording = self.checkpoint, self:progress().recording
  return {
    snapshot = checkpoint.snapshot,
    cleared = checkpoint.cleared,
    checkpoint = checkpoint,
    bots = {},
    recording = recording
      and checkpoint.keyframe
      and recorder.rewound(recording, checkpoint.keyframe),
  }
end

return Driver
