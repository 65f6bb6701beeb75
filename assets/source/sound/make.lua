-- Makes the sounds and music of assets/ and mods/. From the top of the project, with oggenc:
--
--   lua5.4 assets/source/sound/make.lua [NAME...]
package.path = "assets/source/sound/?.lua"

local studio = require("studio")

local function wanted(name)
  for _, argument in ipairs(arg) do
    if argument == name then return true end
  end
  return #arg == 0
end

for _, effect in ipairs(require("effects")) do
  if wanted(effect.name) then
    local channels = studio.effect(effect.make(), effect.loudness, effect.room)
    local mod, own = effect.name:match("(.+)/(.+)")
    local file = mod and ("mods/%s/%s"):format(mod, own) or "assets/sounds/" .. effect.name
    studio.save(file .. ".ogg", channels, 3)
  end
end

-- Vorbis qualities. The dungeon's is low, as nearly every export carries it.
local QUALITY = { menu = 4, dungeon = 1 }

for name, quality in pairs(QUALITY) do
  if wanted(name) then
    local loop = studio.loop(require("music." .. name))
    studio.save(("assets/music/%s.ogg"):format(name), loop, quality)
  end
end

-- Where a game has many pieces, each is made small.
-- stylua: ignore
local SMALL = {
  "depths_cellars", "depths_garden", "depths_glacier", "depths_furnace", "depths_hunt",
  "race", "race_hasapiko", "race_tsamiko", "keygate", "vault",
}

for _, name in ipairs(SMALL) do
  if wanted(name) then
    local loop = studio.loop(require("music." .. name))
    local quality = name == "race" and 3 or 1 -- with less, its seam clicks
    studio.save(("assets/music/%s.ogg"):format(name), loop, quality, 22050)
  end
end

if wanted("reef") then studio.save("mods/reef/music.ogg", studio.loop(require("music.reef")), 0) end
