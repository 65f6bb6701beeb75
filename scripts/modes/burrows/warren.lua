-- Shapes a perfect maze into a warren: chambers in a row, with a gate at the far end of each, and
-- loops and tunnels that never lead round one.

local mw = require("mazewright")

local SHORTEST_LOOP, SHORTEST_SAVING = 5, 9 -- steps that a new gap, or a tunnel, must cut short
local SMALLEST_SHARE = 0.6 -- of an equal one, for each chamber

---Where the gates go: in plain corridors, the last by the burrow and the others evenly by area.
---@param maze Maze
---@param route Cell[] From the start to the burrow.
---@param count integer
---@return Cell[]?
local function find_gates(maze, route, count)
  local from_start, from_end = maze:distances(route[1]), maze:distances(route[#route])
  local branching = {} -- how many cells hang from each step of the route
  for cell = 1, maze.cells do
    local step = (from_start[cell] - from_end[cell] + #route + 1) // 2
    if from_start[cell] >= 0 then branching[step] = (branching[step] or 0) + 1 end
  end
  local sites, before = {}, 0
  for step = 1, #route - 1 do
    if step > 1 and branching[step] == 1 then sites[#sites + 1] = { route[step], before } end
    before = before + branching[step]
  end
  if not sites[1] then return nil end

  local gates, share, taken = {}, sites[#sites][2] / count, 0
  for pair = 1, count do
    local best = sites[1]
    for _, site in ipairs(sites) do
      if math.abs(site[2] - pair * share) < math.abs(best[2] - pair * share) then best = site end
    end
    if best[2] - taken < SMALLEST_SHARE * share then return nil end
    gates[pair], taken = best[1], best[2]
  end
  return gates
end

---Opens walls within chambers, where that makes a loop worth the name.
---@param run mw.Run
---@param random mw.Random
---@param chambers integer[]
---@param count integer
local function open_loops(run, random, chambers, count)
  local maze = run.maze
  for _, cell in ipairs(random:shuffle(run:free_cells())) do
    if count == 0 then return end
    local other = random:pick(maze:neighbours(cell))
    local fits = chambers[other] == chambers[cell] and not run:thing_at(other)
    if fits and #(maze:path(cell, other) or {}) > SHORTEST_LOOP then
      maze:link(cell, other)
      count = count - 1
    end
  end
end

---Joins the two free dead ends of one chamber that are the farthest apart.
---@param run mw.Run
---@param chambers integer[]
---@return boolean dug
local function dig_tunnel(run, chambers)
  local ends, best, most = run:free_cells(run.maze:dead_ends()), nil, SHORTEST_SAVING - 1
  for _, from in ipairs(ends) do
    local steps = run.maze:distances(from)
    for _, to in ipairs(ends) do
      if chambers[to] == chambers[from] and steps[to] > most then
        best, most = { from, to }, steps[to]
      end
    end
  end
  if best then run.maze:portal(best[1], best[2]) end
  return best ~= nil
end

return mw.rule({
  id = "warren",
  options = {
    gates = { default = 1, min = 1, max = 6, hidden = true },
    loops = { default = 0, min = 0, max = 100, hidden = true },
    tunnels = { default = 0, min = 0, max = 9, hidden = true },
  },
  trusted = true,

  setup = function(self, run)
    if run.hand_made then return end
    local maze, options = run.maze, self.options
    local route = maze:path(run:player(1).cell, run:cells("exit"))
    local gates = route and find_gates(maze, route, options.gates)
    if not gates then return run:reject_maze("there is no room for the gates: raise maze.size") end
    for pair, cell in ipairs(gates) do
      run:spawn("gate", cell, { pair = pair })
    end
    local chambers = maze:components({ blocked = gates })
    open_loops(run, self.random, chambers, options.loops)
    for _ = 1, options.tunnels do
      if not dig_tunnel(run, chambers) then
        return run:reject_maze("there is no room for a tunnel: raise maze.size")
      end
    end
  end,
})
