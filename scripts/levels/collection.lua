-- Parts a text file into its levels, and each level's map from the words round it.

local letters = require("levels.letters")
local lines = require("levels.lines")
local problem = require("lib.problem")
local tables = require("lib.tables")
local titles = require("levels.titles")

---One level of a file.
---@class Page
---@field rows TextLine[]
---@field words table<string, TextLine[]> For the things of each character, in reading order.
---@field title string?
---@field loose boolean? No ";" parts it from the last, so whoever plays that may not know of it.
---@field doubt { line: TextLine, message: string }? Why it cannot be read for certain.

local collection = {}

local ROW_OR_TITLE = 'this could be a title or the first row; put ";" before a title, and write a '
  .. 'row in capitals, with "." or "#" in it'
local ONE_OR_TWO = 'this could be a second level or more of the first; put a line ";" between '
  .. "levels, or take out the blank line"

---Takes a line such as "?: Mind the ice." for a page.
---@param page Page
---@param line TextLine
---@param legend Legend
---@return boolean taken
local function take_words(page, line, legend)
  local character, words = line.source:match("^%s*(%S[\128-\191]*): +(.*)")
  if legend[":"] or not (legend[character] or {})[1] then return false end
  local said = tables.merge(line, { text = words })
  page.words[character] = tables.append(page.words[character] or {}, { said })
  return true
end

