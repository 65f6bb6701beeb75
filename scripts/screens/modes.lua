--- The picker: a card for each of the game's own games, then the packs of levels, then mods' games.
local Note = require("ui.widgets.note")
local Page = require("ui.widgets.page")
local Trophies = require("screens.trophies")
local badges = require("screens.badges")
local portrait = require("screens.portrait")
local Ways = require("screens.ways")
local library = require("screens.library")
local preferences = require("screens.preferences")
local share = require("screens.share")
local style = require("ui.style")
local tables = require("lib.tables")

local modes = {}

local NARROWEST, WIDEST, MOST_ACROSS = 190, 1040, 4

---@param card GameCard
---@return Text
local function players_of(card)
  local min, max = math.maxinteger, 1
  for _, way in ipairs(card.ways) do
    local range = way.mode.players
    local people = way.seats and 0 or range.min
    for _, sitter in ipairs(way.seats or {}) do
      people = people + (sitter == "person" and 1 or 0)
    end
    min, max = math.min(min, math.max(1, people)), math.max(max, range.max)
  end
  if min == max then return { text = "{count} {count|player|players}", count = min } end
  return { text = "{min} to {max} players", min = min, max = max }
end

---@return Widget[] own
---@return Widget[] packs
---@return Widget[] added
local function widgets()
  local trophies, own, packs, added = Trophies.read(), {}, {}, {}
  for _, card in ipairs(library.cards) do
    local won = trophies:badges(card)
    local widget = portrait(card.head, {
      lines = 5,
      footnote = trophies:headline(card) or players_of(card),
      overlay = function(box)
        badges.draw_over(won, box)
      end,
      id = card.head.id,
      action = function()
        preferences.set("card", card.head.id)
        Ways.open(card)
      end,
    })
    widget.description = widget.description or ""
    local is_added = tables.where(library.added_mods(), "id", card.head.mod)[1]
    table.insert(not is_added and own or card.head.pack and packs or added, widget)
  end
  return own, packs, added
end

---@return Screen
function modes.new()
  local page = Page.new({ title = "Choose a game", body = {} })
  page.column_width = NARROWEST * (1 + style.text_size) / 2
  function page.enter()
    local body, packs, added = widgets()
    -- Fewer cards than a row holds are not to leave a column empty.
    page.most_columns = math.max(2, math.min(MOST_ACROSS, math.max(#body, #packs, #added)))
    page.width = page.most_columns == 2 and 720 or WIDEST
    if body[1] and packs[1] then body[#body + 1] = Note.heading("Packs of levels") end
    tables.append(body, packs)
    if body[1] and added[1] then body[#body + 1] = Note.heading("From mods") end
    tables.append(body, added)
    body[1] = body[1] or Note.new({ label = "There are no games. Look under Mods." })
    local last = tables.where(body, "id", preferences.values.card)[1]
    page.menu:fill(body, { share.button() }, not page.menu.focus and last or nil)
  end
  page.refresh = page.enter
  function page.tick()
    if Trophies.catch_up() then page:enter() end
  end
  return page
end

return modes
