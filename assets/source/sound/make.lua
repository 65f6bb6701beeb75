-- Makes assets/sounds and assets/music. From the top of the project, with oggenc installed:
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
    studio.save(("assets/sounds/%s.ogg"):format(effect.name), channels, 3)
  end
end

for _, name in ipairs({ "menu", "dungeon", "keygate", "race" }) do
  if wanted(name) then
    studio.save(("assets/music/%s.ogg"):format(name), studio.loop(require("music." .. name)), 4)
  end
end