---Whether floor in one row stands over floor in the next.
---@param above TextLine
---@param below TextLine
---@return boolean
local function joins(above, below)
  local upper, lower = above.text:gsub("[\128-\191]", ""), below.text:gsub("[\128-\191]", "")
  for x = math.max(#upper:match("^%s*"), #lower:match("^%s*")) + 1, math.min(#upper, #lower) do
    if upper:sub(x, x) ~= "#" and lower:sub(x, x) ~= "#" then return true end
  end
  return false
end

---@param row TextLine
---@return boolean
local function is_solid(row)
  return row.text:find("^%s*#+$") ~= nil
end

---Whether the blank line between two blocks of rows parts two maps, or has strayed into one.
---@param upper { rows: TextLine[], kinds: table<string, true> }
---@param lower { rows: TextLine[], kinds: table<string, true> }
---@param started boolean Whether any block has a start.
---@return boolean parts
---@return boolean? doubtful
local function parts(upper, lower, started)
  local above, below = upper.rows[#upper.rows], lower.rows[1]
  if not started then
    return #upper.rows > 2 and #lower.rows > 2 and is_solid(above) and is_solid(below)
  end
  if not (upper.kinds.start and lower.kinds.start) then return false end
  local blank = (below.blanks or {})[1]
  local is_floor = blank and blank.pad == lines.width(below) + below.pad
  if is_floor and not (is_solid(above) and is_solid(below)) then return false end
  if not joins(above, below) then return true end
  local halves = is_solid(upper.rows[1]) and is_solid(lower.rows[#lower.rows])
  return not halves and upper.kinds.exit and lower.kinds.exit or false, true
end

---Adds a page to a list, as several if blank lines part its map.
---@param pages Page[]
---@param page Page
---@param legend Legend
local function add_maps(pages, page, legend)
  local rows, blocks, spacing = page.rows, {}, lines.spacing(page.rows)
  for i, row in ipairs(rows) do
    if i == 1 or row.number - rows[i - 1].number > spacing then
      blocks[#blocks + 1] = { rows = {} }
    end
    table.insert(blocks[#blocks].rows, row)
  end
  pages[#pages + 1] = page
  if not blocks[2] then return end

  local started = false
  for _, block in ipairs(blocks) do
    block.kinds = letters.census(block.rows, letters.borrow(block.rows, legend, false)).kinds
    started = started or block.kinds.start == true
  end
  local upper = blocks[1]
  page.rows = upper.rows
  for i = 2, #blocks do
    local lower = blocks[i]
    local parted, doubtful = parts(upper, lower, started)
    if parted then
      local doubt = doubtful and { line = lower.rows[1], message = ONE_OR_TWO } or nil
      if not upper.rows[2] and upper.rows[1].text:find("^%s*%a%a%a[%a ]*$") then
        doubt = { line = upper.rows[1], message = ROW_OR_TITLE } -- such as "TEST"
      end
      local last = pages[#pages]
      pages[#pages + 1] = { rows = lower.rows, words = last.words, loose = true, doubt = doubt }
      last.words, last.doubt, upper = {}, last.doubt or doubt, lower
    else
      tables.append(upper.rows, lower.rows)
      tables.assign(upper.kinds, lower.kinds)
    end
  end
end

---Other words than a note must stand clear, or they may be a row that has gone wrong.
---@param line TextLine
---@param above TextLine
---@param legend Legend
---@return boolean
local function ends_map(line, above, legend)
  if titles.is_note(line, legend) then return true end
  return line.number > above.number + 1
    and not line.text:find("^%s*%S: ")
    and titles.is_prose(line, legend)
end

---The levels of a file of tiles. Each ends at the first words under its map, or where another map
---stands clear of it.
---@param all TextLine[]
---@param legend Legend
---@return Page[]
function collection.of_tiles(all, legend)
  local parted, mapped = { { rows = {}, words = {} } }, false
  for i, line in ipairs(all) do
    local page = parted[#parted]
    if not (mapped and take_words(page, line, legend)) then
      if mapped and ends_map(line, all[i - 1], legend) then
        page, mapped = { rows = {}, words = {}, loose = not titles.is_note(line, legend) }, false
        parted[#parted + 1] = page
      end
      table.insert(page.rows, line)
      mapped = mapped or not titles.is_title(line, all[i + 1], legend)
    end
  end
  -- Words may close a file, but anything else there may be a map with a slip in it.
  local last = parted[#parted].rows
  if parted[2] and not mapped and titles.is_prose(last[#last], legend) then
    parted[#parted] = nil
  end

  local pages = {}
  for _, page in ipairs(parted) do
    local doubtful
    page.rows, page.title, doubtful = titles.part(page.rows, legend)
    page.doubt = doubtful and { line = doubtful, message = ROW_OR_TITLE }
    add_maps(pages, page, legend)
  end
  return pages
end

---The levels of a file whose maps have been found, unless more of it is some other kind of map.
---@param all TextLine[]
---@param maps TextLine[][] In order.
---@param legend Legend
---@return Page[]?
function collection.of_maps(all, maps, legend)
  local pages, at, votes = {}, 1, 0
  for i = 1, #maps + 1 do
    local rows, heading, noted = maps[i] or {}, nil, false
    while all[at] and all[at] ~= rows[1] do
      local line = all[at]
      if not (pages[1] and not heading and take_words(pages[#pages], line, legend)) then
        heading, noted = heading or line, noted or titles.is_note(line, legend)
        local is_number = line.source:find("%d") and not line.source:find("[%a;]")
        if is_number or not titles.is_title(line, nil, legend) then votes = votes - 1 end
      end
      at = at + 1
    end
    if maps[i] then
      pages[i] =
        { rows = rows, words = {}, title = titles.of(heading), loose = i > 1 and not noted }
      at, votes = at + #rows, votes + #rows
    end
  end
  return votes > 0 and pages or nil
end

---@generic T
---@param levels T[]
---@param number integer?
---@return T
function collection.choose(levels, number)
  local has = #levels == 1 and "only one" or #levels
  return levels[number or 1]
    or problem.raise(("there is no level %d: the file has %s"):format(number or 1, has))
end

---Reads one of a file's levels.
---@param pages Page[]
---@param number integer?
---@param draw fun(page: Page): LevelDraft
---@return LevelDraft
function collection.read(pages, number, draw)
  local page = collection.choose(pages, number)
  if page.doubt then lines.refuse(page.doubt.line, 1, page.doubt.message) end
  local draft = draw(page)
  for _, character in ipairs(tables.names(page.words)) do
    local spare = page.words[character][1]
    if spare then
      lines.refuse(spare, 1, ('the map has no "%s" left for these words'):format(character))
    end
  end

  draft.count, draft.skipped = #pages, draft.skipped or {}
  function draft.sibling(other)
    return collection.read(pages, other, draw)
  end
  if not number and pages[2] and pages[2].loose then
    local message = "the file holds %d levels, and the second starts here; choose one with "
      .. '--number, or put a line ";" between them'
    local skip = lines.place(pages[2].rows[1], 1)
    table.insert(draft.skipped, tables.merge(skip, { message = message:format(#pages) }))
  end
  return draft
end

return collection
