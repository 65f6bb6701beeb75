-- The entries that a title menu can have, as game.lua and `menu:entry` name them.

local schema = require("lib.schema")

local entries = {}

-- stylua: ignore
entries.NAMES = {
  "continue", "play", "custom", "help", "extras", "editor", "records", "mods", "settings", "about",
  "quit",
}

---@param name any
function entries.check(name)
  schema.among(name, entries.NAMES, "the menu has no entry")
end

return entries
