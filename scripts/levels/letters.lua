-- What the characters of a map mean: the legend's, and those that other people's mazes use.

local limits = require("lib.limits")
local lines = require("levels.lines")
local marks = require("levels.marks")
local tables = require("lib.tables")

local letters = {}

---Entries of a legend that place nothing.
letters.WALL, letters.FLOOR = { wall = true }, {}

local PLAIN = { ["#"] = letters.WALL, ["."] = letters.FLOOR, [" "] = letters.FLOOR }
local UNUSUAL = "[^#. \128-\191][\128-\191]*"

local OTHER_WALLS = "XxWw*%@+█▓▒■⬛🧱"
local OTHERS = { start = "APap@", exit = "BFXZbf", floor = "_-Oo0░·□⬜" }

---@param legend Legend
---@param character string
---@return LegendEntry?
function letters.look_up(legend, character)
  return legend[character]
    or legend[character:upper()]
    or legend[character:lower()]
    or PLAIN[character]
end

---@class Census
---@field kinds table<string, true> Those that are placed.
---@field unknown table<string, integer> How often each character is met that means nothing.
---@field marked boolean There is an arrow or a portal's digit.

---@param rows TextLine[]
---@param legend Legend
---@return Census
function letters.census(rows, legend)
  local counts, census = {}, { kinds = {}, unknown = {}, marked = false }
  for _, row in ipairs(rows) do
    for character in row.text:gmatch(UNUSUAL, row.text:find("%S")) do
      counts[character] = (counts[character] or 0) + 1
    end
  end
  for character, count in next, counts do
    local things = letters.look_up(legend, character)
    for _, thing in ipairs(things or letters.FLOOR) do
      census.kinds[thing.kind or ""] = true
    end
    if not things and marks.STOCK[character] then census.marked = true end
    if not things and not marks.STOCK[character] then census.unknown[character] = count end
  end
  return census
end

---The same lines with "#" for each character that the legend calls a wall.
---@param all TextLine[]
---@param legend Legend
---@return TextLine[]
function letters.wall_in(all, legend)
  local walls, made = {}, {}
  for character, entry in pairs(legend) do
    for _, form in ipairs(entry.wall and { character:upper(), character:lower() } or {}) do
      walls[form] = (letters.look_up(legend, form) or entry).wall and "#" or nil
    end
  end
  if not next(walls) then return all end
  for i, line in ipairs(all) do
    made[i] = tables.merge(line, { text = line.text:gsub(lines.CHARACTER, walls) })
  end
  return made
end

---For a map with no "#": the legend, with the commonest of the letters that others use for walls.
---@param all TextLine[]
---@param legend Legend
---@return Legend
function letters.borrow_wall(all, legend)
  local unknown, best, most = letters.census(all, legend).unknown, nil, 1
  for character in OTHER_WALLS:gmatch(lines.CHARACTER) do
    if (unknown[character] or 0) > most then
      best, most = character, unknown[character]
    end
  end
  return best and tables.merge(legend, { [best] = letters.WALL }) or legend
end

---@param unknown table<string, integer>
---@param choices string
---@return string? character Nil if there are none of them, or several.
local function only_one(unknown, choices)
  local found = {}
  for character in choices:gmatch(lines.CHARACTER) do
    if unknown[character] then found[#found + 1] = character end
  end
  return not found[2] and found[1] or nil
end

---Spaces are no floor if they stand between every two cells.
---@param rows TextLine[]
---@return boolean
local function has_floor(rows)
  local spaced, tight = false, false
  for _, row in ipairs(rows) do
    if row.text:find(".", 1, true) then return true end
    spaced = spaced or row.text:find("%S ") ~= nil
    tight = tight or row.text:find("[^%s\128-\191][\128-\191]*[^%s\128-\191]") ~= nil
  end
  return spaced and tight
end

---For a map with no floor: the legend, with the letter that it has for that.
---@param rows TextLine[]
---@param legend Legend
---@return Legend
function letters.borrow_floor(rows, legend)
  local floor = not has_floor(rows) and only_one(letters.census(rows, legend).unknown, OTHERS.floor)
  return floor and tables.merge(legend, { [floor] = letters.FLOOR }) or legend
end

---The legend, with other people's letters for a start or an exit if a map has none.
---@param rows TextLine[]
---@param legend Legend
---@param exit_wanted boolean If so a "G" with no key is a goal, and no gate.
---@return Legend
function letters.borrow(rows, legend, exit_wanted)
  local census, more = letters.census(rows, legend), {}
  local kinds, unknown = census.kinds, census.unknown
  for _, kind in ipairs({ "start", "exit" }) do
    local character = not kinds[kind] and only_one(unknown, OTHERS[kind])
    -- Many of one letter are more likely a path, or traps.
    if character and unknown[character] == 1 then
      more[character], kinds[kind] = { { kind = kind } }, true
    end
  end
  local is_gate = legend.G and #legend.G == 1 and legend.G[1].kind == "gate"
  if exit_wanted and is_gate and not (kinds.exit or kinds.key) then
    more.G = { { kind = "exit" } }
  end
  return tables.merge(legend, more)
end

---@param legend Legend
---@param character string
---@return string
local function complaint(legend, character)
  local shown = character == "\t" and "(a tab)"
    or character:find("%c") and ("(code %d)"):format(character:byte())
    or '"' .. character .. '"'
  local advice = "unknown character %s; use a space or one of # . %s, an arrow (< > ^ v) or a digit"
  return advice:format(shown, table.concat(tables.names(legend), " "))
end

---@alias Placer fun(character: string, cell: Cell, row: TextLine, x: integer): LegendEntry

---@param page Page
---@param legend Legend
---@return Placer place Adds what a character stands for, with its words, and gives its entry.
---@return table[] things
function letters.placer(page, legend)
  local things = {}
  return function(character, cell, row, x)
    local entry = letters.look_up(legend, character) or marks.STOCK[character]
    if not entry then lines.refuse(row, x, complaint(legend, character)) end
    for _, thing in ipairs(entry) do
      local placed = tables.assign({}, thing)
      things[#things + 1], placed.cell = placed, cell
    end
    local words = page.words[character]
    if words and words[1] then things[#things].text = table.remove(words, 1).text end
    if #things > limits.THINGS then
      lines.refuse(row, x, ("a level can hold at most %d things"):format(limits.THINGS))
    end
    return entry
  end,
    things
end

---@param kind string
---@return string
function letters.describe(kind)
  return ('mark a tile with "%s"'):format(kind:sub(1, 1):upper())
end

return letters
