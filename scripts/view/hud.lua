-- Gathers what the rules want on the HUD, lets the theme take its pick, and lays out the rest.

local Room = require("view.hud_room")
local bind = require("lib.bind")
local gfx = require("native.gfx")
local layout = require("view.hud_layout")
local registry = require("plugins.registry")
local sandbox = require("lib.sandbox")
local scaled = require("ui.paint").scaled
local schema = require("lib.schema")
local strict = require("lib.strict")
local style = require("ui.style")
local tables = require("lib.tables")
local text = require("lib.text")

local MOST_OF_A_SORT, MOST_MESSAGES = 32, 3
local FADE_TIME = 0.25
local ANNOUNCEMENT_TIME = 1.5
local READING_TIME, TIME_PER_LETTER = 2, 0.045

local STAT = {
  label = "text",
  value = "text|number",
  icon = "string?",
  kind = "string?",
  progress = "number?",
  alert = "boolean?",
}
local ITEM = { sprite = "string", label = "text?" }
local WIDGET = { width = "number", height = "number", draw = "function" }

---Words on screen, and how much they show.
---@class Notice
---@field words string
---@field opacity number

---@alias HudWidget { width: number, height: number, draw: fun() }

---@class Hud
---@field bare? boolean lays out nothing unless a rule has a widget, in a frame that nobody will see
---@field prices table<string, number> what each action costs, as of the last frame
---@field private room? HudRoom that of the last frame
---@field package world World
---@field private theme Theme
---@field private view mw.View
---@field private ui mw.Ui
---@field package asked mw.Hud
---@field package widgets HudWidget[]
---@field private messages { words: string, born: number, ends: number }[]
---@field private announcement? { text: Text, ends: number }
---@field private last_banner? Notice
---@field private banners? table<string, number> when each of the last frame's appeared
local Hud = {}
Hud.__index = Hud

---@param list any[]
---@param entry any
local function add(list, entry)
  if #list < MOST_OF_A_SORT then list[#list + 1] = entry end
end

---@param world World
---@param theme Theme
---@param view mw.View
---@return Hud
function Hud.new(world, theme, view)
  local self = setmetatable({ world = world, theme = theme, view = view, messages = {} }, Hud)
  self.prices = {}

  ---A sprite's full name, which means the same to the theme as to the rule.
  local function full(name)
    return name and select(2, registry.find("sprite", name, theme:caller()))
  end

  ---A kind's sprite, if it has just the one.
  local function icon_of(name)
    local kind = registry.find("kind", name, theme:caller())
    if type(kind.sprite) ~= "string" then return "token" end
    return (select(2, registry.find("sprite", kind.sprite, kind.plugin)))
  end

  local ui = {}
  function ui.stat(_, stat)
    schema.check(stat, STAT, "a stat")
    local icon = full(stat.icon) or stat.kind and icon_of(stat.kind)
    add(self.asked.stats, tables.merge(stat, { icon = icon }))
  end
  function ui.item(_, item)
    schema.check(item, ITEM, "an item")
    add(self.asked.items, { sprite = full(item.sprite), label = item.label })
  end
  function ui.goal(_, words, done)
    add(self.asked.goals, { text = schema.expect(words, "text", "a goal"), done = done == true })
  end
  function ui.banner(_, words)
    add(self.asked.banners, schema.expect(words, "text", "a banner"))
  end
  function ui.hint(_, words)
    local said = text.format(schema.expect(words, "text", "a hint"))
    -- Two rules of a kind may give the same advice, and none is of use once the run is over.
    for _, earlier in ipairs(self.asked.hints) do
      if text.format(earlier) == said then return end
    end
    if self.world.run.outcome == "running" then add(self.asked.hints, words) end
  end
  function ui.price(_, action, points)
    local _, name = registry.find("action", action, theme:caller())
    self.prices[name] = schema.expect(points, "number", "a price")
  end
  function ui.widget(_, widget)
    schema.check(widget, WIDGET, "a widget")
    local plugin, draw = theme:caller(), widget.draw
    add(self.widgets, {
      width = math.max(1, widget.width),
      height = math.max(1, widget.height),
      draw = function()
        theme:as(plugin, draw, view)
      end,
    })
  end
  self.ui = sandbox.seal(strict(ui, "ui"), "ui")
  return self
end

