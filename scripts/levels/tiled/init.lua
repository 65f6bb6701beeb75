-- Maps drawn in Tiled, as the tables of its JSON format. What cannot be part of a level is skipped
-- and listed; only a map that is damaged, or has no grid to play on, raises a problem.

local Map = require("levels.tiled.map")
local Meanings = require("levels.tiled.meanings")
local Shape = require("levels.tiled.shapes")
local Skips = require("levels.tiled.skips")
local Terrain = require("levels.tiled.terrain")
local Tilesets = require("levels.tiled.tilesets")
local layer_data = require("levels.tiled.layer_data")
local limits = require("lib.limits")
local native = require("native.maze")
local problem = require("lib.problem")
local properties = require("levels.tiled.properties")
local schema = require("lib.schema")
local tables = require("lib.tables")

local NUMBERED = { pair = "number", player = "number" }

---What a tile says of itself.
---@class TiledSaying
---@field meaning? TiledMeaning
---@field fields table
---@field fault? string
---@field doubt? string Why it may have been meant for something else.

---@class TiledReader
---@field map TiledMap
---@field meanings TiledMeanings
---@field terrain TiledTerrain
---@field skips TiledSkips
---@field chosen? table<integer, true>
---@field sayings table<integer, TiledSaying> Of each tile that has been met.
---@field doubts LevelSkip[] Harmless in a map that has walls without them.
---@field things table[]
---@field places table<Cell, LevelPlace>
---@field movable table The objects that are things; and by layer, the ids of the tiles that are.
---@field budget { tests: number }
local Reader = {}
Reader.__index = Reader

---@param placed table[]
---@return boolean
local function is_thing(placed)
  return tables.pluck(placed, "kind")[1] ~= nil
end

---@param id integer
---@return TiledSaying
function Reader:saying(id)
  if self.sayings[id] then return self.sayings[id] end
  local tile = self.map.tilesets:tile(id)
  local meaning, fault, doubt = self.meanings:declared(tile, tile.class or tile.type)
  local covers = not meaning and Shape.collision(self.map, id)
  if covers == "edge" then
    doubt =
      'a collision shape leaves the middle of its tile free; give it the class "wall" or "floor"'
  end
  self.sayings[id] = {
    meaning = covers == "middle" and "blocks" or meaning,
    fields = properties.typed(properties.of(tile), NUMBERED),
    fault = fault,
    doubt = doubt,
  }
  return self.sayings[id]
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
      or Meanings.mark(thing, fields, number, degrees or 0, self.map.grid.stagger ~= nil)
    placed.kind, placed.cell = thing.kind, cell
    table.insert(self.things, placed)
  end
end

---What a tile is in a layer. This lists what is unclear about it.
---@param id integer
---@param layer TiledLayer
---@param inherited TiledMeaning?
---@return TiledMeaning?
function Reader:tile_meaning(id, layer, inherited)
  if inherited == "decoration" then return inherited end
  if self.chosen and self.chosen[id] then return "wall" end
  local saying = self:saying(id)
  local meaning = Meanings.first(saying.meaning, inherited)
  if meaning == "blocks" then meaning = "wall" end
  if saying.fault then self.skips:add(saying.fault, layer) end
  if saying.doubt and not self.chosen and meaning ~= "wall" and type(meaning) ~= "table" then
    table.insert(self.doubts, self.skips:add(saying.doubt, layer))
  end
  return meaning
end

---@param layer TiledLayer
---@param inherited TiledMeaning?
function Reader:add_tiles(layer, inherited)
  if (layer.x ~= 0 or layer.y ~= 0) and inherited ~= "decoration" then
    self.skips:add("an offset on a tile layer is not supported; set it to 0", layer)
  end
  local meanings, movable = {}, {}
  self.movable[layer] = movable
  for cell, number in ipairs(layer_data.of(layer.node, self.map.grid)) do
    local id = number & Tilesets.ID
    if id ~= 0 then
      if meanings[id] == nil then
        meanings[id] = self:tile_meaning(id, layer, inherited) or false
      end
      local meaning = meanings[id] or nil
      self.terrain:add_tile(cell, id, meaning, layer)
      if type(meaning) == "table" then
        local placed, why = pcall(self.place, self, cell, meaning, self:saying(id).fields, number)
        movable[id] = is_thing(meaning) or nil
        if not placed then self.skips:add(problem.from(why).message, layer) end
        if #self.things > limits.THINGS then
          problem.raise(("it places more than %d things"):format(limits.THINGS))
        end
      end
    end
  end
end

---@param object table
---@param saying TiledSaying Its tile's.
---@param inherited TiledMeaning?
---@return TiledMeaning
function Reader:object_meaning(object, saying, inherited)
  local meaning, fault = self.meanings:declared(object, object.class or object.type)
  fault = fault or not meaning and saying.fault or nil
  if fault then problem.raise(fault) end
  meaning = Meanings.first(meaning, saying.meaning)
  meaning = Meanings.first(meaning, self.meanings:of_word(object.name))
  meaning = Meanings.first(meaning, inherited)
  meaning = Meanings.first(meaning, self.meanings:of_synonym(object.name))
  if not meaning or meaning == "open" then
    problem.raise('give it a class, such as "coin" or "decoration"')
  end
  return meaning == "blocks" and "wall" or meaning --[[@as TiledMeaning]]
end

