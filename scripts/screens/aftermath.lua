--- What the screens after a level have in common.
local Note = require("ui.widgets.note")

local aftermath = {}

--- What the rules say of the level.
---@param session Session
---@return Widget[]
function aftermath.summary(session)
  local notes = {}
  for i, line in ipairs(session:try("display.summary") or {}) do
    notes[i] = Note.new({ label = line, role = "small", align = "centre" })
  end
  return notes
end

return aftermath