---Shows a message for long enough to read. One that is already up stays longer instead.
---@param message Text
function Hud:say(message)
  local words, now = text.format(message), self.view.time
  local ends = now + READING_TIME + TIME_PER_LETTER * (utf8.len(words) or #words)
  for _, shown in ipairs(self.messages) do
    if shown.words == words and shown.ends > now then
      shown.ends = ends
      return
    end
  end
  if #self.messages == MOST_MESSAGES then table.remove(self.messages, 1) end
  -- It starts half shown, so that the very frame of the event has it.
  self.messages[#self.messages + 1] = { words = words, born = now - FADE_TIME / 2, ends = ends }
end

---Fades a message out early.
---@param message Text
function Hud:unsay(message)
  local words = text.format(message)
  for _, shown in ipairs(self.messages) do
    if shown.words == words then shown.ends = math.min(shown.ends, self.view.time + FADE_TIME) end
  end
end

---Shows a banner for a moment.
---@param words Text
function Hud:announce(words)
  self.announcement = { text = words, ends = self.view.time + ANNOUNCEMENT_TIME }
end

---@private
---@return Notice[]
function Hud:current_messages()
  local now, kept, notices = self.view.time, {}, {}
  for _, message in ipairs(self.messages) do
    if message.ends > now then
      local opacity =
        math.min(1, (now - message.born) / FADE_TIME, (message.ends - now) / FADE_TIME)
      kept[#kept + 1], notices[#notices + 1] = message, { words = message.words, opacity = opacity }
    end
  end
  self.messages = kept
  return notices
end

---@private
---@return Notice[]
function Hud:current_banners()
  local now, before, notices = self.view.time, self.banners, {}
  self.banners = {}
  for i, banner in ipairs(self.asked.banners) do
    -- A banner whose figures change is still the same banner.
    local source = type(banner) == "table" and banner.text or banner
    local born = before and (before[source] or now) or -math.huge
    self.banners[source] = born
    notices[i] = { words = text.format(banner), opacity = math.min(1, (now - born) / FADE_TIME) }
  end
  if #notices > 0 then
    self.last_banner = { words = notices[1].words, opacity = notices[1].opacity }
    return notices
  end
  -- The last one fades out.
  local last = self.last_banner
  if last then last.opacity = last.opacity - self.view.dt / FADE_TIME end
  return { last and last.opacity > 0 and last or nil }
end

---Any rule may give points, so none has to show them.
---@private
function Hud:add_score()
  local score = self.world.run.score
  local mode = self.world.mode
  local stands_alone = self.world.run.levels == 1 or mode.campaign or (mode.match or {}).staged
  if score == 0 and stands_alone then return end
  for _, stat in ipairs(self.asked.stats) do
    if stat.label == "Score" then return end
  end
  add(self.asked.stats, { label = "Score", icon = "star", value = score })
end

---Draws in pixels.
---@param around Surroundings
---@param subjects fun(unit: number): Box[] what words must not cover
function Hud:draw(around, subjects)
  local view, theme, depth, stage = self.view, self.theme, gfx.depth(), around.stage
  self.asked = { stats = {}, goals = {}, items = {}, banners = {}, hints = {}, buttons = {} }
  self.widgets, self.prices = {}, {}
  for i, button in ipairs(around.buttons) do
    self.asked.buttons[i] = tables.merge(button)
  end
  self.world:present("hud", self.ui)
  self:add_score()
  local news = self.announcement
  if news and view.time < news.ends then add(self.asked.banners, news.text) end
  if not around.review then theme:call("overlay", view, self.asked) end
  gfx.unwind(depth)
  if self.bare and not self.widgets[1] then return end

  local page = scaled(stage or { x = 0, y = 0, w = view.width, h = view.height }, 1 / view.unit)
  self.room = Room.new(page.w, page.h, bind(subjects, view.unit), self.room)
  for _, button in ipairs(around.buttons) do
    self.room:take(scaled(button, 1 / view.unit))
  end
  local asked, widgets = self.asked, self.widgets
  local banners, messages = self:current_banners(), self:current_messages()
  -- A level that is over leaves only its figures on the board.
  if around.review then
    asked = { stats = asked.stats, goals = {}, items = {}, banners = {}, hints = {}, buttons = {} }
    widgets, banners, messages = {}, {}, {}
  end
  gfx.push()
  gfx.scale(view.unit)
  layout.draw({
    width = page.w,
    height = page.h,
    room = self.room,
    one_row = around.review,
    colours = theme:hud_colours(),
    pulse = style.reduced_motion and 1 or 0.5 + 0.5 * math.sin(view.time * 7),
    sprite = function(name)
      return theme:sprite(name)
    end,
  }, asked, widgets, banners, messages)
  gfx.unwind(depth)
end

---A place in the last frame for something of the host's, in pixels.
---@param key string the same from frame to frame
---@param width number
---@param height number
---@return Box?
function Hud:find_room(key, width, height)
  local unit = self.room and self.view.unit
  local function measure()
    return width / unit, height / unit
  end
  return unit and scaled(self.room:find({ key = key, measure = measure }), unit)
end

return Hud
