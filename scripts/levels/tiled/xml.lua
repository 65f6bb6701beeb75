-- Turns Tiled's XML (.tmx, .tsx) into the tables that its JSON gives, so one reader serves both.

local codec = require("native.codec")
local tables = require("lib.tables")

-- stylua: ignore
local NUMBERS = tables.set({
  "firstgid", "gid", "height", "hexsidelength", "id", "offsetx", "offsety", "rotation",
  "tileheight", "tilewidth", "width", "x", "y",
})

local LAYERS = {
  layer = "tilelayer",
  objectgroup = "objectgroup",
  imagelayer = "imagelayer",
  group = "group",
}

local LISTS = { tileset = "tilesets", tile = "tiles", object = "objects" }
local SHAPES = tables.set({ "polygon", "polyline", "text" })

---@param element XmlElement
---@return string
local function text_of(element)
  return table.concat(element.text or {})
end

---@param element XmlElement
---@return table[]
local function properties(element)
  local list = {}
  for i, property in ipairs(element) do
    local given = property.attributes
    local value = given.value or text_of(property) ---@type any
    if given.type == "int" or given.type == "float" or given.type == "object" then
      value = tonumber(value)
    elseif given.type == "bool" then
      value = value == "true"
    elseif given.type == "class" then
      value = {}
    end
    list[i] = { name = given.name, value = value }
  end
  return list
end

---@param layer table
---@param element XmlElement
local function add_data(layer, element)
  layer.encoding, layer.compression = element.attributes.encoding, element.attributes.compression
  layer.data = layer.encoding and text_of(element) or {}
  if not layer.encoding then
    for i, tile in ipairs(element) do
      layer.data[i] = tonumber(tile.attributes.gid or "0") or false
    end
  end
end

---@param element XmlElement
---@return table
local function convert(element)
  local node = {}
  for name, value in pairs(element.attributes) do
    node[name] = NUMBERS[name] and tonumber(value) or value
  end
  node.type = LAYERS[element.name] or element.name == "map" and "map" or node.type
  node.infinite = node.infinite == "1"
  node.line, node.column = element.line, element.column

  for _, child in ipairs(element) do
    local list = LAYERS[child.name] and "layers" or LISTS[child.name]
    if list then
      if type(node[list]) ~= "table" then node[list] = {} end
      table.insert(node[list], convert(child))
    elseif child.name == "properties" then
      node.properties = properties(child)
    elseif child.name == "data" then
      add_data(node, child)
    elseif child.name == "tileoffset" then
      node.tileoffset = { x = tonumber(child.attributes.x), y = tonumber(child.attributes.y) }
    elseif child.name == "image" then
      node.imagewidth = tonumber(child.attributes.width)
      node.imageheight = tonumber(child.attributes.height)
    elseif SHAPES[child.name] then
      node[child.name] = {}
    end
  end
  return node
end

---@param text string
---@return table
return function(text)
  local root, message, line, column = codec.xml(text)
  if not root then
    error({ message = "this cannot be read as XML: " .. message, line = line, column = column }, 0)
  end
  return convert(root)
end
