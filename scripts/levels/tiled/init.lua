-- Maps drawn in Tiled, as the tables of its JSON format.

local Grid = require("levels.tiled.grid")
local Meanings = require("levels.tiled.meanings")
local layer_data = require("levels.tiled.layer_data")
local native = require("native.maze")
local problem = require("lib.problem")
local schema = require("lib.schema")
local tables = require("lib.tables")

local NUMBER_BITS = 0x0fffffff -- the rest of a tile's number says how it is flipped

---Where a tile object's position is on it, as fractions of its width and height.
-- stylua: ignore
local ANCHORS = {
  topleft = { 0, 0 }, top = { 0.5, 0 }, topright = { 1, 0 },
  left = { 0, 0.5 }, center = { 0.5, 0.5 }, right = { 1, 0.5 },
  bottomleft = { 0, 1 }, bottom = { 0.5, 1 }, bottomright = { 1, 1 },
}

---@class TiledTileset
---@field first integer The number of its first tile.
---@field tiles table<integer, table>
---@field anchor number[]
---@field shift table Where its tiles are drawn from their places: `x` and `y` in a tile's pixels.
---@field width? any A tile's, unless it has a picture of its own.
---@field height? any

---@class TiledReader
---@field grid TiledGrid
---@field meanings TiledMeanings
---@field tilesets TiledTileset[]
---@field known table<integer, TiledMeaning|false> Of each tile that has been met.
---@field cells table<"wall"|"floor"|"other", table<Cell, true>>
---@field plain_layers integer How many layers hold tiles with no meaning.
---@field things table[]
---@field places table<Cell, LevelPlace>
local Reader = {}
Reader.__index = Reader

---Calls `action`, and puts `what` and the place of `node` into any problem that it raises.
---@param what string
---@param node table
---@param action function
local function within(what, node, action, ...)
  local ok, raised = pcall(action, ...)
  if ok then return end
  local found = problem.from(raised)
  found.message = what .. ": " .. found.message
  if not found.line and math.type(node.line) == "integer" then
    found.line, found.column = node.line, math.tointeger(node.column)
  end
  error(found, 0)
end

---@param entry table A map's.
---@param load fun(source: string): table
function Reader:add_tileset(entry, load)
  local source = schema.expect(entry.source, "string?", "a tileset's source")
  local tileset, tiles = source and load(source) or entry, {}
  for _, tile in ipairs(Meanings.list(tileset, "tiles")) do
    tiles[schema.expect(tile.id, "integer", "a tile's id")] = tile
  end
  table.insert(self.tilesets, {
    first = schema.expect(entry.firstgid, "integer", 'a tileset\'s "firstgid"'),
    anchor = ANCHORS[tileset.objectalignment] or ANCHORS.bottomleft,
    shift = schema.expect(tileset.tileoffset or {}, "table", 'a tileset\'s "tileoffset"'),
    width = tileset.tilewidth,
    height = tileset.tileheight,
    tiles = tiles,
  })
end

---@param number integer
---@return table tile
---@return TiledTileset
function Reader:tile(number)
  number = number & NUMBER_BITS
  local anchor = number == 0 and ANCHORS.topleft or ANCHORS.bottomleft
  local owner = { first = 0, tiles = {}, anchor = anchor, shift = {} }
  for _, tileset in ipairs(self.tilesets) do
    if tileset.first <= number and tileset.first > owner.first then owner = tileset end
  end
  return owner.tiles[number - owner.first] or {}, owner
end

---@param number integer
---@return TiledMeaning?
function Reader:tile_meaning(number)
  if self.known[number] == nil then
    local tile = self:tile(number)
    self.known[number] = self.meanings:declared(tile, tile.class or tile.type) or false
  end
  return self.known[number] or nil
end

