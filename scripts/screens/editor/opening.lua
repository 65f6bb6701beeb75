--- The ways into the editor: from the title, the command line, a file, a code, an autosave and a
--- paused game.
local Button = require("ui.widgets.button")
local Dialog = require("ui.widgets.dialog")
local Document = require("screens.editor.document")
local Editor = require("screens.editor")
local bind = require("lib.bind")
local drafts = require("host.keeping.drafts")
local failure = require("screens.failure")
local files = require("screens.editor.files")
local form = require("screens.editor.layout_form")
local game = require("host.game")
local guests = require("screens.editor.guests")
local homes = require("screens.editor.work.homes")
local library = require("screens.library")
local notices = require("screens.notices")
local pack_edits = require("screens.editor.work.pack_edits")
local packs = require("screens.editor.work.packs")
local problem = require("lib.problem")
local reading = require("screens.editor.work.reading")
local stack = require("screens.stack")
local starters = require("screens.editor.starters")
local tables = require("lib.tables")
local walls_page = require("screens.editor.work.walls_page")

local opening = {}

local attempt = failure.attempt

local latest ---@type Editor? kept, with all its history, until the program ends

--- Shows the editor on these levels. Whatever it held before is one step of undo away.
---@param mode string
---@param list Level[]
---@param more? table other fields of `Contents`
function opening.show(mode, list, more)
  local document = Document.new(mode, list, more)
  if latest then
    guests.palette(mode) -- which raises while nothing has changed
    latest.document:change(document:contents())
  end
  latest = latest or Editor.new(document)
  stack.reset(latest)
end

---@param document Document
function opening.choose_walls(document)
  attempt(function()
    stack.push(walls_page.new(document))
  end)
end

---@param contents Contents as `reading.read` gives them
---@param path string
local function show_read(contents, path)
  contents.work.saved = contents.work.home and tables.pick(contents, "mode", "levels", "title")
  opening.show(contents.mode, contents.levels, contents)
  local walls = contents.work.map and bind(opening.choose_walls, assert(latest).document)
  reading.tell_skipped(contents.levels, path, walls)
end

