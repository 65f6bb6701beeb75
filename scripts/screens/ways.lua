--- The ways to play one card's games.
local Button = require("ui.widgets.button")
local Link = require("ui.widgets.link")
local Page = require("ui.widgets.page")
local Trophies = require("screens.trophies")
local badges = require("screens.badges")
local daily = require("screens.daily")
local way_options = require("screens.way_options")
local bind = require("lib.bind")
local calendar = require("host.keeping.calendar")
local continue = require("screens.continue")
local fields = require("screens.fields")
local levels = require("screens.levels")
local library = require("screens.library")
local portrait = require("screens.portrait")
local setup = require("screens.setup")
local share = require("screens.share")
local stack = require("screens.stack")
local system = require("native.system")
local tables = require("lib.tables")

---@class Ways: MenuPage
---@field card GameCard
---@field trophies Trophies
---@field values table<CatalogMode, table<string, any>> of the options under the ways, by key
---@field portraits table<Widget, Card> what stands beside each row while it has the focus
local Ways = setmetatable({}, Page)
Ways.__index = Ways

---@param way Way
---@param values? table<string, any> of its options
function Ways.start(way, values)
  local mode = way.mode
  local request = { mode = mode.id, set = way_options.settings(way, values) }
  local given = not mode.campaign and library.options.seed or nil
  request.seed = way.daily and calendar.daily_seed(system.time()) or given
  request.seats = way.seats and setup.seats(mode, way.seats)
  if way.options and values then way_options.keep(mode, values) end
  if not way.seats and mode.players.min > 1 then
    local settled = (way.daily or request.set[1]) and request or nil
    return stack.open("setup", mode, settled)
  end
  if mode.campaign and not request.set[1] then return levels.carry_on(mode, request) end
  continue.or_start(request)
end

--- A button for something that each of the modes has. With several, it asks which.
---@param label Text
---@param modes CatalogMode[]
---@param open fun(mode: CatalogMode)
---@return Button?
local function for_a_mode(label, modes, open)
  if not modes[2] then return modes[1] and Button.of(label, open, modes[1]) end
  return Button.of(label, function()
    local body = {}
    for i, mode in ipairs(modes) do
      body[i] =
        Link.new({ label = mode.title, detail = mode.description, action = bind(open, mode) })
    end
    stack.push(Page.new({ title = label, body = body, width = 860 }))
  end)
end

---@return Widget[]
function Ways:footer()
  local adjustable = {}
  for _, mode in ipairs(self.card.modes) do
    adjustable[#adjustable + 1] = setup.has_choices(mode) and mode or nil
  end
  local buttons = { for_a_mode("Custom", adjustable, bind(stack.open, "setup")) }
  buttons[#buttons + 1] = for_a_mode("How to play", self.card.modes, function(mode)
    stack.open("help", mode, 1)
  end)
  return buttons
end

---@param way Way
---@return Widget
function Ways:row(way)
  local values = self.values[way.mode]
  return badges.Row.new({
    label = way.title,
    detail = way.line,
    badges = function()
      return self.trophies:beside(self.card, way, way_options.settings(way, values))
    end,
    action = bind(Ways.start, way, values),
  })
end

--- One mode's rows: its ways, with their levels or options; then the daily ones, which have none.
---@param mode CatalogMode
---@return Widget[]
function Ways:rows(mode)
  local rows, dailies = {}, {}
  for _, way in ipairs(tables.where(self.card.ways, "mode", mode)) do
    table.insert(way.daily and dailies or rows, self:row(way))
    if mode.campaign and #rows == 1 then
      local action = bind(stack.open, "levels", mode.id, way.seats and setup.seats(mode, way.seats))
      rows[2] = Link.new({ label = "Choose a level", action = action })
    end
  end
  for _, option in ipairs(way_options.of(mode)) do
    rows[#rows + 1] = fields.option(option, self.values[mode])
  end
  local today = calendar.date(system.time())
  dailies[#dailies + 1] = daily.row(self.trophies, mode, today, "Your best of the day")
  return tables.append(rows, dailies)
end

function Ways:enter()
  local body = {}
  self.portraits, self.trophies = {}, Trophies.read()
  for _, mode in ipairs(self.card.modes) do
    local picture = portrait(mode, { lines = 7 })
    for _, row in ipairs(self:rows(mode)) do
      body[#body + 1], self.portraits[row] = row, picture
    end
  end
  for _, screen in ipairs(library.screens_of(self.card)) do
    body[#body + 1] =
      Link.new({ label = screen.title, action = bind(stack.open, "custom", screen) })
  end
  -- With no other card, there is no picker to hold the way to a shared code.
  if not library.cards[2] then body[#body + 1] = share.button() end
  self.menu:fill(body, self:footer())
  self.aside = self.portraits[body[1]]
end

---@param width number
---@param height number
function Ways:layout(width, height)
  -- Over the rows, a picture that changed its height would move them.
  if width > height then self.aside = self.portraits[self.menu.focus] or self.aside end
  Page.layout(self, width, height)
end

function Ways:tick()
  if Trophies.catch_up() then self:enter() end
end

function Ways:refresh()
  if library.card(self.card.head.id) then return stack.remake() end
  stack.pop()
end

---@param id string of the card's own mode
---@return Screen
function Ways.new(id)
  local card = assert(library.card(id))
  local self = Page.new({ title = card.head.title, body = {}, width = 1000 }) --[[@as Ways]]
  self.card, self.values, self.portraits = card, {}, {}
  for _, mode in ipairs(card.modes) do
    self.values[mode] = way_options.values(mode)
  end
  return setmetatable(self, Ways)
end

--- Goes where a card leads: to its ways, unless there is no choice among them.
---@param card GameCard
function Ways.open(card)
  local mode = card.head
  if not (card.declared or library.screens_of(card)[1]) then
    if mode.campaign and mode.players.max == 1 then return stack.open("levels", mode.id) end
    if mode.campaign or mode.players.min > 1 then return stack.open("setup", mode) end
    if not setup.has_choices(mode) then return Ways.start(card.ways[1]) end
  end
  stack.open("ways", mode.id)
end

return Ways
