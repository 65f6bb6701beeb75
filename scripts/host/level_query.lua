-- A level file and the cells that a command line names in it, for `maze --level` and `path`.

local LEGEND = require("levels.legend")
local Level = require("levels.level")
local levels = require("levels")
local problem = require("lib.problem")
local request = require("host.request")
local system = require("native.system")

local query = {}

---Reads a level that need not be finished, and lists what was skipped.
---@param path string
---@param wrap MazeWrap?
---@param number integer? Which of the file's levels.
---@return Playable
function query.load(path, wrap, number)
  local file = request.read_level(path, number)
  local read = levels.read(file.text, file.name, LEGEND, {
    number = file.number,
    wrap = wrap ~= "none" and wrap or nil,
    read = function(name)
      return file.files[name]
    end,
  })
  for _, skip in ipairs(read.skipped) do
    local found = levels.explain(skip, path)
    system.log(("%s: skipped: %s\n"):format(problem.place(found), found.message))
  end
  local level = Level.playable(read)
  if select(2, level.maze:components()) == 0 then problem.raise(path .. " has no floor") end
  return level
end

---The floor cells in a list such as "3,17".
---@param level Playable
---@param option string
---@param written string|integer
---@return Cell[]
function query.cells(level, option, written)
  local cells = {}
  for word in (written .. ","):gmatch("([^,]*),") do
    local cell = math.tointeger(tonumber(word))
    if not cell or cell < 1 or cell > level.maze.cells or not level.maze:is_floor(cell) then
      local message = '--%s takes floor cells, numbered from 1 to %d, not "%s"'
      problem.raise(message:format(option, level.maze.cells, word), problem.WRONG_USAGE)
    end
    cells[#cells + 1] = cell
  end
  return cells
end

---@param level Playable
---@param kind string
---@return Cell[]?
local function cells_of(level, kind)
  local cells = {}
  for _, thing in ipairs(level.things or {}) do
    if thing.kind == kind and level.maze:is_floor(thing.cell) then
      cells[#cells + 1] = thing.cell
    end
  end
  return cells[1] and cells
end

---The ends that were asked for, or else the level's starts and exits, or else the farthest cells.
---@param level Playable
---@param options table
---@return Cell[] from
---@return Cell[] to
function query.ends(level, options)
  local from = options.from and query.cells(level, "from", options.from) or cells_of(level, "start")
  local to = options.to and query.cells(level, "to", options.to) or cells_of(level, "exit")
  from = from
    or { to and level.maze:farthest(to, { backward = true }) or (level.maze:farthest_pair()) }
  return from, to or { (level.maze:farthest(from)) }
end

return query
