-- The host's side of a run. The run itself lives in a guest, which can be replaced at any moment by
-- a fresh one that carries on from a snapshot.

local Catalog = require("host.catalog")
local data = require("native.data")
local problem = require("lib.problem")
local replays = require("host.keeping.replays")
local request = require("host.request")
local saves = require("host.keeping.saves")
local system = require("native.system")
local tables = require("lib.tables")
local text = require("lib.text")

---@class Session
---@field catalog Catalog
---@field asked Request
---@field spec RunSpec
---@field drive Drive
---@field mode CatalogMode
---@field texts table<string, string>? Stand in for files whose latest save is broken.
---@field guest native.Guest
---@field status Status
---@field problem Problem? Set once a script has failed; the run then stands still.
---@field controls Text[]? What each seat is played with, for the view to show.
---@field showing boolean? The guest has a view.
---@field retries integer
---@field keeper Keeper? Stores what a watched run leaves behind.
---@field mod_data ModData? A run that nobody watches has none, and stores none.
---@field shares_data boolean? Its mods use their saved data, so each tick is a turn at that.
---@field adjustments Text[] How its save was fitted to mods that have changed.
---@field told table<string, true>
---@field ghost Playback? The best run of this seed, played alongside.
---@field advice Advice?
---@field notices Text[] News for the player, to be shown and removed.
---@field tainted boolean? Touched by a reload or the console, so it sets no record.
---@field assisted boolean? That, or a bot or a script has played: it earns no progress either.
---@field credit Credit?
local Session = {}
Session.__index = Session

local RESULT_FIELDS =
  { "mode", "seed", "outcome", "winners", "reason", "score", "ticks", "level", "hash" }

---@param catalog Catalog
---@param asked Request
---@param progress Progress? To carry on from, of a run that was asked for alike.
---@return Session
function Session.start(catalog, asked, progress)
  asked = request.decoded(asked)
  local save = asked.save_game or (asked.resume and saves.read(asked.resume))
  local self = setmetatable({ catalog = catalog, asked = asked, notices = {}, told = {} }, Session)
  self.adjustments = {}
  local keeps = not (asked.headless or asked.draft)
  if keeps then
    self.mod_data = require("host.keeping.mod_data").new(catalog.options, function(message)
      self:tell(message)
    end)
  end
  if save then
    self.spec, progress, self.adjustments = saves.open(save, self)
    self.tainted = save.tainted or self.adjustments[1] ~= nil or nil
  else
    self.spec = request.spec(catalog, asked)
  end
  self.mode, self.drive = catalog:find(self.spec.mode), request.drive(self.spec, asked)
  self.retries = save and save.retries or 0
  if self.mod_data then self.spec.saved = nil end
  self:revive(progress)
  self.assisted = (save and save.assisted) or request.is_automatic(self.drive) or nil
  if keeps then
    self.credit = require("host.credit").of(self, save and save.key)
    self.keeper = require("host.keeper").new(self)
  end
  return self
end

---Passes a message on, once.
---@param message string?
function Session:tell(message)
  if not message or self.told[message] then return end
  self.told[message] = true
  print(message)
  table.insert(self.notices, text.plain(message))
end

---@return native.Guest?
---@return Problem?
function Session:open_guest()
  return Catalog.open_guest(self.catalog.plugins, self.texts)
end

---Stores what the run's mods have changed.
---@param self Session
---@param thorough boolean?
local function store_saved(self, thorough)
  local changed, refusals = self:try("saved.changes", thorough)
  for _, refusal in ipairs(refusals or {}) do
    self:tell(refusal)
  end
  if changed and self.mod_data then self.mod_data:store(changed) end
end

---Hands the run what other games have stored, joined with any changes of its own.
---@param self Session
local function take_saved(self)
  if not self.mod_data:look() or self.status.stopped then return end
  store_saved(self, true)
  self:try("saved.take", self.mod_data:news())
end

---Stores every change to the mods' data, and makes it safe. The run stays as it is.
function Session:settle_saved()
  local _ <close> = self.shares_data and self.mod_data:turn()
  self.mod_data:look()
  store_saved(self, true)
  self.mod_data:settle()
end

---`spec` with its mods' data as it is stored now, for `guest` to build or restore a run from.
---@param guest native.Guest
---@param spec RunSpec
---@return RunSpec
function Session:with_latest(guest, spec)
  local kept = self.mod_data
  if not kept then return spec end
  if self.guest then self:settle_saved() end
  local holders, likely = problem.relay(guest:call("saved.holders", spec.mode))
  self.shares_data = self.shares_data or likely
  kept:follow(holders)
  kept:look()
  return tables.merge(spec, { latest = kept.values })
end

