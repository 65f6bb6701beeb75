-- The entries that a title menu can have, as game.lua and `menu:entry` name them.

local problem = require("lib.problem")
local schema = require("lib.schema")
local spelling = require("lib.spelling")
local tables = require("lib.tables")

local entries = {}

-- stylua: ignore
entries.NAMES = {
  "continue", "play", "custom", "help", "extras", "records", "mods", "settings", "about", "quit",
}

---@param name any
function entries.check(name)
  if tables.index(entries.NAMES, name) then return end
  local hint = spelling.choices(name, entries.NAMES)
  problem.raise(("the menu has no entry %s%s"):format(schema.show(name), hint))
end

return entries
