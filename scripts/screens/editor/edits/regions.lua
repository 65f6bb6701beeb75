--- What can be done to a selection of cells.
local Draft = require("screens.editor.edits.draft")
local tables = require("lib.tables")
local transplant = require("screens.editor.edits.transplant")

local regions = {}

--- Takes away the walls among some cells.
---@param draft Draft
---@param cells Cell[]
function regions.open(draft, cells)
  local maze, inside = draft.maze, tables.set(cells)
  for _, cell in ipairs(cells) do
    draft:dig(cell)
  end
  for _, cell in ipairs(draft:is_tiled() and {} or cells) do
    for _, other in ipairs(maze:neighbours(cell)) do
      local walled = inside[other] and not (maze:linked(cell, other) or maze:linked(other, cell))
      if walled then maze:link(cell, other) end
    end
  end
end

--- Leaves nothing but floor.
---@param draft Draft
---@param cells Cell[]
function regions.clear(draft, cells)
  local inside = tables.set(cells)
  for _, portal in ipairs(draft.maze:portals()) do
    if inside[portal.from] or inside[portal.to] then draft:remove_portal(portal) end
  end
  for _, cell in ipairs(cells) do
    draft:strip(cell)
  end
  regions.open(draft, cells)
end

--- Whether a triangle points up.
---@param maze Maze
---@param cell Cell
---@return boolean
local function points_up(maze, cell)
  local outline, _, y = maze:outline(cell), maze:position(cell)
  local top = math.min(outline[2], outline[4], outline[6])
  return y - top > math.max(outline[2], outline[4], outline[6]) - y
end

--- The move that takes one cell to another, or as near as the shape allows. Rings turn.
---@param maze Maze
---@param from Cell
---@param to Cell
---@return fun(x: number, y: number): number, number
function regions.motion(maze, from, to)
  if maze.shape == "triangle" and points_up(maze, from) ~= points_up(maze, to) then
    to = maze:neighbours(to)[1] or from
  end
  local x0, y0 = maze:position(from)
  local x1, y1 = maze:position(to)
  if maze.shape ~= "polar" then
    return function(x, y)
      return x + x1 - x0, y + y1 - y0
    end
  end
  -- A hair more, so that no centre comes to lie between two cells.
  local angle = math.min(from, to) > 1 and math.atan(y1, x1) - math.atan(y0, x0) + 1e-6 or 0
  local cos, sin = math.cos(angle), math.sin(angle)
  return function(x, y)
    return x * cos - y * sin, x * sin + y * cos
  end
end

--- Moves cells as from one to another, with all that is in them. What leaves the maze is lost.
---@param draft Draft
---@param cells Cell[]
---@param from Cell
---@param to Cell
---@param copy? boolean leaves them where they were as well
---@return Cell[] cells where they are now
function regions.move(draft, cells, from, to, copy)
  if from == to then return cells end
  local source, motion = Draft.of(draft:level()), regions.motion(draft.maze, from, to)
  local images, moved, inside = {}, {}, tables.set(cells)
  for _, cell in ipairs(cells) do
    images[cell] = draft.maze:cell_at(motion(draft.maze:position(cell)))
    moved[#moved + 1] = images[cell]
  end
  if not copy then regions.clear(draft, cells) end
  transplant(source, draft, images, function(cell)
    return not (copy or inside[cell])
  end)
  return moved
end

--- Moves the things of one cell to another that is floor and has none.
---@param draft Draft
---@param from Cell
---@param to Cell
---@param copy? boolean
---@return boolean moved
function regions.move_things(draft, from, to, copy)
  if draft:things(to)[1] or not draft.maze:is_floor(to) then return false end
  draft:furnish(to, draft:things(from))
  if not copy then draft:furnish(from, {}) end
  return true
end

return regions
