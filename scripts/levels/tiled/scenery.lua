-- How a Tiled map looks, as pictures in the map's pixels. Things are left out, since they move.

local Shape = require("levels.tiled.shapes")
local Tilesets = require("levels.tiled.tilesets")
local layer_data = require("levels.tiled.layer_data")
local properties = require("levels.tiled.properties")
local tables = require("lib.tables")

---A picture as it is drawn. It is flipped, and then turned about its middle.
---@class SceneryPiece
---@field picture TiledPicture
---@field x number Of its middle; for a tile in a layer, from its cell's middle.
---@field y number
---@field width number
---@field height number
---@field flip_x boolean
---@field flip_y boolean
---@field angle number Radians, clockwise.

---@class SceneryLayer
---@field x number Its offset, if it is of tiles.
---@field y number
---@field opacity number
---@field numbers? integer[] For each cell, the key of its piece in `tiles`.
---@field tiles? table<integer, SceneryPiece|false>
---@field pieces SceneryPiece[] Those that belong to no cell.

---@class Scenery
---@field grid TiledGrid
---@field floors string A "#" or a "." for each cell, as the map was drawn.
---@field layers SceneryLayer[] From the bottom up.
---@field pictures TiledPicture[] All that they show.

---@param picture TiledPicture
---@param number integer With the bits that flip it.
---@param hexagonal boolean
---@return SceneryPiece
local function piece_of(picture, number, hexagonal)
  local across, down = number & Tilesets.MIRRORED ~= 0, number & Tilesets.UPENDED ~= 0
  local diagonal, angle = number & Tilesets.DIAGONAL ~= 0, 0
  if hexagonal then
    angle = ((diagonal and 1 or 0) + (number & Tilesets.THIRD ~= 0 and 2 or 0)) * math.pi / 3
  elseif diagonal then
    angle, across, down = math.pi / 2, down, not across
  end
  local piece = { picture = picture, flip_x = across, flip_y = down, angle = angle }
  return tables.merge(piece, { x = 0, y = 0, width = picture.width, height = picture.height })
end

---A tile stands on the bottom left corner of its cell.
---@param map TiledMap
---@param number integer
---@return SceneryPiece|false
local function tile_piece(map, number)
  local picture, grid = map.tilesets:picture(number), map.grid
  if not picture then return false end
  local piece = piece_of(picture, number, grid.stagger ~= nil)
  local width, height = piece.width, piece.height
  if piece.angle ~= 0 and not grid.stagger then
    width, height = height, width
  end
  local dx, dy = map.tilesets:shift(number)
  piece.x, piece.y = dx + (width - grid.tile_width) / 2, dy + (grid.tile_height - height) / 2
  return piece
end

---@param map TiledMap
---@param layer TiledLayer
---@param movable table
---@return SceneryPiece[]
local function object_pieces(map, layer, movable)
  local pieces, depths = {}, {}
  for i, written in ipairs(properties.list(layer.node, "objects")) do
    local object = not movable[written] and map:resolve(written) or {}
    local shape = object.gid and object.visible ~= false and Shape.of(map, layer, object)
    local picture = shape and map.tilesets:picture(shape.number)
    if shape and picture then
      local piece = piece_of(picture, shape.number & ~Tilesets.DIAGONAL, false)
      piece.x, piece.y = shape:point(0.5, 0.5)
      piece.width, piece.height, piece.angle = shape.width, shape.height, shape.angle
      pieces[#pieces + 1] = piece
      depths[piece] = { layer.node.draworder == "index" and 0 or shape.y, i }
    end
  end
  table.sort(pieces, function(a, b)
    a, b = depths[a], depths[b]
    return a[1] < b[1] or a[1] == b[1] and a[2] < b[2]
  end)
  return pieces
end

---@param layer TiledLayer?
---@return number
local function opacity_of(layer)
  if not layer then return 1 end
  local own = layer.node.visible == false and 0 or tonumber(layer.node.opacity) or 1
  return math.max(0, math.min(1, own)) * opacity_of(layer.group)
end

---@param map TiledMap
---@param layer TiledLayer
---@param movable table
---@return SceneryLayer
local function layer_of(map, layer, movable)
  local node = layer.node
  local made = { x = layer.x, y = layer.y, opacity = opacity_of(layer), pieces = {} }
  if node.type == "tilelayer" then
    local tiles = {} ---@type table<integer, SceneryPiece|false>
    made.numbers, made.tiles = layer_data.of(node, map.grid), tiles
    for _, number in ipairs(made.numbers) do
      if tiles[number] == nil then
        tiles[number] = not movable[layer][number & Tilesets.ID] and tile_piece(map, number)
      end
    end
  elseif node.type == "objectgroup" then
    made.pieces = object_pieces(map, layer, movable)
  elseif node.type == "imagelayer" and type(node.image) == "string" then
    local width, height = math.tointeger(node.imagewidth), math.tointeger(node.imageheight)
    if width and height then
      local picture = { path = node.image, x = 0, y = 0, width = width, height = height }
      local middle = { x = layer.x + width / 2, y = layer.y + height / 2 }
      made.pieces[1] = tables.merge(piece_of(picture, 0, false), middle)
    end
  end
  return made
end

---@param map TiledMap
---@param movable table The objects that are things; and by layer, the ids of the tiles that are.
---@param floors string
---@return Scenery
return function(map, movable, floors)
  local scenery = { grid = map.grid, floors = floors, layers = {}, pictures = {} }
  for _, layer in ipairs(map.layers) do
    local made = opacity_of(layer) > 0 and layer_of(map, layer, movable)
    if made then
      table.insert(scenery.layers, made)
      tables.append(scenery.pictures, tables.pluck(made.pieces, "picture"))
      for _, piece in pairs(made.tiles or {}) do
        if piece then table.insert(scenery.pictures, piece.picture) end
      end
    end
  end
  return scenery
end
