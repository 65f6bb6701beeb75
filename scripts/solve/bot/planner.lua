-- Plans routes that meet the rules' demands: the nearest thing to fetch first, then the goal, and a
-- key whenever a lock is in the way.

local demands = require("solve.bot.demands")
local errands = require("solve.bot.errands")
local one_way = require("solve.bot.one_way")
local tables = require("lib.tables")

local planner = {}

local MOST_WEIGHED = 1e6 -- targets, over all the legs of a route: enough to fetch 1,400 things

---The path to the next place to be. Cells to avoid are crossed only if nothing else will do.
---@param maze Maze
---@param from Cell
---@param wanted Demands
---@return Cell[]?
function planner.leg(maze, from, wanted)
  local targets, closed, keys = errands.targets(wanted), errands.obstacles(wanted)
  local tries = { tables.join(closed, wanted.avoid, wanted.solid) }
  if wanted.avoid[1] then tries[2] = tables.join(closed, wanted.solid) end
  -- A solid thing may yet be pushed or walk off, so it is tried, but only as a last resort.
  if wanted.solid[1] then tries[#tries + 1] = closed end
  for _, blocked in ipairs(tries) do
    for _, cells in ipairs({ targets, keys }) do
      local path = cells[1] and maze:path(from, cells, { blocked = blocked })
      if path then return path end
    end
  end
  return nil
end

---The route that the bot means to walk in this maze; with too much to fetch, its beginning.
---@param world World
---@param player mw.Player
---@param steps integer? Planning stops once the route is this long.
---@return Cell[]? route From the player's cell; nil if the demands cannot all be met.
function planner.route(world, player, steps)
  local wanted, route = errands.copy(demands.gather(world, player)), { player.cell }
  local matters, weighed = tables.set(errands.stops(wanted)), 0
  while errands.targets(wanted)[1] do
    local targets = errands.targets(wanted)
    local path = one_way.plan(planner.leg, world.maze, route[#route], wanted)
    if not path then return nil end
    local met = #path == 1 and errands.visit(wanted, path[1])
    for i = 2, #path do
      route[#route + 1] = path[i]
      met = matters[path[i]] and errands.visit(wanted, path[i]) or met
      matters[path[i]] = nil
    end
    if steps and #route > steps then return table.move(route, 1, steps + 1, 1, {}) end
    weighed = weighed + #targets
    if weighed > MOST_WEIGHED then return route end
    if not met or (targets == wanted.goals and tables.index(targets, route[#route])) then break end
  end
  return errands.left(wanted) == 0 and route or nil
end

return planner
