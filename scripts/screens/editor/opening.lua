--- The ways into the editor: from the title, the command line, a file and a paused game.
local Button = require("ui.widgets.button")
local Dialog = require("ui.widgets.dialog")
local Document = require("screens.editor.document")
local Editor = require("screens.editor")
local Note = require("ui.widgets.note")
local bind = require("lib.bind")
local failure = require("screens.failure")
local files = require("screens.editor.files")
local form = require("screens.editor.layout_form")
local guests = require("screens.editor.guests")
local levels = require("levels")
local library = require("screens.library")
local problem = require("lib.problem")
local request = require("host.request")
local stack = require("screens.stack")
local starters = require("screens.editor.starters")
local tables = require("lib.tables")
local text = require("lib.text")

local opening = {}

local MOST_SKIPS = 30

local latest ---@type Editor? kept, with all its history, until the program ends

--- Calls `work`, and shows its problem if it has one.
---@param work function
local function attempt(work, ...)
  local done, raised = pcall(work, ...)
  if done then return end
  stack.push(failure.report(problem.from(raised), { { label = "Back", action = stack.pop } }))
end

---@param level Level
---@param path string
local function tell_skipped(level, path)
  local body = {}
  for i = 1, math.min(#level.skipped, MOST_SKIPS) do
    local words = problem.format(levels.explain(level.skipped[i], path:match("[^/\\]*$")))
    body[i] = Note.new({ label = text.plain(words:match("[^\n]*")), role = "small", bullet = true })
  end
  local footer = { Button.of("Continue", stack.pop) }
  if body[1] then
    stack.push(
      Dialog.new({ title = "Left out of the level", body = body, footer = footer, width = 720 })
    )
  end
end

--- Shows the editor on these levels. Whatever it held before is one step of undo away.
---@param mode string
---@param list Level[]
---@param path? string their file
function opening.show(mode, list, path)
  if latest then
    guests.palette(mode) -- which raises while nothing has changed
    latest.document:change({ mode = mode, levels = list, current = 1 })
  end
  latest = latest or Editor.new(Document.new(mode, list))
  latest.document.path = path
  stack.reset(latest)
  if path then tell_skipped(list[1], path) end
end

--- Reads a file for the first of some modes that can.
---@param path string
---@param modes string[]
---@return fun() show
local function read_file(path, modes)
  local file, first = request.read_level(path), nil
  for _, mode in ipairs(modes) do
    local read, found = pcall(guests.ask, "editor.sources.read", mode, file)
    if read then return bind(opening.show, mode, found, path) end
    first = first or found
  end
  error(first, 0)
end

---@param first string
---@return string[] ids that one, and then all on offer
local function modes_from(first)
  return tables.append({ first }, tables.pluck(library.offered(), "id"))
end

---@param mode string the one to try first
---@param path string
function opening.file(mode, path)
  attempt(function()
    read_file(path, modes_from(mode))()
  end)
end

--- Asks for a file, and opens it.
---@param mode string
function opening.choose_file(mode)
  files.choose(bind(opening.file, mode))
end

--- Asks what to begin with.
---@param mode string
function opening.new_level(mode)
  local function begin(chosen, level)
    stack.behind_curtain(bind(attempt, opening.show, chosen, { level }))
  end
  attempt(function()
    local dialog = form.new_level(mode, begin, Button.of("A file", opening.choose_file, mode))
    function dialog.take_drop(_, path)
      opening.file(mode, path)
    end
    stack.push(dialog)
  end)
end

--- Goes back to what was being edited, for another mode if its own has gone; or else begins anew.
function opening.from_title()
  if latest and not pcall(latest.follow, latest) then
    latest.document:change({ mode = starters.usual_mode().id })
  end
  if latest then return stack.behind_curtain(bind(stack.reset, latest)) end
  opening.new_level(starters.usual_mode().id)
end

--- Edits the level that a game is in, as it began.
---@param session Session
function opening.from_game(session)
  attempt(function()
    local start = tables.pick(session:ask("run.progress", true), "snapshot", "cleared")
    local level = guests.ask("editor.sources.of_run", session.spec, start)
    stack.behind_curtain(bind(attempt, opening.show, session.mode.id, { level }))
  end)
end

--- Raises a problem if the mode or the file will not do.
---@param options { target: string?, mode: string? }
---@return fun() show for when there is a window
function opening.from_command_line(options)
  local mode = options.mode and library.catalog:find(options.mode) or starters.usual_mode()
  latest = nil
  if options.target then
    return read_file(options.target, options.mode and { mode.id } or modes_from(mode.id))
  end
  local palette = guests.palette(mode.id)
  return bind(opening.show, mode.id, { starters.plain(palette, palette.layout) })
end

return opening
