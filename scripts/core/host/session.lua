-- The host's side of a run. The run itself lives in a guest, which can be replaced at any moment by
-- a fresh one that carries on from a snapshot.

local Catalog = require("core.host.catalog")
local Keeper = require("core.keeping.keeper")
local data = require("native.data")
local replays = require("core.keeping.replays")
local request = require("core.host.request")
local saves = require("core.keeping.saves")
local text = require("core.text")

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
---@field showing boolean? The guest has a view.
---@field retries integer
---@field keeper Keeper? Stores what a watched run leaves behind.
---@field ghost Playback? The best run of this seed, played alongside.
---@field notices Text[] News for the player, to be shown and removed.
---@field tainted boolean? Touched by a reload or the console, so it sets no record.
local Session = {}
Session.__index = Session

local RESULT_FIELDS =
  { "mode", "seed", "outcome", "winners", "reason", "score", "ticks", "level", "hash" }

---@param ok boolean
---@param ... any
---@return any ...
local function or_raise(ok, ...)
  if not ok then error((...), 0) end
  return ...
end

---@param catalog Catalog
---@param asked Request
---@return Session
function Session.start(catalog, asked)
  local save = asked.save_game or (asked.resume and saves.read(asked.resume))
  local spec = save and saves.spec(save, catalog, asked) or request.spec(catalog, asked)
  local self =
    setmetatable({ catalog = catalog, asked = asked, spec = spec, notices = {} }, Session)
  self.mode, self.drive = catalog:find(spec.mode), request.drive(spec, asked)
  self.retries, self.tainted = save and save.retries or 0, save and save.tainted
  if not save and not asked.headless then spec.saved = Keeper.mod_data(self) end
  self:revive(save and save.progress)
  self.keeper = not asked.headless and Keeper.new(self) or nil
  return self
end

---@return native.Guest?
---@return Problem?
function Session:open_guest()
  local guest, found = Catalog.open_guest(self.catalog.plugins, self.texts)
  return guest, found
end

---Puts the run in a fresh guest. If that fails it raises, and the old guest stays.
---@param progress Progress? Nil begins the run.
function Session:revive(progress)
  local guest, found = self:open_guest()
  if not guest then error(found, 0) end
  local ok, status = guest:call("play", self.spec, self.drive, progress)
  if not ok then
    guest:close()
    error(status, 0)
  end
  self:close_guest()
  self.guest, self.status, self.problem = guest, status, nil
end

---Calls the guest, and raises its problem if it fails.
---@param name string
---@param ... any
---@return any ...
function Session:ask(name, ...)
  return or_raise(self.guest:call(name, ...))
end

---Calls the guest. If it fails, the problem is kept and the run stands still.
---@param name string
---@param ... any
---@return any
function Session:try(name, ...)
  if self.problem then return nil end
  local ok, answer = self.guest:call(name, ...)
  if ok then return answer end
  self.problem = answer
  return nil
end

---Plays a tick, or answers the dialog that is showing.
---@param controls Controls[]
function Session:tick(controls)
  if not self.showing then self:restyle() end
  self.status = self:try("step", controls or {}) or self.status
  if self.keeper then self.keeper:after_tick() end
end

---Plays on alone until the run stops, or reaches `tick`.
---@param tick integer?
function Session:run(tick)
  self.status = self:ask("run", tick)
end

---Hands the player's language and display preferences to the run's view.
function Session:restyle()
  self:try("restyle", require("ui.style").options, text.translation)
  self.showing = not self.problem
end

---@param self Session
---@param method string
---@param ... any
---@return any
local function view(self, method, ...)
  if not self.showing then self:restyle() end
  return self:try("view", method, ...)
end

---@param alpha number
---@param dt number
function Session:draw(alpha, dt)
  -- Between ticks there is nothing to ease toward.
  alpha = (self.status.stopped or self.status.dialog) and 1 or alpha
  if self.ghost then self:try("show_ghost", self.ghost:whereabouts(), alpha) end
  view(self, "draw", alpha, dt)
end

---@param x number
---@param y number
---@return Cell?
function Session:cell_at(x, y)
  return view(self, "cell_at", x, y)
end

---@param cell Cell
function Session:mark(cell)
  view(self, "mark", cell)
end

---How far down the last frame the first player was, from 0 to 1.
---@return number?
function Session:player_depth()
  return view(self, "player_depth")
end

---@param factor number
---@param x number? The pixel that stays put; by default the middle.
---@param y number?
function Session:zoom(factor, x, y)
  view(self, "zoom", factor, x, y)
end

---@param dx number
---@param dy number
function Session:pan(dx, dy)
  view(self, "pan", dx, dy)
end

---Skips the ending scene.
function Session:skip()
  view(self, "skip")
end

---Goes back to the start of the current level.
function Session:retry()
  self:revive(self:ask("progress", true))
  self.retries = self.retries + 1
end

---@return table
function Session:result()
  return self:ask("result")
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
  if self.showing then self.guest:call("view", "close") end
  self.guest:close()
  self.guest, self.showing = nil, nil
end

function Session:close()
  if self.guest and self.keeper then self.keeper:close() end
  if self.ghost then self.ghost:close() end
  self:close_guest()
end

Session.__close = Session.close

return Session
