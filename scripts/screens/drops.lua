--- Files that are dropped on the window: a level is played, and anything else is taken for a mod.
local Button = require("ui.widgets.button")
local Page = require("ui.widgets.page")
local continue = require("screens.continue")
local library = require("screens.library")
local mods = require("screens.mods")
local stack = require("screens.stack")
local system = require("native.system")
local tables = require("lib.tables")

local drops = {}

local LEVELS = tables.set({ "txt", "json", "tmj", "tmx", "png", "jpg", "jpeg" })

--- A level does not say which mode it is for.
---@param path string
local function play(path)
  local buttons = {}
  for i, mode in ipairs(library.offered()) do
    buttons[i] = Button.of(mode.title, continue.or_start, { mode = mode.id, level = path })
  end
  if #buttons == 1 then return buttons[1].action() end
  local title = { text = "Play “{name}” in…", name = path:match("[^/\\]*$") }
  stack.push(Page.new({ title = title, body = buttons }))
end

---@param path string
function drops.take(path)
  local name = path:lower()
  local is_level = LEVELS[name:match("%.(%w+)$")] and not name:find("%.lua%.txt$")
  if is_level and system.kind(path) == "file" then return play(path) end
  mods.install(path)
end

return drops
