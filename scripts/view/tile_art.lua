-- Paints a Tiled map with its own pictures, over the theme's terrain. So the theme shows wherever
-- the map has no picture, and where a wall has been built or broken since.

local gfx = require("native.gfx")
local level_files = require("sim.level_files")

local LARGEST_PIXEL_ART = 48 -- pixels across a tile
local MOST_REACH = 16 -- cells by which a tile may overhang its own
local HEX_PITCH = math.sqrt(3) / 2 -- from line to line, in corridors

---@class TileArt
---@field private maze Maze
---@field private scenery Scenery
---@field private files table<string, string> The pictures that can be drawn, by the map's names.
---@field private pixel_art boolean
---@field private scale number[] Corridors to one of the map's pixels, across and down.
---@field private origin number[] Where the map's is, in the maze.
---@field private reach number How far a tile may overhang, in corridors.
local TileArt = {}
TileArt.__index = TileArt

---@param grid TiledGrid
---@return number[]
local function scale_of(grid)
  if not grid.stagger then return { 1 / grid.tile_width, 1 / grid.tile_height } end
  local breadth, _, pitch = grid:hexagon()
  local along, across = 1 / breadth, HEX_PITCH / pitch
  return grid.stagger.axis == "y" and { along, across } or { across, along }
end

---@param scenery Scenery
---@param scale number[]
---@return number
local function reach_of(scenery, scale)
  local reach = 0
  for _, layer in ipairs(scenery.layers) do
    for _, piece in next, layer.tiles or {} do
      if piece then
        local far = math.max(math.abs(layer.x + piece.x), math.abs(layer.y + piece.y))
        reach = math.max(reach, far + math.max(piece.width, piece.height) / 2)
      end
    end
  end
  return math.min(reach * math.max(scale[1], scale[2]), MOST_REACH)
end

---Nil unless the mode asks for it and the maze in play is a Tiled map.
---@param world World
---@param theme Theme
---@return TileArt?
function TileArt.of(world, theme)
  local maze, given = world.maze, level_files.given(world)
  local has_file = (given or world.recipe.maze.file) and not world.state.strayed
  if not (world.mode.tile_art and has_file) then return nil end
  -- A restored run may have outlived its file.
  local read, scenery, files, faults =
    pcall(require("view.scenery"), world.mode, world.recipe, given)
  if not read or not scenery or scenery.grid.cells ~= maze.cells then return nil end

  for _, fault in ipairs(faults) do
    theme.supplies:note(fault)
  end

  local grid = scenery.grid
  local scale = scale_of(grid)
  local x, y = maze:position(1)
  local pixel_x, pixel_y = grid:centre(1)
  return setmetatable({
    maze = maze,
    scenery = scenery,
    files = files,
    pixel_art = theme.record.pixel_art or grid.tile_width <= LARGEST_PIXEL_ART,
    scale = scale,
    origin = { x - pixel_x * scale[1], y - pixel_y * scale[2] },
    reach = reach_of(scenery, scale),
  }, TileArt)
end

---@private
---@param piece SceneryPiece
---@param x number What its own place is measured from, in the map's pixels.
---@param y number
---@param opacity number
function TileArt:draw(piece, x, y, opacity)
  local picture, scale = piece.picture, self.scale
  if not self.files[picture.path] then return end
  local is_on_side = math.abs(math.sin(piece.angle)) > 0.99
  local width = piece.width * scale[is_on_side and 2 or 1]
  local height = piece.height * scale[is_on_side and 1 or 2]
  x, y = self.origin[1] + (x + piece.x) * scale[1], self.origin[2] + (y + piece.y) * scale[2]
  if piece.angle ~= 0 then -- only an upright picture is rounded up to meet its neighbours
    local pixel = 1 / select(3, gfx.to_pixels(0, 0))
    width, height = width + 1.5 * pixel, height + 1.5 * pixel
  end
  gfx.draw(self.files[picture.path], x, y, width, height, {
    cut = {
      x = picture.x,
      y = picture.y,
      width = picture.width,
      height = picture.height,
      left = 0,
      top = 0,
      full_width = picture.width,
      full_height = picture.height,
    },
    pixel_art = self.pixel_art,
    anchor_x = 0.5,
    anchor_y = 0.5,
    rotation = piece.angle,
    flip_x = piece.flip_x,
    flip_y = piece.flip_y,
    alpha = opacity,
  })
end

---@param area mw.Area
function TileArt:paint(area)
  local maze, scenery, reach, cells = self.maze, self.scenery, self.reach, {}
  local near = maze:cells_in(area.x0 - reach, area.y0 - reach, area.x1 + reach, area.y1 + reach)
  for _, cell in ipairs(near) do
    if maze:is_floor(cell) == (scenery.floors:sub(cell, cell) == ".") then
      cells[#cells + 1] = cell
    end
  end
  for _, layer in ipairs(scenery.layers) do
    for _, cell in ipairs(layer.numbers and cells or {}) do
      local piece = layer.tiles[layer.numbers[cell]]
      if piece then
        local x, y = scenery.grid:centre(cell)
        self:draw(piece, x + layer.x, y + layer.y, layer.opacity)
      end
    end
    for _, piece in ipairs(layer.pieces) do
      self:draw(piece, 0, 0, layer.opacity)
    end
  end
end

return TileArt
