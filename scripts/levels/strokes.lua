-- Finds thin walls that are drawn in text, and the lattice that they stand on.

local lines = require("levels.lines")
local problem = require("lib.problem")
local tables = require("lib.tables")
local titles = require("levels.titles")

local strokes = {}

local MOST_CHARACTERS = 600000

---@param characters string
---@return table<string, true>
local function set_of(characters)
  local set = {}
  for character in characters:gmatch(lines.CHARACTER) do
    set[character] = true
  end
  return set
end

strokes.ACROSS, strokes.UPRIGHT = set_of("-─━═"), set_of("|│┃║")
---Of box drawing, those that have an arm that way.
strokes.DOWN = set_of("│┃║┌┐├┤┬┼╷┏┓┣┫┳╋╻╔╗╠╣╦╬╭╮")
strokes.RIGHT =
  set_of("─━═┌└├┬┴┼╶┏┗┣┳┻╋╺╔╚╠╦╩╬╭╰")

local BOX = "\226[\148\149][\128-\191]"

---Whether a line has corners, or walls that run across.
---@param text string
---@return boolean
local function is_edge(text)
  if text:find("%a%a") then return false end
  for character in text:gmatch(BOX) do
    if not strokes.UPRIGHT[character] then return true end
  end
  if not text:find("^%s*[+o|]") or text:find("[^%s+o|^.%a%-]") then return false end
  return (text:find("%-") or text:find("%+[^+]+%+") or text:find("^%s*o[%s^v]+o")) ~= nil
end

---@param text string
---@return boolean
local function has_upright(text)
  return not text:find("%l%l%l%l") and (text:find("|", 1, true) or text:find(BOX)) ~= nil
end

---@param text string
---@return boolean
local function is_cell_row(text)
  return strokes.UPRIGHT[text:match("%S[\128-\191]*")] and not is_edge(text) or false
end

---Each map runs from one edge to the last that only rows of cells part from it.
---@param all TextLine[]
---@param legend Legend
---@return TextLine[][] maps
function strokes.find(all, legend)
  local maps, map, spacing = {}, nil, lines.spacing(all)
  for i, line in ipairs(all) do
    local edge, above, below = is_edge(line.text), all[i - 1], all[i + 1]
    local gap = above and line.number - above.number
    if map and edge and gap > spacing and is_edge(above.text) then map = nil end
    if edge and not map then
      map = { gap and gap <= spacing and is_cell_row(above.text) and above or nil }
      maps[#maps + 1] = map
    elseif map and not edge and not has_upright(line.text) then
      local between = below and is_edge(below.text) and below.number - above.number <= 2 * spacing
      if not between or titles.is_note(line, legend) or line.text:find("%l%l%l%l") then
        map = nil
      end
    end
    if map then map[#map + 1] = line end
  end

  -- One line alone is a rule under a title.
  local found = {}
  for _, each in ipairs(maps) do
    if each[2] then found[#found + 1] = each end
  end
  return found
end

---@param a integer
---@param b integer
---@return integer
local function gcd(a, b)
  return b == 0 and a or gcd(b, a % b)
end

---The evenly spaced lines through some places, unless those would touch.
---@param places table<integer, true>
---@param least integer How far apart they must be.
---@return integer[]?
function strokes.even(places, least)
  local first, last, pitch, all = math.maxinteger, 0, 0, {}
  for place in next, places do
    first, last = math.min(first, place), math.max(last, place)
  end
  for place in next, places do
    pitch = gcd(pitch, place - first)
  end
  if pitch < least then return nil end
  for place = first, last, pitch do
    all[#all + 1] = place
  end
  return all
end

---The places themselves, in order, unless two touch.
---@param places table<integer, true>
---@return integer[]?
local function uneven(places)
  local all = {}
  for place in next, places do
    if places[place + 1] then return nil end
    all[#all + 1] = place
  end
  table.sort(all)
  return all[2] and all
end

---A drawing, as characters by line number and column.
---@class ThinDrawing
---@field grid table<integer, string[]>
---@field lines table<integer, TextLine>
---@field xs integer[] The columns of its corners.
---@field ys integer[] Their lines.

---@param rows TextLine[]
---@return ThinDrawing
function strokes.survey(rows)
  local grid, by_number, widest = {}, {}, 0
  for _, row in ipairs(rows) do
    widest = math.max(widest, lines.width(row))
  end
  if widest * (rows[#rows].number - rows[1].number + 1) > MOST_CHARACTERS then
    problem.raise(("a map of thin walls has at most %d characters"):format(MOST_CHARACTERS))
  end

  local posts, ends, edges, boxed = {}, {}, {}, rows[1].text:find(BOX) ~= nil
  local corner = rows[1].text:find("+", 1, true) and "+" or "o"
  for _, row in ipairs(rows) do
    local characters, edge = {}, is_edge(row.text)
    for character in row.text:gmatch(lines.CHARACTER) do
      characters[#characters + 1] = character
    end
    for x, character in ipairs(characters) do
      if strokes.ACROSS[character] then
        if characters[x - 1] == " " or (characters[x + 1] or " ") == " " then ends[x] = true end
      elseif strokes.UPRIGHT[character] then
        posts[x] = true
      elseif edge and (character == corner or boxed and character:find(BOX)) then
        posts[x] = true
      end
    end
    grid[row.number], by_number[row.number], edges[row.number] = characters, row, edge or nil
  end

  local first, last = rows[1], rows[#rows]
  if not edges[first.number] then lines.refuse(first, 1, "these thin walls have no top edge") end
  if not edges[last.number] then lines.refuse(last, 1, "these thin walls have no bottom edge") end

  local xs, ys
  if boxed then
    -- A wall may just stop, and that is a corner too.
    xs, ys =
      strokes.even(tables.merge(posts, ends), 2) or strokes.even(posts, 1), strokes.even(edges, 1)
  else
    xs, ys = strokes.even(posts, 2) or uneven(posts), strokes.even(edges, 2) or uneven(edges)
  end
  if not (xs and ys) then
    lines.refuse(first, 1, "these thin walls do not line up; put their corners in rows and columns")
  end
  return { grid = grid, lines = by_number, xs = xs, ys = ys }
end

return strokes
