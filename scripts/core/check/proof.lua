-- Tells "cannot be won" from "the bot did not win". It reasons from the rules' demands at the start
-- of a maze, and claims nothing that the bot's own play has contradicted.

local demands = require("core.bot.demands")
local tables = require("core.tables")

local proof = {}

---What a maze was like when it began.
---@class Opening
---@field start Cell
---@field tick integer
---@field revision integer
---@field last_id integer
---@field wanted Demands

---@param world World
---@return Opening[] openings One for each player.
function proof.note(world)
  local openings = {}
  for i, player in ipairs(world.state.players) do
    openings[i] = {
      start = player.cell,
      tick = world.state.tick,
      revision = world.maze.revision,
      last_id = world.state.last_id,
      wanted = demands.gather(world, player),
    }
  end
  return openings
end

---Distances from `starts`, with every lock open whose key can be reached.
---@param maze Maze
---@param starts Cell[]
---@param locks mw.Lock[]
---@param barred Cell[]
---@return integer[] steps
---@return mw.Lock[] shut The locks that never open.
local function reach(maze, starts, locks, barred)
  while true do
    local blocked, opened, shut = tables.append({}, barred), {}, {}
    for _, lock in ipairs(locks) do
      blocked[#blocked + 1] = lock.cell
    end
    local steps = maze:distances(starts, { blocked = blocked })
    for _, lock in ipairs(locks) do
      if steps[lock.key] >= 0 then opened[lock.cell] = true end
    end
    for _, lock in ipairs(locks) do
      if not opened[lock.cell] then shut[#shut + 1] = lock end
    end
    if #shut == #locks then return steps, shut end
    locks = shut
  end
end

---The steps to each of the cells that can be reached, shortest first.
---@param cells Cell[]
---@param steps integer[]
---@param onward integer[]? Distances to the goal, to add.
---@return integer[]
local function lengths(cells, steps, onward)
  local found = {}
  for _, cell in ipairs(cells) do
    if steps[cell] >= 0 then
      found[#found + 1] = steps[cell] + math.max(0, onward and onward[cell] or 0)
    end
  end
  table.sort(found)
  return found
end

---No route that meets the demands has fewer steps than this.
---@param maze Maze
---@param starts Cell[]
---@param wanted Demands
---@param steps integer[]
---@return integer
local function fewest_steps(maze, starts, wanted, steps)
  local fewest = lengths(wanted.goals, steps)[1] or 0
  -- Several players can share the fetching, so only the farthest trip is certain.
  local onward = #starts == 1 and wanted.goals[1] and maze:distances(wanted.goals) or nil
  for _, errand in ipairs(wanted.errands) do
    fewest = math.max(fewest, lengths(errand.cells, steps, onward)[errand.count])
  end
  for _, lock in ipairs(wanted.goals[1] and wanted.locks or {}) do
    local without = maze:distances(starts, { blocked = { lock.cell } })
    if not lengths(wanted.goals, without)[1] then
      local keys = {}
      for _, other in ipairs(wanted.locks) do
        if other.cell == lock.cell then keys[#keys + 1] = other.key end
      end
      fewest = math.max(fewest, lengths(keys, steps, onward)[1] or 0)
    end
  end
  return fewest
end

---The fewest ticks in which the movement style can take any step of this maze.
---@param world World
---@return number
local function quickest_step(world)
  local style = world.recipe.move.style
  if style == "step" then return 1 end
  local shortest = math.huge
  for _, passage in ipairs(world.maze:passages()) do
    local x0, y0 = world.maze:position(passage[1])
    local x1, y1 = world.maze:position(passage[2])
    shortest = math.min(shortest, math.sqrt((x1 - x0) * (x1 - x0) + (y1 - y0) * (y1 - y0)))
  end
  local ticks = shortest * 60 / world.speed
  -- A free mover cuts corners.
  return style == "free" and ticks / 4 or math.max(1, math.floor(ticks + 0.5))
end

---@param wanted Demands
---@param steps integer[]
---@param shut mw.Lock[]
---@return string?
local function out_of_reach(wanted, steps, shut)
  local locked = ": the key in cell %d, for the gate in cell %d, is locked away itself"
  local cause = shut[1] and locked:format(shut[1].key, shut[1].cell)
  for _, errand in ipairs(wanted.errands) do
    local reachable = #lengths(errand.cells, steps)
    if reachable < errand.count then
      local message = "%d things must be collected, but only %d can be reached%s"
      return message:format(errand.count, reachable, cause or "")
    end
  end
  if wanted.goals[1] and not lengths(wanted.goals, steps)[1] then
    return ("the exit in cell %d cannot be reached%s"):format(wanted.goals[1], cause or "")
  end
  return nil
end

---Why the maze that a failed run ended in could not have been won, if that is certain.
---@param world World
---@param openings Opening[]
---@return string?
function proof.unwinnable(world, openings)
  local first, maze, starts = openings[1], world.maze, {}
  if maze.revision ~= first.revision or world.state.last_id ~= first.last_id then return nil end
  for i, opening in ipairs(openings) do
    starts[i] = opening.start
  end

  -- What was barred at the start and is not now may have opened for anyone.
  local wanted, now, barred = first.wanted, demands.gather(world, world.state.players[1]), {}
  for _, cell in ipairs(wanted.blocked) do
    if tables.index(now.blocked, cell) then barred[#barred + 1] = cell end
  end
  local steps, shut = reach(maze, starts, wanted.locks, barred)
  local reason = out_of_reach(wanted, steps, shut)
  if reason or not wanted.deadline or world.state.tick - first.tick > wanted.deadline then
    return reason
  end

  local ticks = fewest_steps(maze, starts, wanted, steps) * quickest_step(world)
  if ticks < wanted.deadline then return nil end
  local message = "the timer gives %.1f s, but every route takes at least %.1f s"
  return message:format(wanted.deadline / 60, ticks / 60)
end

return proof
