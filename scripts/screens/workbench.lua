local HotReload = require("host.hot_reload")
local failure = require("screens.failure")
local game = require("host.game")
local library = require("screens.library")
local motion = require("ui.motion")
local notices = require("screens.notices")
local preferences = require("screens.preferences")
local stack = require("screens.stack")
local system = require("native.system")

--- The tools of someone who is making a mod, around a game in progress: saved files take effect,
--- and keys rebuild the level, open the console and show the overlay.
---@class Workbench
---@field play Play
---@field reloader HotReload
---@field looked number when the files were last looked at
---@field complaint? Screen what shows the last save that did not load
local Workbench = {}
Workbench.__index = Workbench

local LOOK_EVERY = 0.15 -- seconds

---@param play Play
---@return Workbench
function Workbench.new(play)
  local self = { play = play, reloader = HotReload.new(play.session), looked = system.clock() }
  return setmetatable(self, Workbench)
end

---@return Catalog
local function load_catalog()
  library.load()
  return library.catalog
end

--- Closes the screens that speak of a run that is no more.
function Workbench:uncover()
  while stack.top() ~= self.play do
    stack.pop()
  end
  self.play.orders, self.play.aftermath = {}, 0
end

---@param found Problem
function Workbench:complain(found)
  notices.clear()
  self.complaint = failure.report(found, {
    { label = self.play.session.problem and "Back" or "Play on", action = stack.pop },
  }, "The game keeps its last good files, and carries on once this is mended.")
  stack.push(self.complaint)
end

---@param rebuild boolean
function Workbench:reload(rebuild)
  local play = self.play
  local failed, before = play.session.problem, play.session.status
  local outcome, between_levels = before.outcome, before.interlude
  if stack.top() == self.complaint then stack.pop() end
  local found = self.reloader:reload(load_catalog, rebuild)
  if found then return self:complain(found) end

  if failed or between_levels or play.session.status.outcome ~= outcome then self:uncover() end
  preferences.apply()
  play:seat_people()
  motion.stir()
  notices.show(rebuild and "Level rebuilt." or "Reloaded.")
end

--- Takes up saved files. Call it every tick, whichever screen is on top.
function Workbench:watch()
  local reloader = self.reloader
  if system.clock() - self.looked < LOOK_EVERY then return end
  self.looked = system.clock()
  -- A mod that has only just arrived waits for the next run, unless it changes this mode.
  local due = reloader:has_edits()
  if not due and library.is_stale() then
    due = pcall(library.load) and reloader:is_changed_by(library.catalog)
  end
  if due then self:reload(false) end
end

--- The way on from a failure of code that has just been reloaded, if it is one.
---@return { label: Text, action: function }?
function Workbench:way_back()
  local function fall_back()
    local found = self.reloader:fall_back()
    if found then return self:complain(found) end
    self:uncover()
  end
  return self.reloader.good and { label = "Play on with the old files", action = fall_back }
end

---@type table<Control, fun(self: Workbench)>
local KEYS = {
  ["key:F2"] = function(self)
    stack.open("console", self.reloader)
  end,
  ["key:F3"] = function(self)
    self.reloader:toggle_overlay()
  end,
  ["key:F5"] = function(self)
    self:reload(true)
  end,
}
KEYS["key:`"] = KEYS["key:F2"]

---@param event ScreenEvent
---@return boolean used
function Workbench:handle(event)
  local pressed = game.console and event.type == "press" and not event.repeated
  local action = pressed and KEYS[event.control]
  if action then action(self) end
  return action and true or false
end

return Workbench
