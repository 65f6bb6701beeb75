--- The buttons of a title menu. Each is there only while it leads somewhere.
local Button = require("ui.widgets.button")
local Page = require("ui.widgets.page")
local bind = require("lib.bind")
local game = require("host.game")
local launch = require("screens.launch")
local library = require("screens.library")
local notices = require("screens.notices")
local saves = require("host.keeping.saves")
local stack = require("screens.stack")
local system = require("native.system")
local tables = require("lib.tables")
local text = require("lib.text")
local window = require("native.window")

local entries = {}

---@param label Text
---@param name string a screen's
---@param ... any for that screen
---@return Button
local function opener(label, name, ...)
  return Button.of(label, stack.open, name, ...)
end

---@param button? Button
---@return Button?
local function wide(button)
  if button then button.wide = true end
  return button
end

--- The card that Play leads to, if there is no other.
---@return GameCard?
local function only_card()
  return not library.cards[2] and not game.screens.modes and library.cards[1] or nil
end

--- The mode that Play starts, if there is nothing to choose between.
---@return CatalogMode?
local function only_mode()
  local card = only_card()
  if not card or card.modes[2] or library.screens_of(card)[1] then return nil end
  local ways = card.head.ways
  return not ways[2] and not (ways[1] and ways[1].options) and card.head or nil
end

---@type table<string, fun(): Button?>
local MAKERS = {}

function MAKERS.continue()
  local unfinished, messages = saves.list(library.options)
  for _, message in ipairs(messages) do
    notices.tell(message)
  end
  if #unfinished ~= 1 then
    return unfinished[1] and wide(opener("Continue", "continue", unfinished))
  end
  local label = { text = "Continue {title}", title = text.format(unfinished[1].title) }
  return wide(
    Button.of(only_mode() and "Continue" or label, launch.start, { save_game = unfinished[1] })
  )
end

function MAKERS.play()
  local card, mode = only_card(), only_mode()
  if not card then return wide(opener("Play", "modes")) end
  if not mode then return wide(opener("Play", "ways", card.head.id)) end
  if mode.campaign and mode.players.min == 1 then return wide(opener("Play", "levels", mode.id)) end
  return wide(Button.of("Play", require("screens.ways").start, card.ways[1]))
end

function MAKERS.custom()
  local mode = only_mode()
  -- Without seats of its own, a game for several has its setup under Play.
  local seated = mode and (mode.players.min == 1 or (mode.ways[1] or {}).seats)
  local offered = mode and seated and require("screens.setup").has_choices(mode)
  return offered and opener("Custom game", "setup", mode) or nil
end

function MAKERS.help()
  local mode = only_mode()
  return mode and opener("How to play", "help", mode, mode.players.min)
end

--- The way to the screens that plugins add. Several share a page, to keep the title's own in sight.
function MAKERS.extras()
  local buttons, stand_ins = {}, {}
  for name in pairs(game.screens) do
    stand_ins[library.stand_in(name) or false] = true
  end
  for _, screen in ipairs(library.screens_of(nil)) do
    if not stand_ins[screen] then buttons[#buttons + 1] = opener(screen.title, "custom", screen) end
  end
  if #buttons <= 1 then return wide(buttons[1]) end
  return wide(Button.of("Extras", function()
    stack.push(Page.new({ title = "Extras", body = buttons }))
  end))
end

function MAKERS.editor()
  return library.offered()[1]
    and Button.of("Level editor", function()
      require("screens.editor.opening").from_title()
    end)
end

MAKERS.records = bind(opener, "Records", "records")
MAKERS.mods = bind(opener, "Mods", "mods")
MAKERS.settings = bind(opener, "Settings", "settings")
MAKERS.about = bind(opener, "About", "about")

function MAKERS.quit()
  if system.page("address") then return nil end -- a page cannot close itself
  local quit = bind(stack.behind_curtain, window.quit)
  return Button.new({ label = "Quit", sound = "back", action = quit })
end

---@param name string one of `ui.title_entries`
---@return Button?
function entries.button(name)
  return MAKERS[name]()
end

--- The game's menu. A player who has added a mod must be able to turn it off again.
---@return Button[]
function entries.all()
  local names, buttons = tables.append({}, game.menu), {}
  if library.added_mods()[1] and not tables.index(names, "mods") then
    table.insert(names, tables.index(names, "quit") or #names + 1, "mods")
  end
  for _, name in ipairs(names) do
    buttons[#buttons + 1] = entries.button(name)
  end
  return buttons
end

return entries
