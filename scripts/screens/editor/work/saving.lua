--- Saves the document: as a file in a notation, or as a pack. In a browser a file is downloaded.
local Button = require("ui.widgets.button")
local Dialog = require("ui.widgets.dialog")
local Jury = require("screens.editor.work.jury")
local Note = require("ui.widgets.note")
local bind = require("lib.bind")
local drafts = require("host.keeping.drafts")
local failure = require("screens.failure")
local guests = require("screens.editor.guests")
local homes = require("screens.editor.work.homes")
local installed = require("host.mods")
local launch = require("screens.launch")
local library = require("screens.library")
local mods = require("screens.mods")
local notices = require("screens.notices")
local packs = require("screens.editor.work.packs")
local problem = require("lib.problem")
local save_form = require("screens.editor.work.save_form")
local sounds = require("ui.sounds")
local stack = require("screens.stack")
local system = require("native.system")
local tables = require("lib.tables")
local text = require("lib.text")
local ways = require("screens.editor.ways")
local wording = require("screens.editor.wording")

local saving = {}

local LONGEST_TITLE = 40
local OUTBOX = "/downloads" -- in a browser's memory

---@param path string
---@return string
local function name_of(path)
  return path:match("[^/\\]*$")
end

---@param document Document
---@param home WorkHome
local function note_saved(document, home)
  document:note_saved(home)
  drafts.prune(library.options)
  sounds.play("select")
end

---@param copies string[]
---@return Widget[]
local function notes_of_copies(copies)
  local notes = {}
  for i, copy in ipairs(copies) do
    local words =
      "The old file may hold more than its levels, such as comments. It is kept as {name}."
    notes[i] =
      Note.new({ label = { text = words, name = name_of(copy) }, role = "small", align = "centre" })
  end
  return notes
end

---@param document Document
---@param path string the file that has changed
---@param save_copy fun(document: Document)
local function refuse_changed(document, path, save_copy)
  local home = assert(document.work.home)
  local reopen = bind(require("screens.editor.opening").from_disk, document.mode, home.path)
  sounds.play("error")
  stack.push(Dialog.new({
    title = "Changed on disk",
    text = {
      text = "{name} has changed since the editor read it, so nothing was written. Your work is "
        .. "kept whichever you choose.",
      name = name_of(path),
    },
    footer = {
      ways.on("Save a copy", save_copy, document),
      ways.on("Open theirs", reopen),
      ways.back(),
    },
    width = 640,
    tone = "bad",
  }))
end

---@param document Document
---@param home WorkHome
---@param written Written
local function write_file(document, home, written)
  local files = { [home.path] = written.text }
  local changed = homes.changed(home, files)
  if changed then return refuse_changed(document, changed, bind(saving.save_as, document, true)) end
  local body = notes_of_copies(homes.write(home, files))
  home.notation = written.notation
  -- A pack stays in its folder, and the file is only a copy.
  if (document.work.home or {}).notation ~= "pack" then note_saved(document, home) end
  local words = { text = "Saved as {name}.", name = name_of(home.path) }
  if not body[1] then return notices.show(words) end
  local footer = { Button.of("Continue", stack.pop) }
  stack.push(Dialog.new({ title = "Saved", text = words, body = body, footer = footer }))
end

---@param name string
---@param write fun(path: string): true?, string?
local function download(name, write)
  problem.must(system.make_folder(OUTBOX))
  problem.must(write(OUTBOX .. "/" .. name))
  system.page("download " .. OUTBOX .. "/" .. name)
  notices.show({ text = "Downloaded as {name}.", name = name })
end