---Raises a problem if the object is to be skipped.
---@param written table
---@param layer TiledLayer
---@param inherited TiledMeaning?
function Reader:add_object(written, layer, inherited)
  local object = self.map:resolve(written)
  if object.text then return self.skips:note("text is left out", layer, object) end
  local grid, shape = self.map.grid, Shape.of(self.map, layer, object)
  local saying = self:saying(shape.number & Tilesets.ID)
  local meaning = self:object_meaning(object, saying, inherited)
  if meaning == "decoration" then return end
  if object.polyline then
    problem.raise("a polyline is not supported; use a rectangle or a tile")
  end

  if type(meaning) ~= "table" then
    local cells = shape:cells(grid, self.budget)
    if not cells[1] then problem.raise(("this %s covers no tile's middle"):format(meaning)) end
    for _, cell in ipairs(cells) do
      self.terrain:mark(cell, meaning --[[@as TiledGround]])
    end
    return
  end

  local cell = grid:cell_at(shape:point(0.5, 0.5)) or problem.raise("it is outside the map")
  local fields = tables.merge(saying.fields, properties.typed(properties.of(object), NUMBERED))
  self:place(cell, meaning, fields, shape.number, object.rotation)
  self.movable[written] = is_thing(meaning) or nil
  -- The size of a tile object that states none is no choice of its author's.
  local wide = (object.width or 0) >= 2 * grid.tile_width and not grid.isometric
  local large = wide or (object.height or 0) >= 2 * grid.tile_height
  if object.polygon or large then
    local what = object.polygon and "a polygon" or "an object that covers several tiles"
    self.skips:add(what .. " is not supported; use a point or a tile for each thing", layer, object)
  end
  self.places[cell] = { line = math.tointeger(object.line), column = math.tointeger(object.column) }
end

---Hidden layers count too: a layer of walls is often hidden under one of pictures.
---@param layer TiledLayer
---@param inherited table<TiledLayer, TiledMeaning> Of the groups so far.
function Reader:add_layer(layer, inherited)
  local node = layer.node
  local meaning, fault = self.meanings:declared(node, node.class)
  if fault then self.skips:add(fault, layer) end
  meaning = Meanings.first(meaning, self.meanings:of_layer(node.name))
  meaning = Meanings.first(meaning, inherited[layer.group])

  if node.type == "tilelayer" then
    self:add_tiles(layer, meaning)
  elseif node.type == "objectgroup" then
    for _, object in ipairs(meaning == "decoration" and {} or properties.list(node, "objects")) do
      local added, why = pcall(self.add_object, self, object, layer, meaning)
      if not added then self.skips:add(problem.from(why).message, layer, object) end
    end
  elseif node.type == "group" then
    inherited[layer] = meaning
  elseif node.type == "imagelayer" then
    self.skips:note("an image layer is left out", layer)
  else
    self.skips:add(("a layer of type %s is not supported"):format(schema.show(node.type)), layer)
  end
end

---@return string floors A "#" or a "." for each cell.
function Reader:floors()
  local floors = self.terrain:settle(self.things, self.skips)
  if not floors:find(".", 1, true) then
    self.skips:add('every cell is a wall; give the floor tile the class "floor"')
  elseif not floors:find("#", 1, true) then
    self.skips:note('the map has no wall; give the wall tiles the class "wall"')
  else
    for _, doubt in ipairs(self.doubts) do
      doubt.harmless = true
    end
  end
  return floors
end

---@param floors string
---@return TiledTile[]
function Reader:tiles(floors)
  local tiles = self.terrain:tiles(floors)
  for _, tile in ipairs(tiles) do
    local meaning = (self.sayings[tile.id] or {}).meaning
    tile.kind = type(meaning) == "table" and meaning[1] and meaning[1].kind or nil
    tile.picture = self.map.tilesets:picture(tile.id)
  end
  return tiles
end

---@param node table
---@param legend Legend
---@param options LevelOptions
---@param load TiledLoad
---@return LevelDraft
return function(node, legend, options, load)
  local skips = Skips.new()
  local map = Map.new(node, load, function(message)
    skips:add(message)
  end)
  local grid, inherited = map.grid, {}
  if grid.isometric then
    skips:add('the orientation "isometric" is not supported; use orthogonal or hexagonal')
  end
  local reader = setmetatable({
    map = map,
    meanings = Meanings.new(legend),
    terrain = Terrain.new(grid, options.walls),
    skips = skips,
    chosen = options.walls and tables.set(options.walls),
    sayings = {},
    doubts = {},
    things = {},
    places = {},
    movable = {},
    budget = { tests = 2 * native.max_cells },
  }, Reader)
  for _, layer in ipairs(map.layers) do
    Map.within(layer.label, layer.node, reader.add_layer, reader, layer, inherited)
  end

  local floors = reader:floors()
  local own = properties.typed(properties.of(node), { wrap = "word" })
  local wrap = (own.wrap == "cylinder" or own.wrap == "torus") and own.wrap or options.wrap
  local title = properties.find(own, "title")
  return {
    maze = native.tiles(grid.width, grid.height, floors, grid.stagger, wrap),
    things = reader.things,
    title = type(title) == "string" and title or nil,
    skipped = skips:list(),
    tiles = function()
      return reader:tiles(floors)
    end,
    scenery = function()
      return require("levels.tiled.scenery")(map, reader.movable, floors)
    end,
    place = function(cell)
      return tables.merge(reader.places[cell or 0], { spot = cell and grid:show(cell) })
    end,
    describe = function(kind)
      return ('add an object or a tile of class "%s"'):format(kind)
    end,
  }
end
