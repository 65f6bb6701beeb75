-- Steers a free mover along a path of cells with the eight directions that a keyboard has, and
-- without touching a wall. It serves both the bot and an input that names a cell.

local directions = require("lib.directions")

local pilot = {}

---The longest move in one piece that it can still steer.
pilot.LONGEST_STRIDE = 0.2

local LOOKAHEAD = 0.45
local GOOD_ENOUGH = 0.88 -- the cosine down to which it keeps its heading, so as not to zigzag

---What it asks of a direction, and what it then settles for: room from the walls, and the least
---cosine to the way it wants.
local STANDARDS = { { margin = 0.06, cosine = 0.6 }, { margin = 0.001, cosine = 0 } }

---The line to follow out of one cell of a path: into the next, or to the middle of the last.
---@param maze Maze
---@param path Cell[]
---@param index integer
---@return number[] line As x, y, x, y...
local function course(maze, path, index)
  if not path[index + 1] then return { maze:position(path[index]) } end
  return maze:centre_line({ path[index], path[index + 1] })
end

---The point of a line that lies a little beyond the one nearest to (x, y).
---@param line number[]
---@param x number
---@param y number
---@return number x
---@return number y
local function point_ahead(line, x, y)
  local nearest, least, left = #line, math.huge, 0
  for i = 1, #line - 3, 2 do
    local px, py = x - line[i], y - line[i + 1]
    local dx, dy = line[i + 2] - line[i], line[i + 3] - line[i + 1]
    local length = math.sqrt(dx * dx + dy * dy) + 1e-12
    local along = (px * dx + py * dy) / length
    along = along < 0 and 0 or along > length and length or along
    px, py = px - dx * along / length, py - dy * along / length
    if px * px + py * py < least then
      nearest, least, left = i, px * px + py * py, along + LOOKAHEAD
    end
  end
  for i = nearest, #line - 3, 2 do
    local dx, dy = line[i + 2] - line[i], line[i + 3] - line[i + 1]
    local length = math.sqrt(dx * dx + dy * dy)
    if left < length then return line[i] + dx * left / length, line[i + 1] + dy * left / length end
    left = left - length
  end
  return line[#line - 1], line[#line]
end

---The direction that best follows a path and is clear of walls for `length`; nil at its end.
---@param maze Maze
---@param player mw.Player
---@param path Cell[]
---@param index integer Where the player is on it.
---@param length number
---@return Direction?
function pilot.heading(maze, player, path, index, length)
  if path[index + 1] then
    local direction, _, _, _, kind = maze:passage(path[index], path[index + 1])
    if kind == "portal" then return direction end
  end
  local x, y = player.x, player.y
  local aim_x, aim_y = point_ahead(course(maze, path, index), x, y)
  local dx, dy = aim_x - x, aim_y - y
  local distance = math.sqrt(dx * dx + dy * dy)
  if distance < length then return nil end

  local function suits(name, standard, cosine)
    local vector, radius = directions.VECTORS[name], player.radius + standard.margin
    local own = (vector[1] * dx + vector[2] * dy) / distance
    return own > cosine
      and not maze:sweep(x, y, vector[1] * length, vector[2] * length, radius)
      and own
  end

  if suits(player.facing, STANDARDS[1], GOOD_ENOUGH) then return player.facing end
  for _, standard in ipairs(STANDARDS) do
    local best, most = nil, standard.cosine
    for _, name in ipairs(directions.NAMES) do
      local cosine = suits(name, standard, most)
      if cosine then
        best, most = name, cosine
      end
    end
    if best then return best end
  end
  return nil
end

return pilot
