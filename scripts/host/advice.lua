-- Has a session's position searched, a slice in each frame. That is done in a guest of its own, so
-- that no tried move can touch the run, its mods' data, or even a local of one of its rules.

---@class Advice
---@field session Session
---@field guest native.Guest?
---@field busy boolean?
---@field failed integer? The level on which a rule ran out of time or memory.
local Advice = {}
Advice.__index = Advice

-- Seconds of each frame. Unless the player is waiting, the search gives way to slow drawing.
local LEAST, UNASKED, ASKED, WITH_DRAWING = 0.0005, 0.003, 0.007, 0.007

---@param session Session
---@return Advice
function Advice.new(session)
  return setmetatable({ session = session }, Advice)
end

---@param seconds number?
---@param spent number
function Advice:think(seconds, spent)
  local session, level = self.session, self.session.status.level
  local question, asked = session:try("advice.question")
  if not (question or self.busy) then return end
  self.guest = self.guest or self.failed ~= level and session:open_guest() or nil
  local ok, found, done
  if self.guest then
    local spare = math.max(LEAST, math.min(UNASKED, WITH_DRAWING - spent))
    seconds = seconds or asked and ASKED or spare
    ok, found, done = self.guest:call("advice.think", seconds, question, question and session.spec)
  end
  if not ok then
    self:close()
    self.failed, found, done = level, { verdict = "unknown" }, true
  end
  self.busy = not done
  session:try("advice.tell", found)
end

function Advice:close()
  if self.guest then self.guest:close() end
  self.guest = nil
end

return Advice
