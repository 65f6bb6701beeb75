-- Creatures that walk a beat: to each cell of their `route` in turn, and then to the first again.

local creatures = require("creatures")
local mw = require("mazewright")

---Follows a corridor round its bends, and straight over its crossings.
---@param run mw.Run
---@param from Cell
---@param cell Cell
---@param reach integer
---@return Cell last
---@return integer steps
local function follow(run, from, cell, reach)
  local maze, steps = run.maze, 0
  while steps < reach and maze:linked(cell, from) and not run:thing_at(cell, "start") do
    local links, heading = maze:links(cell), maze:direction(from, cell)
    local onward = heading and maze:toward(cell, heading)
    if #links == 2 then onward = links[1] == from and links[2] or links[1] end
    if not onward then return cell, steps + 1 end
    from, cell, steps = cell, onward, steps + 1
  end
  return from, steps
end

---The ends of the two longest corridors from a cell.
---@param run mw.Run
---@param home Cell
---@param reach integer
---@return Cell[]
local function beat(run, home, reach)
  local first, second, most, next_most = home, home, 0, 0
  for _, cell in ipairs(run.maze:links(home)) do
    local last, steps = follow(run, home, cell, reach)
    if steps > most then
      first, second, most, next_most = last, first, steps, most
    elseif steps > next_most then
      second, next_most = last, steps
    end
  end
  return { first, second }
end

---@param self mw.Rule
---@param run mw.Run
---@param creature mw.Thing
---@return Cell[]
local function route_of(self, run, creature)
  return creature.route or beat(run, creature.home or creature.cell, self.options.reach)
end

creatures.rule({
  id = "patrol",
  kind = mw.kind({ id = "patroller", sprite = "patroller", mover = true, speed = 2.5 }),
  plural = "Patrollers",
  pace = "Patrollers' speed",
  options = { reach = { default = 4, min = 1, max = 1000, hidden = true } },
  idle = true,

  -- It gives up a leg that is done, or barred.
  way = function(self, run, creature)
    local route, ways = route_of(self, run, creature), run:ways(creature)
    creature.route = route
    for _ = 1, #route do
      creature.leg = ((creature.leg or 1) - 1) % #route + 1
      local path = run.maze:path(creature.cell, route[creature.leg]) or {}
      for _, way in ipairs(ways) do
        if way == path[2] then return way end
      end
      creature.leg = creature.leg + 1
    end
  end,

  -- The rest of this leg and two whole rounds, since it may have strayed from its beat.
  foresee = function(self, run, danger)
    local creature, cells = danger.thing, {}
    local route, at = route_of(self, run, creature), creature.motion and creature.motion.to
    for leg = 0, route[1] and 2 * #route or -1 do
      local goal = route[((creature.leg or 1) + leg - 1) % #route + 1]
      local path = run.maze:path(cells[#cells] or at or creature.cell, goal) or {}
      table.move(path, 2, #path, #cells + 1, cells)
    end
    danger.route = cells[1] and cells or { creature.cell }
  end,
})
