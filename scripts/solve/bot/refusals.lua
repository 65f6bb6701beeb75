-- A rule may bar the way through `allows` and have no `demands` to say so; and no demand can say
-- that a cell is barred from one side only. The bot finds that out by asking about its steps.

local bars = require("sim.bars")
local errands = require("solve.bot.errands")
local events = require("sim.events")
local native = require("native.maze")
local tables = require("lib.tables")

local refusals = {}

local MOST_DETOURS = 50
local ONE_WAY = { one_way = true }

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

---@param world World
---@param player mw.Player
---@param from Cell
---@param to Cell
---@return boolean
local function is_allowed(world, player, from, to)
  return (events.allows(world, (bars.action(world, player, from, to))))
end

---Whether a step is refused although its cell may be entered from another side.
---@param world World
---@param player mw.Player
---@param from Cell
---@param to Cell
---@return boolean
local function is_one_sided(world, player, from, to)
  local maze = world.maze
  if is_allowed(world, player, from, to) then return false end
  for _, side in ipairs(tables.append(maze:links(to), maze:neighbours(to))) do
    if maze:linked(side, to) and is_allowed(world, player, side, to) then return true end
  end
  return false
end

---Whether a path is in the way of a rule that bars steps, not cells. A rule with demands is taken
---at its word until the player bumps.
---@param world World
---@param player mw.Player
---@param path Cell[]
---@param is_refused boolean? By a rule without demands, with no way round the cell.
---@return boolean
function refusals.bar_steps(world, player, path, is_refused)
  for i = 2, is_refused and #path or player.bumped and path[2] and 2 or 0 do
    if is_one_sided(world, player, path[i - 1], path[i]) then return true end
  end
  return false
end

---A copy of the maze without the steps that are refused now. Cells that the demands close are left
---to them, as they tell what opens a lock.
---@param world World
---@param player mw.Player
---@param wanted Demands
---@return Maze
function refusals.map(world, player, wanted)
  local maze, is_told = world.maze, tables.set((errands.obstacles(wanted)))
  local function is_open(from, to)
    return maze:linked(from, to) and (is_told[to] or is_allowed(world, player, from, to))
  end

  local map = native.restore(maze:export())
  for _, pair in ipairs(maze:passages()) do
    local from, to = pair[1], pair[2]
    local there, back = is_open(from, to), is_open(to, from)
    if not (there and back) then
      from, to = there and from or to, there and to or from
      local kind = select(5, maze:passage(from, to))
      map:unlink(from, to)
      if there or back then map[kind == "portal" and "portal" or "link"](map, from, to, ONE_WAY) end
    end
  end
  return map
end

---A test of whether a rule without demands bars a step.
---@param world World
---@param player mw.Player
---@return fun(from: Cell, to: Cell): boolean
function refusals.test(world, player)
  local untold = any_untold(world)
  return function(from, to)
    return untold and refuser(world, (bars.action(world, player, from, to))) ~= nil
  end
end

---Plans a path round the cells that are refused. If there is none, it keeps the direct one: what is
---shut may open.
---@param world World
---@param player mw.Player
---@param wanted Demands
---@param plan fun(wanted: Demands): Cell[]?
---@return Cell[]? path
---@return boolean? is_refused
function refusals.plan(world, player, wanted, plan)
  local direct = plan(wanted)
  local path = direct
  if not (direct and any_untold(world)) then return direct end
  for _ = 1, MOST_DETOURS do
    if not path then break end
    local refused = first_on(world, player, path)
    if not refused then return path end
    wanted = tables.merge(wanted, { blocked = tables.append({ refused }, wanted.blocked) })
    path = plan(wanted)
  end
  return direct, true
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
