--- Files that are dropped on the window: a level is played, and anything else is taken for a mod.
local Button = require("ui.widgets.button")
local Page = require("ui.widgets.page")
local continue = require("screens.continue")
local game = require("host.game")
local library = require("screens.library")
local mods = require("screens.mods")
local stack = require("screens.stack")
local system = require("native.system")
local tables = require("lib.tables")

local drops = {}

-- stylua: ignore
local LEVELS = tables.set({
  "txt", "json", "tmj", "tmx", "xsb", "sok", "maz", "csv", "png", "jpg", "jpeg",
})
local MAPS = tables.set({ "tmx", "tmj", "json" })
local MAP_PARTS = tables.set({ "tsx", "tsj", "png", "jpg", "jpeg" })

---@param path string
---@return string
local function extension(path)
  return path:lower():match("%.(%w+)$") or ""
end

--- Whether a file is a level, to go by its name.
---@param path string
---@return boolean
function drops.is_level(path)
  return LEVELS[extension(path)] == true and not path:lower():find("%.lua%.txt$")
end

--- A level does not say which mode it is for.
---@param path string
local function play(path)
  local buttons = {}
  for _, mode in ipairs(library.offered()) do
    local asked = { mode = mode.id, level = path }
    local wanted = not mode.pack or not library.offered()[2]
    buttons[#buttons + 1] = wanted and Button.of(mode.title, continue.or_start, asked) or nil
  end
  if buttons[1] and tables.index(game.menu, "editor") then
    local edit = require("screens.editor.opening").file
    buttons[#buttons + 1] = Button.of("Level editor", edit, library.offered()[1].id, path)
  end
  if #buttons == 1 then return buttons[1].action() end
  local title = { text = "Play “{name}” in…", name = path:match("[^/\\]*$") }
  stack.push(Page.new({ title = title, body = buttons }))
end

---@param path string
local function take_one(path)
  local taker = stack.top().take_drop and stack.top() or stack.scene()
  if taker and taker.take_drop then return taker:take_drop(path) end
  if drops.is_level(path) and system.kind(path) == "file" then return play(path) end
  mods.install(path)
end

--- Takes files that were dropped together. Tilesets and pictures that come with a map are its own.
---@param paths string[]
function drops.take(paths)
  local has_map = false
  for _, path in ipairs(paths) do
    has_map = has_map or MAPS[extension(path)]
  end
  for _, path in ipairs(paths) do
    if not (has_map and MAP_PARTS[extension(path)]) then take_one(path) end
  end
end

return drops
