--- The settings screen. Each change takes effect and is saved at once.
local Link = require("ui.widgets.link")
local Note = require("ui.widgets.note")
local Page = require("ui.widgets.page")
local Slider = require("ui.widgets.slider")
local Stepper = require("ui.widgets.stepper")
local Toggle = require("ui.widgets.toggle")
local bind = require("lib.bind")
local game = require("host.game")
local library = require("screens.library")
local notices = require("screens.notices")
local preferences = require("screens.preferences")
local stack = require("screens.stack")
local tables = require("lib.tables")
local text = require("lib.text")

local settings = {}

local TEXT_SIZES = {
  { value = 100, label = "Normal" },
  { value = 120, label = "Large" },
  { value = 140, label = "Largest" },
}

local RENDERERS = {
  { value = "auto", label = "Auto" },
  { value = "gpu", label = "Graphics card" },
  { value = "software", label = "Software" },
}

--- What to tell the player about a change that cannot take effect now.
local LATER = {
  renderer = "The renderer will change when the game next starts.",
  relaxed = "This applies from the next game that you start.",
}

---@param key string
---@return fun(value: any)
local function setter(key)
  return function(value)
    preferences.set(key, value)
    if key == "renderer" or (LATER[key] and stack.scene()) then notices.show(LATER[key]) end
  end
end

---@param class Slider|Toggle
---@param label Text
---@param key string
---@return Widget
local function bound(class, label, key)
  return class.new({
    label = label,
    set = setter(key),
    get = function()
      return preferences.values[key]
    end,
  })
end

---@param label Text
---@param key string
---@param choices { value: any, label: Text }[]
---@return Widget
local function choice(label, key, choices)
  return Stepper.among(label, choices, preferences.values[key], setter(key))
end

---@return Widget?
local function language_choice()
  local choices, listed = { { value = "en", label = text.plain("English") } }, { en = true }
  for _, translation in ipairs(library.catalog.extras.translations) do
    local code = translation.language
    if not listed[code] then
      choices[#choices + 1] = { value = code, label = text.plain(translation.name or code) }
    end
    listed[code] = true
  end
  return choices[2] and choice("Language", "language", choices)
end

---@return Widget?
local function skin_choice()
  local choices = { { value = "", label = game.is_own and "Standard" or "Midnight" } }
  for _, skin in ipairs(library.catalog.extras.skins) do
    if skin.name ~= game.skin then
      choices[#choices + 1] = { value = skin.name, label = skin.title }
    end
  end
  return choices[2] and choice("Menu colours", "skin", choices)
end

---@return Widget?
local function relaxed_toggle()
  local timed = preferences.values.relaxed
  for _, mode in ipairs(library.offered()) do
    timed = timed or mode.timed
  end
  return timed and bound(Toggle, "Relaxed: no time limits", "relaxed") or nil
end

---@return Screen
function settings.new()
  local body = {
    Note.heading("Sound"),
    bound(Slider, "Effects", "effects"),
    bound(Slider, "Music", "music"),
    Note.heading("Game"),
    Link.new({ label = "Keys and pads", action = bind(stack.open, "rebinding") }),
  }
  body[#body + 1] = language_choice()
  body[#body + 1] = relaxed_toggle()
  tables.append(body, {
    Note.heading("Display"),
    bound(Toggle, "Full screen", "fullscreen"),
    choice("Text size", "text_size", TEXT_SIZES),
    bound(Toggle, "High contrast", "high_contrast"),
    bound(Toggle, "Reduced motion", "reduced_motion"),
    choice("Renderer", "renderer", RENDERERS),
    skin_choice(),
  })
  return Page.new({ title = "Settings", body = body })
end

return settings
