-- What the names, classes and properties in a Tiled map stand for.

local directions = require("lib.directions")
local problem = require("lib.problem")
local schema = require("lib.schema")
local spelling = require("lib.spelling")
local tables = require("lib.tables")

---Terrain, or the things to place.
---@alias TiledMeaning "wall"|"floor"|"decoration"|table[]

---@class TiledMeanings
---@field words table<string, TiledMeaning>
local Meanings = {}
Meanings.__index = Meanings

local TERRAIN = {
  wall = "wall",
  solid = "wall",
  collision = "wall",
  floor = "floor",
  ground = "floor",
  decoration = "decoration",
}

-- Classes alone, for a layer or an object may have been given such a name for another reason.
local MARKS = { arrow = { { arrow = "right" } }, portal = { { portal = 1 } } }

-- The bits of a tile's number that say how it is turned.
local MIRRORED, UPENDED, DIAGONAL, THIRD = 1 << 31, 1 << 30, 1 << 29, 1 << 28

---@param legend Legend
---@return TiledMeanings
function Meanings.new(legend)
  local words = {}
  for _, character in ipairs(tables.names(legend)) do
    words[character] = legend[character]
    for _, thing in ipairs(legend[character]) do
      if thing.kind then
        words[thing.kind] = { { kind = thing.kind } }
        words[thing.kind:match("[^:]*$")] = words[thing.kind]
      end
    end
  end
  return setmetatable({ words = tables.merge(words, TERRAIN) }, Meanings)
end

---A list of tables that a map may leave out.
---@param owner table
---@param field string
---@return table[]
function Meanings.list(owner, field)
  local list = schema.expect(owner[field] or {}, "list", '"' .. field .. '"')
  for _, item in ipairs(list) do
    schema.expect(item, "table", 'each of "' .. field .. '"')
  end
  return list
end

---The custom properties of a map, layer, tile or object that are plain values.
---@param owner table
---@return table<string, string|number|boolean>
function Meanings.properties(owner)
  local values = {}
  for _, property in ipairs(Meanings.list(owner, "properties")) do
    if type(property.name) == "string" and type(property.value) ~= "table" then
      values[property.name] = property.value
    end
  end
  return values
end

---@param word any Such as "Coins".
---@return TiledMeaning?
function Meanings:of_word(word)
  if type(word) ~= "string" then return nil end
  local lower = word:lower()
  return self.words[word] or self.words[lower] or self.words[lower:gsub("s$", "")]
end

---What a layer's name says, less any number and the word "layer": "Wall Layer 2" is "wall".
---@param name any
---@return TiledMeaning?
function Meanings:of_layer(name)
  if type(name) ~= "string" or #name > 100 then return nil end
  local bare = name:lower():gsub("layer", ""):gsub("[%d%s_-]", "")
  return self:of_word(name) or #bare > 1 and self:of_word(bare) or nil
end

---What a tile, object or layer says that it is, by its class or properties. An unknown class is
---refused: to pass over it would be to misread the map.
---@param owner table
---@param class any
---@return TiledMeaning?
function Meanings:declared(owner, class)
  local properties = Meanings.properties(owner)
  for _, flag in ipairs({ "wall", "solid", "collides" }) do
    if properties[flag] == true then return "wall" end
  end

  local word = properties.kind or class
  if word == nil or word == "" then return properties.wall == false and "floor" or nil end
  return self:of_word(word) or MARKS[tostring(word):lower()] or self:refuse(word)
end

---An arrow or a portal, as an object's or tile's properties and its turning make it.
---@param mark table
---@param properties table
---@param number integer Its tile's, with the bits that flip it.
---@param degrees number Clockwise.
---@param hexagonal boolean
---@return table
function Meanings.mark(mark, properties, number, degrees, hexagonal)
  if mark.portal then
    local own = { portal = properties.pair, one_way = properties.one_way }
    own.direction, own.length = properties.direction, properties.length
    return tables.merge(mark, own)
  end
  local arrow = properties.direction or mark.arrow
  if not directions.VECTORS[arrow] then return { arrow = arrow } end -- refused when it is laid
  local x, y = table.unpack(directions.VECTORS[arrow])
  if hexagonal then
    degrees = degrees + (number & DIAGONAL ~= 0 and 60 or 0) + (number & THIRD ~= 0 and 120 or 0)
  elseif number & DIAGONAL ~= 0 then
    x, y = y, x
  end
  x, y = number & MIRRORED ~= 0 and -x or x, number & UPENDED ~= 0 and -y or y
  local cos, sin = math.cos(math.rad(degrees)), math.sin(math.rad(degrees))
  return { arrow = directions.of(x * cos - y * sin, x * sin + y * cos) }
end

---@param word any
function Meanings:refuse(word)
  local known = {}
  for _, name in ipairs(tables.names(tables.merge(MARKS, self.words))) do
    if utf8.len(name) ~= 1 then known[#known + 1] = name end
  end
  problem.raise(("unknown class %s%s"):format(schema.show(word), spelling.choices(word, known)))
end

return Meanings
