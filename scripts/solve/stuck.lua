-- Notices a bot that is getting nowhere among places, and says where a bot has got to.

local data = require("native.data")
local demands = require("solve.bot.demands")
local errands = require("solve.bot.errands")
local schema = require("lib.schema")
local tables = require("lib.tables")
local things = require("sim.things")

local stuck = {}

local MOST_RETURNS = 30 -- to one place, with nothing to show for them
local MOST_TRIPS = 1000 -- on one level, whatever has changed
local SHOWN_CELLS = 3

---@param world World
---@return fun(): boolean count Call it in each new maze. It tells whether the bot goes in circles.
function stuck.trip_counter(world)
  local level, trips, returns
  return function()
    local state = world.state
    if not state.place then return false end
    if state.level ~= level then
      level, trips, returns = state.level, 0, {}
    end
    local gains = { state.place, state.score, #state.things }
    for _, rule in ipairs(world.rules) do
      tables.append(gains, { rule.self.state, rule.self.run_state })
    end
    local name = data.fingerprint(gains)
    trips, returns[name] = trips + 1, (returns[name] or 0) + 1
    return trips > MOST_TRIPS or returns[name] > MOST_RETURNS
  end
end

---@param world World
---@param cell Cell?
---@return mw.Thing? way One to another place: in that cell, or anywhere.
function stuck.way_at(world, cell)
  for _, thing in ipairs(things.select(world, nil, cell)) do
    if thing.leads_to then return thing end
  end
  return nil
end

---Why the bot cannot leave this place, if it wants to and no rule will take it.
---@param world World
---@param dud mw.Thing? A way on which it stepped to no effect.
---@return string?
function stuck.lost_way(world, dud)
  local state = world.state
  if not state.place then return nil end
  local wanted, place = demands.gather(world, state.players[1]), schema.show(state.place)
  local targets = errands.targets(wanted)
  if dud and tables.index(targets, dud.cell) then
    local message = "it stepped on the %s in cell %d of place %s, and was taken nowhere: "
      .. "this %s needs the stairs rule, or one that calls run:go_to"
    return message:format(dud.kind, dud.cell, place, dud.kind)
  end
  if targets[1] or state.places or not world.recipe.places[2] or stuck.way_at(world) then
    return nil
  end
  local message = "place %s has no goal and no way to another: "
    .. "add the stairs rule, and to a hand-made room a doorway"
  return message:format(place)
end

---@param cells Cell[]
---@return string
local function list(cells)
  local shown = table.concat(cells, " or ", 1, math.min(#cells, SHOWN_CELLS))
  return cells[SHOWN_CELLS + 1] and ("%s or %d more"):format(shown, #cells - SHOWN_CELLS) or shown
end

---Where the first player is, and what is demanded of it.
---@param world World
---@return string
function stuck.describe(world)
  local state, player = world.state, world.state.players[1]
  local wanted = demands.gather(world, player)
  local targets, left = errands.targets(wanted), errands.left(wanted)
  local demand = "with no demand to meet"
  if left > 0 then
    demand = ("with %d to fetch"):format(left)
      .. (targets[1] and " from cell " .. list(targets) or "")
  elseif wanted.place and wanted.place ~= state.place then
    demand = ("told to go to place %s"):format(schema.show(wanted.place))
  elseif targets[1] then
    demand = "making for cell " .. list(targets)
  end
  local place = state.place and " of place " .. schema.show(state.place) or ""
  return ("in cell %d%s, %s"):format(player.cell, place, demand)
end

return stuck
