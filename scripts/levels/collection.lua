-- Parts a text file into its levels, and each level's map from the words under it.

local problem = require("lib.problem")
local tables = require("lib.tables")

---@alias TextLine { number: integer, text: string }

---One level of a file.
---@class Page
---@field lines TextLine[]
---@field words table<string, TextLine[]> For the things of each character, in reading order.
---@field title string?

local collection = {}

---The lines that are not blank, without trailing space.
---@param text string
---@return TextLine[]
function collection.lines(text)
  local lines, number = {}, 0
  for line in text:gsub("\u{a0}", " "):gmatch("([^\n]*)\n?") do
    number = number + 1
    local trimmed = line:match("^.*%S")
    if trimmed then lines[#lines + 1] = { number = number, text = trimmed } end
  end
  return lines
end

---@param line string
---@param legend Legend
---@return boolean
function collection.is_note(line, legend)
  return not legend[";"] and line:find("^%s*;") ~= nil
end

---A level ends at the first note under its map.
---@param lines TextLine[]
---@param legend Legend
---@param is_title fun(line: string, below: string?, legend: Legend): boolean
---@return Page[]
function collection.pages(lines, legend, is_title)
  local pages, page, mapped = {}, { lines = {}, words = {} }, false
  for i, line in ipairs(lines) do
    local character, words = line.text:match("^%s*(%S[\128-\191]*): +(.*)")
    if mapped and collection.is_note(line.text, legend) then
      pages[#pages + 1], page, mapped = page, { lines = { line }, words = {} }, false
    elseif mapped and not legend[":"] and (legend[character] or {})[1] then
      page.words[character] = page.words[character] or {}
      table.insert(page.words[character], { number = line.number, text = words })
    else
      table.insert(page.lines, line)
      mapped = mapped or not is_title(line.text, (lines[i + 1] or {}).text, legend)
    end
  end
  -- Notes may close a file, but other words there may be a map with a slip in it.
  local last = page.lines[#page.lines].text
  if not (pages[1] and collection.is_note(last, legend)) then pages[#pages + 1] = page end
  return pages
end

---@generic T
---@param levels T[]
---@param number integer?
---@return T
function collection.choose(levels, number)
  local has = #levels == 1 and "only one" or #levels
  return levels[number or 1]
    or problem.raise(("there is no level %d: the file has %s"):format(number, has))
end

---@param page Page Whose things have taken their words.
function collection.refuse_spare_words(page)
  for _, character in ipairs(tables.names(page.words)) do
    local spare = page.words[character][1]
    if spare then
      local message = ('the map has no "%s" left for these words'):format(character)
      error({ message = message, status = problem.BAD_CONTENT, line = spare.number }, 0)
    end
  end
end

return collection
