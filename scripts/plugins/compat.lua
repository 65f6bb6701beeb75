-- Version 0.1.0 knew its own rules and kinds by name, so they declared nothing. Copies of them live
-- on in replays, and in the mods that `new --from` wrote. This file, and no other, knows the names.

local tables = require("lib.tables")

local compat = {}

---The words for reasons that any mod could give, with or without the rule.
---@type table<string, mw.EndingWords>
compat.ENDINGS = {
  exit = { won = "You found the way out.", rivals = "First to the goal.", draw = "A dead heat." },
  timeout = { lost = "Time ran out." },
  wall = {
    lost = "You touched a wall.",
    rivals = "The last one standing: the walls did the rest.",
    draw = "The walls took everyone.",
  },
}

---What a level gave a thing that it wrote under one of these names, whosever kind that meant.
---@type table<string, table>
compat.FIELDS = { key = { pair = 1 }, gate = { pair = 1 } }

---`marks` are the options, state, events and hooks that tell a copy from a namesake.
---@type table<string, { marks: string, goal: string?, time_limit: boolean? }>
local RULES = {
  coins = { marks = "count kind setup on_enter on_pickup" },
  deadly_walls = { marks = "penalty on_bump" },
  exit = { marks = "exit_refused on_enter", goal = "exit" },
  hints = { marks = "steps cost cells ends hint on_action" },
  key_gate = { marks = "pairs keys told gate_open" },
  quota = { marks = "percent kind collected quota_met" },
  teleporters = { marks = "count uses teleport on_enter" },
  timer = {
    marks = "seconds paused limit left running timer_start timer_stop timer_add timer_warning",
    time_limit = true,
  },
}

local KINDS = tables.set({ "start", "exit", "coin", "teleporter", "key", "gate" })

-- stylua: ignore
local FILES = tables.set({
  "coins", "countdown", "deadly_walls", "exit", "fair_starts", "fog", "hints", "key_gate", "kinds",
  "levels", "quota", "teleporters", "timer",
})

local LIKENESS = 2 / 3 -- the share of its marks that an edited copy is expected to keep

---Set once the engine's own rules turn out to be the release's. This is then one of its replays
---or games, in which a namesake was played as a copy.
local by_name = false

---@param def mw.RuleDef
---@param marks string
---@return boolean
local function resembles(def, marks)
  local has = tables.merge(def, def.options, def.state, def.run_state, tables.set(def.events or {}))
  local found, all = 0, 0
  for mark in marks:gmatch("%S+") do
    found, all = found + (has[mark] ~= nil and 1 or 0), all + 1
  end
  return found >= LIKENESS * all
end

---What a rule would declare if it had been copied today.
---@param def mw.RuleDef
---@param plugin Plugin
---@return mw.RuleDef
function compat.rule(def, plugin)
  local released = RULES[def.id]
  local declares = def.trusted ~= nil or def.goal ~= nil or def.time_limit ~= nil
  if not released or declares then return def end
  by_name = by_name or plugin.root == "scripts/rules"
  if not (by_name or resembles(def, released.marks)) then return def end
  local supplied = { trusted = true, goal = released.goal, time_limit = released.time_limit }
  return tables.merge(def, supplied)
end

---The same for a kind. Only a replay or a game's own rules can hold a copy, as a mod's kinds have
---other full names.
---@param def mw.KindDef
---@param plugin Plugin
---@return mw.KindDef
function compat.kind(def, plugin)
  if not (plugin.bundled and KINDS[def.id]) or def.trusted ~= nil then return def end
  return tables.merge({ trusted = true, far = def.id == "exit" }, def)
end

---Whether a path is that of one of the engine's rule files that came later. A mod or a game may
---already have had any name that it declares, or its own.
---@param path string
---@return boolean
function compat.is_newer(path)
  local name = path:match("^scripts/rules/(.+)%.lua$")
  return name ~= nil and not FILES[name]
end

return compat