--- The modes that have rules of their own, and one of them first.
---@param first string
---@return string[]
local function modes_from(first)
  local ids = { first }
  for _, mode in ipairs(library.offered()) do
    ids[#ids + 1] = mode.id ~= first and not mode.pack and mode.id or nil
  end
  return ids
end

--- Opens a file or a pack as it is on disk.
---@param mode string the one to try first
---@param path string
function opening.from_disk(mode, path)
  show_read(reading.read(path, modes_from(mode)), path)
end

--- The autosaves, the latest first.
---@return FoundDraft[]
function opening.drafts()
  if latest then latest.autosave:secure() end
  local found, messages = drafts.list(library.options)
  for _, message in ipairs(messages) do
    notices.tell(message)
  end
  return found
end

---@param draft FoundDraft
local function resume(draft)
  local home = draft.home
  if latest and (latest.document.work.file or {}).path == draft.file.path then
    return stack.reset(latest)
  elseif home and draft.saved and homes.changed(home) then
    return opening.from_disk(draft.mode, home.path)
  end
  local contents = tables.pick(draft, "mode", "title", "current")
  contents.levels, contents.work = drafts.levels(draft), { home = home, map = draft.map }
  contents.work.saved = draft.saved and tables.pick(contents, "mode", "levels", "title")
  contents.work.resumed = draft
  opening.show(library.catalog:find(draft.mode).id, contents.levels, contents)
end

--- Carries on with an autosave.
---@param draft FoundDraft
---@return boolean opened
function opening.resume(draft)
  return attempt(resume, draft)
end

--- Shows what was read, and offers any changes to it that were never saved.
---@param contents Contents
---@param path string
local function show_file(contents, path)
  local real = (contents.work.home or contents.work.map or {}).path
  for _, draft in ipairs(real and opening.drafts() or {}) do
    if not draft.saved and (draft.home or draft.map or {}).path == real then
      show_read(contents, path)
      local footer =
        { Button.of("Carry on with them", opening.resume, draft), Button.of("Not now", stack.pop) }
      local words = "You made changes to this that were never saved."
      return stack.push(Dialog.new({ title = "Earlier work", text = words, footer = footer }))
    end
  end
  show_read(contents, path)
end

---@param mode string the one to try first
---@param path string a file's or a pack's
function opening.file(mode, path)
  attempt(function()
    show_file(reading.read(path, modes_from(mode)), path)
  end)
end

--- Asks what to open.
---@param mode string
function opening.choose(mode)
  stack.push(require("screens.editor.work.open_page").new(mode))
end

---@param shared SharedGame a level, or a seed whose maze is then made
function opening.from_code(shared)
  attempt(function()
    local level = shared.draft or guests.ask("editor.sources.generate", guests.spec(shared))
    opening.show(shared.mode, { level })
  end)
end

--- Takes in a shared level that cannot be played, or says what is wrong with it.
---@param mode string
---@param level Level
---@return boolean diverted false if it can be played
function opening.divert(mode, level)
  local asked, flaw = pcall(guests.ask, "editor.filing.flaw", mode, level)
  if asked and not flaw then return false end
  notices.show({
    text = "That level cannot be played yet: {why}.",
    why = asked and flaw or problem.from(flaw).message,
  })
  if asked and tables.index(game.menu, "editor") then attempt(opening.show, mode, { level }) end
  return true
end

--- Asks what to begin with.
---@param mode string
function opening.new_level(mode)
  local function begin(chosen, level)
    stack.behind_curtain(bind(attempt, opening.show, chosen, { level }))
  end
  attempt(function()
    local dialog = form.new_level(mode, begin, Button.of("Open", opening.choose, mode))
    function dialog.take_drop(_, path)
      opening.file(mode, path)
    end
    stack.push(dialog)
  end)
end

--- Adds a file's levels to those of a document.
---@param document Document
---@param path string
---@param page? Screen to go back to
function opening.add_file(document, path, page)
  attempt(function()
    local read = reading.read(path, { document.mode })
    while page and stack.top() ~= page do
      stack.pop()
    end
    pack_edits.add(document, read.levels)
    reading.tell_skipped(read.levels, path)
  end)
end

--- Asks what to add to a document's levels.
---@param document Document
function opening.add_level(document)
  local page = stack.top()
  local function add_file(path)
    opening.add_file(document, path, page)
  end
  local function begin(_, level)
    stack.pop()
    pack_edits.add(document, { level })
  end
  attempt(function()
    local dialog =
      form.new_level(document.mode, begin, Button.of("A file", files.choose, add_file), true)
    dialog.dim = 1
    function dialog.take_drop(_, path)
      add_file(path)
    end
    stack.push(dialog)
  end)
end

--- The latest autosave whose mode is there.
---@param mode? string which it must be for
---@return FoundDraft?
local function last_draft(mode)
  for _, draft in ipairs(opening.drafts()) do
    local known = tables.where(library.catalog.modes, "id", draft.mode)[1]
    if known and draft.mode == (mode or draft.mode) then return draft end
  end
  return nil
end

--- Goes back to what was being edited, for another mode if its own has gone; or else begins anew.
function opening.from_title()
  if latest and not pcall(latest.follow, latest) then
    latest.document:change({ mode = starters.usual_mode().id })
  end
  if latest then return stack.behind_curtain(bind(stack.reset, latest)) end
  local draft, anew = last_draft(), bind(opening.new_level, starters.usual_mode().id)
  if not draft then return anew() end
  stack.behind_curtain(function()
    if pcall(resume, draft) then return end
    anew()
    opening.resume(draft) -- to show why not
  end)
end

--- Edits the level that a game is in, as it began; or its pack, if it is in one.
---@param session Session
function opening.from_game(session)
  local pack = not session.spec.level and packs.of_mode(session.mode)
  attempt(function()
    if pack then
      local contents = reading.read(pack, {})
      contents.current = math.min(session.status.level, #contents.levels)
      return stack.behind_curtain(bind(attempt, show_file, contents, pack))
    end
    local start = tables.pick(session:ask("run.progress", true), "snapshot", "cleared")
    local level = guests.ask("editor.sources.of_run", session.spec, start)
    stack.behind_curtain(bind(attempt, opening.show, session.mode.id, { level }))
  end)
end

--- Raises a problem if the mode or the file will not do.
---@param options { target: string?, mode: string? }
---@return fun() show for when there is a window
function opening.from_command_line(options)
  local name = library.catalog:meant(options.mode)
  local mode = name and library.catalog:find(name) or starters.usual_mode()
  local path = options.target or options.mode and packs.of_mode(mode)
  latest = nil
  if path then
    return bind(
      show_file,
      reading.read(path, options.mode and { mode.id } or modes_from(mode.id)),
      path
    )
  end
  local palette, draft = guests.palette(mode.id), last_draft(options.mode and mode.id)
  return function()
    if draft and pcall(resume, draft) then return end
    opening.show(mode.id, { starters.plain(palette, palette.layout) })
  end
end

return opening