---@param cell Cell
---@param things table[]
---@param fields table
---@param number integer Its tile's.
---@param degrees number? How far it is turned.
function Reader:place(cell, things, fields, number, degrees)
  schema.expect(fields.player, "integer?", 'the property "player"')
  for _, thing in ipairs(things) do
    if thing.kind then schema.expect(fields.pair, "integer?", 'the property "pair"') end
    local placed = thing.kind and tables.merge(thing, fields)
      or Meanings.mark(thing, fields, number, degrees or 0, self.grid.stagger ~= nil)
    placed.kind, placed.cell = thing.kind, cell
    table.insert(self.things, placed)
  end
end

---@param layer table
---@param inherited TiledMeaning?
function Reader:add_tiles(layer, inherited)
  local plain = false
  for cell, number in ipairs(layer_data(layer, self.grid.width * self.grid.height)) do
    if number & NUMBER_BITS ~= 0 and inherited ~= "decoration" then
      local meaning = self:tile_meaning(number) or inherited
      if type(meaning) == "table" then
        self:place(cell, meaning, Meanings.properties((self:tile(number))), number)
      elseif meaning ~= "decoration" then
        self.cells[meaning or "other"][cell] = true
        plain = plain or not meaning
      end
    end
  end
  if plain and tostring(layer.name):lower():find("wall") then
    problem.raise('give it the class "wall" if its tiles block the way, or else "decoration"')
  end
  if plain then self.plain_layers = self.plain_layers + 1 end
end

---A tileset's offset along one axis, which stretches as the tile does.
---@param shift any
---@param size number The object's.
---@param natural any The tile's.
---@return number
local function stretched(shift, size, natural)
  shift = schema.expect(shift or 0, "number", 'a tileset\'s "tileoffset"')
  return size > 0 and type(natural) == "number" and natural > 0 and shift * size / natural or shift
end

---@param object table
---@param tile table
---@param tileset TiledTileset
---@param offset { x: number, y: number }
---@return Cell
function Reader:cell_of(object, tile, tileset, offset)
  local function number(field)
    return schema.expect(object[field] or 0, "number", '"' .. field .. '"')
  end
  local width, height = number("width"), number("height")
  local shape = object.polygon and "a polygon"
    or object.polyline and "a polyline"
    or (width >= 2 * self.grid.tile_width or height >= 2 * self.grid.tile_height)
      and "an object that covers several tiles"
  if shape then
    problem.raise(shape .. " is not supported; use a point or a tile for each thing")
  end

  local angle = math.rad(number("rotation") % 360)
  local dx = (0.5 - tileset.anchor[1]) * width
    + stretched(tileset.shift.x, width, tile.width or tile.imagewidth or tileset.width)
  local dy = (0.5 - tileset.anchor[2]) * height
    + stretched(tileset.shift.y, height, tile.height or tile.imageheight or tileset.height)
  local x = offset.x + number("x") + dx * math.cos(angle) - dy * math.sin(angle)
  local y = offset.y + number("y") + dx * math.sin(angle) + dy * math.cos(angle)
  return self.grid:cell_at(x, y) or problem.raise("it is outside the map")
end

---@param object table
---@param inherited TiledMeaning?
---@param offset { x: number, y: number }
function Reader:add_object(object, inherited, offset)
  if object.text or inherited == "decoration" then return end
  if object.template then problem.raise("a template is not supported; detach the object") end

  local number = math.tointeger(schema.expect(object.gid or 0, "integer", '"gid"')) or 0
  local tile, tileset = self:tile(number)
  local meaning = self.meanings:declared(object, object.class or object.type)
    or self:tile_meaning(number)
    or self.meanings:of_word(object.name)
    or inherited
  if meaning == "decoration" then return end
  if not meaning then problem.raise('give it a class, such as "coin" or "decoration"') end
  if type(meaning) ~= "table" then
    return problem.raise(("a %s object is not supported; paint it as tiles"):format(meaning))
  end

  local cell = self:cell_of(object, tile, tileset, offset)
  local fields = tables.merge(Meanings.properties(tile), Meanings.properties(object))
  self:place(cell, meaning, fields, number, object.rotation)
  self.places[cell] = { line = math.tointeger(object.line), column = math.tointeger(object.column) }