---@param document Document
---@param path string
---@param written Written
local function put(document, path, written)
  local own = document.work.home
  if system.page("address") then
    return download(name_of(path), function(staged)
      return system.write_file(staged, assert(written.text))
    end)
  end
  local folder = path:sub(1, -#name_of(path) - 1)
  problem.must(system.make_folder(folder))
  path = system.resolve(path) or problem.must(system.resolve(folder)) .. "/" .. name_of(path)
  if own and own.path == path then
    return write_file(document, own, written)
  elseif not system.kind(path) then
    return write_file(document, homes.new(path, written.notation), written)
  end
  local found = { [path] = problem.must(system.read_file(path)) }
  local home = homes.new(path, written.notation, found, found)
  stack.push(Dialog.new({
    title = "Replace it?",
    text = { text = "There is already a file called {name}.", name = name_of(path) },
    footer = {
      ways.on("Choose another name", saving.save_as, document, true),
      ways.on("Replace it", write_file, document, home, written),
    },
    width = 600,
  }))
end

--- Asks for a name and a notation.
---@param document Document
---@param as_copy? boolean suggests a name that is free
function saving.save_as(document, as_copy)
  stack.push(save_form.new(document, as_copy == true, bind(failure.attempt, put, document)))
end

---@param folder string
---@param made Files
local function download_pack(folder, made)
  local list = {}
  for i, path in ipairs(tables.names(made)) do
    list[i] = { path:sub(#folder - #name_of(folder) + 1), made[path] }
  end
  download(name_of(folder) .. ".zip", function(staged)
    return system.write_zip(staged, list)
  end)
end

---@param folder string
---@return CatalogMode? mode
---@return Text? trouble why it is not in the menu
local function load_pack(folder)
  mods.reload()
  for _, mode in ipairs(library.offered()) do
    local path = packs.of_mode(mode)
    if path and system.resolve(path) == folder then return mode end
  end
  local mod = tables.where(library.catalog.mods, "origin", name_of(folder))[1] or {}
  return nil,
    mod.problem and text.plain(problem.format(mod.problem))
      or "To have it in the menu, put it in the mods folder and turn it on."
end

--- What is known of some levels, in words and a tone.
---@param jury Jury
---@param levels Level[]
---@return Text, string
local function finding(jury, levels)
  local numbers = { won = {}, lost = {}, unknown = {}, waiting = {} }
  for number, level in ipairs(levels) do
    table.insert(numbers[jury:outcome(level) or "waiting"], number)
  end
  local function about(list, words)
    return { text = words, count = #list, list = wording.numbers(list) }
  end
  if numbers.lost[1] then
    return about(numbers.lost, "{count|Level|Levels} {list} cannot be won."), "bad"
  elseif numbers.waiting[1] then
    return "Finding out whether every level can be won…", "muted"
  elseif numbers.unknown[1] then
    local words = "It is not known whether {count|level|levels} {list} can be won."
    return about(numbers.unknown, words), "muted"
  end
  return "Every level can be won.", "good"
end

---@param document Document
---@param made Files
---@param body Widget[]
local function tell_of_pack(document, made, body)
  local folder, footer = assert(document.work.home).path, { Button.of("Keep editing", stack.pop) }
  local jury = Jury.new(document.mode) -- first, as new mods void what is known
  local mode, trouble = load_pack(folder)
  local verdicts = Note.new({ label = "", align = "centre" })
  verdicts.label, verdicts.tone = finding(jury, document.levels)
  body[#body + 1] = verdicts
  footer[2] = mode
    and Button.of("Play it", stack.behind_curtain, function()
      launch.home()
      stack.open(
        mode.players.min > 1 and "setup" or "levels",
        mode.players.min > 1 and mode or mode.id
      )
    end)
  if system.page("address") then
    footer[#footer + 1] = Button.of("Download", failure.attempt, download_pack, folder, made)
  else
    local place = { label = text.plain(folder), role = "small", tone = "muted", align = "centre" }
    body[#body + 1] = Note.new(place)
    footer[#footer + 1] = Button.of("Show its folder", function()
      notices.tell((select(2, system.show_folder(folder))))
    end)
  end
  local words = trouble
    or { text = "“{title}” is in the menu, under Play.", title = document.title }
  local dialog =
    Dialog.new({ title = "Saved", text = words, body = body, footer = footer, width = 660 })
  function dialog.draw(_, dt)
    Dialog.draw(dialog, dt)
    if stack.top() == dialog then jury:think(document.levels, dt) end
    verdicts.label, verdicts.tone = finding(jury, document.levels)
  end
  dialog.close, dialog.dim = bind(jury.close, jury), 1
  stack.push(dialog)
end

--- Asks for the pack's name.
---@param document Document
---@param next_step? function
function saving.name_pack(document, next_step)
  local guide = { advice = "The menu shows the pack under this name." }
  function guide.check(words)
    local fits = words ~= "" and #words <= 4 * LONGEST_TITLE
    return not fits and "Give it a short name." or nil
  end
  stack.open("entry", "Name of the pack", document.title, LONGEST_TITLE, function(title)
    if title ~= document.title then document:change({ title = title }) end
    if next_step then failure.attempt(next_step) end
  end, guide)
end

---@param document Document
---@param as_copy? boolean in a new folder
function saving.save_pack(document, as_copy)
  if document.title == "" then
    return saving.name_pack(document, bind(saving.save_pack, document, as_copy))
  end
  local home = not as_copy and document.work.home or nil
  if not (home and home.notation == "pack") then
    home = homes.new(packs.new_folder(document.title), "pack")
    installed.set_enabled(library.options, packs.id_of(home.path), true)
  end
  local made = packs.files(document:contents(), home.path)
  local changed = homes.changed(home, made)
  if changed then
    return refuse_changed(document, changed, bind(saving.save_pack, document, true))
  end
  local copies = homes.write(home, made, packs.code_of(home.path))
  note_saved(document, home)
  tell_of_pack(document, made, notes_of_copies(copies))
end

--- Saves it where it came from. If that notation cannot hold it, the form says why.
---@param document Document
function saving.save(document)
  local home = document.work.home
  local is_pack = document.title ~= "" or document.levels[2] ~= nil
  if home and home.notation == "pack" or not home and is_pack then
    return saving.save_pack(document)
  end
  local written = home
    and guests.ask("editor.filing.write", document.mode, document.levels, home.notation)[1]
  if home and written and written.text then return write_file(document, home, written) end
  saving.save_as(document)
end

return saving
