--- How a win measures up, for the ending screen: its medal, the par time and any new record.
local Widget = require("ui.widgets.widget")
local gfx = require("native.gfx")
local paint = require("ui.paint")
local style = require("ui.style")
local text = require("core.text")

local medals = {}

local LOOKS = {
  gold = { name = "Gold medal", face = "#f3c64f", rim = "#a8761c", pips = 3 },
  silver = { name = "Silver medal", face = "#d9dee6", rim = "#7d8794", pips = 2 },
  bronze = { name = "Bronze medal", face = "#d38b52", rim = "#82481f", pips = 1 },
}

local RADIUS = 22

---@class Medal: Widget
---@field new fun(fields: table): Medal
---@field standing Standing
local Medal = Widget.class()
Medal.wide = true

---@return number
function Medal:measure()
  return math.max(2 * RADIUS, style.size("label") + style.size("small")) + 16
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

function Medal:draw()
  local standing, look = self.standing, LOOKS[self.standing.medal]
  local times = {
    text = standing.best and "Par {par}  ·  your best on this maze {best}" or "Par {par}",
    par = standing.par and text.clock(standing.par / 60) or "–",
    best = standing.best and text.clock(standing.best / 60),
  }
  local words =
    math.max(paint.measure(headline(standing), "label"), (paint.measure(times, "small")))
  local indent = look and 2 * RADIUS + style.space.medium or 0
  local left, middle = self.x + math.max(0, (self.w - words - indent) / 2), self.y + self.h / 2
  if look then
    gfx.circle(left + RADIUS, middle, RADIUS, look.rim)
    gfx.circle(left + RADIUS, middle, RADIUS - 3, look.face)
    for pip = 1, look.pips do
      paint.diamond(left + RADIUS + 11 * (pip - (look.pips + 1) / 2), middle, 5, look.rim)
    end
  end
  local box = { x = left + indent, y = self.y + 4, w = self.w - indent, h = self.h / 2 - 2 }
  paint.line(headline(standing), box, "label")
  box.y = middle
  paint.line(times, box, "small", { colour = style.colours.muted })
end

--- What stands under the ending's figures after a win.
---@param session Session
---@return Widget?
function medals.describe(session)
  local standing = session.status.outcome == "won" and session.keeper and session.keeper.standing
  return standing and Medal.new({ standing = standing }) or nil
end

return medals
