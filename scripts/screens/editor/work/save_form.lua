--- The dialog that chooses a file's name, folder and notation. It says what a notation cannot hold,
--- and then offers only one that can.
local Button = require("ui.widgets.button")
local Dialog = require("ui.widgets.dialog")
local Link = require("ui.widgets.link")
local Note = require("ui.widgets.note")
local Stepper = require("ui.widgets.stepper")
local files = require("screens.editor.files")
local folders = require("host.game.folders")
local guests = require("screens.editor.guests")
local library = require("screens.library")
local stack = require("screens.stack")
local system = require("native.system")
local tables = require("lib.tables")
local text = require("lib.text")
local ways = require("screens.editor.ways")
local wording = require("screens.editor.wording")

local save_form = {}

local NAMES =
  { text = "Text map", thin = "Thin-wall text", sokoban = "Sokoban notation", json = "Level JSON" }
local BARRED = '[%c/\\:*?"<>|]' -- in a file's name, on some system
local LONGEST_NAME = 60

---@param document Document
---@return string folder, string stem
local function suggestion(document)
  local home, map = document.work.home, document.work.map
  local path = home and home.notation ~= "pack" and home.path or map and map.path or ""
  local folder, name = path:match("^(.*)[/\\](.-)%.?%w*$")
  if folder and name ~= "" then return folder, name end
  local title = document.title ~= "" and document.title or document.levels[1].title or ""
  local stem = title:gsub(BARRED, " "):match("^[%s.]*(.-)%s*$")
  local fits = stem ~= "" and #stem <= LONGEST_NAME
  return folders.user(library.options) .. "/levels", fits and stem or "level"
end

---@param written Written
---@param many boolean the file has several levels
---@return Widget[]
local function notes_of(written, many)
  if written.text then
    return { Note.new({ label = "It holds everything.", role = "small", tone = "muted" }) }
  end
  local notes = { Note.new({ label = "This notation cannot hold:", role = "small", tone = "bad" }) }
  local numbers, kinds = {}, {} -- the levels that would lose each kind of thing
  for _, loss in ipairs(written.losses) do
    kinds[#kinds + 1] = not numbers[loss.what] and loss.what or nil
    numbers[loss.what] = tables.append(numbers[loss.what] or {}, { loss.number })
  end
  for i, what in ipairs(kinds) do
    local all, label = numbers[what], text.plain(what)
    if many then
      label = { text = "{what}, in {count|level|levels} {list}", what = what, count = #all }
      label.list = wording.numbers(all)
    end
    notes[i + 1] = Note.new({ label = label, role = "small", bullet = true })
  end
  return notes
end

---@param words string
---@return Text? complaint
local function check_name(words)
  local bad = words:find(BARRED) or words:find("^%.") or words == ""
  return bad and "That will not do as a file’s name." or nil
end

---@param document Document
---@param as_copy boolean
---@param save fun(path: string, written: Written)
---@return Screen
function save_form.new(document, as_copy, save)
  local all = guests.ask("editor.filing.write", document.mode, document.levels) ---@type Written[]
  local home, in_browser, choices, best = document.work.home, system.page("address"), {}, nil
  for i, written in ipairs(all) do
    choices[i] = { value = written, label = NAMES[written.notation] }
    best = best or written.text and written
  end
  local chosen = tables.where(all, "notation", home and home.notation)[1] or best or all[#all]
  local folder, stem = suggestion(document)
  local function name()
    return stem .. "." .. chosen.extension
  end
  local first, count = stem, 1
  while (as_copy or not home) and system.kind(folder .. "/" .. name()) do
    count = count + 1
    stem = ("%s %d"):format(first, count)
  end

  local dialog = Dialog.new({ title = "Save as a file", width = 640 })
  dialog.edge = "top" -- so that no row moves from under the pointer when there are more
  local rows = {
    Link.new({
      label = "Name",
      show = function()
        return text.plain(name())
      end,
      action = function()
        stack.open("entry", "Name", stem, LONGEST_NAME, function(words)
          stem = words:gsub("%." .. chosen.extension .. "$", "")
        end, { advice = "The notation adds its own ending.", check = check_name })
      end,
    }),
  }
  local place ---@type Widget
  place = Link.new({
    label = "Folder",
    detail = text.plain(folder),
    action = function()
      files.choose_folder(folder, function(found)
        folder, place.detail = found, text.plain(found)
      end)
    end,
  })
  rows[2] = not in_browser and place or nil

  local function fill(focus)
    local footer = {}
    if chosen.text then
      footer[1] = ways.on(in_browser and "Download" or "Save", function()
        save(folder .. "/" .. name(), chosen)
      end)
    elseif best then
      local label = { text = "Switch to {notation}", notation = { text = NAMES[best.notation] } }
      footer[1] = Button.of(label, function()
        chosen = best
        fill()
      end)
    end
    footer[#footer + 1] = ways.back()
    local notations = Stepper.among("Notation", choices, chosen, function(written)
      chosen = written
      fill(#rows + 1)
    end)
    local body = tables.join(rows, { notations })
    tables.append(body, notes_of(chosen, document.levels[2] ~= nil))
    dialog.menu:fill(body, footer, body[focus] or footer[1])
  end
  fill()
  return dialog
end

return save_form
