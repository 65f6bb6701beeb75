local tables = require("core.tables")

--- Rounds, each a run of its own, until one seat has won enough of them.
---@class Match
---@field goal integer the wins that it takes
---@field round integer
---@field wins integer[] by seat; a seat without any is missing
---@field champion? integer
local Match = {}
Match.__index = Match

---@class Seat
---@field name? string
---@field bot? "easy"|"normal"|"hard"
---@field wins? integer

---@param goal integer
---@return Match
function Match.new(goal)
  return setmetatable({ goal = goal, round = 1, wins = {} }, Match)
end

--- The match as it stands after this round. Two who reach the goal together play on.
---@param winners integer[]
---@return Match
function Match:after(winners)
  local next = Match.new(self.goal)
  next.round, next.wins = self.round + 1, tables.merge(self.wins)
  for _, seat in ipairs(winners) do
    next.wins[seat] = (next.wins[seat] or 0) + 1
  end
  local most = self.goal - 1
  for seat, wins in pairs(next.wins) do
    if wins >= most then next.champion = wins > most and seat or nil end
    most = math.max(most, wins)
  end
  return next
end

--- The request for this round: a maze of its own, and each seat's wins so far.
---@param request table that of the first round
---@return table
function Match:request(request)
  if self.round == 1 then return request end
  local seats = {}
  for seat = 1, request.players do
    seats[seat] = tables.merge(request.seats and request.seats[seat], { wins = self.wins[seat] })
  end
  return tables.merge(request, { seats = seats, seed = ("%s-%d"):format(request.seed, self.round) })
end

return Match
