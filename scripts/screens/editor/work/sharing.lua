--- The dialog that gives the current level's code.
local Dialog = require("ui.widgets.dialog")
local Note = require("ui.widgets.note")
local codes = require("host.keeping.codes")
local guests = require("screens.editor.guests")
local library = require("screens.library")
local share = require("screens.share")
local text = require("lib.text")
local ways = require("screens.editor.ways")

local sharing = {}

local MOST_SHOWN = 160 -- characters

---@param label Text
---@param tone string
---@return Note
local function remark(label, tone)
  return Note.new({ label = label, role = "small", tone = tone, align = "centre" })
end

--- Raises a problem if the level is too large.
---@param document Document
---@return Screen
function sharing.new(document)
  local mode, level = library.catalog:find(document.mode), document:level()
  local code = codes.write_level(mode.id, level)
  local link = share.link(code)
  local shown = #code > MOST_SHOWN and code:sub(1, MOST_SHOWN) .. "…" or code
  local body = { Note.new({ label = text.plain(shown), role = "small", boxed = true }) }
  if mode.mod then
    body[#body + 1] = remark({ text = "They need the mod “{mod}”.", mod = mode.mod }, "muted")
  end
  if guests.ask("editor.filing.flaw", mode.id, level) then
    body[#body + 1] = remark("It cannot be played yet, so it will open in their editor.", "bad")
  end
  local copy = ways.on(link and "Copy link" or "Copy code", share.copy, code)
  return Dialog.new({
    title = "Share this level",
    text = "The whole level is in this code. Whoever has it can play the level, and edit it.",
    body = body,
    footer = { copy, ways.back() },
    width = 640,
  })
end

return sharing
