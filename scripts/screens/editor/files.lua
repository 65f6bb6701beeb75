--- A page for finding a level's file. In a browser the page's own chooser does that, and the file
--- then arrives as if it were dropped.
local Button = require("ui.widgets.button")
local Link = require("ui.widgets.link")
local Note = require("ui.widgets.note")
local Page = require("ui.widgets.page")
local bind = require("lib.bind")
local drops = require("screens.drops")
local folders = require("host.game.folders")
local library = require("screens.library")
local stack = require("screens.stack")
local system = require("native.system")
local tables = require("lib.tables")
local text = require("lib.text")

local files = {}

local MOST_LISTED = 400

local last_folder ---@type string?

---@param folder string
---@param enter fun(folder: string)
---@param choose? fun(path: string) without it, only folders are listed
---@return Widget[]
local function rows_of(folder, enter, choose)
  local names, why = system.list(folder)
  local rows = { Note.new({ label = text.plain(why or folder), role = "small", tone = "muted" }) }
  local within = {}
  ---@cast rows Widget[]
  rows[2] = Link.new({ label = "Up one folder", action = bind(enter, folder .. "/..") })
  for _, name in ipairs(names or {}) do
    local path = folder:gsub("[/\\]$", "") .. "/" .. name
    local kind = #rows + #within < MOST_LISTED and not name:find("^%.") and system.kind(path)
    if kind == "file" and choose and (drops.is_level(name) or name == "pack.lua") then
      rows[#rows + 1] = Link.new({ label = text.plain(name), action = bind(choose, path) })
    elseif kind and kind ~= "file" then
      within[#within + 1] =
        Link.new({ label = text.plain(name .. "/"), action = bind(enter, path) })
    end
  end
  return tables.append(rows, within)
end

---@param choose fun(path: string)
function files.choose(choose)
  if system.page("address") then return system.page("choose") end
  local page = Page.new({ title = "Open a level", body = {} })
  function page.take_drop(_, path)
    choose(path)
  end
  local function enter(folder)
    last_folder = system.resolve(folder) or folder
    local rows = rows_of(assert(last_folder), enter, choose)
    page.menu:fill(rows, {}, rows[2])
  end
  local saved = folders.user(library.options) .. "/levels"
  enter(last_folder or system.kind(saved) and saved or ".")
  if stack.scene() then page.dim = 1 end
  stack.push(page)
end

---@param folder string to begin in, or else the nearest above it that there is
---@param choose fun(folder: string)
function files.choose_folder(folder, choose)
  while not system.kind(folder) and folder ~= "." do
    folder = folder:match("^(.+)[/\\]") or "."
  end
  local page = Page.new({ title = "Folder", body = {} })
  local done = Button.of("Use this folder", function()
    stack.pop()
    choose(folder)
  end)
  local function enter(path)
    folder = system.resolve(path) or path
    page.menu:fill(rows_of(folder, enter), { done }, done)
  end
  enter(folder)
  page.dim = 1
  stack.push(page)
end

return files
