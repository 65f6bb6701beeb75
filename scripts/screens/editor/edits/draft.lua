--- A level opened up for editing. The level that it came from never changes, and those that it
--- makes share whatever is the same: a thing is replaced, and never altered.
local Level = require("levels.level")
local tables = require("lib.tables")

---@class Draft
---@field maze Maze
---@field made Level the last that it made, or came from
---@field private cells table<Cell, table[]> the things in each, by kind
---@field private refurnished? boolean they have changed since `made`
local Draft = {}
Draft.__index = Draft

local NONE = {}

---@param level Level
---@return Draft
function Draft.of(level)
  return setmetatable(
    { maze = Level.maze(level), made = level, cells = Level.by_cell(level) },
    Draft
  )
end

--- The level as it stands: the very same one, if nothing has changed.
---@return Level
function Draft:level()
  local old, new = self.made, self.maze:export()
  local things, cells = old.things, self.cells
  if self.refurnished then
    things, self.refurnished = {}, false
    for cell = 1, self.maze.cells do
      if cells[cell] then tables.append(things, cells[cell]) end
    end
  end
  if new.state == old.state and new.wrap == old.wrap and things == old.things then return old end
  new.revision, new.things, new.title, new.skipped = nil, things, old.title, old.skipped
  new.bare = not things[1] and old.bare or nil
  self.made = new
  return new
end

--- Gives up its maze and things for an empty maze.
---@param maze Maze
function Draft:start_over(maze)
  self.maze, self.cells, self.refurnished = maze, {}, true
end

--- Whether its walls are whole cells.
---@return boolean
function Draft:is_tiled()
  return self.maze.shape == "tiles"
end

---@param cell Cell
---@return table[] things not to be changed
function Draft:things(cell)
  return self.cells[cell] or NONE
end

--- Puts copies of these things in a cell, in place of its own.
---@param cell Cell
---@param things table[]
function Draft:furnish(cell, things)
  if not (things[1] or self.cells[cell]) then return end
  local placed = {}
  for _, thing in ipairs(things) do
    local at = #placed + 1
    while at > 1 and placed[at - 1].kind > thing.kind do
      at = at - 1
    end
    table.insert(placed, at, tables.merge(thing, { cell = cell }))
  end
  if Level.alike(placed, self:things(cell)) then return end
  self.cells[cell], self.refurnished = placed[1] and placed, true
end

--- The cells that hold a kind of thing, in order.
---@param kind string
---@return Cell[]
function Draft:cells_of(kind)
  return tables.pluck(tables.where(self:level().things, "kind", kind), "cell")
end

--- Makes a cell solid, with nothing in it.
---@param cell Cell
function Draft:fill_in(cell)
  self:furnish(cell, NONE)
  if self.maze:is_floor(cell) then self.maze:set_floor(cell, false) end
end

--- Makes a solid cell floor.
---@param cell Cell
function Draft:dig(cell)
  if not self.maze:is_floor(cell) then self.maze:set_floor(cell, true) end
end

--- Says which ways lead between two neighbours. Where either is solid, none can.
---@param a Cell
---@param b Cell
---@param there boolean
---@param back boolean
function Draft:join(a, b, there, back)
  local maze = self.maze
  if not (maze:is_floor(a) and maze:is_floor(b)) then return end
  if there then
    maze:link(a, b, not back and { one_way = true } or nil)
  elseif back then
    maze:link(b, a, { one_way = true })
  else
    maze:unlink(a, b)
  end
end

--- The portals with an end in a cell.
---@param cell Cell
---@return MazePortal[]
function Draft:portals(cell)
  local portals = self.maze:portals()
  return tables.append(tables.where(portals, "from", cell), tables.where(portals, "to", cell))
end

---@param portal MazePortal
function Draft:remove_portal(portal)
  self.maze:unlink(portal.from, portal.to)
  -- It took the place of their side, and tiles have no thin walls.
  if self:is_tiled() and tables.index(self.maze:neighbours(portal.from), portal.to) then
    self:join(portal.from, portal.to, true, true)
  end
end

--- Makes a portal, unless one of its cells is solid or has no room for it.
---@param portal MazePortal
---@return boolean made
function Draft:add_portal(portal)
  return (pcall(self.maze.portal, self.maze, portal.from, portal.to, portal))
end

--- Empties a cell of things, and makes its one-way passages ordinary ones.
---@param cell Cell
function Draft:strip(cell)
  local maze = self.maze
  self:furnish(cell, NONE)
  for _, other in ipairs(maze:neighbours(cell)) do
    if maze:linked(cell, other) ~= maze:linked(other, cell) then
      self:join(cell, other, true, true)
    end
  end
end

return Draft
