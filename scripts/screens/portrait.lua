--- A mode's picture and description, as a card.
local Card = require("ui.widgets.card")
local library = require("screens.library")
local tables = require("lib.tables")
local text = require("lib.text")

--- The mode of another plugin from which a mod's has this field, by extending it.
---@param mode CatalogMode
---@param field "picture"|"description"
---@return CatalogMode?
local function lender(mode, field)
  for _, other in ipairs(mode[field] and library.catalog.modes or {}) do
    if other.plugin == mode.plugin then break end
    if other[field] and text.format(other[field]) == text.format(mode[field]) then return other end
  end
  return nil
end

--- A mod must not pass for the game that it builds on, so it has a maze of its own in place of
--- that game's picture, and says what it is in place of that game's words.
---@param mode CatalogMode
---@param fields table more of the card's
---@return Card
return function(mode, fields)
  local card = Card.new(fields)
  card.label, card.on_bad_picture = mode.title, library.report_file
  card.picture, card.description = mode.picture, mode.description
  if not tables.where(library.added_mods(), "id", mode.mod)[1] then return card end
  if lender(mode, "picture") then card.picture = nil end
  local original = lender(mode, "description")
  if original then
    card.description = { text = "A variation on {game}.", game = text.format(original.title) }
  end
  card.description = card.description or { text = "From the mod {mod}.", mod = mode.mod }
  return card
end
