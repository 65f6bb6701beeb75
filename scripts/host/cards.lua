-- Sorts the modes on offer under the cards of the menus, each with its ways to play.

local calendar = require("host.keeping.calendar")
local tables = require("lib.tables")

local cards = {}

---@class Way: mw.WayDef
---@field mode CatalogMode
---@field set string[]

---@class GameCard
---@field head CatalogMode The mode whose title, picture and description it has.
---@field modes CatalogMode[] In the order of their ways, the head among them.
---@field ways Way[]
---@field declared boolean Some mode of it lists its ways, or there are several.

---Whose card a mode is on. A chain is followed to its end, and a ring to its first mode.
---@param mode CatalogMode
---@param offered CatalogMode[]
---@return CatalogMode
local function head_of(mode, offered)
  local chain = { mode }
  while true do
    local above = tables.where(offered, "id", chain[#chain].card or "")[1]
    if not above then return chain[#chain] end
    if tables.index(chain, above) then return mode end
    chain[#chain + 1] = above
  end
end

---The newer games of the head's own makers lead, and what other mods add comes last.
---@param head CatalogMode
---@param under CatalogMode[]
---@return CatalogMode[]
local function in_order(head, under)
  local own, added = {}, {}
  for _, mode in ipairs(under) do
    table.insert(mode.mod == head.mod and own or added, mode)
  end
  return tables.join(own, { head }, added)
end

---Adds a daily way, unless one is declared or no mode can have it.
---@param card GameCard
local function add_daily(card)
  if tables.where(card.ways, "daily", true)[1] then return end
  for _, mode in ipairs(card.modes) do
    if mode.players.min == 1 and (mode.daily or not (mode.campaign or mode.seedless)) then
      local title = mode.daily and "Daily puzzle" or "Daily maze"
      local line = "The same for everyone today."
      return table.insert(
        card.ways,
        { mode = mode, title = title, line = line, set = {}, daily = true }
      )
    end
  end
end

---@param head CatalogMode
---@param under CatalogMode[]
---@return GameCard
local function make(head, under)
  local card = { head = head, modes = in_order(head, under), ways = {} }
  card.declared = under[1] ~= nil or head.ways[1] ~= nil
  for _, mode in ipairs(card.modes) do
    local plain = under[1] and { title = mode.title, line = mode.description } or { title = "Play" }
    for _, way in ipairs(mode.ways[1] and mode.ways or { plain }) do
      card.ways[#card.ways + 1] = tables.merge({ mode = mode, set = {} }, way)
    end
  end
  add_daily(card)
  return card
end

---The settings with which everyone plays a mode's daily game.
---@param mode CatalogMode
---@return string[]
function cards.daily_set(mode)
  return (tables.where(mode.ways, "daily", true)[1] or {}).set or {}
end

---The date whose daily game a run is, unless something has been changed.
---@param mode CatalogMode
---@param spec RunSpec
---@return string?
function cards.day_of(mode, spec)
  local usual = table.concat(spec.set, "\n") == table.concat(cards.daily_set(mode), "\n")
  return usual and not (spec.level or spec.number) and calendar.day_of(spec.seed) or nil
end

---@param offered CatalogMode[]
---@return GameCard[]
function cards.of(offered)
  local heads, under, list = {}, {}, {}
  for _, mode in ipairs(offered) do
    local head = head_of(mode, offered)
    under[head] = under[head] or {}
    table.insert(head == mode and heads or under[head], mode)
  end
  for i, head in ipairs(heads) do
    list[i] = make(head, under[head])
  end
  return list
end

return cards
