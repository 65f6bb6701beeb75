-- A Tiled map taken apart: its grid, its tilesets, and its layers in one list.

local Grid = require("levels.tiled.grid")
local Tilesets = require("levels.tiled.tilesets")
local layer_data = require("levels.tiled.layer_data")
local native = require("native.maze")
local problem = require("lib.problem")
local properties = require("levels.tiled.properties")
local schema = require("lib.schema")
local tables = require("lib.tables")

local MOST_TILES = 32 * native.max_cells -- in all layers together

---@class TiledLayer
---@field node table
---@field group? TiledLayer The one that it is in.
---@field label string What a message calls it.
---@field x number Its offset in pixels, with those of its groups.
---@field y number

---@class TiledMap
---@field node table
---@field grid TiledGrid
---@field tilesets TiledTilesets
---@field layers TiledLayer[] From the bottom up, each group before what it holds.
---@field private templates table<string, table|string> Each one's object, or why there is none.
local Map = {}
Map.__index = Map

---Calls `action`, and puts `label` and the place of `node` into any problem that it raises.
---@param label string
---@param node table
---@param action function
function Map.within(label, node, action, ...)
  local ok, raised = pcall(action, ...)
  if ok then return end
  local found = problem.from(raised)
  found.message = label .. ": " .. found.message
  if not found.line and math.type(node.line) == "integer" then
    found.line, found.column = node.line, math.tointeger(node.column)
  end
  error(found, 0)
end

---@param parent table A map, or a group of layers.
---@param group TiledLayer?
---@param list TiledLayer[]?
---@return TiledLayer[]
function Map.flatten(parent, group, list)
  list = list or {}
  for _, node in ipairs(properties.list(parent, "layers")) do
    local label = node.name and "layer " .. schema.show(node.name) or "a layer with no name"
    if group then label = group.label .. ": " .. label end
    local layer = { node = node, group = group, label = label }
    Map.within(label, node, function()
      layer.x = (group and group.x or 0) + schema.expect(node.offsetx or 0, "number", "its offset")
      layer.y = (group and group.y or 0) + schema.expect(node.offsety or 0, "number", "its offset")
    end)
    list[#list + 1] = layer
    if node.type == "group" then Map.flatten(node, layer, list) end
  end
  return list
end

---@param layers TiledLayer[]
---@return integer[]? extent Left, top, right and bottom, if there is any tile.
local function extent_of(layers)
  local box, count = nil, 0
  local function include(x, y)
    box = box or { x, y, x, y }
    box[1], box[2] = math.min(box[1], x), math.min(box[2], y)
    box[3], box[4] = math.max(box[3], x), math.max(box[4], y)
  end
  for _, layer in ipairs(layers) do
    Map.within(layer.label, layer.node, function()
      count = count + layer_data.each_chunked(layer.node, include)
      if count > MOST_TILES then problem.raise("the map's chunks hold too many tiles") end
    end)
  end
  return box
end

---@param node table
---@param load TiledLoad
---@param missing fun(message: string) Is told of each tileset that is needed and not there.
---@return TiledMap
function Map.new(node, load, missing)
  if node.type ~= "map" and not node.layers then
    local is_tileset = node.tilecount or node.tiles or node.image
    problem.raise(is_tileset and "this is a tileset; give its map" or "this is not a Tiled map")
  end
  local layers = Map.flatten(node)
  local grid = Grid.new(node, node.infinite == true and extent_of(layers) or nil)
  local count = #tables.where(tables.pluck(layers, "node"), "type", "tilelayer")
  if count * grid.cells > MOST_TILES then
    local message = "the map has %d layers of %d tiles, and the limit is %d in all"
    problem.raise(message:format(count, grid.cells, MOST_TILES))
  end
  local tilesets = Tilesets.new(node, load, missing)
  local map = { node = node, grid = grid, layers = layers, tilesets = tilesets, templates = {} }
  return setmetatable(map, Map)
end

---A template's object, with its tile numbered as in this map.
---@private
---@param source string
---@return table|string object Or why there is none.
function Map:read_template(source)
  local template, why = self.tilesets:fetch("template", source)
  if not template then return tostring(why) end
  local object = tables.merge(schema.expect(template.object, "table", "a template's object"))
  if object.gid then
    local own = schema.expect(template.tileset, "table", "a template's tileset")
    local first = self.tilesets:first_of(schema.expect(own.source, "string", "its source"))
    if not first then return ("the map lacks the tileset of the template %s"):format(source) end
    object.gid = schema.expect(object.gid, "integer", '"gid"')
      - schema.expect(own.firstgid, "integer", '"firstgid"')
      + first
  end
  return object
end

---An object with all that its template gives it. Raises a problem if that cannot be read.
---@param object table
---@return table
function Map:resolve(object)
  local source = schema.expect(object.template, "string?", '"template"')
  if not source then return object end
  self.templates[source] = self.templates[source] or self:read_template(source)
  local base = self.templates[source]
  if type(base) == "string" then return problem.raise(base) end
  local values = tables.merge(properties.of(base), properties.of(object))
  return tables.merge(base, object, { properties = values })
end

---The tilesets and templates that a map names, each once.
---@param node table
---@return string[]
function Map.references(node)
  local paths = {}
  local function add(path)
    if type(path) == "string" then paths[path] = true end
  end
  for _, tileset in ipairs(properties.list(node, "tilesets")) do
    add(tileset.source)
  end
  for _, layer in ipairs(Map.flatten(node)) do
    for _, object in ipairs(properties.list(layer.node, "objects")) do
      add(object.template)
    end
  end
  return tables.names(paths)
end

return Map
