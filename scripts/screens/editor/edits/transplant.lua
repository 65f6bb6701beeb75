--- Carries cells over to other cells, with their walls, things and passages.
local reach = require("screens.editor.edits.reach")
local tables = require("lib.tables")

--- The neighbour of `cell` that lies as `other` does from `image`.
---@param from Maze
---@param cell Cell
---@param into Maze
---@param image Cell
---@param other Cell
---@return Cell?
local function counterpart(from, cell, into, image, other)
  local x, y = from:position(cell)
  local dx, dy = into:offset(image, other)
  local found = from:cell_at(x + dx, y + dy)
  return found and reach.adjacent(from, cell, found) and found or nil
end

---@param source Draft
---@param target Draft
---@param cell Cell
---@param image Cell
---@param origins table<Cell, Cell>
local function copy_sides(source, target, cell, image, origins)
  local from, into = source.maze, target.maze
  local around = from:neighbours(cell)
  for _, other in ipairs(into:neighbours(image)) do
    local origin = origins[other] or counterpart(from, cell, into, image, other)
    local known = origin and tables.index(around, origin) and from:is_floor(origin)
    if known then
      target:join(image, other, from:linked(cell, origin), from:linked(origin, cell))
    elseif origins[other] and not target:is_tiled() then
      target:join(image, other, false, false)
    end
  end
end

---@param source Draft
---@param target Draft another
---@param images table<Cell, Cell> where each cell goes; no two to one place
---@param stays? fun(cell: Cell): boolean whether a portal may still lead to one with no image
return function(source, target, images, stays)
  local origins, cells = {}, {}
  for cell = 1, source.maze.cells do
    if images[cell] then
      origins[images[cell]], cells[#cells + 1] = cell, cell
    end
  end
  for _, cell in ipairs(cells) do
    target:fill_in(images[cell])
    if source.maze:is_floor(cell) then target:dig(images[cell]) end
    target:furnish(images[cell], source:things(cell))
  end
  for _, cell in ipairs(cells) do
    if source.maze:is_floor(cell) then copy_sides(source, target, cell, images[cell], origins) end
  end

  local function end_of(cell)
    return images[cell] or (stays and stays(cell) and not origins[cell] and cell)
  end
  for _, portal in ipairs(source.maze:portals()) do
    local from, to = end_of(portal.from), end_of(portal.to)
    if from and to and (images[portal.from] or images[portal.to]) then
      target:add_portal(tables.merge(portal, { from = from, to = to }))
    end
  end
end
