-- Levels in Sokoban's own notation, as people pass them round: many to a file, among notes.

local collection = require("levels.collection")
local problem = require("lib.problem")
local tables = require("lib.tables")

local sokoban = {}

local FOREIGN = "[^ #@+$*.%-_]"
local START = { kind = "start" }
local BLOCK, GOAL = { kind = "block" }, { kind = "goal" }

---A row with a slip in it must stay a row, so that the slip is reported.
---@param line string
---@return boolean
local function is_row(line)
  if not line:find(FOREIGN) then return line:find("#", 1, true) ~= nil end
  return line:find("^[%s%-_]*#") ~= nil and line:sub(-1) == "#" and not line:find("%a%a%a")
end

---What suggests that a file is in this notation. Nothing does if the legend has a use for `@`.
---@param lines TextLine[]
---@param name string
---@param legend Legend
---@return boolean played A row has the player.
---@return boolean named
function sokoban.signs(lines, name, legend)
  if legend["@"] or legend["+"] then return false, false end
  local ending = name:lower():match("%.(%w+)$")
  local named = ending == "xsb" or ending == "sok"
  for _, line in ipairs(lines) do
    if line.text:find("[@+]") and is_row(line.text) then return true, named end
  end
  return false, named
end

---A level is a run of rows. Its title is the note above it, or else a line "Title: ..." under it.
---@param lines TextLine[]
---@return Page[]
local function pages_of(lines)
  local pages, note, last_row = {}, nil, -1
  for _, line in ipairs(lines) do
    local title = line.text:match("^[%s;]*Title: *(.+)")
    if is_row(line.text) then
      if line.number > last_row + 1 then
        pages[#pages + 1], note = { lines = {}, words = {}, title = note }, nil
      end
      table.insert(pages[#pages].lines, line)
      last_row = line.number
    elseif title and line.number == last_row + 1 then
      pages[#pages].title = title
    elseif title or not line.text:find(":", 1, true) then
      note = title or line.text:match("[^%s;].*") or note
    end
  end
  return pages
end

---The mode's `$` is the crate, and whatever its `*` adds to that is the goal.
---@param legend Legend
---@return Legend
local function translate(legend)
  local crate = legend["*"] and legend["$"] or { BLOCK }
  local both, goal = legend["$"] and legend["*"] or { GOAL, BLOCK }, {}
  local kinds = tables.set(tables.pluck(crate, "kind"))
  for _, thing in ipairs(both) do
    if not kinds[thing.kind] then goal[#goal + 1] = thing end
  end
  return {
    ["@"] = { START },
    ["+"] = tables.append({ START }, goal),
    ["$"] = crate,
    ["*"] = both,
    ["."] = goal,
    ["-"] = {},
    ["_"] = {},
  }
end

---@param row TextLine
---@param column integer
---@param message string
local function refuse(row, column, message)
  local place = { line = row.number, column = column, source = row.text:sub(1, 200) }
  error(tables.merge(place, { message = message, status = problem.BAD_CONTENT }), 0)
end

---@param rows TextLine[]
local function check(rows)
  local players = 0
  for _, row in ipairs(rows) do
    local slip = row.text:find(FOREIGN)
    if slip then
      refuse(row, slip, "unknown character; a Sokoban level has only # @ + $ * . - _ and spaces")
    end
    for column in row.text:gmatch("()[@+]") do
      players = players + 1
      if players > 1 then refuse(row, column, "a second player; part levels with a blank line") end
    end
  end
  if players == 0 then refuse(rows[1], 1, 'the level has no start; mark a tile with "@"') end
end

---Makes rock of the floor that is outside the walls.
---@param draft LevelDraft
local function trim(draft)
  local maze, used = draft.maze, {}
  local regions = maze:components()
  for _, thing in ipairs(draft.things) do
    used[regions[thing.cell]] = true
  end
  for cell, region in ipairs(regions) do
    if region > 0 and not used[region] then maze:set_floor(cell, false) end
  end
end

---@param lines TextLine[]
---@param number integer?
---@param legend Legend
---@param draw fun(page: Page, legend: Legend): LevelDraft
---@return LevelDraft
function sokoban.read(lines, number, legend, draw)
  local pages = pages_of(lines)
  if not pages[1] then
    refuse(lines[1], 1, 'there is no level: no line is a row with "#" for walls')
  end
  local page = collection.choose(pages, number)
  check(page.lines)
  local draft = draw(page, translate(legend))
  trim(draft)
  return draft
end

return sokoban
