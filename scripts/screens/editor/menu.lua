--- The editor's menu, and its page of controls.
local Button = require("ui.widgets.button")
local Dialog = require("ui.widgets.dialog")
local Link = require("ui.widgets.link")
local Note = require("ui.widgets.note")
local Page = require("ui.widgets.page")
local actions = require("screens.editor.actions")
local bind = require("lib.bind")
local form = require("screens.editor.layout_form")
local launch = require("screens.launch")
local navigation = require("screens.navigation")
local opening = require("screens.editor.opening")
local sharing = require("screens.editor.work.sharing")
local stack = require("screens.stack")
local text = require("lib.text")
local ways = require("screens.editor.ways")

local menu = {}

-- stylua: ignore
local LISTED = {
  "play", "undo", "redo", "way", "earlier", "later", "next_tool", "pencil", "box", "fill", "select",
  "pan", "closer", "farther", "fit", "all", "carve", "clear", "save", "open", "pack",
  "level_before", "level_after",
}

---@param editor Editor
local function show_controls(editor)
  local pad = navigation.device == "pad" and navigation.pad or nil
  local words = "The right button erases, the middle one looks around, and the wheel zooms. "
    .. "The direction keys move a cursor."
  local body = { not pad and Note.new({ label = words, role = "small", tone = "muted" }) or nil }
  ---@cast body Widget[]
  for _, name in ipairs(LISTED) do
    local action = actions.ALL[name]
    local function run()
      stack.pop()
      editor:act(action)
    end
    local show = bind(text.plain, actions.key_label(action, pad) or "")
    body[#body + 1] = Link.new({ label = action.label, show = show, action = run })
  end
  local page = Page.new({ title = "Controls", body = body, width = 900, column_width = 380 })
  page.dim = 1
  stack.push(page)
end

---@param editor Editor
---@return Screen
function menu.new(editor)
  local document, body = editor.document, {}
  local function add(label, action, ...)
    body[#body + 1] = ways.on(label, action, ...)
  end
  add("Play", editor.play, editor)
  add("Title and size", function()
    stack.push(form.settings(editor.hand))
  end)
  add("New level", opening.new_level, document.mode)
  for _, name in ipairs({ "open", "save", "save_as", "pack" }) do
    add(actions.ALL[name].label, editor.act, editor, actions.ALL[name])
  end
  add("Share", function()
    stack.push(sharing.new(document))
  end)
  add(actions.ALL.carve.label, editor.act, editor, actions.ALL.carve)
  if document.work.map then add("Choose the walls", opening.choose_walls, document) end
  add("Controls", show_controls, editor)

  local leave = bind(stack.behind_curtain, launch.home)
  local footer = {
    Button.of("Keep editing", stack.pop),
    Button.new({ label = "Main menu", sound = "back", action = leave }),
  }
  local dialog =
    Dialog.new({ title = "Menu", body = body, footer = footer, focus = footer[1], width = 560 })
  dialog.menu.columns = 2
  return dialog
end

return menu
