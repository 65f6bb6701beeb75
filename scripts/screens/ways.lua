--- The ways to play one card's games.
local Button = require("ui.widgets.button")
local Card = require("ui.widgets.card")
local Link = require("ui.widgets.link")
local Page = require("ui.widgets.page")
local bind = require("lib.bind")
local calendar = require("host.keeping.calendar")
local continue = require("screens.continue")
local fields = require("screens.fields")
local levels = require("screens.levels")
local library = require("screens.library")
local preferences = require("screens.preferences")
local setup = require("screens.setup")
local share = require("screens.share")
local stack = require("screens.stack")
local system = require("native.system")
local tables = require("lib.tables")

---@class Ways: MenuPage
---@field card GameCard
---@field values table<CatalogMode, table<string, any>> of the options under the ways, by key
---@field portraits table<Widget, Card> what stands beside each row while it has the focus
local Ways = setmetatable({}, Page)
Ways.__index = Ways

--- The options that a mode's ways leave to the player.
---@param mode CatalogMode
---@return CatalogOption[]
local function options_of(mode)
  local asked, options = {}, {}
  for _, way in ipairs(mode.ways) do
    tables.append(asked, way.options)
  end
  for _, option in ipairs(mode.options) do
    options[#options + 1] = tables.index(asked, option.key) and option or nil
  end
  return options
end

--- Their values: the usual ones, but for the choices of the last game.
---@param mode CatalogMode
---@return table<string, any>
local function first_values(mode)
  local values, kept = {}, preferences.values.ways[mode.id] or {}
  for _, option in ipairs(options_of(mode)) do
    values[option.key] = option.default
    for _, choice in ipairs(option.choices or {}) do
      if fields.spell(choice) == kept[option.key] then values[option.key] = choice end
    end
  end
  return values
end

---@param mode CatalogMode
---@param values table<string, any>
local function keep_values(mode, values)
  local kept = {}
  for key, value in pairs(values) do
    kept[key] = fields.spell(value)
  end
  preferences.set("ways", tables.merge(preferences.values.ways, { [mode.id] = kept }))
end

--- A way's settings, with those of its options that have been changed.
---@param way Way
---@param values table<string, any>
---@return string[]
local function settings(way, values)
  local set = tables.append({}, way.set)
  for _, option in ipairs(options_of(way.mode)) do
    local value = fields.spell(values[option.key])
    if tables.index(way.options or {}, option.key) and value ~= fields.spell(option.default) then
      set[#set + 1] = option.key .. "=" .. value
    end
  end
  return set
end

---@param way Way
---@param values? table<string, any> of its options
function Ways.start(way, values)
  local mode = way.mode
  local request = { mode = mode.id, set = settings(way, values or first_values(mode)) }
  request.seed = way.daily and calendar.daily_seed(system.time()) or library.options.seed
  request.seats = way.seats and setup.seats(mode, way.seats)
  if way.options and values then keep_values(mode, values) end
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

--- One mode's rows: its ways, then their options, or its levels.
---@param mode CatalogMode
---@return Widget[]
function Ways:rows(mode)
  local rows, values = {}, self.values[mode]
  for _, way in ipairs(tables.where(self.card.ways, "mode", mode)) do
    local action = bind(Ways.start, way, values)
    rows[#rows + 1] = Link.new({ label = way.title, detail = way.line, action = action })
    if mode.campaign and #rows == 1 then
      local seats = way.seats and setup.seats(mode, way.seats)
      action = bind(stack.open, "levels", mode.id, seats)
      rows[2] = Link.new({ label = "Choose a level", action = action })
    end
  end
  for _, option in ipairs(options_of(mode)) do
    rows[#rows + 1] = fields.option(option, values)
  end
  return rows
end

function Ways:enter()
  local body = {}
  self.portraits = {}
  for _, mode in ipairs(self.card.modes) do
    local portrait = Card.new({ label = mode.title, picture = mode.picture, lines = 7 })
    portrait.on_bad_picture, portrait.description = library.report_file, mode.description
    for _, row in ipairs(self:rows(mode)) do
      body[#body + 1], self.portraits[row] = row, portrait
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
    self.values[mode] = first_values(mode)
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
