-- Decides, at a tick's end, what the wins, losses and eliminations claimed during it add up to.

local tables = require("lib.tables")

local endings = {}

---The reason for a win that comes of clearing the last level.
endings.CLEARED = "exit"

---@class Claims
---@field wins { players: integer[], reason: Text?, clear: boolean? }[]
---@field loss { reason: Text? }?
---@field elimination { reason: Text? }? The last one.
---@field new_maze { difficulty: integer?, hook: function? }? With the hook that asked for it.
---@field trip Trip? The first that was asked for.

---@class Ending
---@field outcome "won"|"lost"|"draw"
---@field reason Text?
---@field winners integer[]

---This tick's claims, for adding to.
---@param world World
---@return Claims
function endings.claims(world)
  world.claims = world.claims or { wins = {} }
  return world.claims
end

---@param world World
---@param among integer[]?
---@return integer[] ids Of the players still in the game, in order.
local function standing(world, among)
  local ids = {}
  for _, player in ipairs(world.state.players) do
    if not player.out and (not among or tables.index(among, player.id)) then
      ids[#ids + 1] = player.id
    end
  end
  return ids
end

---@param world World
---@param claims Claims
---@return Ending? ending
---@return integer? cleared_by The player who cleared a level that was not the last.
function endings.resolve(world, claims)
  local state, left = world.state, standing(world)
  local rivals = #state.players > 1 and not world.mode.coop
  if claims.loss then return { outcome = "lost", reason = claims.loss.reason, winners = {} } end

  local ending, cleared_by = nil, nil
  for _, win in ipairs(claims.wins) do
    local winners = standing(world, win.players)
    if winners[1] and win.clear and state.level < state.levels then
      cleared_by = cleared_by or winners[1]
    elseif winners[1] and not ending then
      ending =
        { outcome = "won", reason = win.reason, winners = world.mode.coop and left or winners }
    elseif
      winners[1]
      and ending
      and rivals
      and table.concat(winners, " ") ~= table.concat(ending.winners, " ")
    then
      return { outcome = "draw", reason = win.reason, winners = {} }
    end
  end
  if ending or not claims.elimination then return ending, cleared_by end

  local reason = claims.elimination.reason
  if #left == 0 then
    return { outcome = rivals and "draw" or "lost", reason = reason, winners = {} }
  end
  if #left == 1 and rivals then return { outcome = "won", reason = reason, winners = left } end
  return nil, cleared_by
end

return endings
