-- Tells the words round a map from its rows.

local letters = require("levels.letters")
local lines = require("levels.lines")
local tables = require("lib.tables")

local titles = {}

---@param line TextLine
---@param legend Legend
---@return boolean
function titles.is_note(line, legend)
  return not legend[";"] and line.text:find("^%s*;") ~= nil
end

---Three letters running that all differ, which a row of "X" and "O" has not.
---@param line TextLine
---@return boolean
function titles.has_word(line)
  for word in line.text:gmatch("%a%a%a+") do
    for at = 1, #word - 2 do
      local a, b, c = word:byte(at, at + 2)
      if a ~= b and b ~= c and a ~= c then return true end
    end
  end
  return false
end

---Whether a line is plainly words, and no row with a slip in it.
---@param line TextLine
---@param legend Legend
---@return boolean
function titles.is_prose(line, legend)
  local text = line.text
  if titles.is_note(line, legend) then return true end
  if text:find("^%s*#[^# ]") or text:find("[^# ]#+$") or not titles.has_word(line) then
    return false
  end
  return next(letters.census({ line }, legend).unknown) ~= nil
    and titles.is_title(line, nil, legend)
end

---A row with a slip in it must stay a row, so that the slip is reported; and "Test" is a title,
---though each of its letters is a thing.
---@param line TextLine
---@param below TextLine?
---@param legend Legend
---@return boolean
function titles.is_title(line, below, legend)
  local text = line.text
  if text:find("^[%s#]*%u%l%l[^#]*$") or titles.is_note(line, legend) then return true end
  if below and below.text:find("^%s*###+$") and text:find("%a%a") and not text:find("#$") then
    return true
  end

  local rest, plain = text:gsub("[#.]", "")
  local unknown = 0
  for character in rest:gmatch("[^ \t\128-\191][\128-\191]*") do
    if not letters.look_up(legend, character) then unknown = unknown + 1 end
    if unknown > 1 and plain < 2 * unknown then return true end
  end
  if unknown == 1 then return plain < 2 end
  return unknown > 1 and text:find("%a%a%a") ~= nil
end

---@param line TextLine?
---@return string? title Without the rules and hashes round it.
function titles.of(line)
  local title = line and line.source:match("[^%s#;=%-].*")
  return title and title:match("^.*[^%s#=%-]")
end

---What a line is that passes for a title, and stands over the rows that are left.
---@param line TextLine
---@param top TextLine The first of those.
---@param below Census|{ spacing: integer } Of them all.
---@param legend Legend
---@return "title"|"row"|"either"
local function second_look(line, top, below, legend)
  local text, own = line.text, letters.census({ line }, legend)
  local known, plain = not next(own.unknown), select(2, text:gsub("[#.]", ""))
  if known and own.marked then
    -- Above a whole level that has no marks, "# 12 #" is a title.
    if plain > 0 and (below.marked or not below.kinds.start) then return "row" end
    known = false
  end
  if titles.is_note(line, legend) or top.number - line.number > below.spacing then
    return "title"
  end

  local fits = lines.width(line) == lines.width(top)
    and text:match("^\t*") == top.text:match("^\t*")
  if not known then
    local worded = text:find("%a%a%a") or text:find("^%s*#+ .* #+$")
    -- It may have the start that the rest lacks, in a letter of its own.
    local lettered = not text:find("%w%w") and not text:find("%d") and text:find("%a")
    if lettered and not below.kinds.start and (fits or plain > 0) then return "row" end
    local walled_off = top.text:find("^%s*#+$")
    return fits and plain > 1 and not worded and not walled_off and "row" or "title"
  end
  if own.kinds.start and not below.kinds.start and (plain > 0 or fits) then
    return plain > 0 and "row" or "either"
  end
  if
    not text:find("%l") and (text:find("^%s*%.") or fits and plain > 0 and not text:find("# "))
  then
    return "row"
  end
  return fits and "either" or "title"
end

---@param all TextLine[] Those of one level.
---@param legend Legend
---@return TextLine[] rows
---@return string? title
---@return TextLine? doubtful The last line of the title, if it could as well be a row.
function titles.part(all, legend)
  local first = 1
  while all[first] and titles.is_title(all[first], all[first + 1], legend) do
    first = first + 1
  end
  if not all[first] then
    first = 1
    while all[first + 1] and titles.is_prose(all[first], legend) do
      first = first + 1
    end
  end
  if first == 1 then return all, nil, nil end

  local rows = table.move(all, first, #all, 1, {})
  local below = tables.merge(letters.census(rows, legend), { spacing = lines.spacing(rows) })
  for above = first - 1, 1, -1 do
    local verdict = second_look(all[above], all[above + 1], below, legend)
    if verdict ~= "row" then
      local doubtful = verdict == "either" and all[above] or nil
      return table.move(all, above + 1, #all, 1, {}), titles.of(all[1]), doubtful
    end
    below.marked = below.marked or letters.census({ all[above] }, legend).marked
  end
  return all, nil, nil
end

return titles
