--- A page for finding a level's file. In a browser the page's own chooser does that, and the file
--- then arrives as if it were dropped.
local Link = require("ui.widgets.link")
local Note = require("ui.widgets.note")
local Page = require("ui.widgets.page")
local bind = require("lib.bind")
local stack = require("screens.stack")
local system = require("native.system")
local tables = require("lib.tables")
local text = require("lib.text")

local files = {}

local LEVELS = tables.set({ "txt", "json", "tmj", "tmx", "xsb", "sok", "maz", "csv", "png" })
local MOST_LISTED = 400

local last_folder = "."

---@param folder string
---@param enter fun(folder: string)
---@param choose fun(path: string)
---@return Widget[]
local function rows_of(folder, enter, choose)
  local names, why = system.list(folder)
  local rows = { Note.new({ label = text.plain(why or folder), role = "small", tone = "muted" }) }
  local folders = { Link.new({ label = "Up one folder", action = bind(enter, folder .. "/..") }) }
  for _, name in ipairs(names or {}) do
    local path = folder:gsub("[/\\]$", "") .. "/" .. name
    local kind = #rows + #folders < MOST_LISTED and not name:find("^%.") and system.kind(path)
    if kind == "file" and LEVELS[name:lower():match("%.(%w+)$")] then
      rows[#rows + 1] = Link.new({ label = text.plain(name), action = bind(choose, path) })
    elseif kind and kind ~= "file" then
      folders[#folders + 1] =
        Link.new({ label = text.plain(name .. "/"), action = bind(enter, path) })
    end
  end
  return tables.append(rows, folders)
end

---@param choose fun(path: string)
function files.choose(choose)
  if system.page("address") then return system.page("choose") end
  local page = Page.new({ title = "Open a level", body = {} })
  local function enter(folder)
    last_folder = system.resolve(folder) or folder
    local rows = rows_of(last_folder, enter, choose)
    page.menu:fill(rows, {}, rows[2])
  end
  enter(last_folder)
  page.dim = stack.scene() and 1 or nil
  stack.push(page)
end

return files
