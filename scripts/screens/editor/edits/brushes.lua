--- What there is to draw with: walls, floor and passages to suit a shape, and a mode's things.
local Level = require("levels.level")
local layouts = require("screens.editor.edits.layouts")
local reach = require("screens.editor.edits.reach")
local regions = require("screens.editor.edits.regions")
local tables = require("lib.tables")

local brushes = {}

---@class Brush
---@field id string
---@field label Text
---@field hint Text
---@field entry? PaletteEntry the thing that it places
---@field is_like? fun(thing: table): boolean one of its kind is not just what another brush places
---@field on_sides? boolean it works between cells
---@field tap? fun(draft: Draft, at: XY)
---@field stroke? fun(draft: Draft, from: XY, to: XY)
---@field area? fun(draft: Draft, cells: Cell[], is_box: boolean)
---@field span? fun(draft: Draft, from: Cell, to: Cell): boolean joins two cells, if it can

--- Completes a brush from what it does to one cell.
---@param paint fun(draft: Draft, cell: Cell)
---@param brush Brush
---@return Brush
local function by_cell(paint, brush)
  local function area(draft, cells)
    for _, cell in ipairs(cells) do
      paint(draft, cell)
    end
  end
  local function stroke(draft, from, to)
    area(draft, reach.trail(draft.maze, from, to))
  end
  local function tap(draft, at)
    stroke(draft, at, at)
  end
  return tables.merge({ area = area, stroke = stroke, tap = tap }, brush)
end

--- Opens the way along a line.
---@param draft Draft
---@param from XY
---@param to XY
---@param back boolean it leads both ways
local function open_trail(draft, from, to, back)
  local maze, last = draft.maze, nil
  for _, cell in ipairs(reach.trail(maze, from, to)) do
    local was_solid = not maze:is_floor(cell)
    draft:dig(cell)
    for _, other in ipairs(was_solid and not draft:is_tiled() and maze:neighbours(cell) or {}) do
      draft:join(cell, other, false, false)
    end
    if last and reach.adjacent(maze, last, cell) then draft:join(last, cell, true, back) end
    last = cell
  end
end

---@param draft Draft
---@param cell Cell
local function fill_in(draft, cell)
  draft:fill_in(cell)
end

local TILE_WALL = by_cell(fill_in, {
  id = "wall",
  label = "Wall",
  hint = "Drag to build walls.",
  tap = function(draft, at)
    local cell = reach.cell(draft.maze, at)
    if cell then (draft.maze:is_floor(cell) and draft.fill_in or draft.dig)(draft, cell) end
  end,
})

local ROCK =
  tables.merge(TILE_WALL, { id = "rock", label = "Rock", hint = "Drag to fill cells in." })

---@type Brush
local THIN_WALL = {
  id = "wall",
  label = "Wall",
  hint = "Drag along the lines to build walls.",
  on_sides = true,
  tap = function(draft, at)
    local cell, other = reach.side(draft.maze, at)
    if not cell then return end
    local walled = not (draft.maze:linked(cell, other) or draft.maze:linked(other, cell))
    draft:join(cell, other, walled, walled)
  end,
  stroke = function(draft, from, to)
    for _, side in ipairs(reach.fence(draft.maze, from, to)) do
      draft:join(side[1], side[2], false, false)
    end
  end,
  -- A box is walled round, and a region is walled throughout.
  area = function(draft, cells, is_box)
    local inside = is_box and tables.set(cells) or {}
    for _, cell in ipairs(cells) do
      for _, other in ipairs(draft.maze:neighbours(cell)) do
        if not inside[other] then draft:join(cell, other, false, false) end
      end
    end
  end,
}

---@type Brush
local FLOOR = {
  id = "floor",
  label = "Floor",
  hint = "Drag through walls to open a way.",
  area = regions.open,
  stroke = function(draft, from, to)
    open_trail(draft, from, to, true)
  end,
  tap = function(draft, at)
    local cell, other = reach.side(draft.maze, at)
    if not cell then return end
    if not draft.maze:is_floor(cell) then return draft:dig(cell) end
    draft:join(cell, other, true, true)
  end,
}

---@type Brush
local ONE_WAY = {
  id = "one_way",
  label = "One-way",
  hint = "Drag the way that it leads. Click an arrow to turn it round.",
  stroke = function(draft, from, to)
    open_trail(draft, from, to, false)
  end,
  tap = function(draft, at)
    local cell, other = reach.side(draft.maze, at)
    if not cell then return end
    local leads_out = draft.maze:linked(cell, other) and not draft.maze:linked(other, cell)
    draft:join(cell, other, not leads_out, leads_out)
  end,
}

---@type Brush
local PORTAL = {
  id = "portal",
  label = "Portal",
  hint = "Drag from one end of the portal to the other.",
  span = function(draft, from, to)
    return draft:add_portal({ from = from, to = to })
  end,
}

