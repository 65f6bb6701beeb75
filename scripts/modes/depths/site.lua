-- Shares a maze out among the rules that furnish it. Whatever is closed can always be walked round,
-- which is what keeps every floor winnable.

local floors = require("floors")
local pack = require("backpack")

local site = {}

local CLOSED = { vault = true, ice = true, teleporter = true }
local ROOM_RADIUS = 1.5

---@param run mw.Run
---@param cell Cell
---@return string?
function site.use(run, cell)
  return pack.of(run).uses[tostring(cell)]
end

---Whether the player is on the landing, where nothing hurts.
---@param run mw.Run
---@return boolean
function site.is_safe(run)
  return site.use(run, run:player(1).cell) == "landing"
end

---@param run mw.Run
---@param cells Cell[]
---@param use string
function site.keep(run, cells, use)
  local uses = pack.of(run).uses
  for _, cell in ipairs(cells) do
    uses[tostring(cell)] = use
  end
end

---@param run mw.Run
---@param wanted table<string, true> Uses.
---@return Cell[]
function site.kept(run, wanted)
  local uses, cells = pack.of(run).uses, {}
  for cell = 1, run.maze.cells do
    if wanted[uses[tostring(cell)]] then cells[#cells + 1] = cell end
  end
  return cells
end

---The cells that no way may depend on.
---@param run mw.Run
---@return Cell[]
function site.closed(run)
  return site.kept(run, CLOSED)
end

---The cells that hold nothing and are kept for nothing. A hand-made level has none to spare.
---@param run mw.Run
---@param among Cell[]?
---@return Cell[]
function site.spare(run, among)
  local uses, cells = pack.of(run).uses, {}
  for _, cell in ipairs(run.hand_made and {} or run:free_cells(among)) do
    if not uses[tostring(cell)] then cells[#cells + 1] = cell end
  end
  return cells
end

---The spare cell that is the longest walk from some others.
---@param run mw.Run
---@param from Cell|Cell[]
---@param among Cell[]?
---@return Cell?
function site.farthest(run, from, among)
  local steps, best = run.maze:distances(from), nil
  for _, cell in ipairs(site.spare(run, among)) do
    if steps[cell] > (best and steps[best] or 0) then best = cell end
  end
  return best
end

---A cell and those that touch it.
---@param maze Maze
---@param middle Cell
---@return Cell[]
function site.around(maze, middle)
  local x, y = maze:position(middle)
  local cells = {}
  for _, cell in ipairs(maze:cells_in(x - 1.5, y - 1.5, x + 1.5, y + 1.5)) do
    local cx, cy = maze:position(cell)
    local near = (cx - x) ^ 2 + (cy - y) ^ 2 <= ROOM_RADIUS ^ 2
    if near and maze:is_floor(cell) then cells[#cells + 1] = cell end
  end
  return cells
end

---Makes one room of some cells.
---@param maze Maze
---@param cells Cell[]
---@param sealed boolean? Walls it off from the rest, too.
function site.hollow(maze, cells, sealed)
  local inside = {}
  for _, cell in ipairs(cells) do
    inside[cell] = true
  end
  for _, cell in ipairs(cells) do
    for _, beside in ipairs(maze:neighbours(cell)) do
      if inside[beside] then
        maze:link(cell, beside)
      elseif sealed then
        maze:unlink(cell, beside)
      end
    end
  end
end

---Opens walls until all that is not closed hangs together, and refuses the maze if it will not.
---@param run mw.Run
---@param random mw.Random
function site.mend(run, random)
  local maze, closed = run.maze, { blocked = site.closed(run) }
  local regions, count = maze:components(closed)
  for _, cell in ipairs(count > 1 and random:shuffle(run:free_cells()) or {}) do
    for _, beside in ipairs(maze:neighbours(cell)) do
      if regions[cell] * regions[beside] > 0 and regions[cell] ~= regions[beside] then
        maze:link(cell, beside)
        regions, count = maze:components(closed)
      end
    end
  end
  if count > 1 then run:reject_maze("a floor must hang together: raise maze.size") end
end

---Sorts cells by their walk from the start, the longest first.
---@param run mw.Run
---@param cells Cell[]
---@return Cell[]
function site.from_afar(run, cells)
  local steps = run.maze:distances(run:player(1).cell)
  table.sort(cells, function(a, b)
    return steps[a] > steps[b] or (steps[a] == steps[b] and a < b)
  end)
  return cells
end

---The cells of the landing, but for the start, from its far side to its near.
---@param run mw.Run
---@return Cell[]
function site.landing(run)
  return site.from_afar(run, run:free_cells(site.kept(run, { landing = true })))
end

---The shortest loop through two neighbours. If it has a fit length, the wall between them is left
---shut, for the caller to open as it likes.
---@param maze Maze
---@param from Cell
---@param to Cell
---@param wanted { blocked: Cell[], least: integer, most: integer }
---@return Cell[]?
function site.loop(maze, from, to, wanted)
  local was_open = maze:linked(from, to)
  maze:unlink(from, to)
  local loop = maze:path(to, from, { blocked = wanted.blocked })
  if loop and #loop >= wanted.least and #loop <= wanted.most then return loop end
  if was_open then maze:link(from, to) end
  return nil
end

---Places so many things. With `lesson` the floor brings them in, and one goes on the landing.
---@alias depths.Furnisher fun(self: mw.Rule, run: mw.Run, count: integer, lesson: boolean)

---A `setup` hook.
---@param place depths.Furnisher For the floors that have some of the rule's things.
---@param ready? fun(run: mw.Run) Follows on every floor, for those placed by hand as well.
---@return fun(self: mw.Rule, run: mw.Run)
function site.furnish(place, ready)
  return function(self, run)
    local name = self.name:match("[^_]*$")
    local count = run.hand_made and 0 or floors.count(run.level, name)
    if count > 0 then place(self, run, count, pack.of(run).lesson == name) end
    if ready then ready(run) end
  end
end

return site
