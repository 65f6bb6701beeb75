local guests = require("screens.editor.guests")
local layouts = require("screens.editor.edits.layouts")
local motion = require("ui.motion")

--- Has the current level judged, a slice in each frame, and begins again whenever it changes.
---@class Referee
---@field verdict? LevelVerdict the latest, which may be that of an earlier level of this layout
---@field settled? boolean it is this level's
---@field waited number frames since the level changed
---@field positions integer searched so far
---@field private mode? string
---@field private level? Level
---@field private guest? native.Guest
---@field private begun? boolean
---@field private known table<Level, LevelVerdict> in this mode, so that undoing needs no thought
local Referee = {}
Referee.__index = Referee

local REST = 5 -- frames without a change before it begins
local SLICE = 0.005 -- seconds of each frame
local PATIENCE = 7200 -- frames

---@return Referee
function Referee.new()
  return setmetatable({ waited = 0, positions = 0 }, Referee)
end

--- Stops thinking, to begin again at the next `think`.
function Referee:close()
  if self.guest then self.guest:close() end
  self.guest, self.begun, self.waited, self.positions = nil, nil, 0, 0
end

---@private
---@param verdict LevelVerdict
function Referee:settle(verdict)
  self:close()
  self.verdict, self.settled, self.known[self.level] = verdict, true, verdict
end

--- Someone has won the level, which proves more than the bot could.
---@param ticks integer
function Referee:witness(ticks)
  if self.settled and assert(self.verdict).outcome == "won" then return end
  self:settle({ outcome = "won", cause = "played", ticks = ticks })
end

--- Forgets all that it knows, as the rules may have changed.
function Referee:forget()
  self.mode = nil
end

---@param document Document
function Referee:follow(document)
  local level = document:level()
  if document.mode ~= self.mode then
    self.mode, self.level, self.known = document.mode, nil, setmetatable({}, { __mode = "k" })
  end
  if level == self.level then return end
  if not self.level or layouts.key(level) ~= layouts.key(self.level) then self.verdict = nil end
  self.level, self.settled, self.waited = level, false, 0
  if self.begun then self:close() end
  if self.known[level] then self:settle(self.known[level]) end
end

--- Call it once a frame. Each costly step has a frame to itself.
function Referee:think()
  if self.settled then return end
  motion.stir()
  self.waited = self.waited + 1
  if self.waited < REST then return end
  if self.waited > PATIENCE then return self:settle({ outcome = "unknown", cause = "search" }) end
  if not self.guest then
    self.guest = guests.open()
    return
  end

  local ok, found, positions
  if self.begun then
    ok, found, positions = self.guest:call("editor.verdict.think", SLICE)
  else
    local spec = guests.spec(guests.request(assert(self.mode), assert(self.level)))
    ok, found = self.guest:call("editor.verdict.begin", spec)
  end
  self.begun, self.positions = true, positions or 0
  if not ok then found = { outcome = "unknown", cause = "search", words = found.message } end
  if found then self:settle(found) end
end

return Referee
