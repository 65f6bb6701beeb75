-- The methods of `run` that score and end it.

local arguments = require("sim.arguments")
local data = require("native.data")
local endings = require("sim.endings")
local events = require("sim.events")
local problem = require("lib.problem")
local schema = require("lib.schema")

---@type Methods, Methods
local reads, changes = {}, {}

local MOST_SCORE = 1 << 53 -- beyond it, readers of a result lose whole numbers

function reads.winners(world)
  return data.copy(world.state.winners)
end

function reads.is_over(world)
  local claims = world.claims
  local claimed = claims and (claims.wins[1] or claims.loss or claims.new_maze or claims.trip)
  return claimed ~= nil or world.state.outcome ~= "running"
end

function changes.add_score(world, points, cell)
  local state = world.state
  points = schema.expect(points, "number", "the points")
  if math.abs(state.score + 0.0 + points) > MOST_SCORE then
    problem.raise(("a score must stay within %d of zero"):format(MOST_SCORE))
  end
  state.score = state.score + (math.tointeger(points) or points)
  world.shown.score = state.score
  events.raise(world, "score", { points = points, cell = cell and arguments.cell(world, cell) })
end

function changes.clear_level(world, player)
  local players = { arguments.player(world, player or 1).id }
  local win = { players = players, reason = endings.CLEARED, clear = true }
  table.insert(endings.claims(world).wins, win)
end

function changes.win(world, players, reason)
  local ids = {}
  for i, player in
    ipairs(type(players) == "table" and not players.id and players or { players or 1 })
  do
    ids[i] = arguments.player(world, player).id
  end
  table.insert(
    endings.claims(world).wins,
    { players = ids, reason = arguments.optional_text(reason, "a reason") }
  )
end

function changes.lose(world, reason)
  local claims = endings.claims(world)
  claims.loss = claims.loss or { reason = arguments.optional_text(reason, "a reason") }
end

function changes.eliminate(world, player, reason)
  player, reason = arguments.player(world, player), arguments.optional_text(reason, "a reason")
  if player.out then return end
  player.out, player.queued = true, nil
  endings.claims(world).elimination = { reason = reason }
  events.raise(
    world,
    "eliminate",
    { player = player.id, cell = player.cell, reason = data.copy(reason) }
  )
end

function changes.revive(world, player)
  arguments.player(world, player).out = nil
end

return { reads = reads, changes = changes }
