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

local unusable = {} ---@type table<string, true>

--- Hears, once, of a file that cannot be played.
---@type fun(path: string)?
sounds.on_bad_file = nil

---@param name "move"|"select"|"back"|"type"|"error"
function sounds.play(name)
  for _, place in ipairs(PLACES) do
    local path = place:format(name)
    if files.kind(path) then
      if audio.play(path) then return end
      if sounds.on_bad_file and not unusable[path] then sounds.on_bad_file(path) end
      unusable[path] = true
    end
  end
end

return sounds
