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

--- Dresses a dialog in the game's colours, and sets it to one side of the whole maze.
---@param dialog Dialog
---@param play Play
function aftermath.present(dialog, play)
  dialog.edge, dialog.palette, dialog.menu.paired = "side", play.session:view("palette"), true
  dialog.dim, dialog.hints, dialog.dismiss = 0, false, false
  play.verdict = dialog
end

return aftermath
