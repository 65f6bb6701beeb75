-- The `maze` options of a mode: how they combine, and the size that they give each level.

local assets = require("plugins.assets")
local native = require("native.maze")
local options = require("plugins.options")
local problem = require("lib.problem")
local naming = require("lib.naming")
local registry = require("plugins.registry")
local schema = require("lib.schema")
local tables = require("lib.tables")

local layout = {}

---@class Layout
---@field shape MazeShape
---@field size integer[]
---@field algorithm string
---@field braid integer
---@field rooms integer?
---@field room_size integer?
---@field mask string?
---@field difficulty integer?
---@field wrap MazeWrap?
---@field growth integer
---@field level integer The level whose size `size` is.
---@field file string? The packaged path of a hand-made level.
---@field number integer? Which of that file's.
---@field plugin Plugin? Whose file that is.

---@type table<string, mw.Option>
layout.OPTIONS = {
  shape = { type = "choice", choices = native.shapes, label = "Maze shape" },
  size = { type = "size", min = 1, max = 1 << 20, label = "Maze size" },
  algorithm = { type = "text", label = "Maze style" },
  braid = { type = "integer", min = 0, max = 100, label = "Dead ends opened (%)" },
  rooms = { type = "integer", min = 0, max = 1000 },
  room_size = { type = "integer", min = 2, max = 100 },
  mask = { type = "text" },
  wrap = { type = "choice", choices = { "none", "cylinder", "torus" } },
  difficulty = { type = "integer", min = 1, max = 1000000 },
  growth = { type = "integer", min = 0, max = 100, label = "Growth each level" },
  file = { type = "text" },
  number = { type = "integer", min = 1, max = 1000000 },
}

layout.DEFAULTS = {
  shape = "square",
  size = { 12, 9 },
  algorithm = "backtracker",
  braid = 0,
  growth = 2,
  level = 1,
}

---Shapes whose size is a radius, and about how many cells they have for each radius squared.
local ROUND = { hex = 3.3, polar = 3.6 }

local WRAPPED_SIDES = { cylinder = 1, torus = 2 }

---The algorithms that can carve one shape alone.
local ONLY_ON = {
  ["binary-tree"] = "square",
  division = "square",
  eller = "square",
  sidewinder = "square",
  rings = "polar",
}

---Every algorithm's name: the engine's, then those of plugins.
---@return string[]
function layout.algorithms()
  return tables.join(native.algorithms, registry.names("generator"))
end

---@param name string
---@param plugin Plugin?
---@return string
local function find_algorithm(name, plugin)
  local names = layout.algorithms()
  return select(2, registry.lookup("generator", name, plugin))
    or naming.match(name, names, "algorithm")
    or schema.among(name, names, "there is no algorithm")
end

---Checks the options that a plugin, or with none the command line, gives.
---@param given table
---@param plugin Plugin?
---@return table
function layout.check(given, plugin)
  local values = options.check_all(layout.OPTIONS, given, "maze", plugin)
  values.algorithm = values.algorithm and find_algorithm(values.algorithm, plugin)
  if values.file then
    if not plugin then return problem.raise("to play a level file, use --level FILE") end
    values.file, values.plugin = assets.resolve(plugin, values.file), plugin
  end
  return values
end

---The size at which `shape` has about as many cells as `old`.
---@param old Layout
---@param shape MazeShape
---@return integer[]
local function same_area(old, shape)
  local size = old.size
  if (ROUND[shape] == nil) == (ROUND[old.shape] == nil) then return size end
  local cells = (ROUND[old.shape] or 1) * size[1] * (size[2] or size[1])
  return { math.max(1, math.floor(math.sqrt(cells / (ROUND[shape] or 1)) + 0.5)) }
end

---Lays `values` over `old`. What a new shape leaves unsaid is made to suit it.
---@param old Layout
---@param values table
---@return Layout
function layout.combine(old, values)
  local new = tables.merge(old, values)
  if not values.file and (values.shape or values.size or values.algorithm) then new.file = nil end
  if values.file then new.number = values.number end
  if new.shape ~= old.shape then
    new.size = values.size or same_area(old, new.shape)
    if not values.algorithm and ONLY_ON[old.algorithm] then
      new.algorithm = layout.DEFAULTS.algorithm
    end
    if not values.wrap and ROUND[new.shape] then new.wrap = nil end
  end
  if new.wrap == "none" then new.wrap = nil end
  return new
end

---The size of the maze at a difficulty.
---@param chosen Layout
---@param difficulty integer
---@return integer|integer[]
function layout.size(chosen, difficulty)
  local step = ROUND[chosen.shape] and (chosen.growth + 1) // 2 or chosen.growth
  local sides = {}
  for i, side in ipairs(chosen.size) do
    sides[i] = math.max(side + step * (difficulty - chosen.level), math.min(side, 2))
  end
  -- Joined edges must fit together at every size that growth leads to.
  for i = 1, ROUND[chosen.shape] and 0 or WRAPPED_SIDES[chosen.wrap] or 0 do
    local side = math.max(sides[i] or sides[1], 3)
    sides[2] = sides[2] or sides[1]
    sides[i] = chosen.shape == "triangle" and side + side % 2 or side
  end
  return sides[2] and sides or sides[1]
end

return layout
