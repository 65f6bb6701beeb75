-- Rewrites the Tiled maps and tilesets that need XML or Zstandard, for a runtime that has neither.
-- Each keeps its name, so the scripts that name it need no change.

local Grid = require("levels.tiled.grid")
local Meanings = require("levels.tiled.meanings")
local codec = require("native.codec")
local converted = require("levels.converted")
local json = require("levels.json")
local layer_data = require("levels.tiled.layer_data")
local problem = require("lib.problem")
local schema = require("lib.schema")
local tables = require("lib.tables")
local xml = require("levels.tiled.xml")

---Spaces go between the numbers, because the limit on a JSON file's size counts its commas.
---@param parent table
---@param count integer How many tiles the map has.
local function unpack_layers(parent, count)
  for _, layer in ipairs(Meanings.list(parent, "layers")) do
    if layer.type == "group" then
      unpack_layers(layer, count)
    elseif
      layer.type == "tilelayer" and (layer.compression == "zstd" or layer.encoding == "csv")
    then
      local ok, numbers = pcall(layer_data, layer, count)
      local where = "layer " .. schema.show(layer.name)
      if not ok then problem.raise(where .. ": " .. problem.from(numbers).message) end
      layer.data, layer.encoding, layer.compression = table.concat(numbers, " "), "csv", nil
    end
  end
end

---The tables of a file that may need a missing library, or else nil.
---@param text string
---@param extension string
---@return table?
local function decode(text, extension)
  if converted.is(text) then return nil end
  if extension == "tmx" or extension == "tsx" then return xml(text) end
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
  if has_grid then unpack_layers(tree, grid.width * grid.height) end

  local result = converted.write(tree, text)
  json.decode(result) -- what is too large as JSON is refused now, and not in the export
  return result
end

local EXTENSIONS = tables.set({ "tmx", "tsx", "tmj", "json" })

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
