-- Edits a run while it is played: takes up saved files, rebuilds the level, and evaluates Lua. This
-- is the host's side; guest.live is the guest's.

local Catalog = require("host.catalog")
local audio = require("native.audio")
local data = require("native.data")
local files = require("native.files")
local game = require("host.game")
local gfx = require("native.gfx")
local guests = require("native.guest")
local problem = require("lib.problem")
local request = require("host.request")
local system = require("native.system")
local tables = require("lib.tables")

---A moment of the run that a fresh guest can carry on from.
---@class Mark: Progress
---@field tick integer
---@field blueprint Blueprint? Of the hand-made level being played.
---@field rooms table<string, Blueprint> Of those that have been left.
---@field zoom number?

---@class HotReload
---@field session Session
---@field stamp integer Of the files that the run was last loaded from.
---@field mark Mark The latest at which all was well.
---@field texts table<string, string> The files as the present guest read them.
---@field good { catalog: Catalog, texts: table<string, string> }? What ran before the last reload.
---@field printed string[] Not yet shown in the console.
---@field overlay boolean
local HotReload = {}
HotReload.__index = HotReload

local MARK_TICKS = 30
local SMALL_SNAPSHOT = 1 << 16 -- larger runs are marked less often
local MOST_PRINTED = 200

---@param session Session
---@return integer
local function stamp_of(session)
  local stamp = (files.stamp("scripts") * 31 + files.stamp("assets")) * 31 + game.stamp()
  for _, plugin in ipairs(session.catalog.plugins) do
    if not plugin.bundled then stamp = stamp * 31 + files.stamp(plugin.root or plugin.entry) end
  end
  return stamp * 31 + (session.spec.level and system.stamp(session.spec.level.name) or 0)
end

---@param session Session
---@return HotReload
function HotReload.new(session)
  local self = setmetatable({ session = session, printed = {}, overlay = false }, HotReload)
  self.stamp, self.texts = stamp_of(session), session:ask("live.texts")
  self:set_mark()
  return self
end

---Notes where the run stands, unless it has failed: a tick that stopped halfway is not to be kept.
function HotReload:set_mark()
  self.mark = self.session:try("live.mark") or self.mark
  self:collect_printed()
end

function HotReload:collect_printed()
  local ok, lines = self.session.guest:call("live.take_printed")
  local printed = tables.append(self.printed, ok and lines or {})
  self.printed = table.move(printed, math.max(1, #printed - MOST_PRINTED + 1), #printed, 1, {})
end

---Call after each tick.
function HotReload:follow()
  local since = self.session.status.ticks - self.mark.tick
  if since < 0 or since >= MARK_TICKS * (1 + #self.mark.snapshot // SMALL_SNAPSHOT) then
    self:set_mark()
  end
end

---Whether a file of the run has been saved since this last said so.
---@return boolean
function HotReload:has_edits()
  local before = self.stamp
  self.stamp = stamp_of(self.session)
  return self.stamp ~= before
end

---Whether `catalog` describes the run's mode otherwise, as it does once a new mod patches it.
---@param catalog Catalog
---@return boolean
function HotReload:is_changed_by(catalog)
  local mode = tables.where(catalog.modes, "id", self.session.mode.id)[1]
  return mode ~= nil and data.to_json(mode) ~= data.to_json(self.session.mode)
end

---Moves the run into a fresh guest. If that fails, everything stays as it was.
---@param self HotReload
---@param changes table Fields of the session.
---@param progress Progress
---@return Problem?
local function revive(self, changes, progress)
  local session = self.session
  local before = tables.merge(session)
  for field, value in pairs(changes) do
    session[field] = value or nil
  end
  local done, found = pcall(session.revive, session, progress)
  if not done then
    for field in pairs(changes) do
      session[field] = before[field]
    end
    return problem.from(found)
  end

  session:taint()
  session.mode = session.catalog:find(session.spec.mode)
  self.stamp, self.texts = stamp_of(session), session:ask("live.texts")
  if self.mark.zoom then session:view("zoom", self.mark.zoom) end
  self:set_mark()
  return nil
end

---Raises the problem of a plugin that the run has had, and that `catalog` could not load.
---@param session Session
---@param catalog Catalog
local function check_loaded(session, catalog)
  for _, mod in ipairs(catalog.mods) do
    for _, plugin in ipairs(mod.problem and session.catalog.plugins or {}) do
      if plugin.id == mod.id or plugin.origin == mod.origin then error(mod.problem, 0) end
    end
  end
  catalog:find(session.spec.mode)
end

---Works out, in a guest of its own, how the run carries on under the files as they are now.
---@param self HotReload
---@param load fun(): Catalog
---@param rebuild boolean
---@return table changes
---@return Progress
local function prepare(self, load, rebuild)
  guests.forget()
  local catalog, spec = load(), tables.merge(self.session.spec)
  check_loaded(self.session, catalog)
  if spec.level and system.kind(spec.level.name) then
    spec.level = request.read_level(spec.level.name, spec.level.number)
  end
  local guest <close> = problem.must(Catalog.open_guest(catalog.plugins))
  local lent = self.session:with_latest(guest, spec)
  local progress = problem.relay(guest:call("live.adapt", lent, self.mark, rebuild))
  return { catalog = catalog, spec = spec, texts = false }, progress
end

---Carries the run on under the files as they are now. If they are broken it keeps its code.
---@param load fun(): Catalog
---@param rebuild boolean Begins the level afresh, from the same seed.
---@return Problem?
function HotReload:reload(load, rebuild)
  local session = self.session
  self:set_mark()
  -- Until the files load, a retry must not read them either.
  session.texts = self.texts
  local prepared, changes, progress = pcall(prepare, self, load, rebuild)
  if not prepared then return problem.from(changes) end

  local good = not session.problem and { catalog = session.catalog, texts = self.texts }
  local found = revive(self, changes, progress)
  if found then return found end
  self.good = good or self.good
  gfx.forget()
  audio.forget()
  return nil
end

---After reloaded code has failed in play, goes back to the code before it and to the last mark.
---@return Problem?
function HotReload:fall_back()
  local good = assert(self.good)
  self.good = nil
  return revive(self, good, self.mark)
end

---Evaluates a line of Lua in the run. If it leaves the run unfit to go on, it is undone.
---@param line string
---@return string answer
---@return boolean ok
function HotReload:evaluate(line)
  local session = self.session
  session:taint()
  self:set_mark()
  local survived, answer, ok = session.guest:call("live.evaluate", line)
  self:collect_printed()
  if survived then
    session.status = session:try("run.status") or session.status
    self:set_mark()
    return answer, ok
  end
  session.problem = revive(self, { texts = self.texts }, self.mark)
  return answer.message .. " (undone)", false
end

function HotReload:toggle_overlay()
  self.session:taint()
  self.overlay = not self.overlay
  if not self.overlay then self.session:try("live.hide_overlay") end
end

---Call after the run is drawn.
function HotReload:draw()
  if self.overlay then self.session:try("live.draw_overlay") end
end

return HotReload
