-- Levels in Sokoban's own notation, as people pass them round: many to a file, among notes.

local collection = require("levels.collection")
local lines = require("levels.lines")
local tables = require("lib.tables")
local text = require("levels.text")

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
---@param all TextLine[]
---@param name string
---@param legend Legend
---@return boolean played A row has the player.
---@return boolean named
function sokoban.signs(all, name, legend)
  if legend["@"] or legend["+"] then return false, false end
  local ending = name:lower():match("%.(%w+)$")
  local named = ending == "xsb" or ending == "sok"
  for _, line in ipairs(all) do
    if line.text:find("[@+]") and is_row(line.text) then return true, named end
  end
  return false, named
end

---@class SokobanRun
---@field rows TextLine[]
---@field notes TextLine[] Those between it and the next.
---@field played boolean?

---The runs of rows. The first has none, and the notes that open the file.
---@param all TextLine[]
---@return SokobanRun[]
local function runs_of(all)
  local runs, spacing, commented = { { rows = {}, notes = {} } }, lines.spacing(all), false
  for i, line in ipairs(all) do
    local run, lower = runs[#runs], line.text:lower()
    if commented or lower:find("^%s*comment:$") then
      commented = not lower:find("^%s*comment[%-_ ]?end")
    elseif is_row(line.text) then
      if
        all[i - 1] ~= run.rows[#run.rows]
        or i == 1
        or line.number - all[i - 1].number > spacing
      then
        run = { rows = {}, notes = {} }
        runs[#runs + 1] = run
      end
      table.insert(run.rows, line)
      run.played = run.played or line.text:find("[@+]") ~= nil
    else
      table.insert(run.notes, line)
    end
  end
  return runs
end

---Joins what a stray blank line has cut off, and passes over a rule of "#" among notes.
---@param runs SokobanRun[]
---@return SokobanRun[]
local function mend(runs)
  local mended = { runs[1] }
  for i = 2, #runs do
    local run, last = runs[i], mended[#mended]
    local is_rule = not run.rows[2] and run.rows[1].text:find("^[# ]+$")
    local adrift = last.rows[1] and not last.notes[1]
    if is_rule and not adrift and run.notes[1] then
      tables.append(last.notes, run.notes)
    elseif adrift and not (run.played and last.played) and (run.played or last.played) then
      last.rows, last.notes, last.played = tables.append(last.rows, run.rows), run.notes, true
    else
      mended[#mended + 1] = run
    end
  end
  return mended
end

---@param note TextLine?
---@return string? title
---@return boolean? stated It says that it is one.
local function title_in(note)
  local stated = note and note.text:match("^[%s;]*[Tt]itle: *(.+)")
  if stated or not note then return stated, stated ~= nil end
  local words = not note.text:find(":", 1, true) and note.text:find("%w")
  return words and note.text:match("^[%s;']*(.*[^'])") or nil, false
end

---A level's title is a line "Title: ..." in the notes that hang under it, or else the last note
---above it; or the first under it, in a file that has them that way round.
---@param all TextLine[]
---@return Page[]
local function pages_of(all)
  local runs, pages, spacing = mend(runs_of(all)), {}, lines.spacing(all)
  local closing, closing_stated = title_in(runs[#runs].notes[1])
  local under, above = closing and (closing_stated or not runs[1].notes[1]), nil
  for i, run in ipairs(runs) do
    local page = { rows = run.rows, words = {}, title = above }
    local last = run.rows[#run.rows] ---@type TextLine?
    above = nil
    for n, note in ipairs(run.notes) do
      local title, stated = title_in(note)
      last = last and note.number - last.number <= spacing and note or nil
      if i > 1 and (stated and last or under and n == 1 and title) then
        page.title = title
      elseif title and (stated or not last or n == #run.notes) then
        above = title
      end
    end
    pages[i - 1] = i > 1 and page or nil
  end
  return pages
end

---The mode's `$` is the crate, and whatever its `*` adds to that is the goal.
---@param legend Legend
---@return Legend
function sokoban.legend(legend)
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

---@param rows TextLine[]
local function check(rows)
  local players = 0
  for _, row in ipairs(rows) do
    local slip = row.text:find(FOREIGN)
    if slip then
      lines.refuse(
        row,
        slip,
        "unknown character; a Sokoban level has only # @ + $ * . - _ and spaces"
      )
    end
    for column in row.text:gmatch("()[@+]") do
      players = players + 1
      if players > 1 then
        lines.refuse(
          row,
          column --[[@as integer]],
          "a second player; part levels with a blank line"
        )
      end
    end
  end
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

---@param all TextLine[]
---@param number integer?
---@param legend Legend
---@return LevelDraft
function sokoban.read(all, number, legend)
  local pages = pages_of(all)
  if not pages[1] then
    lines.refuse(all[1], 1, 'there is no level: no line is a row with "#" for walls')
  end
  return collection.read(pages, number, function(page)
    check(page.rows)
    local draft = text.draw(page, sokoban.legend(legend))
    if draft.things[1] then trim(draft) end
    draft.notation = "sokoban"
    function draft.describe(kind)
      return kind == "start" and 'mark a tile with "@"' or "Sokoban notation has none"
    end
    return draft
  end)
end

return sokoban
