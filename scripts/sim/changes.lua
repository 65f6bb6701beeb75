-- The methods of `run` that change it. Their documentation is in types/mazewright/run.lua.

local arguments = require("sim.arguments")
local braid = require("sim.braid")
local context = require("plugins.context")
local data = require("native.data")
local endings = require("sim.endings")
local events = require("sim.events")
local hooks = require("plugins.hooks")
local movers = require("sim.movers")
local problem = require("lib.problem")
local registry = require("plugins.registry")
local schema = require("lib.schema")
local spelling = require("lib.spelling")
local tables = require("lib.tables")
local things = require("sim.things")
local vision = require("sim.vision")

---@type table<string, fun(world: World, ...: any): ...>
local changes = {}

local MOST_SCORE = 1 << 53 -- beyond it, readers of a result lose whole numbers
local MOST_DIALOGS = 100 -- waiting at once
local MOST_DIALOGS_IN_A_TICK = 1000

local DIALOG = {
  id = "string?",
  title = "text?",
  text = "text",
  choices = "list?",
  default = "integer?",
  player = "integer?",
}

---@param value any
---@param what string
---@return Text?
local function optional_text(value, what)
  return value and data.copy(schema.expect(value, "text", what), what) or nil
end

---@param value any
---@param low number
---@param high number
---@param what string
local function within(value, low, high, what)
  if schema.expect(value, "number", what) < low or value > high then
    problem.raise(("%s must be from %s to %s, not %s"):format(what, low, high, value))
  end
  return value
end

---@param world World
---@param method string
local function only_in_setup(world, method)
  if not world.setting_up then problem.raise(("run:%s belongs in a setup hook"):format(method)) end
end

function changes.spawn(world, kind, cell, fields)
  if type(kind) == "table" then
    kind, cell, fields = kind.kind, kind.cell, kind
  elseif type(cell) == "table" and cell.cell and not fields then
    cell, fields = cell.cell, cell
  end
  local thing = data.copy(schema.expect(fields or {}, "table", "a thing's fields"), "fields")
  thing.kind = arguments.kind(world, schema.expect(kind, "string", "a kind"))
  thing.cell = arguments.cell(world, cell)
  return things.add(world, thing)
end

function changes.remove(world, thing)
  thing = arguments.thing(world, thing)
  if thing then things.remove(world, thing) end
end

function changes.pick_up(world, thing, player)
  thing = arguments.thing(world, thing)
  if thing then things.pick_up(world, thing, arguments.player(world, player)) end
end

function changes.move(world, mover, cell, speed)
  mover, cell = arguments.mover(world, mover), arguments.cell(world, cell)
  if mover.kind then world.state.things_move = true end
  if not speed then return movers.jump(world, mover, cell) end
  if not mover.kind or not world.maze:direction(mover.cell, cell) then
    problem.raise("run:move takes a speed only for a thing that goes to a neighbouring cell")
  end
  movers.depart(world, mover, cell, within(speed, 0.01, 600, "a speed"))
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
  world.rejection = { reason = schema.expect(reason, "string", "the reason") }
  -- A reason may come with a stray count, from `gsub`.
  if type(options) ~= "table" then return end
  local tries = schema.check(options, { tries = "integer?" }, "the options of reject_maze").tries
  world.rejection.tries = tries and math.max(1, tries)
end

function changes.set_levels(world, count)
  count =
    math.floor(within(schema.expect(count, "integer", "a count"), 1, 1000000, "a count of levels"))
  if world.spec.level then return end
  world.state.levels, world.shown.levels = count, count
end

function changes.set_vision(world, radius, remember)
  if radius == nil then
    world.state.vision = nil
    return
  end
  local owner = context.rule and context.rule.name or ""
  vision.limit(world, within(radius, 0, 64, "a radius of vision"), remember == true, owner)
end

function changes.freeze(world, player, ticks)
  player = arguments.player(world, player)
  ticks = math.floor(schema.expect(ticks, "integer", "the ticks to freeze for"))
  player.frozen, player.queued = ticks > 0 and ticks or nil, nil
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

function changes.emit(world, name, fields)
  local full =
    hooks.declared_event(schema.expect(name, "string", "an event's name"), world:plugin())
  if not full then
    local hint = spelling.hint(name, registry.names("event"))
    problem.raise(('no rule lists "%s" in its events%s'):format(name, hint))
  end
  local event = tables.merge(schema.expect(fields, "table?", "an event's data"))
  if event.thing and type(event.thing) ~= "table" then
    event.thing = arguments.thing(world, event.thing)
  end
  events.raise(world, full --[[@as string]], event)
end

function changes.say(world, text)
  events.raise(world, "say", { text = schema.expect(text, "text", "the message") })
end

function changes.dialog(world, def)
  local dialog = data.copy(schema.check(def, DIALOG, "a dialog"), "the dialog")
  dialog.choices = dialog.choices or {}
  within(#dialog.choices, 0, 32, "the number of a dialog's choices")
  dialog.default = math.floor(dialog.default or 1)
  within(dialog.default, 1, math.max(1, #dialog.choices), "a dialog's default")
  for _, choice in ipairs(dialog.choices) do
    schema.expect(choice, "text", "each choice")
  end
  local dialogs = world.state.dialogs
  if #dialogs >= MOST_DIALOGS then
    problem.raise(("more than %d dialogs are waiting"):format(MOST_DIALOGS))
  end
  -- Answers take no ticks, so nothing else would end a chain of them.
  local tick, asked = world.state.tick, world.asked
  world.asked = { tick = tick, count = asked and asked.tick == tick and asked.count + 1 or 1 }
  if world.asked.count > MOST_DIALOGS_IN_A_TICK then
    problem.raise("dialogs follow each other without end: does the default choice open another?")
  end
  dialogs[#dialogs + 1] = dialog
end

function changes.new_maze(world, def)
  local difficulty = schema.check(def or {}, { difficulty = "integer?" }, "a new maze").difficulty
  endings.claims(world).new_maze = {
    difficulty = difficulty and math.floor(within(difficulty, -1000, 1000, "a difficulty")),
    hook = context.hook,
  }
end

function changes.clear_level(world, player)
  local players = { arguments.player(world, player or 1).id }
  table.insert(endings.claims(world).wins, { players = players, reason = "exit", clear = true })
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
    { players = ids, reason = optional_text(reason, "a reason") }
  )
end

function changes.lose(world, reason)
  local claims = endings.claims(world)
  claims.loss = claims.loss or { reason = optional_text(reason, "a reason") }
end

function changes.eliminate(world, player, reason)
  player, reason = arguments.player(world, player), optional_text(reason, "a reason")
  if player.out then return end
  player.out, player.queued = true, nil
  endings.claims(world).elimination = { reason = reason }
  events.raise(
    world,
    "eliminate",
    { player = player.id, cell = player.cell, reason = data.copy(reason) }
  )
end

return changes
