--- The sounds of the menus.
local audio = require("native.audio")
local files = require("native.files")

local sounds = {}

local PLACES = {
  "game/assets/sounds/ui_%s.ogg",
  "game/assets/sounds/ui_%s.wav",
  "assets/sounds/ui_%s.ogg",
  "assets/sounds/ui_%s.wav",
}

---@param name "move"|"select"|"back"|"type"|"error"
function sounds.play(name)
  for _, place in ipairs(PLACES) do
    if files.kind(place:format(name)) then return audio.play(place:format(name)) end
  end
end

return sounds
