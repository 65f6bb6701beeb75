-- Paints a region's floor and walls, the carpet of the landing, and the ice.

local pack = require("backpack")

local THICKNESS = 0.24
local FOOT, CROWN = 0.1, -0.12 -- how far south of a wall's line its foot and its top are drawn
local SLIM = 0.75 -- the gaps between hexes and rings are narrow, so their walls are smaller
local CARPET = "#74407c"
local SCENERY_SHARE = 0.2 -- for each corridor's length of wall

---@class depths.Materials
---@field floor table
---@field face table
---@field top table
---@field scenery integer[] Frames, which stand on the walls so as not to be taken for things.
---@field carpet Colour?
---@field round boolean? Its walls have no corners.

---@param run mw.Run
---@param view mw.View
---@param cells Cell[]
---@param colour Colour
local function paint_carpet(run, view, cells, colour)
  local outlines, diamonds = {}, {}
  for i, cell in ipairs(cells) do
    local x, y = run.maze:position(cell)
    outlines[i] = run.maze:outline(cell)
    diamonds[i] = { x - 0.25, y, x, y - 0.25, x + 0.25, y, x, y + 0.25 }
  end
  view:polygon(outlines, "#e0b050", 0.1)
  view:polygon(outlines, colour, 0.02)
  view:polygon(outlines, colour)
  view:polygon(diamonds, "#ffffff40", 0.03)
end

---@param run mw.Run
---@param view mw.View
---@param cells Cell[]
local function paint_ice(run, view, cells)
  local outlines, gleams = {}, {}
  for i, cell in ipairs(cells) do
    local x, y = run.maze:position(cell)
    outlines[i] = run.maze:outline(cell)
    local pair = { x - 0.35, y + 0.05, x - 0.1, y - 0.25, x + 0.05, y + 0.25, x + 0.35, y - 0.1 }
    table.move(pair, 1, #pair, #gleams + 1, gleams)
  end
  view:polygon(outlines, "#ffffff", 0.06)
  view:polygon(outlines, "#2f86e0")
  view:segments(gleams, "#b0e0ff", 0.035)
end

---@param run mw.Run
---@param view mw.View
---@param area mw.Area
---@param materials depths.Materials
local function paint_floor(run, view, area, materials)
  local held, outlines, landing, ice = pack.of(run), {}, {}, {} -- the editor has no pack
  for _, cell in ipairs(area.cells) do
    if run.maze:is_floor(cell) then outlines[#outlines + 1] = run.maze:outline(cell) end
    if held and held.uses[tostring(cell)] == "landing" then landing[#landing + 1] = cell end
    if run:thing_at(cell, "ice") then ice[#ice + 1] = cell end
  end
  if outlines[1] then
    view:polygon(outlines, view.high_contrast and "#2a2a30" or materials.floor)
  end
  if ice[1] then paint_ice(run, view, ice) end
  if landing[1] then paint_carpet(run, view, landing, materials.carpet or CARPET) end
end

---@param view mw.View
---@param walls number[]
---@param frames integer[]
local function paint_scenery(view, walls, frames)
  for i = 1, #walls, 4 do
    local x0, y0, x1, y1 = table.unpack(walls, i, i + 3)
    local x, y = (x0 + x1) / 2, (y0 + y1) / 2
    local a, b = math.floor(x * 50 + 0.5), math.floor(y * 50 + 0.5)
    local length = math.min(1, math.sqrt((x1 - x0) ^ 2 + (y1 - y0) ^ 2))
    if view:noise(a, b) < SCENERY_SHARE * length then
      local frame = frames[1 + math.floor(view:noise(b, a + 1) * #frames)]
      view:sprite("depths_scenery", x, y - 0.04, { frame = frame, flip = a % 3 == 0 })
    end
  end
end

---@param materials depths.Materials
---@return fun(theme: mw.Theme, run: mw.Run, view: mw.View, area: mw.Area)
return function(materials)
  return function(theme, run, view, area)
    paint_floor(run, view, area, materials)
    if #area.walls == 0 then return end
    local boxy = run.maze.shape == "square" or run.maze.shape == "tiles"
    local cap, size = boxy and not materials.round and "square" or "round", boxy and 1 or SLIM
    local function layer(south, paint, width)
      view:group({ y = south * size }, function()
        view:segments(area.walls, paint, width * size, cap)
      end)
    end

    if view.high_contrast then
      layer(0, "#000000", THICKNESS + 0.08)
      return layer(0, "#ffffff", THICKNESS - 0.08)
    end
    layer(FOOT + 0.05, "#140a1840", THICKNESS + 0.15)
    layer(FOOT, theme.colours.ink, THICKNESS + 0.03)
    layer(FOOT, materials.face, THICKNESS)
    layer(CROWN, theme.colours.ink, THICKNESS + 0.03)
    layer(CROWN, theme.colours.rim, THICKNESS)
    layer(CROWN, materials.top, THICKNESS - 0.035)
    paint_scenery(view, area.walls, materials.scenery)
  end
end
