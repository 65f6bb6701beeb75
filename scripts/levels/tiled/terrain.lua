-- Gathers what is in each cell of a map, and then decides which cells are walls.

local tables = require("lib.tables")

---A tile that a map uses.
---@class TiledTile
---@field id integer Its number in the map. 0 stands for the cells that have no tile at all.
---@field count integer How many times it is used.
---@field wall boolean Whether every cell that has it is a wall.
---@field kind? string Of the thing that it places.
---@field picture? TiledPicture

---"open" is no wall, but unlike "floor" it says nothing about the empty cells.
---@alias TiledGround "wall"|"floor"|"open"

---@class TiledTerrain
---@field private grid TiledGrid
---@field private chosen? table<integer, true> The tiles that a person has said are walls.
---@field private cells table<TiledGround, table<Cell, true>>
---@field private uses table<integer, Cell[]> Of each tile.
---@field private painted table<Cell, true>
---@field private plain table<Cell, integer> A tile there that has no meaning.
---@field private plain_layers { layer: TiledLayer, cells: Cell[] }[] Those with such tiles.
local Terrain = {}
Terrain.__index = Terrain

---@param grid TiledGrid
---@param walls integer[]?
---@return TiledTerrain
function Terrain.new(grid, walls)
  return setmetatable({
    grid = grid,
    chosen = walls and tables.set(walls),
    cells = { wall = {}, floor = {}, open = {} },
    uses = {},
    painted = {},
    plain = {},
    plain_layers = {},
  }, Terrain)
end

---@param cell Cell
---@param ground TiledGround
function Terrain:mark(cell, ground)
  self.cells[ground][cell] = true
end

---@param cell Cell
---@param id integer
---@param meaning TiledMeaning?
---@param layer TiledLayer
function Terrain:add_tile(cell, id, meaning, layer)
  local uses = self.uses[id] or {}
  self.uses[id], uses[#uses + 1], self.painted[cell] = uses, cell, true
  if self.chosen then
    if self.chosen[id] then self.cells.wall[cell] = true end
  elseif self.cells[meaning] then
    self.cells[meaning][cell] = true
  elseif not meaning then
    local last = self.plain_layers[#self.plain_layers]
    if not last or last.layer ~= layer then
      last = { layer = layer, cells = {} }
      table.insert(self.plain_layers, last)
    end
    self.plain[cell], last.cells[#last.cells + 1] = id, cell
  end
end

---@param layer TiledLayer
---@param ... string
---@return boolean
local function is_called(layer, ...)
  local name = tostring(layer.node.name):lower()
  for _, word in ipairs({ ... }) do
    if name:find(word) then return not name:find("%f[%a]non?[%s_-]?" .. word) end
  end
  return false
end

---@private
---@param cells Cell[]
function Terrain:build(cells)
  for _, cell in ipairs(cells) do
    self.cells.wall[cell] = true
  end
end

---One layer fills the map with tiles that say nothing, so those of its rim are the best guess.
---@private
function Terrain:guess_by_rim()
  local width, cells, rim = self.grid.width, self.grid.cells, {}
  for cell, id in next, self.plain do
    if cell <= width or cell > cells - width or cell % width <= 1 then rim[id] = true end
  end
  local walls, inner = {}, false
  for cell, id in next, self.plain do
    walls[cell], inner = rim[id], inner or not rim[id]
  end
  if inner then self.cells.wall = walls end
end

---Makes walls of the tiles with no meaning, where nothing else is a wall.
---@private
---@param suspects { layer: TiledLayer, cells: Cell[] }[] Layers that sound as if they block.
---@param skips TiledSkips
function Terrain:infer_walls(suspects, skips)
  local floors, layers = self.cells.floor, self.plain_layers
  local unclear = not next(floors) and #layers > 1
  for cell in next, self.plain do
    unclear = unclear or floors[cell]
  end

  if unclear and suspects[1] then
    for _, each in ipairs(suspects) do
      self:build(each.cells)
    end
  elseif unclear then
    skips:add('nothing says which tiles are walls; name each layer "walls" or "decoration"')
    for i = next(floors) and 1 or 2, #layers do
      if #layers[i].cells < self.grid.cells then self:build(layers[i].cells) end
    end
  elseif next(floors) then
    self.plain = {} -- so they are as empty cells are: wall, unless a thing stands there
  elseif layers[1] and #layers[1].cells == self.grid.cells then
    skips:add('every cell is a wall; give the wall tile the class "wall"')
    self:guess_by_rim()
  elseif layers[1] then
    self:build(layers[1].cells)
  end
end

---@private
---@param skips TiledSkips
function Terrain:settle_plain_layers(skips)
  local advice = 'give it the class "wall" if its tiles block the way, or else "decoration"'
  local suspects = {}
  for _, each in ipairs(self.plain_layers) do
    if is_called(each.layer, "wall") then
      skips:add(advice, each.layer)
      self:build(each.cells)
    elseif is_called(each.layer, "colli[ds]", "obstacle", "block", "solid") then
      suspects[#suspects + 1] = each
    end
  end
  if not next(self.cells.wall) then return self:infer_walls(suspects, skips) end
  for _, each in ipairs(suspects) do
    skips:note("it is not read as walls; " .. advice, each.layer)
  end
end

---@param things table[]
---@param skips TiledSkips
---@return string floors A "#" or a "." for each cell.
function Terrain:settle(things, skips)
  self:settle_plain_layers(skips)
  local cells, held, floors = self.cells, tables.set(tables.pluck(things, "cell")), {}
  local empty_is_wall = self.chosen and self.chosen[0] or not self.chosen and next(cells.floor)
  local plain = self.chosen and self.painted or self.plain
  for cell = 1, self.grid.cells do
    local open = cells.floor[cell] or cells.open[cell] or plain[cell] or held[cell]
    floors[cell] = (open or not empty_is_wall) and not cells.wall[cell] and "." or "#"
  end
  return table.concat(floors)
end

---@param floors string As `settle` gave them.
---@return TiledTile[] tiles By id, with neither kinds nor pictures.
function Terrain:tiles(floors)
  local uses, tiles = tables.merge(self.uses, { [0] = {} }), {}
  for cell = 1, self.grid.cells do
    if not self.painted[cell] then table.insert(uses[0], cell) end
  end
  for id, cells in next, uses do
    local tile = { id = id, count = #cells, wall = true }
    for _, cell in ipairs(cells) do
      tile.wall = tile.wall and floors:sub(cell, cell) == "#"
    end
    if cells[1] then tiles[#tiles + 1] = tile end
  end
  table.sort(tiles, function(a, b)
    return a.id < b.id
  end)
  return tiles
end

return Terrain
