-- What the engine is when it is given no game's own files: Mazewright.

local entries = require("ui.title_entries")
local system = require("native.system")

---@type GameFile
return {
  tagline = "Every wall hides a way through",
  version = system.version,
  credits = { { "Design, code, pictures, sounds and music", "The Mazewright project" } },
  menu = entries.NAMES,
  console = true,
}
