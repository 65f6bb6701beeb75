-- How a level looks if it is a Tiled map, and which of its pictures can be drawn.

local assets = require("plugins.assets")
local level_files = require("sim.level_files")
local levels = require("levels")
local media = require("media")
local problem = require("lib.problem")
local tables = require("lib.tables")

---A picture of a level from the command line. Only the mode's files can be drawn, so it is sought
---among them, with fewer and fewer of its folders.
---@param plugin Plugin
---@param path string
---@return string
local function among_own(plugin, path)
  local rest = path ---@type string?
  while rest do
    local found, own = pcall(assets.resolve, plugin, rest)
    if found then return own end
    rest = rest:match("/(.*)")
  end
  return problem.raise(('the picture "%s" is not in %s'):format(path, plugin.origin))
end

---@param mode Mode
---@param made Recipe
---@param given table?
---@return Scenery?
---@return table<string, string> files The packaged path of each picture that can be drawn.
---@return MediaFault[] faults Of the rest.
return function(mode, made, given)
  local _, source = level_files.parse(mode, made, given)
  local scenery, files, faults = source and source.scenery and source.scenery(), {}, {}
  local name = given and given.name or made.maze.file
  local paths = tables.set(tables.pluck(scenery and scenery.pictures or {}, "path"))
  for _, path in ipairs(tables.names(paths)) do
    local found, file = pcall(function()
      if not given then return level_files.beside(made.maze, path) end
      return among_own(mode.plugin, levels.beside(given.name, path))
    end)
    local asset = { use = "picture", path = found and file or path, file = name }
    local fault = not found and media.fault(asset, problem.from(file).message) or media.try(asset)
    faults[#faults + 1], files[path] = fault, not fault and file or nil
  end
  return scenery, files, faults
end
