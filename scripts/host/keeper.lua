-- Stores what a watched run leaves behind: its autosave, replay, records and mods' data.
-- A failure to store is news for the player, and never stops the game.

local judging = require("host.judging")
local problem = require("lib.problem")
local records = require("host.keeping.records")
local replays = require("host.keeping.replays")
local saves = require("host.keeping.saves")
local system = require("native.system")

---@class Keeper
---@field session Session
---@field options table
---@field slot StoreFile? Nil for a run that is not worth continuing.
---@field replay_path string
---@field saved_at { ticks: integer, level: integer }
---@field captured Save? A large one, which is written in the next tick to share out the work.
---@field ended boolean?
---@field judging thread? At work on `standing`.
---@field standing Standing?
local Keeper = {}
Keeper.__index = Keeper

local AUTOSAVE_TICKS = 300
local WRITING_TICKS = 120 -- after which an autosave is surely on the disk
local SMALL_SNAPSHOT = 1 << 16

---@param action function
function Keeper:attempt(action, ...)
  local done, raised = pcall(action, ...)
  if not done then self.session:tell(problem.from(raised).message) end
end

---Whether people alone play, and together, so that the run is theirs to continue and to beat.
---@param session Session
---@return boolean
local function is_personal(session)
  local rivals = #session.spec.seats > 1 and not session.mode.coop
  for _, bot in ipairs(session.drive.bots) do
    if bot then return false end
  end
  return not rivals and not session.mode.match
end

---@param self Keeper
local function summon_ghost(self)
  local session = self.session
  local path = records.ghost_path(self.options, session:ask("replay.ruleset"), session.spec.seed)
  if not system.kind(path) then return end
  session.ghost = require("host.playback").open(replays.read(path))
  session.ghost:keep_pace(session.status.ticks)
  table.insert(session.notices, "The ghost of your best run is racing you.")
end

---@param session Session
---@return Keeper
function Keeper.new(session)
  local options, status = session.catalog.options, session.status
  local self = setmetatable({
    session = session,
    options = options,
    replay_path = replays.new_path(options),
    saved_at = { ticks = status.ticks, level = status.level },
  }, Keeper)
  if is_personal(session) then
    self.slot = saves.slot(options, session.spec.mode)
    -- A campaign is played level by level, and a ghost would give its answers away.
    if not session.mode.campaign then self:attempt(summon_ghost, self) end
  end
  return self
end

---@param save Save? Nil removes it.
---@param in_play boolean? The game goes on, and must not wait for the disk.
function Keeper:write(save, in_play)
  local slot = assert(self.slot)
  self.captured = nil
  self.session:tell(select(2, (in_play and slot.write_behind or slot.write)(slot, save)))
end

---@param in_play boolean?
function Keeper:autosave(in_play)
  local session = self.session
  self.saved_at = { ticks = session.status.ticks, level = session.status.level }
  session:settle_saved()
  if not self.slot or session.problem then return end

  local goes_on = session.status.outcome == "running" or session.status.undo
  local save = goes_on and saves.capture(session, in_play) or nil
  if save then save.time = system.time() end
  if save and in_play and #save.progress.snapshot > SMALL_SNAPSHOT then
    self.captured = save
  else
    self:write(save, in_play)
  end
end

---@param self Keeper
---@param path string
local function write_replay(self, path)
  local made, message = system.make_folder(path:match("^(.*)/"))
  if not made then return self.session:tell(message) end
  replays.write(path, self.session)
  replays.prune(self.options)
end

---@param self Keeper
local function judge(self)
  if not self.slot then return judging.round(self.session) end
  self.standing = judging.run(self.session)
  local ghost = self.standing and self.standing.ghost
  if ghost then write_replay(self, ghost) end
end

---@param to_the_end boolean
function Keeper:judge_on(to_the_end)
  while self.judging do
    coroutine.resume(self.judging, self, judge, self)
    if coroutine.status(self.judging) == "dead" then self.judging = nil end
    if not to_the_end then return end
  end
end

function Keeper:after_tick()
  local session, status = self.session, self.session.status
  if session.problem then return end
  if session.ghost then session.ghost:keep_pace(status.ticks) end

  local was_over = self.ended
  self.ended = status.outcome ~= "running"
  if self.ended and not was_over then
    self:attempt(self.autosave, self)
    self:attempt(write_replay, self, self.replay_path)
    self.judging = coroutine.create(self.attempt)
  elseif not self.ended then
    local since = math.abs(status.ticks - self.saved_at.ticks)
    if since >= AUTOSAVE_TICKS or status.level ~= self.saved_at.level or was_over then
      self:attempt(self.autosave, self, true)
    elseif self.captured then
      self:attempt(self.write, self, self.captured, true)
    elseif since == WRITING_TICKS and self.slot then
      session:tell(self.slot:failure())
    end
  end
  -- The last scene plays on meanwhile, unless the run may go on too, or nobody is watching it.
  self:judge_on(status.undo ~= nil or not session.drive.attended)
end

function Keeper:close()
  local session = self.session
  self:judge_on(true)
  self:attempt(session.settle_saved, session)
  -- A script that failed may have left the run half changed, and the last good save must stand.
  if session.problem then return end
  if not self.ended and session.status.ticks > 0 then
    self:attempt(self.autosave, self)
    self:attempt(write_replay, self, self.replay_path)
  end
  self:attempt(session.write_files, session)
end

return Keeper
