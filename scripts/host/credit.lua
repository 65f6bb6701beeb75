-- Follows a run of a campaign, and adds each level that it clears to the player's progress.

local Gallery = require("host.gallery")
local progress = require("host.keeping.progress")

---@class Credit
---@field key string? Names the level in play.
---@field private session Session
---@field private part "levels"|"daily"
---@field private levels CampaignLevel[]
---@field private level integer
local Credit = {}
Credit.__index = Credit

---Nil for a run that can earn nothing.
---@param session Session
---@param key string? From a save, whose level may have another number by now.
---@return Credit?
function Credit.of(session, key)
  local part = not session.assisted and progress.part_of(session.spec, session.mode)
  if not part then return nil end
  local levels = part == "daily" and { { key = session.spec.seed } }
    or Gallery.of(session.catalog, session.mode).levels
  local self = setmetatable({ session = session, levels = levels, part = part }, Credit)
  self:enter(session.status.level)
  self.key = key or self.key
  return self
end

---@private
---@param level integer
function Credit:enter(level)
  self.level, self.key = level, self.levels[level] and self.levels[level].key
end

---Call it after each step.
function Credit:follow()
  local session, status, key, level = self.session, self.session.status, self.key, self.level
  if status.level == level and status.outcome ~= "won" then return end
  self.key = nil
  if status.level ~= level then self:enter(status.level) end
  if not key or session.assisted or status.level < level then return end
  local award = status.award
  local stars = award and award.level == level and award.stars or 0
  session:tell(progress.raise(session.catalog.options, session.mode.id, key, stars))
end

---How far the player has got with the whole campaign.
---@return Tally?
function Credit:tally()
  if self.part == "daily" then return nil end
  local session = self.session
  return progress.tally(self.levels, (progress.read(session.catalog.options, session.mode.id)))
end

return Credit
