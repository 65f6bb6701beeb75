-- The methods of `run` that shape a maze as it is set up, limit sight, and go on to another
-- maze or place.

local arguments = require("sim.arguments")
local braid = require("sim.braid")
local context = require("plugins.context")
local declared = require("plugins.compose.places")
local endings = require("sim.endings")
local places = require("sim.places")
local problem = require("lib.problem")
local schema = require("lib.schema")
local tables = require("lib.tables")
local things = require("sim.things")
local vision = require("sim.vision")

---@type Methods, Methods
local reads, changes = {}, {}

local TRIP = { at = "integer|string?", with = "list?" }

---@param world World
---@param method string
local function only_in_setup(world, method)
  if not world.setting_up then problem.raise(("run:%s belongs in a setup hook"):format(method)) end
end

function reads.visible(world, cell)
  return vision.visible(world, arguments.cell(world, cell))
end

function reads.seen(world, cell)
  return vision.seen(world, arguments.cell(world, cell))
end

function reads.places(world)
  return tables.pluck(world.recipe.places or {}, "id")
end

function changes.set_start(world, player, cell)
  only_in_setup(world, "set_start")
  player, cell = arguments.player(world, player), arguments.cell(world, cell)
  player.cell, player.spot = cell, cell
  for _, start in ipairs(things.select(world, "start")) do
    if start.player == player.id then
      start.cell = cell
      return start
    end
  end
  return things.add(world, { kind = "start", cell = cell, player = player.id })
end

function changes.braid(world)
  only_in_setup(world, "braid")
  braid.now(world)
end

function changes.reject_maze(world, reason, options)
  only_in_setup(world, "reject_maze")
  if world.inner == "refused" then return end -- for want of the solver's verdict
  world.rejection = { reason = schema.expect(reason, "string", "the reason") }
  -- A reason may come with a stray count, from `gsub`.
  if type(options) ~= "table" then return end
  local tries = schema.check(options, { tries = "integer?" }, "the options of reject_maze").tries
  world.rejection.tries = tries and math.max(1, tries)
end

function changes.set_levels(world, count)
  count = schema.whole(count, 1, 1000000, "a count of levels")
  if world.spec.level or world.mode.is_daily or world.mode.pack then return end
  world.state.levels, world.shown.levels = count, count
end

function changes.set_vision(world, radius, remember)
  if radius == nil then
    world.state.vision = nil
    return
  end
  local owner = context.rule and context.rule.name or ""
  vision.limit(world, schema.number(radius, 0, 64, "a radius of vision"), remember == true, owner)
end

function changes.new_maze(world, def)
  local difficulty = schema.check(def or {}, { difficulty = "integer?" }, "a new maze").difficulty
  endings.claims(world).new_maze = {
    difficulty = difficulty and schema.whole(difficulty, -1000, 1000, "a difficulty"),
    hook = context.hook,
  }
end

function changes.go_to(world, where, options)
  options = schema.check(options or {}, TRIP, "the options of go_to")
  local way = type(where) == "table" and where.kind and where
  if way and not way.leads_to then
    problem.raise(("that %s has no leads_to, so run:go_to needs a place"):format(way.kind))
  end
  local to = declared.find(world.recipe.places, way and way.leads_to or where)
  local trip = { to = to, with = {}, hook = context.hook }
  if way then
    local rank = tables.index(places.ways(world, to.id, way.pair), arguments.thing(world, way))
    trip.way = { pair = way.pair, rank = rank or 1 }
  end
  local at = options.at
  trip.at = type(at) == "string" and arguments.kind(world, at) or at and math.tointeger(at)
  for _, thing in ipairs(options.with or {}) do
    trip.with[#trip.with + 1] = (arguments.thing(world, thing) or {}).id
  end
  local claims = endings.claims(world)
  claims.trip = claims.trip or trip
end

return { reads = reads, changes = changes }
