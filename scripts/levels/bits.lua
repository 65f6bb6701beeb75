-- Grids of 0 and 1.

local cells = require("levels.cells")
local letters = require("levels.letters")
local lines = require("levels.lines")
local tables = require("lib.tables")
local text = require("levels.text")

local bits = {}

local OTHER = { ["0"] = "1", ["1"] = "0" }

---A row with a slip in it must stay a row, so that the slip is reported.
---@param line TextLine
---@return boolean
local function is_row(line)
  local row = line.text:match("%S.*")
  if row:find("^[01]+$") then return #row > 1 end
  if row:find("[;#.]") or utf8.len(row) < 3 then return false end
  if line.columns then return line.source:find("%d") ~= nil end
  return 2 * select(2, row:gsub("%d", "")) > #row
end

---@param all TextLine[] With a character for each cell.
---@return TextLine[][] maps
function bits.find(all)
  local rows, runs, maps, walled = {}, {}, {}, false
  for _, line in ipairs(all) do
    if is_row(line) then
      rows[#rows + 1], walled = line, walled or line.text:find("1") ~= nil
    end
  end
  -- With no 1, it may be that 0 is the floor of another notation.
  if not walled then return maps end
  local spacing = lines.spacing(rows)
  for i, row in ipairs(rows) do
    if i == 1 or row.number - rows[i - 1].number > spacing then runs[#runs + 1] = {} end
    table.insert(runs[#runs], row)
  end
  for i, run in ipairs(runs) do
    -- A lone row, such as "10", is a title; but one that fits has been cut off by a blank line.
    local last = maps[#maps]
    local fits = last and #run[1].text == #last[1].text and run[1].number - last[#last].number <= 2
    if fits and not (run[2] and last[2]) then
      tables.append(last, run)
    elseif run[2] or runs[i + 1] and #runs[i + 1][1].text == #run[1].text then
      maps[#maps + 1] = run
    end
  end
  return maps
end

---@param rows TextLine[]
---@param legend Legend
local function check(rows, legend)
  for _, row in ipairs(rows) do
    cells.check(row)
    local width, first = lines.width(row), lines.width(rows[1])
    if width ~= first then
      local message = "this row of the grid has %d cells, and the first has %d"
      lines.refuse(row, math.min(width, first), message:format(width, first))
    end
    for x, digit in row.text:gmatch("()([2-9 ])") do
      if not legend[digit] then
        local message = 'a 0/1 grid cannot tell what "%s" is; use S and E, or name it in a legend'
        lines.refuse(
          row,
          x --[[@as integer]],
          digit == " " and "this cell is empty" or message:format(digit)
        )
      end
    end
  end
end

---Whether 0 lines the border, bar a way in and a way out.
---@param rows TextLine[]
---@return boolean
local function is_ringed(rows)
  local border = { rows[1].text, rows[#rows].text }
  for y = 2, #rows - 1 do
    border[#border + 1] = rows[y].text:sub(1, 1) .. rows[y].text:sub(-1)
  end
  return #rows > 2 and #rows[1].text > 2 and #table.concat(border):gsub("0", "") <= 2
end

---@param page Page
---@param legend Legend
---@param wrap MazeWrap?
---@return LevelDraft
function bits.read(page, legend, wrap)
  local rows = {}
  for i, row in ipairs(page.rows) do
    rows[i] = row.columns and row or cells.unindent(row)
  end
  check(rows, legend)

  local function draw(wall)
    local own = tables.merge({ [wall] = letters.WALL, [OTHER[wall]] = letters.FLOOR }, legend)
    local plain =
      { [wall] = own[wall].wall and "#", [OTHER[wall]] = not legend[OTHER[wall]] and "." }
    local drawn = {}
    for i, row in ipairs(rows) do
      drawn[i] =
        tables.merge(row, { text = row.text:gsub("[01]", not legend["."] and plain or {}) })
    end
    local draft =
      text.draw(tables.merge(page, { rows = drawn }), letters.borrow(rows, own, true), wrap)
    draft.notation = nil
    return draft
  end

  local zero, one = legend["0"], legend["1"]
  if zero or one then return draw((zero and zero.wall or one and not one.wall) and "0" or "1") end
  if not is_ringed(rows) then return draw("1") end

  -- Either corridors of 1 in rock, which are joined up, or scattered walls in an open field.
  local draft = draw("0")
  local wall = select(2, draft.maze:components()) == 1 and "0" or "1"
  if wall == "1" then draft = draw(wall) end
  local message =
    "the grid does not say which digit is wall, and %s was taken; a legend can name it"
  draft.skipped = { { cell = 1, message = message:format(wall), harmless = true } }
  return draft
end

return bits
