-- The hooks that a rule may have, and the events behind those named on_NAME.

local problem = require("lib.problem")
local naming = require("lib.naming")
local registry = require("plugins.registry")
local spelling = require("lib.spelling")
local tables = require("lib.tables")

local hooks = {}

local SHOWING = { "summary", "hud", "draw", "draw_over", "effects" }
local ANSWERING = { "allows", "demands", "bot_input", "estimate", "hopeless", "describe" }

---Hooks that the engine calls by name.
hooks.CALLED = tables.join({ "setup", "retune", "on_tick", "drive" }, ANSWERING, SHOWING)

---The keys of the hooks that only show the run, and of all that only read it.
hooks.SHOWING = tables.set(tables.join(SHOWING, { "creature:effects" }))
hooks.PASSIVE = tables.merge(hooks.SHOWING, tables.set(ANSWERING), { ["creature:allows"] = true })

---Events that the engine raises. Rules declare their own.
hooks.EVENTS = {
  "start",
  "enter",
  "pickup",
  "bump",
  "touch",
  "turn",
  "action",
  "choice",
  "say",
  "score",
  "clear",
  "eliminate",
  "ending",
  "arrive",
}

---Those that are newer than some mods, which may have an event of the same name.
local YIELDING = { arrive = true }

local CALLED, EVENTS = tables.set(hooks.CALLED), tables.set(hooks.EVENTS)

---The full name of an event that a rule declares: `plugin`'s own, a bundled one, or a dependency's.
---@param name string
---@param plugin Plugin
---@return string?
function hooks.declared_event(name, plugin)
  local _, full = registry.lookup("event", name, plugin)
  if full and not registry.yields("event", full) then return full end
  for _, id in ipairs(plugin.depends) do
    local _, theirs = registry.lookup("event", id .. ":" .. name)
    if theirs then return theirs end
  end
  return full
end

---@param name string
---@param plugin Plugin
function hooks.declare_event(name, plugin)
  if (EVENTS[name] and not YIELDING[name]) or name == "tick" then
    problem.raise(('the engine has an event "%s" already: give yours another name'):format(name))
  end
  -- Several rules of one mod may share an event.
  local _, known = registry.lookup("event", name, plugin)
  if known ~= registry.qualify(plugin, name) then registry.define("event", plugin, name, true) end
end

---The key that a field of a rule is dispatched under: a hook's name, or "on_" and an event's full
---name. Nil for an event of a mod that is not there.
---@param field string
---@param plugin Plugin
---@param others string[] Other fields that may have been meant.
---@return string?
function hooks.key(field, plugin, others)
  local event = field:match("^on_(.+)$")
  local full = event and hooks.declared_event(event, plugin)
  if full then return "on_" .. full end
  if CALLED[field] or EVENTS[event] then return field end
  local mod = event and event:match("^(.+):")
  if mod and not registry.lookup("plugin", mod) then return nil end

  local known = tables.join(hooks.CALLED, others)
  for _, name in ipairs(tables.join(hooks.EVENTS, registry.names("event"))) do
    known[#known + 1] = "on_" .. naming.bare(name)
  end
  local hint = spelling.hint(field, known)
  if hint == "" and event then hint = (': no rule lists "%s" in its events'):format(event) end
  problem.raise(('a rule has no hook or field "%s"%s'):format(field, hint))
end

return hooks
