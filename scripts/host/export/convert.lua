-- Rewrites the Tiled files that need XML or Zstandard, for a runtime that has neither.
-- Each keeps its name, so the scripts that name it need no change.

local Grid = require("levels.tiled.grid")
local Map = require("levels.tiled.map")
local codec = require("native.codec")
local converted = require("levels.converted")
local json = require("levels.json")
local layer_data = require("levels.tiled.layer_data")
local problem = require("lib.problem")
local properties = require("levels.tiled.properties")
local tables = require("lib.tables")
local xml = require("levels.tiled.xml")

---Spaces go between the numbers, because the limit on a JSON file's size counts its commas.
---@param layer table
---@param grid TiledGrid
local function unpack_layer(layer, grid)
  if layer.compression ~= "zstd" and layer.encoding ~= "csv" then return end
  for _, part in ipairs(grid.infinite and properties.list(layer, "chunks") or { layer }) do
    local count = part == layer and grid.cells or layer_data.chunk_size(part)
    part.data = table.concat(layer_data.decode(layer, part.data, count), " ")
  end
  layer.encoding, layer.compression = "csv", nil
end

---The tables of a file that may need a missing library, or else nil.
---@param text string
---@param extension string
---@return table?
local function decode(text, extension)
  if converted.is(text) then return nil end
  if extension == "tmx" or extension == "tsx" or extension == "tx" then return xml(text) end
  if not text:find('"zstd"', 1, true) then return nil end
  local ok, tree = pcall(json.decode, text)
  return ok and tree.layers and pcall(Grid.new, tree) and tree or nil
end

---@param bytes string
---@param extension string
---@return string
local function convert(bytes, extension)
  local text = codec.text(bytes)
  local tree = decode(text, extension)
  if not tree then return bytes end

  -- A tileset has no grid. Nor has a map that no build plays, which is refused before its layers.
  local has_grid, grid = pcall(Grid.new, tree)
  for _, layer in ipairs(has_grid and Map.flatten(tree) or {}) do
    Map.within(layer.label, layer.node, unpack_layer, layer.node, grid)
  end

  local result = converted.write(tree, text)
  json.decode(result) -- what is too large as JSON is refused now, and not in the export
  return result
end

local EXTENSIONS = tables.set({ "tmx", "tsx", "tx", "tmj", "json" })

---Raises a problem that names the file if one cannot be read.
---@param files Files
---@return Files
return function(files)
  local result = tables.merge(files)
  for _, name in ipairs(tables.names(files)) do
    local extension = name:lower():match("%.(%w+)$")
    if EXTENSIONS[extension] then
      result[name] = problem.with({ file = name }, convert, files[name], extension)
    end
  end
  return result
end
