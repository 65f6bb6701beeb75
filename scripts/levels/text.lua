-- Levels typed as text, a character a tile.

local collection = require("levels.collection")
local limits = require("lib.limits")
local marks = require("levels.marks")
local native = require("native.maze")
local problem = require("lib.problem")
local sokoban = require("levels.sokoban")
local tables = require("lib.tables")

local WALL, FLOOR = "#", "."
local NOTHING = {}

---@param legend Legend
---@param character string
---@return table[]? things
local function look_up(legend, character)
  local things = legend[character] or legend[character:upper()] or legend[character:lower()]
  if not things and (character == WALL or character == FLOOR or character == " ") then
    return NOTHING
  end
  return things
end

---Tells words above the map from its first row. A row with a slip in it must stay a row, so that
---the slip is reported; and "Test" is a title, though each of its letters is a thing.
---@param line string
---@param below string?
---@param legend Legend
---@return boolean
local function is_title(line, below, legend)
  if line:find("^[%s#]*%u%l%l[^#]*$") or collection.is_note(line, legend) then return true end
  if below and below:find("^%s*###+$") and line:find("%a%a") and not line:find("#$") then
    return true
  end

  local plain, unknown = 0, 0
  for character in line:gmatch(utf8.charpattern) do
    if character == WALL or character == FLOOR then
      plain = plain + 1
    elseif character ~= "\t" and not look_up(legend, character) then
      unknown = unknown + 1
    end
  end

  if unknown == 0 then return false end
  if unknown == 1 then return plain < 2 end
  return plain < 2 * unknown or line:find("%a%a%a") ~= nil
end

---Whether a line is a row of tiles with arrows or portals, which `is_title` takes for words.
---@param line TextLine
---@param legend Legend
---@return boolean
local function is_marked(line, legend)
  local marked = false
  for character in line.text:gmatch(utf8.charpattern) do
    if not look_up(legend, character) then
      if not marks.STOCK[character] then return false end
      marked = true
    end
  end
  return marked and line.text:find("[#.]") ~= nil
end

---Whether some lines are a level with a start and no marks. Above one, "# 12 #" is a title.
---@param lines TextLine[]
---@param first integer
---@param legend Legend
---@return boolean
local function stands_alone(lines, first, legend)
  local started = false
  for i = first, #lines do
    if is_marked(lines[i], legend) then return false end
    for character in lines[i].text:gmatch(utf8.charpattern) do
      for _, thing in ipairs(look_up(legend, character) or NOTHING) do
        started = started or thing.kind == "start"
      end
    end
  end
  return started
end

