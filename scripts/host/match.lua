local tables = require("lib.tables")

--- Rounds, each a run of its own, until one seat has won enough of them.
---@class Match
---@field goal integer the wins that it takes
---@field wins integer[] by seat; a seat without any is missing
---@field champion? integer
local Match = {}
Match.__index = Match

---@class Seat
---@field name? string
---@field bot? string its skill
---@field wins? integer

---@param goal integer
---@return Match
function Match.new(goal)
  return setmetatable({ goal = goal, wins = {} }, Match)
end

--- The match that a session is a round of, as it stood before that round.
---@param session Session
---@return Match?
function Match.of(session)
  if not session.mode.match then return nil end
  local match = Match.new(session.mode.match.wins)
  for number, seat in ipairs(session.spec.seats) do
    match.wins[number] = seat.wins
  end
  return match
end

--- Whether anyone has won a round.
---@return boolean
function Match:is_under_way()
  for _, wins in pairs(self.wins) do
    if wins > 0 then return true end
  end
  return false
end

--- The number of the round to be played. A drawn one does not count.
---@return integer
function Match:round()
  local round = 1
  for _, wins in pairs(self.wins) do
    round = round + wins
  end
  return round
end

--- The match as it stands after this round. Two who reach the goal together play on.
---@param winners integer[]
---@return Match
function Match:after(winners)
  local standing = Match.new(self.goal)
  standing.wins = tables.merge(self.wins)
  for _, seat in ipairs(winners) do
    standing.wins[seat] = (standing.wins[seat] or 0) + 1
  end
  local most = self.goal - 1
  for seat, wins in pairs(standing.wins) do
    if wins >= most then standing.champion = wins > most and seat or nil end
    most = math.max(most, wins)
  end
  return standing
end

--- The seed of the round after the one with this seed: "7", "7.2", "7.3" and so on.
---@param seed string
---@return string
function Match.next_seed(seed)
  local first, round = seed:match("^(.*)%.(%d%d?%d?)$")
  return ("%s.%d"):format(first or seed, (tonumber(round) or 1) + 1)
end

return Match
