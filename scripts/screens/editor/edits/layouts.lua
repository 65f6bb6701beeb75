--- A level's shape, size and wrapping: making an empty one, and changing those of another.
local Draft = require("screens.editor.edits.draft")
local Level = require("levels.level")
local data = require("native.data")
local native = require("native.maze")
local tables = require("lib.tables")
local transplant = require("screens.editor.edits.transplant")

local layouts = {}

---@alias LevelLayout Level|PlainLayout

---@class PlainLayout
---@field shape MazeShape
---@field size integer[]
---@field stagger? MazeStagger
---@field wrap? MazeWrap

--- Whether a shape has one size, its radius, and no edges to join.
---@param shape MazeShape
---@return boolean
function layouts.is_round(shape)
  return shape == "hex" or shape == "polar"
end

--- A string that is the same for the same layout.
---@param layout LevelLayout
---@return string
function layouts.key(layout)
  return data.encode(tables.pick(layout, "shape", "size", "stagger", "wrap"))
end

--- The nearest layout that can be made: edges that are joined must fit together.
---@param wanted LevelLayout
---@return LevelLayout
function layouts.fit(wanted)
  local layout = tables.pick(wanted, "shape", "stagger", "wrap")
  if layouts.is_round(layout.shape) then
    return { shape = layout.shape, size = { wanted.size[1] } }
  end
  layout.size = { wanted.size[1], wanted.size[2] or wanted.size[1] }
  local staggered = layout.stagger and (layout.stagger.axis == "x" and 1 or 2)
  for axis = 1, ({ cylinder = 1, torus = 2 })[layout.wrap] or 0 do
    local side = math.max(layout.size[axis], 3)
    local alternates = layout.shape == "triangle" or axis == staggered
    layout.size[axis] = alternates and side + side % 2 or side
  end
  return layout
end

--- Whether a tile is on the map's edge.
---@param maze Maze
---@param cell Cell
---@return boolean
function layouts.is_rim(maze, cell)
  local width, height = table.unpack(maze.size)
  local column, row = (cell - 1) % width + 1, (cell - 1) // width + 1
  return column == 1 or row == 1 or column == width or row == height
end

---@param maze Maze
---@return boolean
local function is_framed(maze)
  if maze.shape ~= "tiles" or math.min(table.unpack(maze.size)) < 3 then return false end
  for cell = 1, maze.cells do
    if layouts.is_rim(maze, cell) and maze:is_floor(cell) then return false end
  end
  return true
end

---@param layout LevelLayout
---@param framed boolean tiles get a wall all round
---@return Maze
local function open_maze(layout, framed)
  if layout.shape ~= "tiles" then
    local maze = native.new({ shape = layout.shape, size = layout.size, wrap = layout.wrap })
    for cell = 1, maze.cells do
      maze:set_floor(cell, true)
    end
    return maze
  end
  local width, height = table.unpack(layout.size)
  local floors = ("."):rep(width * height)
  if framed and math.min(width, height) > 2 then
    local row = "#" .. ("."):rep(width - 2) .. "#"
    floors = ("#"):rep(width) .. row:rep(height - 2) .. ("#"):rep(width)
  end
  return native.tiles(width, height, floors, layout.stagger, layout.wrap)
end

--- One open room.
---@param layout LevelLayout
---@return Level
function layouts.blank(layout)
  return Level.of(open_maze(layouts.fit(layout), true), {})
end

--- Changes the size or the wrapping. Cells keep their places, and the outer wall goes to the new
--- edge.
---@param draft Draft
---@param wanted LevelLayout of the same shape
function layouts.change(draft, wanted)
  local layout, old = layouts.fit(wanted), Draft.of(draft:level())
  local framed, images = is_framed(old.maze), {}
  local maze = open_maze(layout, framed)
  for cell = 1, old.maze.cells do
    local x, y = old.maze:position(cell)
    local image = maze:cell_at(x, y)
    local image_x, image_y = maze:position(image or 1)
    local in_place = image and math.abs(image_x - x) + math.abs(image_y - y) < 0.01
    local in_frame = image
      and framed
      and (layouts.is_rim(old.maze, cell) or not maze:is_floor(image))
    images[cell] = in_place and not in_frame and image or nil
  end
  draft:start_over(maze)
  transplant(old, draft, images)
end

return layouts