---@param lines TextLine[]
---@param legend Legend
---@return TextLine[] rows
---@return string? title
local function part_title(lines, legend)
  local first = 1
  while lines[first] and is_title(lines[first].text, (lines[first + 1] or NOTHING).text, legend) do
    first = first + 1
  end
  if not lines[first] then return lines, nil end
  while
    first > 1
    and is_marked(lines[first - 1], legend)
    and not stands_alone(lines, first, legend)
  do
    first = first - 1
  end
  local title = first > 1 and lines[1].text:match("[^%s#;=%-].*") or nil
  return table.move(lines, first, #lines, 1, {}), title and title:match("^.*[^%s#=%-]")
end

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

---@param legend Legend
---@param row TextLine
---@param column integer
---@param character string
local function refuse_character(legend, row, column, character)
  local shown = character == "\t" and "(a tab)"
    or character:find("%c") and ("(code %d)"):format(character:byte())
    or '"' .. character .. '"'
  local known = table.concat(tables.names(legend), " ")
  local advice = "unknown character %s; use a space or one of # . %s, an arrow (< > ^ v) or a digit"
  error({
    message = advice:format(shown, known),
    status = problem.BAD_CONTENT,
    line = row.number,
    column = column,
    source = row.text:sub(1, 200),
  }, 0)
end

---Builds the maze. Spaces that only pad an uneven outline, joined to nothing else, are not floor.
---@param width integer
---@param height integer
---@param tiles string A wall, a floor or a space for each cell.
---@param wrap MazeWrap?
---@return Maze
local function build(width, height, tiles, wrap)
  local maze = native.tiles(width, height, (tiles:gsub(" ", FLOOR)), nil, wrap)
  local margin = {}
  for cell = 1, #tiles, width do
    if tiles:sub(cell, cell) == " " then margin[#margin + 1] = cell end
  end
  for x = 1, width do
    for _, cell in ipairs({ x, #tiles - width + x }) do
      if tiles:sub(cell, cell) == " " then margin[#margin + 1] = cell end
    end
  end
  if #margin == 0 then return maze end

  local regions, outside = maze:components(), {}
  for _, cell in ipairs(margin) do
    outside[regions[cell]] = true
  end
  for cell in tiles:gmatch("()%.") do
    outside[regions[cell]] = nil
  end
  local floors = tiles:gsub("() ", function(cell)
    return outside[regions[cell]] and WALL or FLOOR
  end)
  return native.tiles(width, height, floors, nil, wrap)
end

---@param page Page
---@param legend Legend
---@param wrap MazeWrap?
---@return LevelDraft
local function draw(page, legend, wrap)
  local rows = page.lines
  local indent, width = common_indent(rows), 0
  for _, row in ipairs(rows) do
    width = math.max(width, (utf8.len(row.text) or #row.text) - indent)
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
  local tiles, things = {}, {}
  for y, row in ipairs(rows) do
    local extra_bytes = 0
    local line = row.text:sub(indent + 1):gsub(marked, function(at, character)
      local x, placed = at - extra_bytes, look_up(legend, character) or marks.STOCK[character]
      if not placed then refuse_character(legend, row, indent + x, character) end
      for _, thing in ipairs(placed or NOTHING) do
        things[#things + 1] = tables.merge(thing, { cell = (y - 1) * width + x })
      end
      local words = page.words[character]
      if words and words[1] then things[#things].text = table.remove(words, 1).text end
      extra_bytes = extra_bytes + #character - 1
      return FLOOR
    end)
    if #things > limits.THINGS then
      local message = ("a level can hold at most %d things"):format(limits.THINGS)
      error({ message = message, status = problem.BAD_CONTENT, line = row.number }, 0)
    end
    -- Editors trim trailing spaces, which may have been the far end of a tunnel.
    tiles[y] = line .. (wrap and line:find("^[^#]") and " " or WALL):rep(width - #line)
  end

  return {
    maze = build(width, #rows, table.concat(tiles), wrap),
    things = things,
    title = page.title,
    place = function(cell)
      local row, x = rows[((cell or 1) - 1) // width + 1], ((cell or 1) - 1) % width + 1
      return { line = row.number, column = indent + x, source = row.text:sub(1, 200) }
    end,
    describe = function(kind)
      return ('mark a tile with "%s"'):format(kind:sub(1, 1):upper())
    end,
  }
end

---Whether some line is a row with one of the legend's starts.
---@param lines TextLine[]
---@param legend Legend
---@return boolean
local function has_start(lines, legend)
  for _, line in ipairs(lines) do
    if not is_title(line.text, nil, legend) and stands_alone({ line }, 1, legend) then
      return true
    end
  end
  return false
end

---@param text string
---@param name string The file's.
---@param legend Legend
---@param options LevelOptions
---@return LevelDraft
return function(text, name, legend, options)
  local lines = collection.lines(text)
  if not lines[1] then
    error({ message = "the level is empty: it has no start", line = 1, column = 1 }, 0)
  end
  local played, named = sokoban.signs(lines, name, legend)
  if played and named or (played or named) and not has_start(lines, legend) then
    return sokoban.read(lines, options.number, legend, draw)
  end

  local pages = collection.pages(lines, legend, is_title)
  local page = collection.choose(pages, options.number)
  page.lines, page.title = part_title(page.lines, legend)
  local draft = draw(page, legend, options.wrap)
  collection.refuse_spare_words(page)
  return draft
end
