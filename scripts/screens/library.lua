--- What the menus have to offer: the command line's options, and the catalog of modes and mods.
local cards = require("host.cards")
local catalog = require("host.catalog")
local files = require("native.files")
local game = require("host.game")
local mods = require("host.mods")
local notices = require("screens.notices")
local sounds = require("ui.sounds")
local system = require("native.system")
local tables = require("lib.tables")
local text = require("lib.text")

local library = {}

local LOOK_EVERY = 0.2 -- seconds

local stamp, looked = 0, 0

---@return integer
local function current_stamp()
  local own = files.stamp("scripts/modes") ~ files.stamp("scripts/rules") ~ files.stamp("assets")
  return own ~ game.stamp() ~ mods.stamp(library.options)
end

--- Reads the modes and mods, or reads them again.
---@param options? table the command line's, the first time
function library.load(options)
  library.options = options or library.options
  stamp, looked = current_stamp(), system.clock()
  if not options then game.load() end
  library.catalog = catalog.load(library.options)
  library.cards = cards.of(library.offered())
end

--- The modes that the menus offer.
---@return CatalogMode[]
function library.offered()
  return library.catalog:offered()
end

--- The card that a mode is on, if it is offered.
---@param id? string
---@return GameCard?
function library.card(id)
  for _, card in ipairs(library.cards) do
    if tables.index(tables.pluck(card.modes, "id"), id) then return card end
  end
  return nil
end

--- The screens that plugins have put on a card; or with none, those that are on no card.
---@param card? GameCard
---@return ExtraScreen[]
function library.screens_of(card)
  local screens = {}
  for _, screen in ipairs(library.catalog.extras.screens) do
    if library.card(screen.card) == card then screens[#screens + 1] = screen end
  end
  return screens
end

--- The mods that are no part of the game itself, and any part of it that did not load.
---@return CatalogMod[]
function library.added_mods()
  local added = {}
  for _, mod in ipairs(library.catalog.mods) do
    if not tables.index(game.plugins, mod) then added[#added + 1] = mod end
  end
  return added
end

--- The game's own screen in place of one of the engine's, if it has one.
---@param name string
---@return ExtraScreen?
function library.stand_in(name)
  local own = game.screens[name]
  return own and tables.where(library.catalog.extras.screens, "name", own)[1]
end

---@param spec RunSpec|Record
---@return CatalogMode?
function library.mode_of(spec)
  return tables.where(library.catalog.modes, "id", spec.mode)[1]
end

--- Whether a stored game's seed goes unmentioned.
---@param spec RunSpec
---@return boolean?
function library.is_seedless(spec)
  local mode = library.mode_of(spec)
  return mode and mode.seedless
end

--- Tells a stored game from others of its mode.
---@param date string
---@param spec RunSpec
---@return Text
function library.dated(date, spec)
  if library.is_seedless(spec) then return text.plain(date) end
  return { text = "{date}  ·  Seed {seed}", date = date, seed = spec.seed }
end

--- Whether a mod, mode or asset has been added, removed or edited since the last `load`.
--- It is cheap to ask often.
---@return boolean
function library.is_stale()
  if system.clock() - looked < LOOK_EVERY then return false end
  looked = system.clock()
  return current_stamp() ~= stamp
end

--- Says, once, whose picture or sound could not be used.
---@param path string
function library.report_file(path)
  local notice = require("host.asset_reports").of_file(library.catalog, path)
  if notice then notices.show(notice) end
end

sounds.on_bad_file = library.report_file

return library
