-- A rule may bar the way through `allows` and have no `demands` to say so. The bot finds that out
-- by asking about each step that it means to take.

local bars = require("sim.bars")
local events = require("sim.events")
local tables = require("lib.tables")

local refusals = {}

local MOST_DETOURS = 50

---@param world World
---@return boolean
local function any_untold(world)
  for _, rule in ipairs(world.listeners.allows or {}) do
    if not rule.hooks.demands then return true end
  end
  return false
end

---@param world World
---@param action mw.Action
---@return RuleInstance? rule One that bars the action, and has no demands.
local function refuser(world, action)
  local found = nil
  events.ask(world, "allows", function(rule, answer)
    found = answer == false and not rule.hooks.demands and rule or nil
    return found ~= nil
  end, action)
  return found
end

---The first cell of a path that such a rule bars.
---@param world World
---@param player mw.Player
---@param path Cell[]
---@return Cell? cell
---@return RuleInstance? rule
local function first_on(world, player, path)
  for i = 2, #path do
    local rule = refuser(world, (bars.action(world, player, path[i - 1], path[i])))
    if rule then return path[i], rule end
  end
  return nil
end

---Plans a path round the cells that are refused. If there is none, it keeps the direct one: what is
---shut may open.
---@param world World
---@param player mw.Player
---@param wanted Demands
---@param plan fun(world: World, from: Cell, wanted: Demands): Cell[]?
---@return Cell[]?
function refusals.plan(world, player, wanted, plan)
  local direct = plan(world, player.cell, wanted)
  local path = any_untold(world) and direct or nil
  for _ = 1, MOST_DETOURS do
    if not path then break end
    local refused = first_on(world, player, path)
    if not refused then return path end
    wanted = tables.merge(wanted, { blocked = tables.append({ refused }, wanted.blocked) })
    path = plan(world, player.cell, wanted)
  end
  return direct
end

---Says which rule stands in the way of a route without telling the bot what it wants, if one does.
---@param world World
---@param player mw.Player
---@param route Cell[]
---@return string?
function refusals.explain(world, player, route)
  local cell, rule = first_on(world, player, route)
  rule = rule or refuser(world, { type = "exit", player = player.id, cell = route[#route] })
  if not rule then return nil end
  local message = "rule %s bars %s, and has no demands hook to tell the bot what it wants"
  return message:format(rule.name, cell and "cell " .. cell or "the exit")
end

return refusals
