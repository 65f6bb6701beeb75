--- Stars, and the words that go with them when a level has been cleared.
local Widget = require("ui.widgets.widget")
local gfx = require("native.gfx")
local motion = require("ui.motion")
local paint = require("ui.paint")
local progress = require("host.keeping.progress")
local style = require("ui.style")

local stars = {}

local RADIUS = 22
local FIRST, EACH = 0.35, 0.18 -- seconds until the first star appears, and between two

---One that has not been won is an outline, so that the two differ by more than colour.
---@param x number
---@param y number
---@param radius number
---@param won boolean
function stars.draw(x, y, radius, won)
  local points = {}
  for i = 0, 9 do
    local angle, reach = i * math.pi / 5, radius * (i % 2 == 0 and 1 or 0.46)
    points[2 * i + 1], points[2 * i + 2] = x + reach * math.sin(angle), y - reach * math.cos(angle)
  end
  if won then return gfx.polygon(points, style.colours.accent) end
  gfx.polygon(points, gfx.alpha(style.colours.muted, 0.6), math.max(1, radius / 12))
end

--- A row of three; or for a level that has none, a tick.
---@param x number its middle
---@param y number
---@param radius number of each
---@param count integer
---@param age? number seconds for which they have been appearing
function stars.draw_row(x, y, radius, count, age)
  if count == 0 then
    local r = radius * 0.8
    local tick = { x - r, y, x - r / 3, y + r * 0.7, x + r, y - r * 0.7 }
    return gfx.line(tick, style.colours.good, radius / 3)
  end
  for i = 1, progress.MOST_STARS do
    local at = x + (i - 2) * radius * 2.2
    local grown = age and not style.reduced_motion and (age - FIRST) / EACH - i + 1 or 1
    grown = i <= count and motion.ease(grown) or 0
    if grown < 1 then stars.draw(at, y, radius, false) end
    if grown > 0 then stars.draw(at, y, radius * grown, true) end
  end
end

--- How a level was cleared: its stars, over what the next one asks.
---@class StarsWon: Widget
---@field new fun(fields: table): StarsWon
---@field count integer
---@field lines Text[]
---@field age? number
local StarsWon = Widget.class()
StarsWon.wide = true

---@param width number
---@return TextStyle
local function lettering(width)
  return { width = width, lines = 2, align = "centre", colour = style.colours.muted }
end

---@param width number
---@return number
function StarsWon:measure(width)
  local height = 2 * RADIUS + style.space.small
  for _, line in ipairs(self.lines) do
    height = height + select(2, paint.measure(line, "body", lettering(width)))
  end
  return height
end

---@param dt number
function StarsWon:draw(dt)
  stars.draw_row(self.x + self.w / 2, self.y + RADIUS, RADIUS, self.count, self.age)
  self.age = self.age and motion.step(self.age, FIRST + progress.MOST_STARS * EACH, dt, 1)
  local y = self.y + 2 * RADIUS + style.space.small
  for _, line in ipairs(self.lines) do
    y = y + select(2, paint.text(line, self.x, y, "body", lettering(self.w)))
  end
end

--- Nothing, unless the level is a campaign's or was given stars.
---@param session Session
---@param level integer which it has cleared
---@return StarsWon?
function stars.verdict(session, level)
  local award = session.status.award
  if award and award.level ~= level then award = nil end
  if not award and not session.mode.campaign then return nil end
  local lines = { award and award.stars < progress.MOST_STARS and award.next or nil }
  if session.mode.campaign and session.drive.attended and not session:earns() then
    lines[#lines + 1] = "This game does not count toward your progress."
  end
  -- A screenshot has no time to wait for them.
  local age = session.drive.attended and 0 or nil
  return StarsWon.new({ count = award and award.stars or 0, lines = lines, age = age })
end

return stars
