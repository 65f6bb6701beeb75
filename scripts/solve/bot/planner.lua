-- Plans routes that meet the rules' demands: the nearest thing to fetch first, then the goal, and a
-- key whenever a lock is in the way.

local demands = require("solve.bot.demands")
local tables = require("lib.tables")

local planner = {}

local MOST_WEIGHED = 1e6 -- targets, over all the legs of a route: enough to fetch 1,400 things

---The cells worth walking to next.
---@param wanted Demands
---@return Cell[]
function planner.targets(wanted)
  local targets = {}
  for _, errand in ipairs(wanted.errands) do
    if errand.count > 0 then tables.append(targets, errand.cells) end
  end
  return targets[1] and targets or wanted.goals
end

---@param wanted Demands
---@return Cell[] closed Barred, fatal or locked.
---@return Cell[] keys
function planner.obstacles(wanted)
  local closed, keys = tables.append({}, wanted.blocked), {}
  for _, lock in ipairs(wanted.locks) do
    closed[#closed + 1] = lock.cell
    keys[#keys + 1] = lock.key
  end
  return closed, keys
end

---The path to the next place to be. Cells to avoid are crossed only if nothing else will do.
---@param world World
---@param from Cell
---@param wanted Demands
---@return Cell[]?
function planner.leg(world, from, wanted)
  local targets, closed, keys = planner.targets(wanted), planner.obstacles(wanted)
  local careful = tables.append(tables.append({}, closed), wanted.avoid)
  local tries = { careful }
  if wanted.avoid[1] then tries[2] = closed end
  -- A solid thing may yet be pushed or walk off, so it is tried, but only as a last resort.
  if wanted.solid[1] then
    tables.append(careful, wanted.solid)
    tries = { careful, tables.append(tables.append({}, closed), wanted.solid), closed }
  end
  for _, blocked in ipairs(tries) do
    for _, cells in ipairs({ targets, keys }) do
      local path = cells[1] and world.maze:path(from, cells, { blocked = blocked })
      if path then return path end
    end
  end
  return nil
end

---Strikes out what a visit to `cell` would meet.
---@param wanted Demands
---@param cell Cell
---@return boolean met Whether there was anything.
local function visit(wanted, cell)
  local met = false
  for _, errand in ipairs(wanted.errands) do
    for i = #errand.cells, 1, -1 do
      if errand.cells[i] == cell then
        table.remove(errand.cells, i)
        errand.count, met = errand.count - 1, true
      end
    end
  end
  if not wanted.locks[1] then return met end

  local opened = {}
  for _, lock in ipairs(wanted.locks) do
    if lock.key == cell then opened[lock.cell] = true end
  end
  for i = #wanted.locks, 1, -1 do
    if opened[wanted.locks[i].cell] then met = table.remove(wanted.locks, i) ~= nil end
  end
  return met
end

---The route that the bot means to walk in this maze; with too much to fetch, its beginning.
---@param world World
---@param player mw.Player
---@param steps integer? Planning stops once the route is this long.
---@return Cell[]? route From the player's cell; nil if the demands cannot all be met.
function planner.route(world, player, steps)
  local wanted, route = demands.gather(world, player), { player.cell }
  local of_note, weighed = {}, 0
  for _, errand in ipairs(wanted.errands) do
    errand.cells = tables.append({}, errand.cells)
    tables.append(of_note, errand.cells)
  end
  local matters = tables.set(tables.append(of_note, select(2, planner.obstacles(wanted))))
  while planner.targets(wanted)[1] do
    local targets = planner.targets(wanted)
    local path = planner.leg(world, route[#route], wanted)
    if not path then return nil end
    local met = #path == 1 and visit(wanted, path[1])
    for i = 2, #path do
      route[#route + 1] = path[i]
      met = matters[path[i]] and visit(wanted, path[i]) or met
      matters[path[i]] = nil
    end
    if steps and #route > steps then return table.move(route, 1, steps + 1, 1, {}) end
    weighed = weighed + #targets
    if weighed > MOST_WEIGHED then return route end
    if not met or (targets == wanted.goals and tables.index(targets, route[#route])) then break end
  end
  for _, errand in ipairs(wanted.errands) do
    if errand.count > 0 then return nil end
  end
  return route
end

return planner
