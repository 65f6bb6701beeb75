--- Shows a problem, on screen and on standard error.
local Button = require("ui.widgets.button")
local Dialog = require("ui.widgets.dialog")
local Note = require("ui.widgets.note")
local problem = require("lib.problem")
local sounds = require("ui.sounds")
local stack = require("screens.stack")
local system = require("native.system")
local text = require("lib.text")

local failure = {}

local LONGEST = 4000 -- bytes; a script can raise a message of any size

---@param words string
---@return Text
local function verbatim(words)
  return text.plain((words:sub(1, LONGEST):gsub("\t", "  ")))
end

--- The mod, file, line, message, source line and traceback, as far as they are known.
---@param found Problem
---@return Widget[]
function failure.details(found)
  local place = problem.place(found)
  local where = place and text.plain(place)
  if found.mod then
    where =
      { text = place and "Mod {mod}  ·  {place}" or "Mod {mod}", mod = found.mod, place = place }
  end

  local notes = { where and Note.new({ label = where, role = "small", tone = "accent" }) }
  notes[#notes + 1] = Note.new({ label = verbatim(found.message), role = "label" })
  if found.source then
    local line = ("%s    %s"):format(found.line or "", found.source:match("^%s*(.*)"))
    notes[#notes + 1] = Note.new({ label = verbatim(line), boxed = true })
  end
  if found.traceback then
    notes[#notes + 1] =
      Note.new({ label = verbatim(found.traceback), role = "small", tone = "muted" })
  end
  return notes
end

--- Writes the problem to standard error.
---@param found Problem
function failure.log(found)
  system.log(problem.format(found) .. "\n")
  sounds.play("error")
end

--- Logs the problem, and makes its screen. Going back takes the last way on.
---@param found Problem
---@param ways_on { label: Text, action: function }[]
---@param advice? Text
---@return Dialog
function failure.report(found, ways_on, advice)
  failure.log(found)
  local footer = {}
  for i, way in ipairs(ways_on) do
    footer[i] = Button.new(way)
  end
  local is_script = found.line and (found.file or ".lua"):find("%.lua$")
  local title = is_script and "A script went wrong" or "That did not work"
  local body = failure.details(found)
  body[#body + 1] = advice and Note.new({ label = advice, role = "small" })
  local dialog =
    Dialog.new({ title = title, body = body, footer = footer, width = 780, tone = "bad" })
  dialog.dismiss = ways_on[#ways_on].action
  return dialog
end

--- Calls `work`, and shows its problem if it has one.
---@param work function
---@return boolean done
function failure.attempt(work, ...)
  local done, raised = pcall(work, ...)
  if done then return true end
  stack.push(failure.report(problem.from(raised), { { label = "Back", action = stack.pop } }))
  return false
end

return failure
