--- The mode picker: a card for every mode, a mod's too.
local Card = require("ui.widgets.card")
local Note = require("ui.widgets.note")
local Page = require("ui.widgets.page")
local continue = require("screens.continue")
local library = require("screens.library")
local setup = require("screens.setup")
local share = require("screens.share")
local stack = require("screens.stack")
local tables = require("lib.tables")

local modes = {}

---@param mode CatalogMode
---@return Text
local function footnote(mode)
  local min, max = mode.players.min, mode.players.max
  local players = { text = "{min} to {max} players", min = min, max = max }
  if min == max then players = { text = "{count} {count|player|players}", count = min } end
  if not tables.where(library.added_mods(), "id", mode.mod)[1] then return players end
  return { text = "{players}  ·  Mod: {mod}", players = players, mod = mode.mod }
end

---@return Widget[]
local function cards()
  local list = {}
  for i, mode in ipairs(library.offered()) do
    local fields = { label = mode.title, picture = mode.picture, footnote = footnote(mode) }
    fields.on_bad_picture = library.report_file
    fields.description, fields.lines = mode.description or "", 5
    function fields.action()
      if mode.campaign and mode.players.max == 1 then return stack.open("levels", mode.id) end
      if setup.has_choices(mode) then return stack.open("setup", mode) end
      continue.or_start({ mode = mode.id })
    end
    list[i] = Card.new(fields)
  end
  if not list[1] then list[1] = Note.new({ label = "There are no games. Look under Mods." }) end
  return list
end

---@return Screen
function modes.new()
  local page = Page.new({ title = "Choose a game", body = {}, column_width = 255 })
  function page.refresh()
    local body = cards()
    page.width = #body == 2 and 720 or 1000 -- two would leave a third column empty
    page.menu:fill(body, { share.button() })
  end
  page.enter = page.refresh
  return page
end

return modes
