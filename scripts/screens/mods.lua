--- The Mods screen, and mods that are dropped on the window.
local Button = require("ui.widgets.button")
local Dialog = require("ui.widgets.dialog")
local Link = require("ui.widgets.link")
local Note = require("ui.widgets.note")
local Page = require("ui.widgets.page")
local Toggle = require("ui.widgets.toggle")
local backdrop = require("screens.backdrop")
local bind = require("lib.bind")
local failure = require("screens.failure")
local gfx = require("native.gfx")
local installed = require("host.mods")
local library = require("screens.library")
local motion = require("ui.motion")
local notices = require("screens.notices")
local preferences = require("screens.preferences")
local sounds = require("ui.sounds")
local stack = require("screens.stack")
local system = require("native.system")
local tables = require("lib.tables")
local text = require("lib.text")

local mods = {}

---@param message? string
local function complain(message)
  sounds.play("error")
  notices.tell(message)
end

--- Loads the mods afresh, and shows the result on the top screen.
function mods.reload()
  library.load()
  gfx.forget()
  backdrop.forget()
  preferences.apply()
  local top = stack.top()
  if top.refresh then top:refresh() end
  motion.stir()
end

--- Tells the player if any mod did not load.
function mods.announce_failures()
  local count = #tables.pluck(library.catalog.mods, "problem")
  if count == 0 then return end
  notices.show({
    text = "{count} {count|mod|mods} did not load. See why under Mods.",
    count = count,
  })
end

--- Installs a file or folder. A game in progress goes on without it.
---@param path string
function mods.install(path)
  local mod, message = installed.install(library.options, path)
  if not mod then return complain(message) end
  sounds.play("select")
  notices.show({ text = "Installed {title}.", title = mod.title })
  if stack.scene() then return end
  mods.reload()
  mods.announce_failures()
end

---@param mod CatalogMod
---@param on boolean
local function enable(mod, on)
  local saved, message = installed.set_enabled(library.options, mod.id, on)
  if not saved then return complain(message) end
  mods.reload()
end

---@param mod CatalogMod
---@return Screen
local function failure_of(mod)
  local function turn_off()
    stack.pop()
    enable(mod, false)
  end
  return Dialog.new({
    title = { text = "{title} did not load", title = mod.title },
    body = failure.details(mod.problem),
    footer = {
      Button.new({ label = "Back", sound = "back", action = stack.pop }),
      Button.of("Turn it off", turn_off),
    },
    width = 780,
    tone = "bad",
  })
end

---@param mod CatalogMod
---@return Widget
local function row_for(mod)
  local numbered = mod.version and mod.version ~= "0.0.0"
  local label = text.plain(numbered and ("%s  %s"):format(mod.title, mod.version) or mod.title)
  local mode = not mod.problem and tables.where(library.catalog.modes, "mod", mod.id)[1]
  local detail = mod.description or mode and mode.description or text.plain(mod.origin)
  if mod.problem then
    return Link.new({
      label = label,
      detail = detail,
      show = Link.saying("Did not load", "bad"),
      action = function()
        stack.push(failure_of(mod))
      end,
    })
  end
  return Toggle.new({
    label = label,
    detail = detail,
    get = function()
      return not mod.disabled
    end,
    set = bind(enable, mod),
  })
end

--- Shows why each mod that did not load did not, one screen over another.
---@return boolean any
function mods.explain_failures()
  local before = stack.top()
  for _, mod in ipairs(library.catalog.mods) do
    if mod.problem then stack.push(failure_of(mod)) end
  end
  return stack.top() ~= before
end

--- By name, not in load order, so that a mod keeps its place when it is turned off.
---@return Widget[]
local function rows()
  local sorted, list = library.added_mods(), {}
  table.sort(sorted, function(a, b)
    return a.title:lower() .. "\0" .. a.origin < b.title:lower() .. "\0" .. b.origin
  end)
  for _, mod in ipairs(sorted) do
    list[#list + 1] = row_for(mod)
  end
  local advice = "To add a mod, drop it on this window or put it in the mods folder."
  if system.page("address") then
    advice = "To add a mod, drop it on this page or choose its file."
  end
  table.insert(list, 1, Note.new({ label = advice, tone = "muted" }))
  return list
end

--- A browser has no folder to show.
---@return Button
local function way_to_add()
  if system.page("address") then return Button.of("Choose a file", system.page, "choose") end
  return Button.of("Open the mods folder", function()
    local opened, message = installed.open_folder(library.options)
    if not opened then complain(message) end
  end)
end

---@return Screen
function mods.new()
  local add = way_to_add()
  local page = Page.new({ title = "Mods", body = {}, width = 760 })
  function page.refresh()
    page.menu:fill(rows(), { add })
  end
  page:refresh()
  return page
end

return mods
