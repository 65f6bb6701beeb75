-- Writes out in full two notations that are short for others.

local strokes = require("levels.strokes")

local shorthand = {}

local MOST_CHARACTERS = 300000

---Run-length Sokoban, in which "3#" is "###" and "|" ends a row.
---@param text string
---@return string
function shorthand.run_lengths(text)
  return (
    text:gsub("[^\r\n]+", function(line)
      if line:find("[^ %d#@+$*.|_-]") or not (line:find("%d") and line:find("#")) then
        return nil
      end
      local rows = line:gsub("%f[%d](%d%d?)(%D)", function(count, tile)
        return tile:rep(count)
      end)
      return (rows:gsub("|%s*$", ""):gsub("|", "\n"))
    end)
  )
end

---A maze whose cells are two characters wide, with "_" under and "|" beside them, as one of +-+.
---@param text string
---@return string?
function shorthand.underscores(text)
  local top, rest = text:match("^[\r\n]*([ _]+)\r?\n([ _|\r\n]*)$")
  local rows, width, bars = { top }, 0, {}
  for line in (rest or ""):gmatch("[^\r\n]+") do
    local row = line:match("^.*%S")
    rows[#rows + 1], width = row, math.max(width, #(row or ""))
    for column in line:gmatch("()|") do
      bars[column] = true
    end
  end
  local posts = strokes.even(bars, 2)
  if not posts or posts[1] ~= 1 or posts[2] ~= 3 or width * #rows > MOST_CHARACTERS then
    return nil
  end
  for y, row in ipairs(rows) do
    row = (row .. (" "):rep(width)):sub(1, width)
    local under = row:gsub(".(.?)", { _ = "+-", [" "] = "+ ", [""] = "+" })
    rows[y] = (y > 1 and row:gsub("_", " ") .. "\n" or "") .. under
  end
  return table.concat(rows, "\n")
end

return shorthand
