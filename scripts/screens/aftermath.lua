--- What the screens after a level have in common.
local Note = require("ui.widgets.note")
local text = require("lib.text")

local aftermath = {}

---@param session Session
---@param level integer
---@return Text
function aftermath.title(session, level)
  return text.reword(session.mode, { text = "Level {level} cleared", level = level })
end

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

--- Sets a dialog to one side of the whole maze.
---@param dialog Dialog
---@param play Play
function aftermath.present(dialog, play)
  dialog.menu.paired, dialog.dismiss = true, false
  play:set_beside(dialog, true)
end

return aftermath