---@param self Session
---@param guest native.Guest
---@param progress Progress?
local function take_over(self, guest, progress)
  local kept, spec = self.mod_data, self:with_latest(guest, self.spec)
  local _ <close> = kept and self.shares_data and kept:turn()
  if kept then
    kept:look()
    kept:store(progress and progress.changes or {})
    -- The first is kept, so that par is set on the run as it began.
    self.spec.saved = self.spec.saved or tables.merge(kept.values)
  end
  local status = problem.relay(guest:call("run.start", spec, self.drive, progress))
  self:close_guest()
  self.guest, self.status, self.problem = guest, status, nil
  if kept then
    take_saved(self)
    store_saved(self)
  end
end

---Puts the run in a fresh guest. If that fails it raises, and the old guest stays.
---@param progress Progress? Nil begins the run.
function Session:revive(progress)
  local guest = problem.must(self:open_guest())
  local done, raised = pcall(take_over, self, guest, progress)
  if done then return end
  guest:close()
  error(raised, 0)
end

---Calls the guest, and raises its problem if it fails.
---@param name string
---@param ... any
---@return any ...
function Session:ask(name, ...)
  return problem.relay(self.guest:call(name, ...))
end

---Calls the guest. If it fails, the problem is kept and the run stands still.
---@param name string
---@param ... any
---@return any
---@return any
function Session:try(name, ...)
  if self.problem then return nil end
  local ok, answer, more = self.guest:call(name, ...)
  if ok then return answer, more end
  self.problem = answer
  return nil
end

---Plays a tick, or answers the dialog that is showing.
---@param controls Controls[]
function Session:tick(controls)
  if not self.showing then self:restyle() end
  do
    local _ <close> = self.shares_data and self.mod_data:turn()
    if self.shares_data then take_saved(self) end
    self.status = self:try("run.step", controls or {}) or self.status
    -- A file that is first required in play could not be foreseen.
    self.shares_data = self.shares_data or (self.mod_data and self.status.saving)
    if self.shares_data then store_saved(self) end
  end
  if self.credit then self.credit:follow() end
  if self.keeper then self.keeper:after_tick() end
end

---Plays on alone until the run stops, or reaches `tick`.
---@param tick integer?
function Session:run(tick)
  self.status = self:ask("run.play_to", tick)
  if not self.mod_data then store_saved(self) end -- stores nothing, but tells of the limit
end

---Hands the player's language and display preferences to the run's view.
function Session:restyle()
  self:try("display.restyle", require("ui.style").options, text.translation, self.controls)
  self.showing = not self.problem
end

---Calls a method of the run's View, in its guest.
---@param method string
---@param ... any
---@return any
function Session:view(method, ...)
  if not self.showing then self:restyle() end
  return self:try("display.call", method, ...)
end

---Searches on for a hint, if the mode gives them.
---@param seconds number? By default, what a frame can spare.
---@param spent number? The seconds that the frame has taken to draw.
function Session:advise(seconds, spent)
  if not self.status.hint then return end
  self.advice = self.advice or require("host.advice").new(self)
  self.advice:think(seconds, spent or 0)
end

---@param alpha number
---@param dt number
function Session:draw(alpha, dt)
  -- Between ticks there is nothing to ease toward.
  alpha = (self.status.stopped or self.status.dialog) and 1 or alpha
  if self.ghost then self:try("ghosts.show", self.ghost:whereabouts(), alpha) end
  local began = system.clock()
  local faults = self:view("draw", alpha, dt)
  self:advise(nil, system.clock() - began)
  -- A replay has no catalog.
  local source = self.catalog or self
  if faults then require("host.asset_reports").tell(source, faults, self.notices) end
end

---Whether clearing its level would count in a campaign.
---@return boolean
function Session:earns()
  return self.credit ~= nil and not self.assisted
end

---Notes that the run has been touched from outside its rules.
function Session:taint()
  self.tainted, self.assisted = true, true
end

---Goes back to the start of the current level.
function Session:retry()
  self:revive(self:ask("run.progress", true))
  self.retries = self.retries + 1
end

---@return table
function Session:result()
  return self:ask("run.result")
end

---A result as its line of JSON.
---@param result table
---@return string
function Session.format_result(result)
  local shown = data.copy(result)
  shown.reason = shown.reason or data.null
  return data.to_json(shown, RESULT_FIELDS) .. "\n"
end

---Writes the save and the replay that the command line asked for.
function Session:write_files()
  local asked = self.asked
  if asked.save then saves.write(asked.save, self) end
  if asked.record then replays.write(asked.record, self) end
end

function Session:close_guest()
  if not self.guest then return end
  if self.showing then self.guest:call("display.call", "close") end
  if self.advice then self.advice:close() end
  self.guest:close()
  self.guest, self.showing, self.advice = nil, nil, nil
end

function Session:close()
  if self.guest and self.keeper then self.keeper:close() end
  if self.ghost then self.ghost:close() end
  self:close_guest()
end

Session.__close = Session.close

return Session
