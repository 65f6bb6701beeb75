-- Closes up rows whose cells stand apart: by spaces, as in a spreadsheet, or as in a program.

local data = require("native.data")
local lines = require("levels.lines")
local tables = require("lib.tables")

local cells = {}

local SEPARATORS = { ",", ";", "\t", "|" }
local MOST_FIELDS = 512 * 512
local TOO_LONG = "\u{fffd}"

---@param field string
---@return string? character
local function cell_of(field)
  if #field == 1 then return field end
  local inner = field:match("[^%s\"'].*")
  inner = inner and inner:match("^.*[^%s\"']") or " "
  if utf8.len(inner) == 1 then return inner end
  local number = tonumber(inner)
  local digit = number and number >= 0 and number <= 9 and math.tointeger(number)
  return digit and tostring(digit) or number and TOO_LONG or nil
end

---@param line TextLine
---@param text string With nothing but its fields and what is between them.
---@param field string A pattern that gives the place and the text of each.
---@return TextLine? row Nil if it is words.
local function close_up(line, text, field)
  local row, columns, votes, worded = {}, {}, 0, false
  for column, written in text:gmatch(field) do
    local character = cell_of(written)
    -- One field that has gone wrong must not make a title of a row.
    votes = votes + (not character and -1 or character ~= " " and 1 or 0)
    worded = worded or not character
    row[#row + 1], columns[#row + 1] = character or TOO_LONG, column + #written:match("^ *")
  end
  if worded and votes < 1 then return nil end
  local whole = table.concat(row)
  local trimmed = whole:match("^.*%S") or ""
  return tables.merge(line, { text = trimmed, pad = #whole - #trimmed, columns = columns })
end

---@param written string
---@return string
local function blank(written)
  return (" "):rep(#written)
end

---The one that the most lines have between two cells.
---@param all TextLine[]
---@param legend Legend
---@return string?
local function separator_of(all, legend)
  local best, most = nil, 1
  for _, separator in ipairs(SEPARATORS) do
    local count = 0
    for _, line in ipairs(legend[separator] and {} or all) do
      local at = line.text:find(separator, line.text:find("%S") + 1, true)
      if at and not line.text:find("%a%a%a") then count = count + 1 end
    end
    if count > most and count * 3 >= #all then
      best, most = separator, count
    end
  end
  return best
end

---A JSON list of lists, however it is laid out, with a line for each.
---@param text string
---@return string
function cells.of_lists(text)
  local lists = text:find("^%s*%[%s*%[") and data.from_json(text)
  if not lists or text:find("%],?%s*\n%s*%[[^\n]*%]") then return text end
  for i, list in ipairs(lists) do
    lists[i] = data.to_json(list)
  end
  return table.concat(lists, "\n")
end

---A file's lines, with a character for each cell in those that are rows of fields or of numbers.
---@param all TextLine[]
---@param legend Legend
---@return TextLine[]
function cells.of_fields(all, legend)
  local separator, made, fields = separator_of(all, legend), {}, 0
  for _, line in ipairs(all) do
    local text, row = line.text, nil
    if text:find("^%s*[%[{(%]})]") or text:find("=%s*[%w.(]*[%[{]") then
      text = text:gsub("^.*=%s*[%w.]*", blank):gsub("[%]})][%]})%s,;]*$", ""):gsub("[%[{(]", " ")
    end
    if not text:find("%S") then
      row = tables.merge(line, { text = "" })
    elseif separator and text:find(separator, 1, true) then
      row = close_up(line, text .. separator, ("()([^%s]*)%s"):format(separator, separator))
      local words = not row and text:match("^.*[^" .. separator .. "]")
      line = words and tables.merge(line, { text = words, source = words }) or line
    elseif text:find("%d") then
      row = close_up(line, text, "()(%S+)")
      if not text:find("%S%s+%S") then row = tables.merge(line, { text = text:match("^.*%S") }) end
    end
    fields = fields + (row and row.columns and lines.width(row) or 0)
    if fields > MOST_FIELDS then
      local message = "a file has at most %d cells with separators; take the separators out"
      lines.refuse(line, 1, message:format(MOST_FIELDS))
    end
    if not row or row.text ~= "" then made[#made + 1] = row or line end
  end
  return made
end

---@param row TextLine
---@return TextLine
function cells.unindent(row)
  local indent, columns = #row.text:match("^%s*"), {}
  for x = 1, indent > 0 and #row.text or 0 do
    columns[x] = indent + x
  end
  return tables.merge(row, { text = row.text:sub(indent + 1), columns = columns })
end

---Refuses a row that has a word, or a number of several digits.
---@param row TextLine
function cells.check(row)
  local at = row.columns and row.text:find(TOO_LONG, 1, true)
  if at then
    lines.refuse(
      row,
      utf8.len(row.text, 1, at) or at,
      "a cell is one digit or letter, and this is more"
    )
  end
end

---A map's rows, closed up if every other column is blank.
---@param rows TextLine[]
---@param indent integer
---@return TextLine[]? rows Without the indent.
function cells.of_spaced(rows, indent)
  local made, plainly, full = {}, false, true
  for i, row in ipairs(rows) do
    local text, gaps = row.text:sub(indent + 1):gsub("(" .. lines.CHARACTER .. ") ", "%1")
    if row.columns or 2 * gaps + 1 ~= lines.width(row) - indent then return nil end
    local columns = {}
    for x = 1, gaps + 1 do
      columns[x] = indent + 2 * x - 1
    end
    made[i] = tables.merge(row, { text = text, pad = row.pad // 2, columns = columns })
    plainly = plainly or (text:find("###") or text:find("%.[#.]") or text:find("#%.")) ~= nil
    full = full and gaps > 1 and not text:find(" ")
  end
  return rows[2] and (plainly or full) and made or nil
end

return cells
