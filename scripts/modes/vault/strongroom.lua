-- All that stays still: the hall behind, the tiles and walls, and the tubes and arrows in them.

local rooms = require("rooms")

local strongroom = {}

local EMBLEMS = 50 -- the frames before the first room's
local DAILY = { wall = "#b8843c", emblem = #rooms + 1 }
local FACE = 0.3 -- how much of a wall's tile is its front
local LEAST_DETAILED = 8 -- pixels to a tile
local SUN = "#fff6d0"

---@param run mw.Run
---@return Colour wall
---@return integer emblem A frame.
local function decor(run)
  local name = run:stage().room
  for number, room in ipairs(rooms) do
    if room.name == name then return room.wall, EMBLEMS + number end
  end
  return DAILY.wall, EMBLEMS + DAILY.emblem
end

---Rows of deposit boxes, with the sun across them.
---@param run mw.Run
---@param view mw.View
function strongroom.background(_, run, view)
  local width, height = view.width, view.height
  local wall, emblem = decor(run)
  local pale, shade = view:mix(wall, "#fffaf0", 0.84), view:mix(wall, "#fffaf0", 0.62)
  view:rect(0, 0, width, height, { pale, shade, linear = { 0, 0, width / 3, height } })
  if view.high_contrast then return end

  local tall = math.max(width, height) / 14
  local wide, line = 1.5 * tall, view:fade(wall, 0.16)
  for row = 0, math.floor(height / tall) do
    for column = 0, math.floor(width / wide) do
      local x, y = (column + 0.5) * wide, (row + 0.5) * tall
      view:rect(x - 0.47 * wide, y - 0.45 * tall, 0.94 * wide, 0.9 * tall, "#ffffff28", tall / 14)
      view:rect(
        x - 0.47 * wide,
        y - 0.45 * tall,
        0.94 * wide,
        0.9 * tall,
        line,
        tall / 14,
        tall / 50
      )
      if (row + 2 * column) % 5 == 0 then
        view:sprite(
          "vault_pieces",
          x,
          y,
          { frame = emblem, size = 0.6 * tall, tint = wall, alpha = 0.3 }
        )
      else
        view:rect(x - 0.2 * tall, y - 0.24 * tall, 0.4 * tall, 0.14 * tall, line, tall / 40)
        view:circle(x, y + 0.14 * tall, 0.06 * tall, "#c89c4070")
      end
    end
  end
  local light = { view:fade(SUN, 0.55), view:fade(SUN, 0), linear = { 0, 0, 0, height } }
  for beam = 0, 2 do
    local x, across, slant = (2.4 * beam - 1) * tall, 1.7 * tall, 0.6 * height
    view:polygon({ x, 0, x + across, 0, x + across + slant, height, x + slant, height }, light)
  end
end

---@param maze Maze
---@param x number
---@param y number
---@return boolean
local function is_floor(maze, x, y)
  local cell = maze:cell_at(x, y)
  return cell ~= nil and maze:is_floor(cell)
end

---Only the solid tiles that touch the floor are built, so each level has an outline of its own.
---@param maze Maze
---@param x number
---@param y number
---@return boolean
local function is_wall(maze, x, y)
  if is_floor(maze, x, y) or not maze:cell_at(x, y) then return false end
  for near = 0, 8 do
    if is_floor(maze, x + near % 3 - 1, y + near // 3 - 1) then return true end
  end
  return false
end

---@param theme mw.Theme
---@param maze Maze
---@param view mw.View
---@param cell Cell
---@param wall Colour
local function paint_tile(theme, maze, view, cell, wall)
  local x, y = maze:position(cell)
  local tile, outline = theme.colours.tile, maze:outline(cell)
  local dark = math.floor(x + y + 0.25) % 2 == 0
  view:polygon(outline, view:mix(tile, wall, dark and 0.1 or 0))
  view:polygon(outline, view:mix(tile, wall, view.high_contrast and 1 or 0.3), 0.025)
  local shadow = view:fade(theme.colours.ink, 0.1)
  if is_wall(maze, x, y - 1) then view:rect(x - 0.5, y - 0.5, 1, 0.12, shadow) end
  if is_wall(maze, x - 1, y) then view:rect(x - 0.5, y - 0.5, 0.09, 1, shadow) end
end

---A wall keeps within its own tile, front and all, and so hides nothing.
---@param theme mw.Theme
---@param maze Maze
---@param view mw.View
---@param cell Cell
---@param wall Colour
---@param emblem integer
local function paint_wall(theme, maze, view, cell, wall, emblem)
  local brass, ink, x, y = theme.colours.brass, theme.colours.ink, maze:position(cell)
  if view.high_contrast then return view:rect(x - 0.5, y - 0.5, 1, 1, ink) end
  local left, top, right, bottom = x - 0.5, y - 0.5, x + 0.5, y + 0.5
  local fronted, trim = not is_wall(maze, x, y + 1), {}
  local brink = fronted and bottom - FACE or bottom
  local function edge(...)
    table.move({ ... }, 1, 4, #trim + 1, trim)
  end

  view:rect(left - 0.005, top - 0.005, 1.01, 1.01, wall)
  if fronted then
    view:rect(left - 0.005, brink, 1.01, FACE + 0.005, view:mix(wall, ink, 0.55))
    for drawer = 0, 2 do
      local middle = left + (drawer + 0.5) / 3
      view:rect(middle - 0.14, brink + 0.07, 0.28, FACE - 0.11, view:mix(wall, ink, 0.25), 0.02)
      view:circle(middle, brink + 0.165, 0.03, brass)
    end
    edge(left, brink, right, brink)
  end
  if not is_wall(maze, x, y - 1) then edge(left, top, right, top) end
  for side = -1, 1, 2 do
    local along = x + side / 2
    if not is_wall(maze, x + side, y) then
      edge(along, top, along, brink)
    elseif not fronted and not is_wall(maze, x + side, y + 1) then
      edge(along, bottom - FACE, along, bottom)
    end
  end
  if math.floor(x + y + 0.25) % 2 == 0 then
    local pose = { frame = emblem, size = 0.46, tint = brass, alpha = 0.5 }
    view:sprite("vault_pieces", x, (top + brink) / 2, pose)
  end
  return trim
end

---Tiles too small for any detail to show, in two flat colours.
---@param theme mw.Theme
---@param maze Maze
---@param view mw.View
---@param area mw.Area
---@param wall Colour
local function paint_afar(theme, maze, view, area, wall)
  local left, top, right, bottom = maze:bounds()
  view:rect(left, top, right - left, bottom - top, theme.colours.tile)
  local colour = view:mix(wall, theme.colours.ink, view.high_contrast and 1 or 0.3)
  for _, cell in ipairs(area.cells) do
    if not maze:is_floor(cell) then
      local x, y = maze:position(cell)
      view:rect(x - 0.5, y - 0.5, 1.05, 1.05, colour)
    end
  end
end

---@param theme mw.Theme
---@param run mw.Run
---@param view mw.View
---@param area mw.Area
function strongroom.terrain(theme, run, view, area)
  local maze, walls, trim = run.maze, {}, {}
  local wall, emblem = decor(run)
  if view.scale < LEAST_DETAILED and maze.shape == "tiles" and not maze.stagger then
    return paint_afar(theme, maze, view, area, wall)
  end
  for _, cell in ipairs(area.cells) do
    local x, y = maze:position(cell)
    if is_wall(maze, x, y) then
      walls[#walls + 1] = cell
      view:rect(x - 0.38, y - 0.34, 1, 1, view:fade(theme.colours.ink, 0.14))
    end
  end
  for _, cell in ipairs(area.cells) do
    if maze:is_floor(cell) then paint_tile(theme, maze, view, cell, wall) end
  end
  if maze.shape ~= "tiles" then return view:segments(area.walls, wall, 0.14) end
  for _, cell in ipairs(walls) do
    local edges = paint_wall(theme, maze, view, cell, wall, emblem) or {}
    table.move(edges, 1, #edges, #trim + 1, trim)
  end
  view:segments(trim, view:mix(theme.colours.brass, theme.colours.ink, 0.6), 0.075)
  view:segments(trim, theme.colours.brass, 0.045)
end

local ARROW = { 0.2, 0, -0.12, 0.3, -0.12, 0.1, -0.26, 0.1, -0.26, -0.1, -0.12, -0.1, -0.12, -0.3 }
local FUNNEL =
  { 0.1, 0.42, 0.3, 0.42, 0.5, 0.3, 0.95, 0.3, 0.95, -0.3, 0.5, -0.3, 0.3, -0.42, 0.1, -0.42 }
local MOUTH = { 0.1, 0.33, 0.28, 0.33, 0.4, 0.24, 0.4, -0.24, 0.28, -0.33, 0.1, -0.33 }

---@param theme mw.Theme
---@param view mw.View
---@param passage mw.Passage
function strongroom.passage(theme, _, view, passage)
  local brass, ink = theme.colours.brass, theme.colours.ink
  local function lay(points)
    return view:turn(points, passage.x, passage.y, passage.dx, passage.dy)
  end
  if passage.kind == "one_way" then
    view:line(lay({ 0, -0.46, 0, 0.46 }), theme.colours.accent, 0.07)
    view:polygon(lay(ARROW), "#ffffff", 0.08)
    view:polygon(lay(ARROW), theme.colours.accent)
  elseif passage.kind == "portal" then
    view:polygon(lay(FUNNEL), ink, 0.05)
    view:polygon(lay(FUNNEL), brass)
    view:polygon(lay(MOUTH), ink)
    local x, y = table.unpack(lay({ 0.68, 0 }))
    view:circle(x, y, 0.21, ink)
    view:circle(x, y, 0.18, passage.colour)
    local style = { font = "bold", size = 0.28, colour = ink, align = "centre", valign = "middle" }
    view:text(passage.label, x, y, style)
  else
    view:passage(passage)
  end
end

return strongroom
