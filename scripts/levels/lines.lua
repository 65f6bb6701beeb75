-- The lines of a level that is typed as text, and places in them.

local problem = require("lib.problem")
local tables = require("lib.tables")

---@class TextLine
---@field number integer
---@field source string As it was typed, less trailing space.
---@field text string The same, with a character for each cell and "#" for every sort of wall.
---@field pad integer How many spaces trailed it.
---@field columns? integer[] Where each character of `text` stands in `source`, if it has moved.
---@field blanks? TextLine[] Lines of nothing but spaces, between this and the last.

local lines = {}

lines.CHARACTER = "[^\128-\191][\128-\191]*"

---The lines that are not blank.
---@param text string
---@return TextLine[]
function lines.split(text)
  local all, number, blanks = {}, 0, nil
  for line in text:gsub("\u{a0}", " "):gmatch("([^\n]*)\n?") do
    number = number + 1
    local typed = line:match("^.*%S") or ""
    local pad = #line:match("^ *", #typed + 1)
    local made = line ~= "" and { number = number, source = typed, text = typed, pad = pad }
    if typed ~= "" then
      all[#all + 1], made.blanks, blanks = made, blanks, nil
    elseif pad > 0 then
      blanks = tables.append(blanks or {}, { made })
    end
  end
  return all
end

---@param line TextLine
---@return integer characters
function lines.width(line)
  return utf8.len(line.text) or #line.text
end

---How far apart the nearest two lines are: 2 if they are all double-spaced.
---@param some TextLine[]
---@return integer
function lines.spacing(some)
  local least = math.maxinteger
  for i = 2, #some do
    least = math.min(least, some[i].number - some[i - 1].number)
  end
  return some[2] and math.max(least, 1) or 1
end

---@param line TextLine
---@param x integer Which character of its `text`.
---@return LevelPlace
function lines.place(line, x)
  local column = line.columns and line.columns[x] or x
  return { line = line.number, column = column, source = line.source:sub(1, 200) }
end

---@param line TextLine
---@param x integer
---@param message string
function lines.refuse(line, x, message)
  error(tables.merge(lines.place(line, x), { message = message, status = problem.BAD_CONTENT }), 0)
end

return lines
