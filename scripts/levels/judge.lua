-- Says what keeps a level from being played, as far as its walls and things can show.

local level = require("levels.level")
local tables = require("lib.tables")

---@class LevelFinding
---@field id "buried"|"missing"|"cut_off"|"shut_in" For whoever words it differently.
---@field kind string Of the thing or the goal that it is about.
---@field message string
---@field cells Cell[] To mark. There are none for what is missing.

---@class LevelDemands
---@field goals? table<string, string> Kinds that it must have, each with its full name.
---@field startless? boolean It is a room that is entered from another.
---@field warped? boolean Rules may make ways of their own, so the walls prove nothing.

local judge = {}

---@param things table[]
---@param kind string
---@param alias string?
---@return Cell[]
local function cells_of(things, kind, alias)
  local cells = {}
  for _, thing in ipairs(things) do
    if thing.kind == kind or thing.kind == alias then cells[#cells + 1] = thing.cell end
  end
  return cells
end

---The wrap that would make a tunnel from what has been reached to what has not, if any would.
---@param maze Maze
---@param steps integer[]
---@return MazeWrap?
local function wrap_wanted(maze, steps)
  if maze.shape ~= "tiles" then return nil end
  local width = maze.size[1]
  local function joins(a, b)
    return maze:is_floor(a) and maze:is_floor(b) and (steps[a] < 0) ~= (steps[b] < 0)
  end
  for first = 1, maze.cells, width do
    if joins(first, first + width - 1) then return "cylinder" end
  end
  for top = 1, width do
    if joins(top, top + maze.cells - width) then return "torus" end
  end
  return nil
end

local OUT_OF_REACH = {
  cut_off = "this %s is unreachable from the start; open a way to it",
  shut_in = "every %s is unreachable from this start; open a way out",
}

---@param maze Maze
---@param id "cut_off"|"shut_in"
---@param goal string
---@param from Cell[]
---@param to Cell[]
---@return LevelFinding?
local function out_of_reach(maze, id, goal, from, to)
  local steps, cells = maze:distances(from, { backward = id == "shut_in" }), {}
  for _, cell in ipairs(to) do
    if steps[cell] < 0 then cells[#cells + 1] = cell end
  end
  if not cells[1] then return nil end
  local message, wrap = OUT_OF_REACH[id]:format(goal), wrap_wanted(maze, steps)
  local hint = wrap and (', or make a tunnel of its edges with maze.wrap = "%s"'):format(wrap)
  return { id = id, kind = goal, message = message .. (hint or ""), cells = cells }
end

---@param kind string
---@return LevelFinding
local function missing(kind)
  return { id = "missing", kind = kind, message = "the level has no " .. kind, cells = {} }
end

---Everything that is wrong, the most basic first. Nothing is, with a bare level.
---@param judged Level
---@param demands LevelDemands
---@return LevelFinding[]
function judge.findings(judged, demands)
  if judged.bare then return {} end
  local maze, findings, standing = level.maze(judged), {}, {}
  for _, thing in ipairs(judged.things) do
    if maze:is_floor(thing.cell) then
      standing[#standing + 1] = thing
    else
      local message = ("this %s is inside a wall; move it"):format(thing.kind)
      findings[#findings + 1] =
        { id = "buried", kind = thing.kind, message = message, cells = { thing.cell } }
    end
  end

  local starts, goals = cells_of(standing, "start"), demands.goals or {}
  if not starts[1] and not demands.startless then findings[#findings + 1] = missing("start") end
  for _, goal in ipairs(tables.names(goals)) do
    local cells = cells_of(standing, goal, goals[goal])
    if not cells[1] then
      findings[#findings + 1] = missing(goal)
    elseif starts[1] and not demands.warped then
      findings[#findings + 1] = out_of_reach(maze, "cut_off", goal, starts, cells)
      findings[#findings + 1] = out_of_reach(maze, "shut_in", goal, cells, starts)
    end
  end
  return findings
end

return judge
