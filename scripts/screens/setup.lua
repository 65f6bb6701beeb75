--- Before a game: who plays, the seed, and the options that the mode's rules declare.
local Button = require("ui.widgets.button")
local Note = require("ui.widgets.note")
local Page = require("ui.widgets.page")
local Stepper = require("ui.widgets.stepper")
local bind = require("lib.bind")
local calendar = require("host.keeping.calendar")
local cards = require("host.cards")
local continue = require("screens.continue")
local fields = require("screens.fields")
local launch = require("screens.launch")
local library = require("screens.library")
local portrait = require("screens.portrait")
local preferences = require("screens.preferences")
local share = require("screens.share")
local stack = require("screens.stack")
local system = require("native.system")
local tables = require("lib.tables")
local text = require("lib.text")

local setup = {}

---@class Choices
---@field seed string
---@field players integer
---@field seats Seat[] one for every seat that there could be
---@field values table<string, any> by option key

local NAME_LENGTH = 20

local SITTERS = {
  { label = "Person" },
  { label = "Easy bot", value = "easy" },
  { label = "Normal bot", value = "normal" },
  { label = "Hard bot", value = "hard" },
}

--- What was chosen for each mode, kept until the program ends or its mods change.
---@type table<CatalogMode, Choices>
local remembered = setmetatable({}, { __mode = "k" })

---@param mode CatalogMode
---@return Choices
local function usual_choices(mode)
  local seed = library.options.seed or ""
  local choices = { seed = seed, players = mode.players.min, seats = {}, values = {} }
  for seat = 1, mode.players.max do
    choices.seats[seat] = (launch.usual_seats(mode) or {})[seat] or {}
  end
  for _, option in ipairs(mode.options) do
    choices.values[option.key] = option.default
  end
  return choices
end

--- The usual choices, with the names and bots of the last game of this mode.
---@param mode CatalogMode
---@return Choices
local function first_choices(mode)
  local choices, kept = usual_choices(mode), preferences.values.seats[mode.id]
  for number, seat in ipairs(kept and choices.seats or {}) do
    seat.name = kept["name" .. number]
    for _, sitter in ipairs(SITTERS) do
      if sitter.value == kept["bot" .. number] then seat.bot = sitter.value end
    end
  end
  return choices
end

---@param mode CatalogMode
---@param choices Choices
local function keep_seats(mode, choices)
  local kept = {}
  for number, seat in ipairs(choices.seats) do
    kept["name" .. number], kept["bot" .. number] = seat.name, seat.bot
  end
  preferences.set("seats", tables.merge(preferences.values.seats, { [mode.id] = kept }))
end

--- The seats of a way to play. People have the names that they last typed.
---@param mode CatalogMode
---@param sitters string[]
---@return Seat[]
function setup.seats(mode, sitters)
  local seats, last = {}, first_choices(mode).seats
  for number, sitter in ipairs(sitters) do
    seats[number] = sitter == "person" and { name = last[number].name } or { bot = sitter }
  end
  return seats
end

--- How many sets of controls are needed.
---@param choices Choices
---@return integer
local function count_people(choices)
  local people = 0
  for seat = 1, choices.players do
    if not choices.seats[seat].bot then people = people + 1 end
  end
  return math.max(1, people)
end

