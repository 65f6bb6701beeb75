-- The methods of `run` that speak to other rules and to the player.

local arguments = require("sim.arguments")
local data = require("native.data")
local events = require("sim.events")
local hooks = require("plugins.hooks")
local problem = require("lib.problem")
local registry = require("plugins.registry")
local schema = require("lib.schema")
local spelling = require("lib.spelling")
local tables = require("lib.tables")

---@type Methods, Methods
local reads, changes = {}, {}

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

function reads.allows(world, action)
  return events.allows(world, schema.expect(action, "table", "an action"))
end

function reads.saved(world)
  return world.ledger:open(world:plugin().id)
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
  schema.within(#dialog.choices, 0, 32, "the number of a dialog's choices")
  local last = math.max(1, #dialog.choices)
  dialog.default = schema.whole(dialog.default or 1, 1, last, "a dialog's default")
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

return { reads = reads, changes = changes }
