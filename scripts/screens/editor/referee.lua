local guests = require("screens.editor.guests")
local layouts = require("screens.editor.edits.layouts")
local library = require("screens.library")
local motion = require("ui.motion")
local native = require("native.guest")
local problem = require("lib.problem")
local tables = require("lib.tables")

--- Has the current level judged, a slice in each frame, and begins again whenever it changes.
---@class Referee
---@field verdict? LevelVerdict the latest, which may be that of an earlier level of this layout
---@field settled? boolean it is this level's
---@field waited number frames since the level changed
---@field positions integer searched so far
---@field private mode? string
---@field private level? Level
---@field private guest? native.Guest
---@field private ready? boolean it has loaded the mods
---@field private begun? boolean it has been given a level
---@field private retired? native.Guest one whose memory is being freed
---@field private verdicts? table<Level, LevelVerdict> those that are known in its mode
local Referee = {}
Referee.__index = Referee

local REST = 5 -- frames without a change before it begins
local PATIENCE = 7200 -- frames
local UNKNOWN = { outcome = "unknown", cause = "search" }

local catalog, known ---@type Catalog?, table<string, table<Level, LevelVerdict>>

--- The verdicts that have been given under a mode's rules as they now are, so that undoing an edit
--- or turning to a pack needs no thought.
---@param mode string
---@return table<Level, LevelVerdict>
function Referee.known(mode)
  if catalog ~= library.catalog then
    catalog, known = library.catalog, {}
  end
  known[mode] = known[mode] or setmetatable({}, { __mode = "k" })
  return known[mode]
end

---@return Referee
function Referee.new()
  return setmetatable({ waited = 0, positions = 0 }, Referee)
end

--- Stops thinking, to begin again at the next `think`.
function Referee:close()
  if self.guest then self.guest:close() end
  if self.retired then self.retired:close() end
  self.guest, self.retired, self.ready, self.begun, self.waited = nil, nil, nil, nil, 0
end

--- Gives up a guest that is of no use for another level.
---@private
function Referee:retire()
  if not self.guest then return end
  self.retired, self.guest, self.ready, self.begun, self.positions = self.guest, nil, nil, nil, 0
end

---@private
---@param verdict LevelVerdict
function Referee:settle(verdict)
  if self.begun then self:retire() end
  self.verdict, self.settled, self.verdicts[self.level] = verdict, true, verdict
end

--- Someone has won the level, which proves more than the bot could.
---@param ticks integer
function Referee:witness(ticks)
  if self.settled and assert(self.verdict).outcome == "won" then return end
  self:settle({ outcome = "won", cause = "played", ticks = ticks })
end

---@param mode string
---@param level Level
function Referee:follow(mode, level)
  local verdicts = Referee.known(mode)
  if verdicts ~= self.verdicts then
    self:close()
    self.mode, self.level, self.verdicts = mode, nil, verdicts
  end
  if level == self.level then return end
  if not self.level or layouts.key(level) ~= layouts.key(self.level) then self.verdict = nil end
  self.level, self.settled, self.waited = level, false, 0
  if self.begun then self:retire() end
  if verdicts[level] then self:settle(verdicts[level]) end
end

---@private
---@param seconds number
function Referee:tidy(seconds)
  local ok, done = assert(self.retired):call("tidy", seconds)
  if ok and not done then return end
  self.retired:close()
  self.retired = nil
end

--- Call it once a frame. While the level is settled or changing, a guest gets ready for the next.
---@param seconds number
function Referee:think(seconds)
  self.waited = self.waited + 1
  if self.settled and self.ready and not self.retired then return end
  motion.stir()
  if self.retired then return self:tidy(seconds) end
  if not self.settled and self.waited > PATIENCE then return self:settle(UNKNOWN) end
  if not self.guest then
    self.guest = native.new("guest.thinker")
    return problem.relay(self.guest:call("prepare", library.catalog.plugins))
  end

  local due = self.ready and not (self.settled or self.begun) and self.waited >= REST
  local spec = due and guests.spec(guests.request(assert(self.mode), assert(self.level))) or nil
  local ok, found, positions = self.guest:call("think", seconds, spec)
  self.begun, self.ready, self.positions = self.begun or due, found ~= false, positions or 0
  if ok and type(found) == "table" then return self:settle(found) end
  if ok then return end
  if not self.settled then self:settle(tables.merge(UNKNOWN, { words = found.message })) end
  self:close()
  self.ready = true -- as it will ever be: a mod that has been broken is tried once for each level
end

return Referee