--- What the choices ask of `host.session`. Only changed options are set, as a default that the
--- setup shows may be just the first level's.
---@param mode CatalogMode
---@param choices Choices
---@return table
local function request_for(mode, choices)
  local set, seats = {}, {}
  for _, option in ipairs(mode.options) do
    local value = fields.spell(choices.values[option.key])
    if value ~= fields.spell(option.default) then set[#set + 1] = option.key .. "=" .. value end
  end
  for seat = 1, choices.players do
    seats[seat] = tables.merge(choices.seats[seat])
  end
  local seed = choices.seed ~= "" and choices.seed or nil
  return { mode = mode.id, seed = seed, set = set, players = choices.players, seats = seats }
end

---@param mode CatalogMode
---@param number integer
---@param seat Seat
---@return Widget[]
local function seat_widgets(mode, number, seat)
  local label = { text = "Player {number}", number = number }
  local sitter = Stepper.among(label, SITTERS, seat.bot, function(skill)
    seat.bot = skill
  end)
  if not mode.match then return { sitter } end

  local name = fields.text({ text = "Name of player {number}", number = number }, function()
    return seat.name or text.format(launch.default_name(mode, number))
  end, function(words)
    seat.name = words ~= "" and words or nil
  end, { limit = NAME_LENGTH })
  return { sitter, name }
end

---@param mode CatalogMode
---@param choices Choices
---@param refresh function
---@return Widget[]
local function player_widgets(mode, choices, refresh)
  if mode.players.max == 1 then return {} end
  local widgets, counts = { Note.heading("Players") }, {}
  for count = mode.players.min, mode.players.max do
    counts[#counts + 1] = { value = count, label = text.plain(tostring(count)) }
  end
  if #counts > 1 then
    widgets[2] = Stepper.among("How many", counts, choices.players, function(count)
      choices.players = count
      refresh()
    end)
  end
  for number = 1, choices.players do
    tables.append(widgets, seat_widgets(mode, number, choices.seats[number]))
  end
  return widgets
end

---@param mode CatalogMode
---@param choices Choices
---@return Widget[]
local function option_widgets(mode, choices)
  local seed = fields.text("Seed", function()
    return choices.seed
  end, function(words)
    choices.seed = words
  end, { limit = 64, empty = "Random" })
  local widgets = { Note.heading("Options"), not mode.seedless and seed or nil }
  for _, option in ipairs(mode.options) do
    if not option.hidden then widgets[#widgets + 1] = fields.option(option, choices.values) end
  end
  return widgets[2] and widgets or {}
end

--- Whether there is anything to choose before a game of this mode.
---@param mode CatalogMode
---@return boolean
function setup.has_choices(mode)
  return mode.players.max > 1
    or (mode.daily and not mode.campaign)
    or option_widgets(mode, usual_choices(mode))[1] ~= nil
end

--- What a code has settled, in place of the options.
---@param shared Request
---@return Widget[]
local function shared_widgets(shared)
  local widgets = { Note.heading((shared.seed or shared.draft) and "Shared game" or "Options") }
  local seed = shared.seed and { text = "Seed {seed}", seed = shared.seed }
  local maze = shared.draft and "A hand-made level" or seed
  widgets[2] = maze and Note.new({ label = maze, bullet = true })
  local level = shared.number and { text = "Level {level}", level = shared.number }
  widgets[#widgets + 1] = level and Note.new({ label = level, bullet = true })
  for _, setting in ipairs(shared.set) do
    widgets[#widgets + 1] = Note.new({ label = text.plain(setting), bullet = true })
  end
  return widgets
end

---@param mode CatalogMode
---@param shared? Request from a code or a way, which leaves only the seats to choose
---@return Screen
function setup.new(mode, shared)
  remembered[mode] = remembered[mode] or first_choices(mode)
  ---@param given? Request
  local function begin(given)
    local settled = given and tables.pick(given, "seed", "set", "number", "draft")
    if mode.players.max > 1 then keep_seats(mode, remembered[mode]) end
    local request = tables.merge(request_for(mode, remembered[mode]), settled)
    if mode.campaign and not request.seed and not request.set[1] then
      return stack.open("levels", mode.id, request.seats)
    end
    continue.or_start(request)
  end
  local start = Button.new({ label = "Start", primary = true, action = bind(begin, shared) })
  local daily = Button.of(mode.daily and "Daily puzzle" or "Daily maze", function()
    -- Everyone gets the same one, so the options are the mode's own.
    begin({ seed = calendar.daily_seed(system.time()), set = cards.daily_set(mode) })
  end)
  local how = Button.of("How to play", function()
    stack.open("help", mode, count_people(remembered[mode]))
  end)
  local page = Page.new({ title = mode.title, body = {}, aside = portrait(mode, { lines = 7 }) })

  local function fill(focus)
    local body = player_widgets(mode, remembered[mode], fill)
    if shared then
      return page.menu:fill(tables.append(body, shared_widgets(shared)), { start, how }, focus)
    end
    tables.append(body, option_widgets(mode, remembered[mode]))
    body[#body + 1] = Button.new({
      label = "Restore defaults",
      sound = "back",
      action = function()
        remembered[mode] = usual_choices(mode)
        fill(start)
      end,
    })
    -- With no other game, there is no picker to hold the way to a shared code.
    if not library.offered()[2] then body[#body + 1] = share.button() end
    page.menu:fill(
      body,
      (mode.daily or not mode.seedless) and { start, daily, how } or { start, how },
      focus
    )
  end
  fill(start)
  return page
end

return setup
