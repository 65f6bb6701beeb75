--- A day's result as a line of text, and the row that copies it.
local Link = require("ui.widgets.link")
local Trophies = require("screens.trophies")
local calendar = require("host.keeping.calendar")
local game = require("host.game")
local grades = require("host.keeping.grades")
local cards = require("host.cards")
local input = require("native.input")
local library = require("screens.library")
local medals = require("screens.medals")
local notices = require("screens.notices")
local system = require("native.system")
local text = require("lib.text")

local daily = {}

local BETWEEN = " · "

---@param mode CatalogMode
---@param feat Feat
---@return string
local function summary(mode, feat)
  local parts = {}
  local function add(words)
    parts[#parts + 1] = words and text.format(words) or nil
  end
  add(feat.medal and medals.NAMES[feat.medal])
  add(feat.stars and { text = "{count} {count|star|stars}", count = feat.stars })
  if feat.won and mode.turns and feat.measure == "steps" then
    add({ text = "{count} {count|move|moves}", count = feat.steps })
  elseif feat.won then
    add(
      feat.measure ~= "score" and medals.spell(feat.measure, grades.mark(feat.measure, feat) or 0)
    )
  else
    local lost = feat.level and { text = "Lost on level {level}", level = feat.level } or "Lost"
    add(text.reword(mode, lost))
  end
  add((feat.score or 0) ~= 0 and medals.spell("score", feat.score))
  return table.concat(parts, BETWEEN)
end

--- As "Mazewright · Key and Gate · 2031-07-04 · Gold medal · 31 steps · 3 days in a row".
---@param trophies Trophies
---@param mode CatalogMode
---@param date string
---@return string
local function line(trophies, mode, date)
  local parts, title = { game.title }, text.format(mode.title)
  parts[2] = title ~= game.title and title or nil
  parts[#parts + 1] = date .. BETWEEN .. summary(mode, trophies:days(mode)[date])
  local streak = trophies:streak((library.card(mode.id) or { modes = { mode } }).modes)
  if streak > 1 and date == calendar.date(system.time()) then
    parts[#parts + 1] = text.format(daily.in_a_row(streak))
  end
  parts[#parts + 1] = (system.page("address") or ""):match("^[^#]+")
  return table.concat(parts, BETWEEN)
end

---@param days integer
---@return Text
function daily.in_a_row(days)
  return { text = "{count} {count|day|days} in a row", count = days }
end

--- Nothing, unless that day's game of the mode has been played to its end.
---@param trophies Trophies
---@param mode CatalogMode
---@param date string
---@param label Text
---@return Widget?
function daily.row(trophies, mode, date, label)
  local feat = trophies:days(mode)[date]
  return feat
    and Link.new({
      label = label,
      detail = text.plain(summary(mode, feat)),
      show = Link.saying("Copy result", "muted"),
      action = function()
        input.copy(line(trophies, mode, date))
        notices.show("Copied. Paste it wherever your friends are.")
      end,
    })
end

--- The row for the ending of a daily game.
---@param session Session
---@return Widget?
function daily.after(session)
  local date = session.keeper and not session.assisted and cards.day_of(session.mode, session.spec)
  return date and daily.row(Trophies.read(), session.mode, date, "Your best of the day") or nil
end

return daily
