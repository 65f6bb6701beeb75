-- A square maze whose thin walls are drawn in text, as in +--+, o---o or box drawing.

local letters = require("levels.letters")
local lines = require("levels.lines")
local native = require("native.maze")
local strokes = require("levels.strokes")
local tables = require("lib.tables")

---What is drawn between two cells. "on" leads only right or down, and "back" only left or up.
---@alias ThinSide "wall"|"open"|"on"|"back"

---@class ThinReader: ThinDrawing
---@field maze Maze
---@field place Placer
---@field spots table<Cell, LevelPlace> Where each cell's things are written.
---@field gaps Cell[] Those that are open to the outside.
local Reader = {}
Reader.__index = Reader

local NONE = {}

---@type table<string, ThinSide>, table<string, ThinSide>
local ACROSS, UPRIGHT = { v = "on", ["^"] = "back" }, { [">"] = "on", ["<"] = "back" }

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
---@param i integer Which corner, across.
---@param j integer And down.
---@param upright boolean
---@param outer Cell? On the border, the cell that has any letter which stands in the gap.
---@return ThinSide
function Reader:side(i, j, upright, outer)
  local x, y, arrows = self.xs[i], self.ys[j], upright and UPRIGHT or ACROSS
  local walls = upright and strokes.UPRIGHT or strokes.ACROSS
  local span = upright and self.ys[j + 1] - y or self.xs[i + 1] - x
  if span == 1 then
    return (upright and strokes.DOWN or strokes.RIGHT)[self:at(x, y)] and "wall" or "open"
  end

  local drawn, arrow = 0, nil
  for step = 1, span - 1 do
    local column, line = upright and x or x + step, upright and y + step or y
    local character = self:at(column, line)
    if walls[character] then
      drawn = drawn + 1
    elseif arrows[character] then
      arrow = arrows[character]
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

---@param cell Cell
---@return integer i Its first corner, across.
---@return integer j And down.
function Reader:corner(cell)
  local width = #self.xs - 1
  return (cell - 1) % width + 1, (cell - 1) // width + 1
end

---Places what is written inside a cell.
---@param cell Cell
function Reader:furnish(cell)
  local i, j = self:corner(cell)
  local last_x, last_y
  for y = self.ys[j] + 1, self.ys[j + 1] - 1 do
    for x = self.xs[i] + 1, self.xs[i + 1] - 1 do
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
---@param upright boolean Whether it is a row.
function Reader:cross(first, upright)
  local i, j = self:corner(first)
  local count, stride = #(upright and self.xs or self.ys) - 1, upright and 1 or #self.xs - 1
  local function side(n, outer)
    return self:side(upright and n or i, upright and j or n, upright, outer)
  end
  for n = 1, count - 1 do
    local cell = first + n * stride
    self:join(cell - stride, cell, side(n + 1))
  end

  local last, wrap = first + (count - 1) * stride, self.maze.wrap
  local near, far = side(1, first), side(count + 1, last)
  if wrap == "torus" or wrap and upright then
    if far ~= "wall" then self:join(last, first, near == "open" and far or near) end
  else
    if near ~= "wall" then table.insert(self.gaps, first) end
    if far ~= "wall" then table.insert(self.gaps, last) end
  end
end

---Refuses whatever is written beside the drawing, or on a corner.
function Reader:check_strays()
  local xs, ys = self.xs, self.ys
  local posts, edges = tables.set(xs), tables.set(ys)
  for y = ys[1], ys[#ys] do
    for x, character in ipairs(self.grid[y] or NONE) do
      if (x < xs[1] or x > xs[#xs]) and character:find("%S") then
        lines.refuse(self.lines[y], x, "this stands outside the walls; move it into a cell")
      elseif posts[x] and edges[y] and character ~= "o" and character:find("%w") then
        lines.refuse(self.lines[y], x, "this stands on a corner; move it into a cell")
      end
    end
  end
end

---Two gaps in the border of a maze with no ends are its ends. Any others lead nowhere.
---@param things table[]
---@return LevelSkip[]
function Reader:use_gaps(things)
  local gaps, kinds = self.gaps, tables.pluck(things, "kind")
  table.sort(gaps)
  if #gaps == 2 and not (tables.index(kinds, "start") or tables.index(kinds, "exit")) then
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
  local width, height = #self.xs - 1, #self.ys - 1
  self:check_strays()
  self.maze = native.new({ shape = "square", size = { width, height }, wrap = wrap })
  if self.maze.cells ~= width * height then
    lines.refuse(page.rows[1], 1, "this maze is too small to wrap")
  end
  local place, things = letters.placer(page, letters.borrow(page.rows, legend, true))
  self.place, self.spots, self.gaps = place, {}, {}

  for cell = 1, self.maze.cells do
    self:furnish(cell)
  end
  for first = 1, self.maze.cells, width do
    self:cross(first, true)
  end
  for first = 1, width do
    self:cross(first, false)
  end

  return {
    notation = "thin",
    maze = self.maze,
    things = things,
    title = page.title,
    skipped = self:use_gaps(things),
    place = function(cell)
      local i, j = self:corner(cell or 1)
      local line = self.lines[self.ys[j] + 1] or self.lines[self.ys[j]] or page.rows[1]
      return self.spots[cell] or lines.place(line, self.xs[i] + 1)
    end,
    describe = letters.describe,
  }
end
