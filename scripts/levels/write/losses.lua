-- Says how a level differs from what was read back after writing it.

local data = require("native.data")
local level = require("levels.level")
local tables = require("lib.tables")

---@alias Lose fun(what: string, cell: Cell?)

---@param maze Maze
---@param a Cell
---@param b Cell
---@return boolean
local function is_open(maze, a, b)
  local kind = select(5, maze:passage(a, b))
  return kind ~= nil and kind ~= "portal"
end

---@param maze Maze
---@param back Maze
---@param lose Lose
local function compare_walls(maze, back, lose)
  for cell = 1, maze.cells do
    if maze:is_floor(cell) ~= back:is_floor(cell) then
      lose(maze:is_floor(cell) and "floor that is cut off" or "a solid cell", cell)
    end
    for _, other in
      ipairs(maze:is_floor(cell) and back:is_floor(cell) and maze:neighbours(cell) or {})
    do
      local out, home = is_open(maze, cell, other), is_open(maze, other, cell)
      local alike = out == is_open(back, cell, other) and home == is_open(back, other, cell)
      if not alike and maze:is_floor(other) and back:is_floor(other) then
        if out and not home then
          lose("a one-way passage", cell)
        elseif
          out == home and not (maze:linked(cell, other) ~= out or maze:linked(other, cell) ~= out)
        then
          lose(out and "a passage" or "a thin wall", cell)
        end
      end
    end
  end

  local kept = {}
  for _, portal in ipairs(back:portals()) do
    kept[data.encode(portal)] = true
  end
  for _, portal in ipairs(maze:portals()) do
    if not kept[data.encode(portal)] then
      lose("a portal", portal.from)
      lose("a portal", portal.to)
    end
  end
end

---@param things table[]
---@param back table[]
---@param lose Lose
local function compare_things(things, back, lose)
  local changed, crowd = {}, {}
  for _, thing in ipairs(level.unmatched(back, things)) do
    changed[thing.cell .. thing.kind] = thing
  end
  for _, thing in ipairs(things) do
    crowd[thing.cell] = (crowd[thing.cell] or 0) + 1
  end
  for _, thing in ipairs(level.unmatched(things, back)) do
    local like = changed[thing.cell .. thing.kind]
    if not like then
      local what = crowd[thing.cell] > 1 and 'a "%s" that shares its cell' or 'a "%s"'
      lose(what:format(thing.kind), thing.cell)
    end
    for _, field in ipairs(like and tables.names(tables.merge(thing, like)) or {}) do
      if not level.alike(thing[field], like[field]) then
        lose(('the field "%s" of a "%s"'):format(field, thing.kind), thing.cell)
      end
    end
  end
end

---@param written Level
---@param back Level
---@param lose Lose
return function(written, back, lose)
  if written.title ~= back.title then lose("this title") end
  if written.shape ~= back.shape or not level.alike(written.size, back.size) then
    return lose("this map, which would be read as another")
  end
  if written.state ~= back.state then compare_walls(level.maze(written), level.maze(back), lose) end
  if written.bare and not back.bare then lose("a level whose things the rules scatter") end
  compare_things(written.things, back.things, lose)
end
