--- How a win measures up, for the ending screen: its medal, what each one asks, and any new record.
local Widget = require("ui.widgets.widget")
local badges = require("screens.badges")
local gfx = require("native.gfx")
local grades = require("host.keeping.grades")
local paint = require("ui.paint")
local style = require("ui.style")
local tables = require("lib.tables")
local text = require("lib.text")

local medals = {}

medals.NAMES = { gold = "Gold medal", silver = "Silver medal", bronze = "Bronze medal" }

local ASKS = {
  time = "Gold within {gold}, silver {silver}, bronze {bronze}",
  steps = "Gold within {gold} steps, silver {silver}, bronze {bronze}",
  score = "Gold from {gold} points, silver {silver}, bronze {bronze}",
}
local RULES = {
  time = "Medals go by time: gold within {gold}% of the bot’s, silver {silver}%, bronze {bronze}%.",
  steps = "Medals go by steps: gold within {gold}% of par, silver {silver}%, bronze {bronze}%.",
  score = "Medals go by score: gold from {gold}% of the bot’s, silver {silver}%, bronze {bronze}%.",
}
local RADIUS, RIBBON = 22, 12

---@param measure mw.Measure
---@param mark number
---@return Text
function medals.spell(measure, mark)
  if measure == "time" then return text.plain(text.clock(mark / 60)) end
  local source = measure == "steps" and "{n} {n|step|steps}" or "{n} {n|point|points}"
  return { text = source, n = mark }
end

---@param source string
---@param limits number[]
---@param are_ticks? boolean
---@return Text
local function with_limits(source, limits, are_ticks)
  local shown = {} ---@type table<string, string|number>
  for i, grade in ipairs(grades.ALL) do
    shown[grade] = are_ticks and text.clock(limits[i] / 60) or limits[i]
  end
  return tables.merge(shown, { text = source })
end

--- What a mode's medals ask on any maze, if it gives them.
---@param mode CatalogMode
---@return Text?
function medals.rule(mode)
  if mode.campaign or mode.match or (mode.players.min > 1 and not mode.coop) then return nil end
  return with_limits(RULES[mode.measure], grades.limits(mode.measure, 100))
end

---@class Medal: Widget
---@field new fun(fields: table): Medal
---@field grade? Grade
---@field lines Text[] under its label
local Medal = Widget.class()
Medal.wide = true

---@return number
function Medal:words_height()
  return style.size("label") + 6 + #self.lines * (style.size("small") + 6)
end

---@return number
function Medal:measure()
  return math.max(2 * RADIUS + RIBBON, self:words_height()) + 8
end

---@param standing Standing
---@return Text
local function headline(standing)
  local news = (standing.new_time and standing.measure == "time" and "a new best time")
    or (standing.new_score and "a new high score")
  if not standing.best then return "No medal or record after a retry or an edit" end
  local name = medals.NAMES[standing.medal] or "No medal this time"
  return news and { text = "{medal}, and {news}", medal = { text = name }, news = { text = news } }
    or name
end

--- What each medal asks; then the par and the mark to beat, as far as there are any.
---@param standing Standing
---@return Text[]
local function measures(standing)
  local measure, par, parts = standing.measure, standing.par, {}
  local function add(source, mark)
    parts[#parts + 1] = mark
      and text.format({ text = source, mark = text.format(medals.spell(measure, mark)) })
  end
  add("Par {mark}", par)
  add("Your best here {mark}", standing.best)
  local lines =
    { par and with_limits(ASKS[measure], grades.limits(measure, par), measure == "time") }
  lines[#lines + 1] = parts[1] and text.plain(table.concat(parts, "  ·  "))
  return lines
end

---@param grade Grade
---@param x number
---@param y number
local function draw_medal(grade, x, y)
  local top = y - RADIUS - RIBBON
  for side, colour in pairs({ [-1] = "#a8343c", [1] = "#d8504f" }) do
    gfx.polygon(
      { x + side * 20, top, x + side * 6, top, x - side * 12, y, x + side * 2, y },
      colour
    )
  end
  badges.draw_medal(grade, x, y, RADIUS)
end

function Medal:draw()
  local words = paint.measure(self.label, "label")
  for _, line in ipairs(self.lines) do
    words = math.max(words, (paint.measure(line, "small")))
  end
  local indent = self.grade and 2 * RADIUS + style.space.medium or 0
  local left, middle = self.x + math.max(0, (self.w - words - indent) / 2), self.y + self.h / 2
  if self.grade then draw_medal(self.grade, left + RADIUS, middle + RIBBON / 2) end
  local box = { x = left + indent, w = self.w - indent, h = style.size("label") + 6 }
  box.y = middle - self:words_height() / 2
  paint.line(self.label, box, "label")
  for _, line in ipairs(self.lines) do
    box.y, box.h = box.y + box.h, style.size("small") + 6
    paint.line(line, box, "small", { colour = style.colours.muted })
  end
end

--- The ending's figure for the length of a run: its steps if it is measured by them, else its time.
---@param session Session
---@return { label: Text, value: Text }
function medals.figure(session)
  local status = session.status
  if grades.measure(session.mode, status) == "steps" then
    return { label = "Steps", value = text.plain(text.format(status.steps)) }
  end
  return { label = "Time", value = medals.spell("time", status.ticks) }
end

--- What stands under the ending's figures after a win.
---@param session Session
---@return Widget?
function medals.describe(session)
  local standing = session.status.outcome == "won" and session.keeper and session.keeper.standing
  if not standing or standing.unranked then return nil end
  return Medal.new({
    label = headline(standing),
    grade = standing.medal,
    lines = measures(standing),
  })
end

return medals