end

---Hidden layers count too: a layer of walls is often hidden under one of pictures.
---@param layer table
---@param inherited TiledMeaning?
---@param above { x: number, y: number }
function Reader:add_layer(layer, inherited, above)
  local meaning = self.meanings:declared(layer, layer.class)
    or self.meanings:of_layer(layer.name)
    or inherited
  local offset = {
    x = above.x + schema.expect(layer.offsetx or 0, "number", "its offset"),
    y = above.y + schema.expect(layer.offsety or 0, "number", "its offset"),
  }

  if layer.type == "tilelayer" then
    if (offset.x ~= 0 or offset.y ~= 0) and meaning ~= "decoration" then
      problem.raise("an offset on a tile layer is not supported; set it to 0")
    end
    self:add_tiles(layer, meaning)
  elseif layer.type == "objectgroup" then
    for _, object in ipairs(Meanings.list(layer, "objects")) do
      local what = "object " .. schema.show(object.id or object.name)
      within(what, object, self.add_object, self, object, meaning, offset)
    end
  elseif layer.type == "group" then
    self:add_layers(layer, meaning, offset)
  elseif layer.type ~= "imagelayer" then
    problem.raise(("a layer of type %s is not supported"):format(schema.show(layer.type)))
  end
end

---@param parent table
---@param inherited TiledMeaning?
---@param offset { x: number, y: number }
function Reader:add_layers(parent, inherited, offset)
  for _, layer in ipairs(Meanings.list(parent, "layers")) do
    within(
      "layer " .. schema.show(layer.name),
      layer,
      self.add_layer,
      self,
      layer,
      inherited,
      offset
    )
  end
end

---@return string floors A "#" or a "." for each cell.
function Reader:terrain()
  local walls, floors, others = self.cells.wall, self.cells.floor, self.cells.other
  local has_walls, has_floors = next(walls) ~= nil, next(floors) ~= nil
  local unclear = not has_floors and self.plain_layers > 1
  for cell in next, others do
    unclear = unclear or floors[cell]
  end
  if unclear and not has_walls then
    problem.raise('nothing says which tiles are walls; name each layer "walls" or "decoration"')
  end
  if not has_walls and not has_floors then walls = others end

  local held, tiles = {}, {}
  for _, thing in ipairs(self.things) do
    held[thing.cell] = true
  end
  for cell = 1, self.grid.width * self.grid.height do
    local open = not has_floors or floors[cell] or held[cell] or has_walls and others[cell]
    tiles[cell] = open and not walls[cell] and "." or "#"
  end
  return table.concat(tiles)
end

---@param map table
---@param legend Legend
---@param wrap MazeWrap?
---@param load fun(source: string): table Reads an external tileset.
---@return LevelDraft
return function(map, legend, wrap, load)
  if map.type ~= "map" and not map.layers then problem.raise("this is not a Tiled map") end
  local grid = Grid.new(map)
  local reader = setmetatable({
    grid = grid,
    meanings = Meanings.new(legend),
    tilesets = {},
    known = {},
    cells = { wall = {}, floor = {}, other = {} },
    plain_layers = 0,
    things = {},
    places = {},
  }, Reader)
  for _, entry in ipairs(Meanings.list(map, "tilesets")) do
    reader:add_tileset(entry, load)
  end
  reader:add_layers(map, nil, { x = 0, y = 0 })

  local properties = Meanings.properties(map)
  local title, own = properties.title, properties.wrap
  if own == "cylinder" or own == "torus" then wrap = own end
  return {
    maze = native.tiles(grid.width, grid.height, reader:terrain(), grid.stagger, wrap),
    things = reader.things,
    title = type(title) == "string" and title or nil,
    place = function(cell)
      return tables.merge(reader.places[cell or 0], { spot = cell and grid:show(cell) })
    end,
    describe = function(kind)
      return ('add an object or a tile of class "%s"'):format(kind)
    end,
  }
end
