-- Draws a level in each notation of text, as well as that can. What is lost is not its concern.

local letters = require("levels.letters")
local level = require("levels.level")
local sokoban = require("levels.sokoban")
local tables = require("lib.tables")

local drawn = {}

local ARROWS = { left = "<", right = ">", up = "^", down = "v" }

---@param things table[]
---@param ... string Fields that do not count.
---@return string
local function key_of(things, ...)
  local plain = {}
  for i, thing in ipairs(things) do
    plain[i] = tables.merge(thing)
    for _, field in ipairs({ "cell", ... }) do
      plain[i][field] = nil
    end
  end
  return level.key(plain)
end

---Gives a function that finds the characters for a cell's things, at most `room` of them.
---@param legend Legend
---@param room integer
---@return fun(things: table[]): string[], table<integer, table> speakers
local function speller(legend, room)
  local exact, by_kind = {}, {}
  for _, character in ipairs(tables.names(legend)) do
    local entry = legend[character]
    if entry[1] and not character:find("[#%s]") then
      exact[key_of(entry)] = exact[key_of(entry)] or character
      local kind = not entry[2] and entry[1].kind
      if kind then by_kind[kind] = by_kind[kind] or character end
    end
  end
  local function whole(things)
    return exact[key_of(things)] or exact[key_of(things, "text")]
  end

  return function(things)
    local one, characters, speakers = whole(things), {}, {}
    for _, thing in ipairs(things) do
      local character = one or whole({ thing }) or by_kind[thing.kind]
      if character and not characters[one and 1 or room] then
        characters[#characters + 1] = character
      end
      if character == characters[#characters] and thing.text then speakers[#characters] = thing end
    end
    return characters, speakers
  end
end

---What to write in the cells that hold anything, and the lines of their words.
---@param of Level
---@param maze Maze
---@param legend Legend
---@param room integer How many characters a cell takes.
---@param arrows boolean Whether one-way passages are marked in cells.
---@return table<Cell, string>
---@return string[]
local function spell(of, maze, legend, room, arrows)
  local held, spelt, words, characters_of = level.by_cell(of), {}, {}, speller(legend, room)
  for _, ends in ipairs(arrows and maze:one_ways() or {}) do
    local cell, arrow = ends[1], maze:direction(ends[1], ends[2])
    if held[cell] then
      table.insert(held[cell], { arrow = arrow })
    elseif ARROWS[arrow] and not letters.look_up(legend, ARROWS[arrow]) then
      spelt[cell] = ARROWS[arrow]
    end
  end

  for i, thing in ipairs(of.things) do
    local cell = thing.cell
    if cell ~= (of.things[i - 1] or {}).cell and maze:is_floor(cell) then
      local characters, speakers = characters_of(held[cell])
      spelt[cell] = characters[1] and table.concat(characters)
      for at, character in ipairs(characters) do
        local said, entry = (speakers[at] or {}).text, legend[character]
        if type(said) == "string" and said ~= entry[#entry].text and said:find("^%C+$") then
          words[#words + 1] = said:find("%S") and character .. ": " .. said or nil
        end
      end
    end
  end

  local digits = ("123456789"):gsub("%d", function(digit)
    return legend[digit] and "" or digit
  end)
  for i, portal in ipairs(maze:portals()) do
    local from, to, digit = spelt[portal.from] or "", spelt[portal.to] or "", digits:sub(i, i)
    if digit ~= "" and utf8.len(from) < room and utf8.len(to) < room then
      spelt[portal.from], spelt[portal.to] = from .. digit, to .. digit
    end
  end
  return spelt, words
end

---@param maze Maze
---@param tile fun(cell: Cell): string
---@return string[]
local function rows_of(maze, tile)
  local rows, width = {}, maze.size[1]
  for first = 1, maze.cells, width do
    local row = {}
    for x = 1, width do
      row[x] = tile(first + x - 1)
    end
    rows[#rows + 1] = table.concat(row)
  end
  return rows
end

---@param rows string[]
---@param words string[]
---@return string
local function block(rows, words)
  local under = words[1] and "\n" .. table.concat(words, "\n") .. "\n" or ""
  return table.concat(rows, "\n") .. "\n" .. under
end

---@param legend Legend
---@return string
local function floor_of(legend)
  if not legend["."] then return "." end
  for _, character in ipairs(tables.names(legend)) do
    if not next(legend[character]) then return character end
  end
  return " "
end

---@param of Level
---@param legend Legend
---@return string
function drawn.text(of, legend)
  local maze, floor = level.maze(of), floor_of(legend)
  local spelt, words = spell(of, maze, legend, 1, true)
  local rows = rows_of(maze, function(cell)
    return spelt[cell] or maze:is_floor(cell) and floor or "#"
  end)
  return block(rows, words)
end

---Whether a cell has floor beside it, or at a corner.
---@param maze Maze
---@param x integer
---@param y integer
---@return boolean
local function touches_floor(maze, x, y)
  local width, height = maze.size[1], maze.size[2]
  for row = math.max(y - 1, 1), math.min(y + 1, height) do
    for column = math.max(x - 1, 1), math.min(x + 1, width) do
      if maze:is_floor((row - 1) * width + column) then return true end
    end
  end
  return false
end

---Rubs out the rock round the walls, as is the custom, unless the level would then be smaller.
---@param maze Maze
---@param rows string[]
---@return string[]
local function outlined(maze, rows)
  local made, leftmost, rightmost = {}, math.maxinteger, 0
  for y, row in ipairs(rows) do
    local first, last = 1, #row
    while first <= last and not touches_floor(maze, first, y) do
      first = first + 1
    end
    if first > last then return rows end
    while not touches_floor(maze, last, y) do
      last = last - 1
    end
    made[y] = (" "):rep(first - 1) .. row:sub(first, last)
    leftmost, rightmost = math.min(leftmost, first), math.max(rightmost, last)
  end
  return leftmost == 1 and rightmost == maze.size[1] and made or rows
end

---@param of Level
---@param legend Legend
---@return string
function drawn.sokoban(of, legend)
  local maze, held = level.maze(of), level.by_cell(of)
  local characters_of = speller(sokoban.legend(legend), 1)
  local rows = rows_of(maze, function(cell)
    if not maze:is_floor(cell) then return "#" end
    return held[cell] and characters_of(held[cell])[1] or " "
  end)
  return block(outlined(maze, rows), {})
end

---@param of Level
---@param legend Legend
---@return string
function drawn.thin(of, legend)
  local maze, rows, width, height = level.maze(of), {}, of.size[1], of.size[2]
  local spelt, words = spell(of, maze, legend, 3, false)
  ---@param signs string[] For a wall, a way on, a way back, and both.
  local function side(a, b, seam, signs)
    local function leads(from, to)
      return select(5, maze:passage(from, to)) == (seam and "seam" or "side")
    end
    return signs[1 + (leads(a, b) and 1 or 0) + (leads(b, a) and 2 or 0)]
  end
  local function cell(x, y)
    return (y - 1) % height * width + (x - 1) % width + 1
  end

  for y = 1, height + 1 do
    local edge, row = { "+" }, {}
    for x = 1, width do
      local signs = { "---+", " v +", " ^ +", "   +" }
      edge[x + 1] = side(cell(x, y - 1), cell(x, y), y == 1 or y > height, signs)
    end
    for x = 1, y <= height and width + 1 or 0 do
      local inside = spelt[cell(x, y)] or maze:is_floor(cell(x, y)) and "" or "###"
      local length = utf8.len(inside)
      inside = length == 3 and inside or " " .. inside .. (" "):rep(2 - length)
      local signs = { "|", ">", "<", " " }
      row[x] = side(cell(x - 1, y), cell(x, y), x == 1 or x > width, signs)
        .. (x <= width and inside or "")
    end
    rows[#rows + 1] = table.concat(edge)
    -- A corridor that goes all the way round would be a blank line.
    rows[#rows + 1] = row[1] and (table.concat(row):match("^.*%S") or "  .")
  end
  return block(rows, words)
end

return drawn