--- Opens a cell on the edge to the one across the maze, and joins those edges if they were apart.
---@param draft Draft
---@param at XY
local function tunnel(draft, at)
  local x0, y0, x1, y1 = draft.maze:bounds()
  local across, down = math.min(at.x - x0, x1 - at.x), math.min(at.y - y0, y1 - at.y)
  if math.min(across, down) > 1.5 or not reach.cell(draft.maze, at) then return end
  local wrap = (down < across or draft.maze.wrap == "torus") and "torus" or "cylinder"
  if wrap ~= draft.maze.wrap then
    layouts.change(draft, tables.merge(draft:level(), { wrap = wrap }))
  end

  local axis, middle = down < across and "y" or "x", { x = (x0 + x1) / 2, y = (y0 + y1) / 2 }
  local from = reach.centre(draft.maze, assert(draft.maze:cell_at(at.x, at.y)))
  local to, period = tables.merge(from), select(axis == "x" and 1 or 2, draft.maze:period())
  local low = axis == "x" and x0 or y0
  to[axis] = from[axis] < middle[axis] and low - 0.4 or low + period + 0.6
  open_trail(draft, from, to, true)
end

---@type Brush
local TUNNEL = {
  id = "tunnel",
  label = "Tunnel",
  hint = "Click an edge, to lead round to the opposite one.",
  tap = tunnel,
  stroke = function(draft, _, to)
    tunnel(draft, to)
  end,
}

local ERASER_REACH = 0.2 -- corridors from a thin wall

--- Takes away things, passages and walls.
---@param draft Draft
---@param from XY
---@param to XY
local function erase(draft, from, to)
  for _, cell in ipairs(reach.trail(draft.maze, from, to)) do
    regions.clear(draft, { cell })
  end
  for _, point in ipairs(draft:is_tiled() and {} or reach.along(from, to)) do
    local cell, other = reach.side(draft.maze, point, ERASER_REACH)
    if cell then draft:join(cell, other, true, true) end
  end
end

---@type Brush
brushes.ERASER = {
  id = "eraser",
  label = "Erase",
  hint = "Drag to rub anything out. The right button always does.",
  area = regions.clear,
  stroke = erase,
  tap = function(draft, at)
    erase(draft, at, at)
  end,
}

--- Makes room for one more of a kind, by taking away the one that is nearest.
---@param draft Draft
---@param entry PaletteEntry
---@param cell Cell
local function make_room(draft, entry, cell)
  local kind, nearest, least = entry.thing.kind, nil, math.huge
  local cells = draft:cells_of(kind)
  for _, other in ipairs(#cells >= entry.most and cells or {}) do
    local dx, dy = draft.maze:offset(cell, other)
    if dx * dx + dy * dy < least then
      nearest, least = other, dx * dx + dy * dy
    end
  end
  if nearest then brushes.remove(draft, nearest, kind) end
end

---@param draft Draft
---@param cell Cell
---@param kind string
function brushes.remove(draft, cell, kind)
  local kept = {}
  for _, thing in ipairs(draft:things(cell)) do
    if thing.kind ~= kind then kept[#kept + 1] = thing end
  end
  draft:furnish(cell, kept)
end

--- A cell holds one thing that lies flat and one that stands. A click replaces either, and a drag
--- goes round them.
---@param palette ThingPalette
---@param entry PaletteEntry
---@param id string
---@return Brush
local function thing_brush(palette, entry, id)
  local function place(draft, cell, gently)
    local things = { entry.thing }
    for _, other in ipairs(draft:things(cell)) do
      if palette.flat[other.kind] ~= palette.flat[entry.thing.kind] then
        things[#things + 1] = other
      elseif gently then
        return
      end
    end
    if gently and not draft.maze:is_floor(cell) then return end
    if entry.most then make_room(draft, entry, cell) end
    draft:dig(cell)
    draft:furnish(cell, things)
  end
  local brush = by_cell(function(draft, cell)
    place(draft, cell, true)
  end, {
    id = id,
    label = entry.label,
    hint = entry.most and "Click to move it there." or "Click to place one, or drag for many.",
    entry = entry,
    tap = function(draft, at)
      local cell = reach.cell(draft.maze, at)
      if cell then place(draft, cell, false) end
    end,
  })
  if entry.most then brush.area = nil end
  function brush.is_like(thing)
    for _, other in ipairs(palette.entries) do
      if
        other ~= entry and Level.alike(tables.merge(other.thing, { cell = thing.cell }), thing)
      then
        return false
      end
    end
    return true
  end
  return brush
end

---@param shape MazeShape
---@param palette ThingPalette
---@return Brush[]
function brushes.all(shape, palette)
  local all = { shape == "tiles" and TILE_WALL or THIN_WALL, FLOOR, brushes.ERASER }
  for i, entry in ipairs(palette.entries) do
    all[#all + 1] = thing_brush(palette, entry, "thing " .. i)
  end
  tables.append(all, { ONE_WAY, PORTAL })
  all[#all + 1] = not layouts.is_round(shape) and TUNNEL or nil
  all[#all + 1] = shape ~= "tiles" and ROCK or nil
  return all
end

return brushes
