local Referee = require("screens.editor.referee")
local motion = require("ui.motion")

--- Has several levels of a mode judged, one after another.
---@class Jury
---@field private mode string
---@field private referee Referee
---@field private known table<Level, LevelVerdict>
---@field private passed_over table<Level, true>
local Jury = {}
Jury.__index = Jury

local THOUGHT = 0.4 -- of each frame
local PATIENCE = 600 -- frames for one level, while others wait

---@param mode string
---@return Jury
function Jury.new(mode)
  local self = { mode = mode, referee = Referee.new(), known = Referee.known(mode) }
  self.passed_over = {}
  return setmetatable(self, Jury)
end

function Jury:close()
  self.referee:close()
end

---@param level Level
---@return "won"|"lost"|"unknown"|nil
function Jury:outcome(level)
  local verdict = self.known[level] or Referee.known(self.mode)[level]
  return verdict and verdict.outcome or self.passed_over[level] and "unknown" or nil
end

--- Call it once a frame.
---@param levels Level[]
---@param dt number
---@return boolean done each has an outcome
function Jury:think(levels, dt)
  for _, level in ipairs(levels) do
    if not self:outcome(level) then
      self.referee:follow(self.mode, level)
      self.referee:think(THOUGHT * math.max(dt, 1 / 60))
      self.passed_over[level] = self.referee.waited > PATIENCE or nil
      motion.stir()
      return false
    end
  end
  return true
end

return Jury
