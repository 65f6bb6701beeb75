--- The sounds of the menus.
local audio = require("native.audio")
local files = require("native.files")

local sounds = {}

---@param name "move"|"select"|"back"|"type"|"error"
function sounds.play(name)
  local stem = "assets/sounds/ui_" .. name
  audio.play(stem .. (files.kind(stem .. ".ogg") and ".ogg" or ".wav"))
end

return sounds
