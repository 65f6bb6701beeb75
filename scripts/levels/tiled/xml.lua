-- Turns Tiled's XML (.tmx, .tsx, .tx) into the tables that its JSON gives, for one reader to take.

local codec = require("native.codec")
local tables = require("lib.tables")

-- stylua: ignore
local NUMBERS = tables.set({
  "columns", "firstgid", "gid", "height", "hexsidelength", "id", "margin", "offsetx", "offsety",
  "opacity", "rotation", "spacing", "tileheight", "tilewidth", "width", "x", "y",
})

local LAYERS = {
  layer = "tilelayer",
  objectgroup = "objectgroup",
  imagelayer = "imagelayer",
  group = "group",
}

local LISTS = { tileset = "tilesets", tile = "tiles", object = "objects" }
local SHAPES = tables.set({ "ellipse", "polygon", "polyline", "text" })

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
      value = value:lower() == "true" or value == "1"
    elseif given.type == "class" then
      value = {}
    end
    list[i] = { name = given.name, value = value }
  end
  return list
end

---@param element XmlElement
---@return table
local function attributes_of(element)
  local node = {}
  for name, value in pairs(element.attributes) do
    node[name] = NUMBERS[name] and tonumber(value) or value
  end
  return node
end

---@param layer table
---@param element XmlElement Its data, or a chunk of that.
---@return string|table
local function data_of(layer, element)
  if layer.encoding then return text_of(element) end
  local numbers = {}
  for i, tile in ipairs(element) do
    numbers[i] = tonumber(tile.attributes.gid or "0") or false
  end
  return numbers
end

---@param layer table
---@param element XmlElement
local function add_data(layer, element)
  layer.encoding, layer.compression = element.attributes.encoding, element.attributes.compression
  if element[1] and element[1].name == "chunk" then
    layer.chunks = {}
    for i, chunk in ipairs(element) do
      layer.chunks[i] = tables.merge(attributes_of(chunk), { data = data_of(layer, chunk) })
    end
  else
    layer.data = data_of(layer, element)
  end
end

---@param element XmlElement
---@return table[]
local function points_of(element)
  local points = {}
  for pair in (element.attributes.points or ""):gmatch("%S+") do
    local x, y = pair:match("^([^,]*),?(.*)")
    points[#points + 1] = { x = tonumber(x) or false, y = tonumber(y) or false }
  end
  return points
end

---@param element XmlElement
---@return table
local function convert(element)
  local node = attributes_of(element)
  node.type = LAYERS[element.name] or element.name == "map" and "map" or node.type
  node.infinite = node.infinite == "1"
  if node.visible then node.visible = node.visible ~= "0" end
  node.line, node.column = element.line, element.column

  for _, child in ipairs(element) do
    local list = LAYERS[child.name] and "layers" or LISTS[child.name]
    if element.name == "template" or element.name == "tile" and child.name == "objectgroup" then
      node[child.name] = convert(child)
    elseif list then
      if type(node[list]) ~= "table" then node[list] = {} end
      table.insert(node[list], convert(child))
    elseif child.name == "properties" then
      node.properties = properties(child)
    elseif child.name == "data" then
      add_data(node, child)
    elseif child.name == "tileoffset" then
      node.tileoffset = { x = tonumber(child.attributes.x), y = tonumber(child.attributes.y) }
    elseif child.name == "image" then
      node.image = child.attributes.source
      node.imagewidth = tonumber(child.attributes.width)
      node.imageheight = tonumber(child.attributes.height)
    elseif SHAPES[child.name] then
      node[child.name] = points_of(child)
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
