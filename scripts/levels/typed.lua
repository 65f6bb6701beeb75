-- Tells the notations of text apart by what is written, and reads a level in one.

local bits = require("levels.bits")
local cells = require("levels.cells")
local collection = require("levels.collection")
local foreign = require("levels.foreign")
local letters = require("levels.letters")
local lines = require("levels.lines")
local shorthand = require("levels.shorthand")
local sokoban = require("levels.sokoban")
local strokes = require("levels.strokes")
local text = require("levels.text")
local thin = require("levels.thin")
local titles = require("levels.titles")

---Whether any line that is no title passes a test.
---@param all TextLine[]
---@param legend Legend
---@param test fun(line: TextLine): any
---@return boolean
local function any_row(all, legend, test)
  for _, line in ipairs(all) do
    if test(line) and not titles.is_title(line, nil, legend) then return true end
  end
  return false
end

---@param all TextLine[]
---@param name string
---@param legend Legend
---@return boolean
local function is_sokoban(all, name, legend)
  local played, named = sokoban.signs(all, name, legend)
  if played == named then return played end
  return not any_row(all, legend, function(line)
    return letters.census({ line }, legend).kinds.start
  end)
end

---@alias PageReader fun(page: Page, legend: Legend, wrap: MazeWrap?, goal: boolean): LevelDraft

---The notation of a file that does not start with a whole level in the legend's own letters.
---@param all TextLine[]
---@param legend Legend
---@return Page[]
---@return PageReader
---@return Legend
local function recognise(all, legend)
  local pages = collection.of_maps(all, strokes.find(all, legend), legend)
  if pages then return pages, thin, legend end

  local closed = cells.of_fields(all, legend)
  all = closed[1] and closed or all
  pages = collection.of_maps(all, bits.find(all), legend)
  if pages then return pages, bits.read, legend end

  local walled = any_row(letters.wall_in(all, legend), legend, function(line)
    return line.text:find("#", 1, true)
  end)
  if not walled then legend = letters.borrow_wall(all, legend) end
  all = letters.wall_in(all, legend)

  -- The floor must be known before the title, or a first row that has much of it would be one.
  local rows = {}
  for _, line in ipairs(all) do
    if line.text:find("#", 1, true) and not titles.has_word(line) then rows[#rows + 1] = line end
  end
  legend = letters.borrow_floor(rows, legend)
  return collection.of_tiles(all, legend), text.read, legend
end

---@param written string
---@param name string The file's.
---@param legend Legend
---@param options LevelOptions
---@return LevelDraft
return function(written, name, legend, options)
  written = shorthand.underscores(written) or written
  local all = lines.split(cells.of_lists(written))
  if not all[1] then
    error({ message = "the level is empty: it has no start", line = 1, column = 1 }, 0)
  end
  local full = written:find("%d#") and written:find("[@+]") and shorthand.run_lengths(written)
  local expanded = full and full ~= written and lines.split(full) or all
  if is_sokoban(expanded, name, legend) then
    return sokoban.read(expanded, options.number, legend)
  end

  local pages, read = collection.of_tiles(letters.wall_in(all, legend), legend), text.read
  local first = letters.census(pages[1].rows, legend)
  local ours = first.kinds.start and not next(first.unknown)
  if not ours then
    foreign.refuse_text(written)
    pages, read, legend = recognise(all, legend)
  end
  local exit_wanted = next(first.unknown) ~= nil or (options.goals or {}).exit == "exit"
  return collection.read(pages, options.number, function(page)
    return read(page, legend, options.wrap, exit_wanted)
  end)
end
