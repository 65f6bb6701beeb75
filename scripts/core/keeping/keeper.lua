-- Stores what a watched run leaves behind: its autosave, replay, records and mods' data.
-- A failure to store is news for the player, and never stops the game.

local data = require("native.data")
local problem = require("core.problem")
local records = require("core.keeping.records")
local replays = require("core.keeping.replays")
local saves = require("core.keeping.saves")
local store = require("core.keeping.store")
local system = require("native.system")
local tables = require("core.tables")
local text = require("core.text")

---@class Keeper
---@field session Session
---@field options table
---@field slot StoreFile? Nil for a run that is not worth continuing.
---@field replay_path string
---@field stored table<string, string> Each mod's data, as last stored.
---@field saved_at { ticks: integer, level: integer }
---@field ended boolean?
---@field standing Standing?
---@field told table<string, true>
local Keeper = {}
Keeper.__index = Keeper

local AUTOSAVE_TICKS = 300
local PAR_PATIENCE = 4 -- the bot may take this many times the player's ticks

---What each mod has kept from earlier games.
---@param session Session
---@return table<string, table>
function Keeper.mod_data(session)
  local kept = {}
  for _, plugin in ipairs(session.catalog.plugins) do
    local value, message = store.file(session.catalog.options, "mod-data/" .. plugin.id):read()
    kept[plugin.id] = value
    session.notices[#session.notices + 1] = message and text.plain(message)
  end
  return kept
end

---Passes a message on, once.
---@param message string?
function Keeper:tell(message)
  if not message or self.told[message] then return end
  self.told[message] = true
  print(message)
  table.insert(self.session.notices, text.plain(message))
end

---@param action function
function Keeper:attempt(action, ...)
  local done, raised = pcall(action, ...)
  if not done then self:tell(problem.from(raised).message) end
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
  local path = records.ghost_path(self.options, session:ask("ruleset"), session.spec.seed)
  if not system.kind(path) then return end
  session.ghost = require("core.host.playback").open(replays.read(path))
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
    stored = {},
    saved_at = { ticks = status.ticks, level = status.level },
    told = {},
  }, Keeper)
  if is_personal(session) then
    self.slot = saves.slot(options, session.spec.mode)
    self:attempt(summon_ghost, self)
  end
  return self
end

function Keeper:autosave()
  local session = self.session
  self.saved_at = { ticks = session.status.ticks, level = session.status.level }
  for id, value in pairs(session:ask("saved")) do
    local bytes = data.encode(value)
    if bytes ~= self.stored[id] then
      self:tell(select(2, store.file(self.options, "mod-data/" .. id):write(value)))
      self.stored[id] = bytes
    end
  end
  if not self.slot then return end

  local running = session.status.outcome == "running"
  local save = running and tables.merge(saves.capture(session), { time = system.time() }) or nil
  self:tell(select(2, self.slot:write(save)))
end

---@param self Keeper
---@param path string
local function write_replay(self, path)
  local made, message = system.make_folder(path:match("^(.*)/"))
  if not made then return self:tell(message) end
  replays.write(path, self.session)
  replays.prune(self.options)
end

---The ticks in which the bot wins the same run.
---@param session Session
---@return integer?
local function par_of(session)
  local guest <close> = session:open_guest()
  if not guest then return nil end
  local drive = { bots = {}, last_tick = session.status.ticks * PAR_PATIENCE }
  for seat = 1, #session.spec.seats do
    drive.bots[seat] = "hard"
  end
  local ok, status = guest:call("play", session.spec, drive)
  if ok then
    ok, status = guest:call("run")
  end
  return ok and status.outcome == "won" and status.ticks or nil
end

---@param self Keeper
local function judge_win(self)
  local session, standing = self.session, {}
  if session.retries == 0 and not session.tainted and not session.drive.script then
    local fingerprint = session:ask("ruleset")
    local message
    standing, message = records.enter(session, fingerprint)
    self:tell(message)
    if standing.new_for_seed then
      write_replay(self, records.ghost_path(self.options, fingerprint, session.spec.seed))
    end
  end
  standing.par = par_of(session)
  standing.medal = standing.best and records.medal(session.status.ticks, standing.par)
  self.standing = standing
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
    if status.outcome == "won" and self.slot then self:attempt(judge_win, self) end
  elseif not self.ended then
    local since = math.abs(status.ticks - self.saved_at.ticks)
    if since >= AUTOSAVE_TICKS or status.level ~= self.saved_at.level or was_over then
      self:attempt(self.autosave, self)
    end
  end
end

function Keeper:close()
  local session = self.session
  -- A script that failed may have left the run half changed, and the last good save must stand.
  if session.problem then return end
  if not self.ended and session.status.ticks > 0 then
    self:attempt(self.autosave, self)
    self:attempt(write_replay, self, self.replay_path)
  end
  self:attempt(session.write_files, session)
end

return Keeper
