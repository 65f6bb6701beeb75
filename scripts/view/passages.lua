-- The passages that walls alone do not show: one-way passages, open seams and portals.

local directions = require("lib.directions")
local signs = require("view.signs")
local tables = require("lib.tables")

local COLOURS = { "#6cd7ff", "#ffa64d", "#9be86f", "#ff8fd8", "#f5e45c", "#b9a0ff", "#ff8577" }
local NONE = {}

---@class Passages
---@field private any boolean
---@field private maze Maze
---@field private stamp? integer
---@field private noted table<string, Cell[]> the ends of each one-way passage and portal
---@field private mouths table<Cell, mw.Passage[]>
---@field private known table<Cell, mw.Passage[]> of the cells that have been asked about
---@field private echoes table<mw.Passage, true> those that their other cell lists too
local Passages = {}
Passages.__index = Passages

---@param maze Maze
---@return Passages
function Passages.new(maze)
  return setmetatable({ maze = maze, noted = {}, mouths = {} }, Passages)
end

---Notes one end of a portal. It stands against the side by which it is entered.
---@private
---@param portal MazePortal
---@param pair integer
---@param cell Cell
function Passages:add_mouth(portal, pair, cell)
  local maze, arrival = self.maze, portal.one_way and cell == portal.to
  local x, y = maze:position(cell)
  local dx, dy =
    table.unpack(directions.VECTORS[cell == portal.to and portal.back or portal.direction])
  local out = (maze.shape == "triangle" and 0.15 or 0.27) * (arrival and -1 or 1)
  self.mouths[cell] = self.mouths[cell] or {}
  table.insert(self.mouths[cell], {
    kind = arrival and "arrival" or "portal",
    cell = cell,
    other = portal.from + portal.to - cell,
    x = x + dx * out,
    y = y + dy * out,
    dx = dx,
    dy = dy,
    label = tostring(pair), -- a letter would pass for a token
    colour = COLOURS[(pair - 1) % #COLOURS + 1],
  })
end

---Has the terrain painted again at the ends of each of `these` that is not among `those`.
---@param these table<string, Cell[]>
---@param those table<string, Cell[]>
---@param terrain Terrain
local function compare(these, those, terrain)
  for key, ends in next, these do
    if not those[key] then
      terrain:redraw(ends[1])
      terrain:redraw(ends[2])
    end
  end
end

---Keeps up with the maze. The terrain watches only walls, and a theme may paint by `links`.
---@param terrain Terrain
function Passages:update(terrain)
  local maze, stamp = self.maze, self.maze.stamp
  if stamp == self.stamp then return end
  local noted = {}
  self.stamp, self.mouths, self.known, self.echoes = stamp, {}, {}, {}
  for _, ends in ipairs(maze:one_ways()) do
    noted[ends[1] .. ">" .. ends[2]] = ends
  end
  for pair, portal in ipairs(maze:portals()) do
    noted[("%d %d %s"):format(portal.from, portal.to, portal.one_way)] = { portal.from, portal.to }
    self:add_mouth(portal, pair, portal.from)
    self:add_mouth(portal, pair, portal.to)
  end
  compare(noted, self.noted, terrain)
  compare(self.noted, noted, terrain)
  self.noted, self.any = noted, maze.wrap ~= nil or next(noted) ~= nil
end

---Where the way from a cell to its neighbour leaves the cell, and its heading there. Round a ring
---that is not half way between their centres.
---@param maze Maze
---@param cell Cell
---@param other Cell
---@return number x, number y, number dx, number dy
local function threshold(maze, cell, other)
  local x, y = maze:position(cell)
  local dx, dy = maze:offset(cell, other)
  if maze.shape == "polar" then
    local outer_x, outer_y = maze:position(math.max(cell, other))
    local far, near = math.sqrt(outer_x ^ 2 + outer_y ^ 2), math.sqrt(x * x + y * y)
    local rise = math.sqrt((x + dx) ^ 2 + (y + dy) ^ 2) - near
    if math.abs(rise) > 0.5 then
      dx, dy = outer_x / far, outer_y / far
      local sign = rise > 0 and 1 or -1
      return outer_x - dx / 2, outer_y - dy / 2, sign * dx, sign * dy
    end
  end
  local length = math.sqrt(dx * dx + dy * dy)
  return x + dx / 2, y + dy / 2, dx / length, dy / length
end

---@private
---@param cell Cell
---@return mw.Passage[]
function Passages:at(cell)
  if self.known[cell] then return self.known[cell] end
  local maze, found = self.maze, tables.append({}, self.mouths[cell])
  for _, other in ipairs(maze:neighbours(cell)) do
    local out, back = select(5, maze:passage(cell, other)), select(5, maze:passage(other, cell))
    local kind = out or back
    if kind == "seam" or (kind == "side" and out ~= back) then
      local passage = { kind = out == back and "seam" or "one_way", cell = cell, other = other }
      local x, y, dx, dy = threshold(maze, cell, other)
      passage.x, passage.y, passage.dx, passage.dy = x, y, out and dx or -dx, out and dy or -dy
      found[#found + 1], self.echoes[passage] = passage, kind == "side" and not out or nil
    end
  end
  self.known[cell] = found[1] and found or NONE
  return found
end

---Those on screen that the fog lets through. Where the board goes on, a seam needs no sign.
---@param board Board
---@return mw.Passage[]
function Passages:shown(board)
  local shown = {}
  for _, cell in ipairs(self.any and board:cells() or NONE) do
    for _, each in ipairs(self:at(cell)) do
      local needless = self.echoes[each] and board:shows(each.other)
        or each.kind == "seam" and board.laps:beyond(each.x + each.dx, each.y + each.dy) <= 0
      if not needless and board:shows(cell) then shown[#shown + 1] = each end
    end
  end
  return shown
end

---Which way to press, for each player who stands by a portal and may be hiding it.
---@param players DrawnActor[]
---@return mw.Passage[]
function Passages:prompts(players)
  local prompts = {}
  for _, actor in ipairs(players) do
    for _, mouth in ipairs(not actor.player.motion and self.mouths[actor.player.cell] or NONE) do
      if mouth.kind == "portal" then
        prompts[#prompts + 1] = tables.merge(mouth, { kind = "prompt" })
      end
    end
  end
  return prompts
end

---The far end of the portal whose mouth is at a point of a cell.
---@param cell Cell
---@param x number
---@param y number
---@return Cell?
function Passages:through(cell, x, y)
  for _, mouth in ipairs(self.mouths[cell] or NONE) do
    local within = (x - mouth.x) ^ 2 + (y - mouth.y) ^ 2 < signs.MOUTH ^ 2
    if within and mouth.kind == "portal" then return mouth.other end
  end
  return nil
end

---The point at which a seam or a portal to `other` leaves a cell.
---@private
---@param cell Cell
---@param other Cell
---@return number[]
function Passages:door(cell, other)
  for _, passage in ipairs(self:at(cell)) do
    if passage.other == other then return { passage.x, passage.y } end
  end
  return {}
end

---A route as lines along its corridors. One ends and the next begins at each seam and portal, and
---wherever there is no way on.
---@param cells Cell[]
---@return number[][]
function Passages:strands(cells)
  local maze, strands, first, line = self.maze, {}, 1, {}
  for i, cell in ipairs(cells) do
    local onward = cells[i + 1]
    local kind = onward and select(5, maze:passage(cell, onward))
    if kind ~= "side" then
      tables.append(line, maze:centre_line(table.move(cells, first, i, 1, {})))
      if kind then tables.append(line, self:door(cell, onward)) end
      if line[3] then strands[#strands + 1] = line end
      first, line = i + 1, kind and self:door(onward, cell) or {}
    end
  end
  return strands
end

return Passages
