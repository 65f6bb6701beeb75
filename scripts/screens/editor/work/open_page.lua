--- The page of all that can be opened: a file, a code, the installed packs and earlier work.
local Button = require("ui.widgets.button")
local Dialog = require("ui.widgets.dialog")
local Link = require("ui.widgets.link")
local Note = require("ui.widgets.note")
local Page = require("ui.widgets.page")
local bind = require("lib.bind")
local calendar = require("host.keeping.calendar")
local drafts = require("host.keeping.drafts")
local files = require("screens.editor.files")
local library = require("screens.library")
local opening = require("screens.editor.opening")
local packs = require("screens.editor.work.packs")
local share = require("screens.share")
local stack = require("screens.stack")
local tables = require("lib.tables")
local text = require("lib.text")
local ways = require("screens.editor.ways")

local open_page = {}

---@param draft FoundDraft
---@return Text
local function name_of(draft)
  local path = (draft.home or draft.map or {}).path
  local name = draft.title ~= "" and draft.title or path and path:match("[^/\\]*$") or draft.label
  return name and text.plain(name) or "Untitled"
end

---@param draft FoundDraft
---@param removed fun()
local function offer(draft, removed)
  local footer = {
    Button.of("Open", opening.resume, draft),
    ways.on("Delete for good", function()
      drafts.remove(draft)
      removed()
    end),
    ways.back(),
  }
  local words = "It has changes that are in no file."
  stack.push(Dialog.new({ title = name_of(draft), text = words, footer = footer, width = 600 }))
end

---@param draft FoundDraft
---@param removed fun()
---@return Widget
local function row_of(draft, removed)
  local mode = tables.where(library.catalog.modes, "id", draft.mode)[1]
  return Link.new({
    label = name_of(draft),
    detail = {
      text = "{game}  ·  {count} {count|level|levels}  ·  {date}",
      game = mode and text.format(mode.title) or draft.mode,
      count = #draft.levels,
      date = calendar.date(draft.time // 1000),
    },
    show = function()
      return draft.saved and "" or "Not saved", "muted"
    end,
    action = draft.saved and bind(opening.resume, draft) or bind(offer, draft, removed),
  })
end

---@param body Widget[]
---@param heading Text
---@param rows Widget[]
local function add_group(body, heading, rows)
  if rows[1] then tables.append(tables.append(body, { Note.heading(heading) }), rows) end
end

---@param mode string the one to try first for a file
---@return Screen
function open_page.new(mode)
  local page = Page.new({ title = "Open", body = {} })
  local function fill()
    local installed, earlier, listed = {}, {}, {}
    for _, each in ipairs(library.catalog.modes) do
      local path = packs.of_mode(each)
      local open = bind(opening.file, mode, path)
      installed[#installed + 1] = path and Link.new({ label = each.title, action = open })
      listed[text.format(each.title)] = path
    end
    for _, draft in ipairs(opening.drafts()) do
      local again = draft.saved and listed[draft.title]
      earlier[#earlier + 1] = not again and row_of(draft, fill) or nil
    end
    local body = {
      Link.new({ label = "A file", action = bind(files.choose, bind(opening.file, mode)) }),
      Link.new({ label = "A shared code", action = bind(share.ask, opening.from_code) }),
    }
    add_group(body, "Packs", installed)
    add_group(body, "Earlier work", earlier)
    page.menu:fill(body, {})
  end
  fill()
  if stack.scene() then page.dim = 1 end
  function page.take_drop(_, path)
    opening.file(mode, path)
  end
  return page
end

return open_page
