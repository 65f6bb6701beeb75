-- What the editor paints itself: the grid, a verdict's marks, and a plain plan of a level that is
-- seen from too far away for its theme. All is in the maze's coordinates.

local data = require("native.data")
local gfx = require("native.gfx")

local plan = { GROUND = "#11152a" }

local FLOOR, WALL = "#cfc7b4", "#232842"
local DOTS = { "#d9820f", "#1d86c9", "#b13c9a", "#6b4fd8" }
local WAY, INK = "#5df0a0", "#10281c"

---@param maze Maze
---@param cells Cell[]
---@param wanted fun(cell: Cell): boolean
---@return number[][]
local function outlines_of(maze, cells, wanted)
  local outlines = {}
  for _, cell in ipairs(cells) do
    if wanted(cell) then outlines[#outlines + 1] = maze:outline(cell) end
  end
  return outlines
end

---@param maze Maze
---@param area mw.Area
---@param pixel number
function plan.ground(maze, area, pixel)
  local function is_floor(cell)
    return maze:is_floor(cell)
  end
  gfx.polygon(outlines_of(maze, area.cells, is_floor), FLOOR)
  if maze.shape ~= "tiles" then gfx.segments(area.walls, WALL, math.max(pixel, 0.16), "square") end
end

---Dots, with the start and the goals large enough to be found.
---@param maze Maze
---@param things mw.Thing[]
---@param goals table<string, true>
---@param pixel number
function plan.things(maze, things, goals, pixel)
  for _, thing in ipairs(things) do
    local x, y = maze:position(thing.cell)
    local radius = math.min(1.1, math.max(0.36, 4 * pixel))
    if thing.kind == "start" then
      gfx.circle(x, y, radius, "#12934a")
    elseif goals[thing.kind] then
      gfx.rect(x - radius, y - radius, 2 * radius, 2 * radius, "#d8322a")
    else
      gfx.circle(x, y, math.max(0.3, pixel), DOTS[data.hash(thing.kind) % #DOTS + 1])
    end
  end
end

---@param maze Maze
---@param cells Cell[]
---@param pixel number
function plan.grid(maze, cells, pixel)
  local outlines = {}
  for i, cell in ipairs(cells) do
    outlines[i] = maze:outline(cell)
  end
  -- One of the two shows, whether the floor is light or dark.
  gfx.polygon(outlines, "#ffffff24", 3 * pixel)
  gfx.polygon(outlines, "#00000048", pixel)
end

---Darkens the floor that a player can never get to.
---@param maze Maze
---@param cells Cell[]
---@param shut string A byte for each cell: "1" for those.
function plan.shade(maze, cells, shut)
  local function is_shut(cell)
    return shut:byte(cell) == 49 and maze:is_floor(cell)
  end
  gfx.polygon(outlines_of(maze, cells, is_shut), "#7a0f1878")
end

---The steps of a way that begin or end in these cells, with an arrowhead on some.
---@param maze Maze
---@param cells Cell[]
---@param steps table<Cell, Cell[]> Where the way goes on to from each.
---@param pixel number
function plan.way(maze, cells, steps, pixel)
  local lines = {}
  local function line(...)
    table.move({ ... }, 1, 4, #lines + 1, lines)
  end
  for _, cell in ipairs(cells) do
    for _, to in ipairs(steps[cell] or {}) do
      local x, y = maze:position(cell)
      local _, _, dx, dy, kind = maze:passage(cell, to)
      if kind then
        local share = kind == "side" and 1 or 0.5
        line(x, y, x + dx * share, y + dy * share)
        local length = math.sqrt(dx * dx + dy * dy) / 0.11
        x, y = x + dx * 0.42, y + dy * 0.42
        for side = -1, pixel < 0.05 and 1 or -2, 2 do
          line(x, y, x - (dx + side * dy) / length, y - (dy - side * dx) / length)
        end
      end
    end
  end
  local width = math.max(0.055, 1.5 * pixel)
  if pixel < 0.125 then gfx.segments(lines, INK, width + 2.5 * pixel) end
  gfx.segments(lines, pixel < 0.125 and WAY or "#e0301e", width)
end

return plan
