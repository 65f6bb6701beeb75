--- What a mod adds to the menus: `mw.translation`, `mw.skin` and `mw.screen`.
local data = require("native.data")
local plugins = require("plugins")
local registry = require("plugins.registry")
local schema = require("lib.schema")
local style = require("ui.style")
local ways = require("plugins.compose.ways")

local TRANSLATION = { language = "string", name = "string?", strings = "table" }
local SKIN = { id = "string", title = "text?", colours = "table" }
local SCREEN =
  { id = "string", title = "text", card = "string?", state = "table?", build = "function" }

return function(mw, plugin)
  function mw.translation(def)
    plugins.declaring("mw.translation")
    local translation = schema.check(data.copy(def, "translation"), TRANSLATION, "a translation")
    for source, words in pairs(translation.strings) do
      schema.expect(source, "string", "each key of a translation's strings")
      schema.expect(words, "string", "the translation of " .. schema.show(source))
    end
    registry.define("translation", plugin, translation.language, translation)
  end

  function mw.skin(def)
    plugins.declaring("mw.skin")
    local given = schema.check(data.copy(def, "skin"), SKIN, "a skin")
    style.check_colours(given.colours)
    local skin = { title = given.title or given.id, colours = given.colours }
    skin.name = registry.define("skin", plugin, given.id, skin)
  end

  function mw.screen(def)
    plugins.declaring("mw.screen")
    schema.check(def, SCREEN, "a screen")
    local screen = { build = def.build, plugin = plugin, title = data.copy(def.title, "title") }
    screen.state = data.copy(def.state or {}, "state")
    screen.name = registry.define("screen", plugin, def.id, screen)
    local card = def.card
    plugins.defer(function()
      screen.card = card and ways.card(card, plugin)
    end)
  end
end
