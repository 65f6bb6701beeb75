--- The player's settings: kept in their data folder, and applied to sound, text, style and keys.
local audio = require("native.audio")
local bindings = require("screens.bindings")
local library = require("screens.library")
local notices = require("screens.notices")
local skin = require("host.game.skin")
local store = require("host.keeping.store")
local style = require("ui.style")
local system = require("native.system")
local tables = require("lib.tables")
local text = require("lib.text")
local window = require("native.window")

local preferences = {}

---@class Preferences
local DEFAULTS = {
  effects = 80, -- percent
  music = 60,
  text_size = 100,
  language = "en",
  skin = "", -- a skin's full name
  card = "", -- the one that was last opened
  renderer = "auto",
  fullscreen = false,
  high_contrast = false,
  reduced_motion = false,
  relaxed = false,
  bindings = {}, ---@type table<string, table<string, Control>>
  seats = {}, ---@type table<string, table<string, string>> by mode: "name1", "bot2" and so on
  ways = {}, ---@type table<string, table<string, string>> by mode: the options beside its ways
}

local FILE = "settings.json"
local RANGES = { effects = { 0, 100 }, music = { 0, 100 }, text_size = { 100, 140 } }
local FINGER, PHONE = 44, 520 -- in the desktop's units: a fingertip, and a phone's shorter side
local RENDERERS = tables.set({ "auto", "gpu", "software" })

---@type Preferences
preferences.values = tables.merge(DEFAULTS, { bindings = {} })

---@param sets table
---@return boolean
local function are_sets_of_text(sets)
  for _, set in pairs(sets) do
    if type(set) ~= "table" then return false end
    for _, words in pairs(set) do
      if type(words) ~= "string" then return false end
    end
  end
  return true
end

--- Whether a value from the file, which anyone may have edited, is one that the setting can have.
---@param key string
---@param value any
---@return boolean
local function is_sound(key, value)
  if type(value) ~= type(DEFAULTS[key]) then return false end
  if RANGES[key] then return value >= RANGES[key][1] and value <= RANGES[key][2] end
  if key == "renderer" then return RENDERERS[value] or false end
  return type(value) ~= "table" or are_sets_of_text(value)
end

---@param message string
local function warn(message)
  system.log(message .. "\n")
  notices.tell(message)
end

function preferences.load()
  local saved, message = store.file(library.options, FILE):read()
  if message then warn(message) end
  preferences.values = tables.merge(DEFAULTS, { bindings = {} })
  for key, value in pairs(type(saved) == "table" and saved or {}) do
    if is_sound(key, value) then preferences.values[key] = value end
  end
end

--- All the tables for a language as one; a later mod's words win.
---@param language string
---@return Translation?
local function translation_for(language)
  local strings
  local translations = library.catalog.extras.translations
  for _, translation in ipairs(tables.where(translations, "language", language)) do
    strings = tables.merge(strings, translation.strings)
  end
  return strings and { language = language, strings = strings }
end

--- A fingertip's width in units, if the window is as small and as dense as a phone's.
---@return integer?
local function finger()
  if not window.is_open() or window.density() <= 1 then return nil end
  local density, width, height = window.density(), window.size()
  if math.min(width, height) > PHONE * density then return nil end
  return math.ceil(FINGER * density / style.fit(width, height))
end

--- Puts the settings into effect. What they name comes from mods, so it follows a reload too.
function preferences.apply()
  local values, tip = preferences.values, finger()
  audio.set_volumes(values.effects / 100, values.music / 100)
  bindings.use(library.catalog.extras.actions, values.bindings)
  text.use(translation_for(values.language))
  style.configure({
    -- On a phone, the sizes of text start from the middle of their range.
    text_size = (tip and (values.text_size + RANGES.text_size[2]) / 2 or values.text_size) / 100,
    finger = tip,
    high_contrast = values.high_contrast,
    reduced_motion = values.reduced_motion,
    palette = skin.palette(library.catalog, values.skin),
  })
end

function preferences.follow_window()
  if finger() ~= style.options.finger then preferences.apply() end
end

--- Changes, applies and saves one setting.
---@param key string
---@param value any
function preferences.set(key, value)
  preferences.values[key] = value
  preferences.apply()
  if key == "fullscreen" then window.set_fullscreen(value) end
  local _, message = store.file(library.options, FILE):write(preferences.values)
  if message then warn(message) end
end

return preferences
