-- Keeps a level on show for a while after it is cleared, though the run is in the next one already.
-- The host times it by taking no step, and the next step ends it.

local bind = require("lib.bind")
local summary = require("guest.summary")
local tables = require("lib.tables")

---@class Interlude
---@field private world World
---@field private clear Happening Which remembers its maze.
---@field summary Text[]
---@field rest Happening[] What has happened since, and has not been shown.
local Interlude = {}
Interlude.__index = Interlude

---Parts a step's events where a level was left, if it is one whose clearing is worth a pause.
---@param world World
---@param happened Happening[]
---@return Happening[] before
---@return Interlude?
function Interlude.part(world, happened)
  local state, last = world.state, 0
  while
    happened[last + 1]
    and happened[last + 1].setting
    and happened[last + 1].setting.state.level < state.level
  do
    last = last + 1
  end
  if last == 0 then return happened end
  local rest = table.move(happened, last + 1, #happened, 1, {})
  local self = setmetatable({ world = world, clear = happened[last], rest = rest }, Interlude)
  self.summary = self:visit(bind(summary, world))
  local awarded = state.award and state.award.level == state.level - 1
  if not (world.mode.campaign or awarded or self.summary[1]) then return happened end
  return table.move(happened, 1, last, 1, {}), self
end

---Calls `action` with the world back in that level.
---@param action fun(): any
---@return any
function Interlude:visit(action)
  local answer
  self.world:recount({ self.clear }, function()
    answer = action()
  end)
  return answer
end

---Lets the last turn be seen to its end. These actors are no longer the run's.
function Interlude:tick()
  local setting = self.clear.setting
  if not (setting and setting.style.turns) then return end
  for _, actor in ipairs(tables.join(setting.state.players, setting.state.things)) do
    local motion = actor.motion
    if motion and motion.step < motion.span then
      motion.step = motion.step + 1
    elseif motion then
      local leg = motion.onward and table.remove(motion.onward, 1)
      actor.motion = leg and tables.merge(leg, { step = 1, onward = motion.onward })
    end
  end
end

return Interlude
