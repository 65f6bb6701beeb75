-- A map typed as text, a character a tile.

local cells = require("levels.cells")
local letters = require("levels.letters")
local lines = require("levels.lines")
local native = require("native.maze")
local problem = require("lib.problem")
local tables = require("lib.tables")

local WALL, FLOOR, TRAILING = "#", ".", "~"

local text = {}

---How many spaces or tabs stand before every row.
---@param rows TextLine[]
---@return integer
local function common_indent(rows)
  local indent = rows[1].text:match("^%s*")
  for _, row in ipairs(rows) do
    while row.text:sub(1, #indent) ~= indent do
      indent = indent:sub(1, math.min(#indent - 1, #row.text))
    end
  end
  return #indent
end

---If the rows are equally long with their trailing spaces, those were typed on purpose; and so was
---a line of as many spaces, in a map that has floor at its edge.
---@param rows TextLine[]
---@param indent integer
---@return TextLine[]? rows With any such lines.
local function squared(rows, indent)
  local length, open, flush = lines.width(rows[1]) + rows[1].pad, false, false
  for _, row in ipairs(rows) do
    if lines.width(row) + row.pad ~= length then return nil end
    open = open or row.text:find("^[^#]", indent + 1) ~= nil or row.text:sub(-1) ~= WALL
    flush = flush or row.pad == 0
  end
  local whole = {}
  for i, row in ipairs(rows) do
    for _, blank in ipairs(i > 1 and open and flush and row.blanks or {}) do
      if blank.pad == length then whole[#whole + 1] = blank end
    end
    whole[#whole + 1] = row
  end
  return whole
end

---Makes wall of the `blank` tiles that are joined to one of `margin`, and to no plain floor.
---@param tiles string
---@param blank string
---@param margin Cell[]
---@param make fun(tiles: string): Maze
---@return string tiles
local function fill_outside(tiles, blank, margin, make)
  if not margin[1] then return tiles end
  local regions, outside = make(tiles):components(), {}
  for _, cell in ipairs(margin) do
    outside[regions[cell]] = true
  end
  for cell in tiles:gmatch("()%.") do
    outside[regions[cell]] = nil
  end
  return (
    tiles:gsub("()" .. blank, function(cell)
      return outside[regions[cell]] and WALL or " "
    end)
  )
end

---Builds the maze. Spaces that only pad an uneven outline, joined to nothing else, are not floor.
---@param width integer
---@param tiles string A wall, a floor, a space or a trailing space for each cell.
---@param wrap MazeWrap?
---@return Maze
local function build(width, tiles, wrap)
  local function make(from)
    return native.tiles(width, #from // width, (from:gsub("[ ~]", FLOOR)), nil, wrap)
  end
  -- With nothing but walls and spaces, there is no telling the inside from the outside.
  if not tiles:find(FLOOR, 1, true) then return make(tiles) end

  local trailing, margin = {}, {}
  for cell in tiles:gmatch("()" .. TRAILING) do
    trailing[#trailing + 1] = cell
  end
  tiles = fill_outside(tiles, TRAILING, trailing, make)
  for cell = 1, #tiles, width do
    if tiles:sub(cell, cell) == " " then margin[#margin + 1] = cell end
  end
  for x = 1, width do
    for _, cell in ipairs({ x, #tiles - width + x }) do
      if tiles:sub(cell, cell) == " " then margin[#margin + 1] = cell end
    end
  end
  return make(fill_outside(tiles, " ", margin, make))
end

---@param page Page
---@param legend Legend
---@param wrap MazeWrap?
---@return LevelDraft
function text.draw(page, legend, wrap)
  local indent, width = common_indent(page.rows), 0
  local square = squared(page.rows, indent)
  local rows = square or page.rows
  for _, row in ipairs(rows) do
    width = math.max(width, lines.width(row) - indent)
  end
  if width * #rows > native.max_cells then
    local message = "the level is %d by %d tiles, and the limit is %d in all"
    problem.raise(message:format(width, #rows, native.max_cells))
  end

  -- Most tiles are bare wall or floor, so only the others are visited.
  local marked = ("()([^%s%s%s][\128-\191]*)"):format(
    WALL,
    legend[FLOOR] and "" or FLOOR,
    legend[" "] and "" or " "
  )
  local tiles, place, things = {}, letters.placer(page, legend)
  for y, row in ipairs(rows) do
    cells.check(row)
    local extra_bytes = 0
    local line = row.text:sub(indent + 1):gsub(marked, function(at, character)
      local x = at - extra_bytes
      extra_bytes = extra_bytes + #character - 1
      return place(character, (y - 1) * width + x, row, indent + x).wall and WALL or FLOOR
    end)
    -- Editors trim trailing spaces, which may have been the far end of a tunnel.
    local filler = wrap and line:find("^[^#]") and " " or square and TRAILING or WALL
    tiles[y] = line .. filler:rep(width - #line)
  end

  return {
    notation = "text",
    maze = build(width, table.concat(tiles), wrap),
    things = things,
    title = page.title,
    place = function(cell)
      local before = (cell or 1) - 1
      return lines.place(rows[before // width + 1], indent + before % width + 1)
    end,
    describe = letters.describe,
  }
end

---Like `draw`, for a map that may have spaced cells or other people's letters.
---@param page Page
---@param legend Legend
---@param wrap MazeWrap?
---@param exit_wanted boolean
---@return LevelDraft
function text.read(page, legend, wrap, exit_wanted)
  local rows = cells.of_spaced(page.rows, common_indent(page.rows)) or page.rows
  legend = letters.borrow(rows, letters.borrow_floor(rows, legend), exit_wanted)
  return text.draw(tables.merge(page, { rows = rows }), legend, wrap)
end

return text
