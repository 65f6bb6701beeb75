-- A map's tilesets. One in a file of its own is read when a tile of it is first asked for.

local problem = require("lib.problem")
local properties = require("levels.tiled.properties")
local schema = require("lib.schema")
local tables = require("lib.tables")

---@class TiledTileset
---@field first integer The number of its first tile.
---@field entry table The map's.
---@field node table The tileset itself, or an empty table if its file is missing.
---@field tiles? table<integer, table> Nil until it is read.

---Where a tile is in a picture file, in pixels.
---@class TiledPicture
---@field path string Relative to the map; `levels.beside` gives the file.
---@field x integer
---@field y integer
---@field width integer
---@field height integer

---Reads a file that a map names, as the tables of Tiled's JSON; or says why it is not there.
---@alias TiledLoad fun(source: string): table?, string?

---@class TiledTilesets
---@field private list TiledTileset[]
---@field private load TiledLoad
---@field private missing fun(message: string)
local Tilesets = {}
Tilesets.__index = Tilesets

---The bits of a tile's number that say how it is turned, and the rest.
Tilesets.MIRRORED, Tilesets.UPENDED = 1 << 31, 1 << 30
Tilesets.DIAGONAL, Tilesets.THIRD = 1 << 29, 1 << 28
Tilesets.ID = (1 << 28) - 1

---@param map table
---@param load TiledLoad
---@param missing fun(message: string) Is told of each file that is needed and not there.
---@return TiledTilesets
function Tilesets.new(map, load, missing)
  local list = {}
  for i, entry in ipairs(properties.list(map, "tilesets")) do
    schema.expect(entry.source, "string?", "a tileset's source")
    local first = schema.expect(entry.firstgid, "integer", 'a tileset\'s "firstgid"')
    list[i] = { first = math.tointeger(first), entry = entry, node = entry }
  end
  return setmetatable({ list = list, load = load, missing = missing }, Tilesets)
end

---Before Tiled 1.2, JSON had tiles by their ids, and their properties apart from them.
---@param node table
---@return table<integer, table>
local function tiles_of(node)
  local tiles, given = {}, schema.expect(node.tiles or {}, "table", '"tiles"')
  local function add(id, fields)
    id = math.tointeger(tonumber(id)) or problem.raise("a tile's id must be a whole number")
    tiles[id] = tables.merge(tiles[id], schema.expect(fields, "table", 'each of "tiles"'))
  end
  for key, tile in pairs(given) do
    add(type(key) == "string" and key or type(tile) == "table" and tile.id, tile)
  end
  for id, values in pairs(schema.expect(node.tileproperties or {}, "table", '"tileproperties"')) do
    add(id, { properties = values })
  end
  return tiles
end

---Reads a tileset or a template.
---@param what string
---@param source string
---@return table?
---@return string? why What to do about it.
function Tilesets:fetch(what, source)
  local node, why = self.load(source)
  if node then return node end
  if source:find("^[/\\:]") or source:find("^%a:") then why = "an absolute path is not followed" end
  local advice = "the %s %s is needed (%s); ship it with the map, or embed it"
  return nil, advice:format(what, source, why or "it is not there")
end

---@param number integer
---@return table tile Empty if its tileset says nothing of it.
---@return TiledTileset? tileset
function Tilesets:tile(number)
  local id, owner = number & Tilesets.ID, nil
  for _, tileset in ipairs(self.list) do
    if tileset.first <= id and tileset.first > (owner and owner.first or 0) then owner = tileset end
  end
  if not owner then return {} end
  if not owner.tiles then
    if owner.entry.source then
      local node, why = self:fetch("tileset", owner.entry.source)
      if why then self.missing(why) end
      owner.node = node or {}
    end
    owner.tiles = tiles_of(owner.node)
  end
  return owner.tiles[id - owner.first] or {}, owner
end

---The number of the first tile of the tileset that has a file of the same name as `source`.
---@param source string
---@return integer?
function Tilesets:first_of(source)
  local function name_of(path)
    return path and path:reverse():match("^[^/\\]*")
  end
  for _, tileset in ipairs(self.list) do
    if name_of(tileset.entry.source) == name_of(source) then return tileset.first end
  end
  return nil
end

---@param value any
---@param least integer
---@return integer?
local function whole(value, least)
  local number = type(value) == "number" and math.tointeger(value)
  return number and number >= least and number < 1 << 20 and number or nil
end

---A tile's size in pixels, as far as its tileset gives it.
---@param number integer
---@return integer? width
---@return integer? height
function Tilesets:size(number)
  local tile, tileset = self:tile(number)
  local node = tileset and tileset.node or {}
  return whole(tile.width or tile.imagewidth or node.tilewidth, 1),
    whole(tile.height or tile.imageheight or node.tileheight, 1)
end

---How far from its place a tile is drawn, in its own pixels.
---@param number integer
---@return number x
---@return number y
function Tilesets:shift(number)
  local _, tileset = self:tile(number)
  local what = 'a tileset\'s "tileoffset"'
  local shift = schema.expect(tileset and tileset.node.tileoffset or {}, "table", what)
  return schema.expect(shift.x or 0, "number", what), schema.expect(shift.y or 0, "number", what)
end

---@param number integer
---@return TiledPicture? picture Nil if its tileset does not say enough.
function Tilesets:picture(number)
  local tile, tileset = self:tile(number)
  local width, height = self:size(number)
  local node = tileset and tileset.node or {}
  local image = tile.image or node.image
  if not (tileset and width and height and type(image) == "string") then return nil end

  local x, y = whole(tile.x, 0) or 0, whole(tile.y, 0) or 0
  if not tile.image then
    local margin, spacing = whole(node.margin, 0) or 0, whole(node.spacing, 0) or 0
    local columns = whole(node.columns, 1)
      or whole(((whole(node.imagewidth, 1) or 0) - margin + spacing) // (width + spacing), 1)
    if not columns then return nil end
    local id = (number & Tilesets.ID) - tileset.first
    x, y = margin + id % columns * (width + spacing), margin + id // columns * (height + spacing)
  end
  local folder = (tileset.entry.source or ""):match("^.*[/\\]") or ""
  return { path = folder .. image, x = x, y = y, width = width, height = height }
end

return Tilesets
