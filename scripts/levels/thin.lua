-- A square maze whose thin walls are drawn in text, as in +--+, o---o or box drawing.

local letters = require("levels.letters")
local lines = require("levels.lines")
local native = require("native.maze")
local strokes = require("levels.strokes")
local tables = require("lib.tables")

---What is drawn between two cells. "on" leads only right or down, and "back" only left or up.
---@alias ThinSide "wall"|"open"|"on"|"back"

---@class ThinReader: Drawing
---@field maze Maze
---@field place Placer
---@field spots table<Cell, LevelPlace> Where each cell's things are written.
---@field gaps Cell[] Those that are open to the outside.
local Reader = {}
Reader.__index = Reader

local NONE = {}
local ACROSS = { walls = strokes.ACROSS, v = "on", ["^"] = "back" }
local UPRIGHT = { walls = strokes.UPRIGHT, [">"] = "on", ["<"] = "back" }

---@param x integer
---@param y integer
---@return string
function Reader:at(x, y)
  return (self.grid[y] or NONE)[x] or " "
end

---@param cell Cell
---@param x integer
---@param y integer
function Reader:mark(cell, x, y)
  self.spots[cell] = self.spots[cell] or lines.place(self.lines[y], x)
  if self.place(self:at(x, y), cell, self.lines[y], x).wall then
    self.maze:set_floor(cell, false)
  end
end

---Reads the side that starts at a corner.
---@param x integer
---@param y integer
---@param upright boolean
---@param outer Cell? On the border, the cell that has any letter which stands in the gap.
---@return ThinSide
function Reader:side(x, y, upright, outer)
  local span, style = upright and self.down or self.across, upright and UPRIGHT or ACROSS
  if span == 1 then
    return (upright and strokes.DOWN or strokes.RIGHT)[self:at(x, y)] and "wall" or "open"
  end

  local drawn, arrow = 0, nil
  for step = 1, span - 1 do
    local column, line = upright and x or x + step, upright and y + step or y
    local character = self:at(column, line)
    if style.walls[character] then
      drawn = drawn + 1
    elseif style[character] then
      arrow = style[character]
    elseif character ~= " " and character ~= "." then
      if not outer then
        lines.refuse(self.lines[line], column, "this stands between two cells; move it into one")
      end
      self:mark(outer --[[@as Cell]], column, line)
      arrow = "open"
    end
  end
  if arrow or drawn == 0 then return arrow or "open" end
  if not upright and drawn < span - 1 then
    local inset = self:at(x + 1, y) == " " and self:at(x + span - 1, y) == " " and drawn == span - 3
    if not inset then
      lines.refuse(self.lines[y], x + 1, "this wall is only partly drawn; finish it, or rub it out")
    end
  end
  return "wall"
end

---Places what is written inside the cell that starts at a corner.
---@param cell Cell
---@param left integer
---@param top integer
function Reader:furnish(cell, left, top)
  local last_x, last_y
  for y = top + 1, top + self.down - 1 do
    for x = left + 1, left + self.across - 1 do
      local character = self:at(x, y)
      if character ~= " " and character ~= "." then
        if last_x and (last_y ~= y or last_x ~= x - 1) and character ~= "#" then
          lines.refuse(self.lines[y], x, "two marks stand apart in one cell; draw every corner")
        end
        last_x, last_y = x, y
        self:mark(cell, x, y)
      end
    end
  end
end

---@param a Cell
---@param b Cell Right of it, or below.
---@param side ThinSide
function Reader:join(a, b, side)
  local maze = self.maze
  if side == "wall" or not (maze:is_floor(a) and maze:is_floor(b)) then return end
  if side == "back" then
    a, b = b, a
  end
  maze:link(a, b, side ~= "open" and { one_way = true } or nil)
end

---Reads the sides that cross one row of cells, or one column.
---@param first Cell
---@param x integer Of that cell's corner.
---@param y integer
---@param upright boolean Whether it is a row.
function Reader:cross(first, x, y, upright)
  local count, stride = upright and self.width or self.height, upright and 1 or self.width
  local dx, dy = upright and self.across or 0, upright and 0 or self.down
  for i = 1, count - 1 do
    local cell = first + i * stride
    self:join(cell - stride, cell, self:side(x + i * dx, y + i * dy, upright))
  end

  local last, wrap = first + (count - 1) * stride, self.maze.wrap
  local near = self:side(x, y, upright, first)
  local far = self:side(x + count * dx, y + count * dy, upright, last)
  if wrap == "torus" or wrap and upright then
    if far ~= "wall" then self:join(last, first, near == "open" and far or near) end
  else
    if near ~= "wall" then table.insert(self.gaps, first) end
    if far ~= "wall" then table.insert(self.gaps, last) end
  end
end

---Refuses whatever is written beside the drawing.
function Reader:check_margins()
  local right = self.left + self.width * self.across
  for y = self.top, self.top + self.height * self.down do
    for x, character in ipairs(self.grid[y] or NONE) do
      if character ~= " " and character ~= "\t" and (x < self.left or x > right) then
        lines.refuse(self.lines[y], x, "this stands outside the walls; move it into a cell")
      end
    end
  end
end

---Two gaps in the border of a maze with no ends are its ends. Any others lead nowhere.
---@param things table[]
---@return LevelSkip[]
function Reader:use_gaps(things)
  local gaps, kinds = self.gaps, tables.set(tables.pluck(things, "kind"))
  table.sort(gaps)
  if #gaps == 2 and not (kinds.start or kinds.exit) then
    tables.append(things, { { kind = "start", cell = gaps[1] }, { kind = "exit", cell = gaps[2] } })
    return {}
  end
  for _, cell in ipairs(gaps) do
    if not self.spots[cell] then
      local message = "the outer wall has a gap, which leads nowhere unless the maze wraps"
      return { { cell = cell, message = message, harmless = true } }
    end
  end
  return {}
end

---@param page Page
---@param legend Legend
---@param wrap MazeWrap?
---@return LevelDraft
return function(page, legend, wrap)
  local self = setmetatable(strokes.survey(page.rows), Reader) --[[@as ThinReader]]
  local width, across, down = self.width, self.across, self.down
  self:check_margins()
  self.maze = native.new({ shape = "square", size = { width, self.height }, wrap = wrap })
  if self.maze.cells ~= width * self.height then
    lines.refuse(page.rows[1], 1, "this maze is too small to wrap")
  end
  local place, things = letters.placer(page, letters.borrow(page.rows, legend, true))
  self.place, self.spots, self.gaps = place, {}, {}

  local function corner(cell)
    return self.left + (cell - 1) % width * across, self.top + (cell - 1) // width * down
  end
  for cell = 1, self.maze.cells do
    self:furnish(cell, corner(cell))
  end
  for first = 1, self.maze.cells, width do
    self:cross(first, self.left, select(2, corner(first)), true)
  end
  for first = 1, width do
    self:cross(first, corner(first), self.top, false)
  end

  return {
    notation = "thin",
    maze = self.maze,
    things = things,
    title = page.title,
    skipped = self:use_gaps(things),
    place = function(cell)
      local x, y = corner(cell or 1)
      return self.spots[cell]
        or lines.place(self.lines[y + 1] or self.lines[y] or page.rows[1], x + 1)
    end,
    describe = letters.describe,
  }
end
