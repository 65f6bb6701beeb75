--- How a win measures up, for the ending screen: its medal, the par time and any new record.
local Widget = require("ui.widgets.widget")
local gfx = require("native.gfx")
local paint = require("ui.paint")
local records = require("host.keeping.records")
local style = require("ui.style")
local text = require("lib.text")

local medals = {}

local LOOKS = {
  gold = { name = "Gold medal", face = "#f3c64f", rim = "#a8761c", pips = 3 },
  silver = { name = "Silver medal", face = "#d9dee6", rim = "#7d8794", pips = 2 },
  bronze = { name = "Bronze medal", face = "#d38b52", rim = "#82481f", pips = 1 },
}

local AIMS = {
  gold = "{seconds} s short of gold",
  silver = "{seconds} s short of silver",
  bronze = "{seconds} s short of bronze",
}
local RADIUS, RIBBON = 22, 12

---@class Medal: Widget
---@field new fun(fields: table): Medal
---@field standing Standing
---@field ticks integer
local Medal = Widget.class()
Medal.wide = true

---@return number
function Medal:measure()
  return math.max(2 * RADIUS + RIBBON, style.size("label") + style.size("small")) + 16
end

---@param standing Standing
---@return Text
local function headline(standing)
  local look = LOOKS[standing.medal]
  local news = (standing.new_time and "a new best time")
    or (standing.new_score and "a new high score")
  if not standing.best then return "No medal or record after a retry or an edit" end
  local name = look and look.name or "No medal this time"
  return news and { text = "{medal}, and {news}", medal = { text = name }, news = { text = news } }
    or name
end

--- The par, the time to beat and how far off the next medal is, as far as there are any.
---@param standing Standing
---@param ticks integer
---@return Text
local function measures(standing, ticks)
  local parts = {}
  local function add(source, time)
    parts[#parts + 1] = time and text.format({ text = source, time = text.clock(time / 60) })
  end
  add("Par time {time}", standing.par)
  add("your best here {time}", standing.best)
  local better, limit = records.next_medal(ticks, standing.best and standing.par)
  if better then
    parts[#parts + 1] =
      text.format({ text = AIMS[better], seconds = math.ceil((ticks - limit) / 60) })
  end
  return text.plain(table.concat(parts, "  ·  "))
end

---@param look { face: string, rim: string, pips: integer }
---@param x number
---@param y number
local function draw_medal(look, x, y)
  local top = y - RADIUS - RIBBON
  for side, colour in pairs({ [-1] = "#a8343c", [1] = "#d8504f" }) do
    gfx.polygon(
      { x + side * 20, top, x + side * 6, top, x - side * 12, y, x + side * 2, y },
      colour
    )
  end
  gfx.circle(x, y, RADIUS, look.rim)
  gfx.circle(x, y, RADIUS - 2, look.face)
  gfx.circle(x, y, RADIUS - 5, gfx.alpha(look.rim, 0.5), 1)
  for pip = 1, look.pips do
    paint.diamond(x + 10 * (pip - (look.pips + 1) / 2), y, 8 - look.pips, look.rim)
  end
end

function Medal:draw()
  local standing, look = self.standing, LOOKS[self.standing.medal]
  local times = measures(standing, self.ticks)
  local words =
    math.max(paint.measure(headline(standing), "label"), (paint.measure(times, "small")))
  local indent = look and 2 * RADIUS + style.space.medium or 0
  local left, middle = self.x + math.max(0, (self.w - words - indent) / 2), self.y + self.h / 2
  if look then draw_medal(look, left + RADIUS, middle + RIBBON / 2) end
  local box = { x = left + indent, w = self.w - indent, h = style.size("label") + 6 }
  box.y = middle - box.h
  paint.line(headline(standing), box, "label")
  box.y = middle
  paint.line(times, box, "small", { colour = style.colours.muted })
end

--- What stands under the ending's figures after a win.
---@param session Session
---@return Widget?
function medals.describe(session)
  local standing = session.status.outcome == "won" and session.keeper and session.keeper.standing
  if not standing or standing.unranked then return nil end
  return Medal.new({ standing = standing, ticks = session.status.ticks })
end

return medals
