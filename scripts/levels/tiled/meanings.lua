-- What the names, classes and properties in a Tiled map stand for.

local Tilesets = require("levels.tiled.tilesets")
local directions = require("lib.directions")
local properties = require("levels.tiled.properties")
local schema = require("lib.schema")
local spelling = require("lib.spelling")
local tables = require("lib.tables")

---Terrain, or the things to place. What "blocks" is a wall unless it turns out to be a thing.
---@alias TiledMeaning TiledGround|"blocks"|"decoration"|table[]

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

-- What other games call a start and an exit.
-- stylua: ignore
local SYNONYMS = {
  player = "start", playerstart = "start", playerspawn = "start", spawn = "start",
  spawnpoint = "start", startpoint = "start", goal = "exit", finish = "exit", ["end"] = "exit",
}

local MARK_FIELDS = { direction = "word", one_way = "boolean", length = "number" }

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

---@param word any Such as "Spawn Point".
---@return TiledMeaning?
function Meanings:of_synonym(word)
  return type(word) == "string" and self.words[SYNONYMS[word:lower():gsub("[%s_-]", "")]] or nil
end

---What a tile, object or layer says that it is, by its class or properties.
---@param owner table
---@param class any
---@return TiledMeaning? meaning
---@return string? fault Its class is unknown: to pass over that would be to misread the map.
---@return string? doubt What is unclear, though it need not stop the map being played.
function Meanings:declared(owner, class)
  local values = properties.of(owner)
  local footing, unclear = properties.footing(values)
  local doubt = unclear
    and ("the property %s is %s; make it true or false"):format(
      schema.show(unclear),
      schema.show(values[unclear])
    )

  local function lookup(word)
    return self:of_word(word) or MARKS[tostring(word):lower()] or self:of_synonym(word)
  end
  -- Spelt otherwise than "kind", the property counts only if it names something.
  local kind = properties.find(values, "kind")
  local word = values.kind or kind and lookup(kind) and kind or class
  if word == nil or word == "" then return footing, nil, doubt end
  local meaning = lookup(word)
  if type(meaning) == "table" then return meaning end
  if footing == "wall" or footing == "blocks" then return "wall" end
  if meaning then return meaning, nil, doubt end
  if footing then return footing, nil, self:unknown(word) end
  return nil, self:unknown(word), doubt
end

---Of two meanings, the nearer one counts, unless the other says more of the same.
---@param near TiledMeaning?
---@param far TiledMeaning?
---@return TiledMeaning?
function Meanings.first(near, far)
  if near == "blocks" and type(far) == "table" then return far end
  if near == "open" and far ~= "wall" and far ~= "blocks" then return far or near end
  return near or far
end

---An arrow or a portal, as an object's or tile's properties and its turning make it.
---@param mark table
---@param values table
---@param number integer Its tile's, with the bits that flip it.
---@param degrees number Clockwise.
---@param hexagonal boolean
---@return table
function Meanings.mark(mark, values, number, degrees, hexagonal)
  local function has(bit)
    return number & Tilesets[bit] ~= 0
  end
  values = properties.typed(values, MARK_FIELDS)
  if mark.portal then
    local own = { portal = values.pair, one_way = values.one_way }
    own.direction, own.length = values.direction, values.length
    return tables.merge(mark, own)
  end
  local arrow = values.direction or mark.arrow
  if not directions.VECTORS[arrow] then return { arrow = arrow } end -- refused when it is laid
  local x, y = table.unpack(directions.VECTORS[arrow])
  if hexagonal then
    degrees = degrees + (has("DIAGONAL") and 60 or 0) + (has("THIRD") and 120 or 0)
  elseif has("DIAGONAL") then
    x, y = y, x
  end
  x, y = has("MIRRORED") and -x or x, has("UPENDED") and -y or y
  local cos, sin = math.cos(math.rad(degrees)), math.sin(math.rad(degrees))
  return { arrow = directions.of(x * cos - y * sin, x * sin + y * cos) }
end

---@param word any
---@return string
function Meanings:unknown(word)
  local known = {}
  for _, name in ipairs(tables.names(tables.merge(MARKS, self.words))) do
    if utf8.len(name) ~= 1 then known[#known + 1] = name end
  end
  return ("unknown class %s%s"):format(schema.show(word), spelling.choices(word, known))
end

return Meanings
