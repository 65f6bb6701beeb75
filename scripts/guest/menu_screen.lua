--- The guest behind a mod's menu screen. It runs the screen's `build`, and reports the outcome as
--- plain data.
local data = require("native.data")
local entries = require("ui.title_entries")
local loader = require("plugins.loader")
local problem = require("lib.problem")
local registry = require("plugins.registry")
local sandbox = require("lib.sandbox")
local saved_data = require("lib.saved_data")
local schema = require("lib.schema")
local strict = require("lib.strict")
local tables = require("lib.tables")

local menu_screen = {}

---@class MenuItem
---@field type "heading"|"text"|"button"|"toggle"|"choice"|"entry"
---@field label Text
---@field value? any
---@field choices? Text[]

---@class MenuReport
---@field items MenuItem[]
---@field state table
---@field change? SavedChange to the mod's saved data
---@field refusal? string why a change to it is not kept
---@field play? table a request for `host.session`
---@field close? boolean

local MOST_ITEMS, LONGEST_ITEM = 200, 8192 -- the host lays each out in every frame
local PLAY_OPTIONS = { seed = "string?", set = "list?", players = "integer?" }

local screen, own, last_saved
local report ---@type MenuReport
local actions = {} ---@type table<integer, function>

---@param item MenuItem
---@param action? function
local function add(item, action)
  schema.expect(item.label, "text", ("the words of a %s"):format(item.type))
  if item.type ~= "heading" and item.type ~= "text" and item.type ~= "entry" then
    schema.expect(action, "function", ("the last argument of menu:%s"):format(item.type))
  end
  local bytes = data.encode(item, item.type)
  if #report.items == MOST_ITEMS or #bytes > LONGEST_ITEM then
    local limits = "a screen holds at most %d items of %d bytes each: show less at once"
    problem.raise(limits:format(MOST_ITEMS, LONGEST_ITEM))
  end
  table.insert(report.items, data.decode(bytes))
  actions[#report.items] = action
end

local Menu = {}

function Menu:heading(words)
  add({ type = "heading", label = words })
end

function Menu:text(words)
  add({ type = "text", label = words })
end

function Menu:button(label, action)
  add({ type = "button", label = label }, action)
end

function Menu:toggle(label, on, change)
  add({ type = "toggle", label = label, value = on and true or false }, change)
end

function Menu:choice(label, choices, chosen, change)
  for _, choice in ipairs(schema.expect(choices, "list", "the choices")) do
    schema.expect(choice, "text", "a choice")
  end
  schema.whole(chosen, 1, #choices, "the chosen one")
  add({ type = "choice", label = label, choices = choices, value = chosen }, change)
end

function Menu:entry(name)
  entries.check(name)
  add({ type = "entry", label = name })
end

function Menu:play(mode, options)
  local request = schema.check(data.copy(options or {}, "options"), PLAY_OPTIONS, "menu:play")
  for _, setting in ipairs(request.set or {}) do
    schema.expect(setting, "string", 'each of "set"')
  end
  request.mode = select(2, registry.find("mode", mode, screen.plugin))
  report.play = request
end

function Menu:close()
  report.close = true
end

local menu = sandbox.seal(strict(Menu, "menu"), "menu")

---@return MenuReport
local function build()
  report.items, actions = {}, {}
  screen.build(own, menu)
  report.state = data.copy(own.state, "state")
  local saved = data.encode(schema.expect(own.saved, "table", "saved"), "saved")
  report.refusal = saved_data.refusal(screen.plugin.id, saved, data.decode(last_saved))
  if not report.refusal and saved ~= last_saved then
    report.change, last_saved = { before = last_saved, after = saved }, saved
  end
  return report
end

---@param loaded Plugin[]
---@param name string
---@param state? table from before the mod was edited
---@param saved? table the mod's saved data
---@return MenuReport
function menu_screen.open(loaded, name, state, saved)
  loader.load_bundled()
  for _, plugin in ipairs(loaded) do
    sandbox.renew()
    loader.load(plugin)
  end
  screen = registry.find("screen", name)
  own, report = { state = screen.state, saved = saved or {} }, { items = {}, state = {} }
  last_saved = data.encode(own.saved)
  tables.assign(own.state, state or {})
  return build()
end

--- The player used an item.
---@param index integer
---@param value any
---@param latest? table the mod's saved data, if another game has changed it
---@return MenuReport
function menu_screen.act(index, value, latest)
  if latest then
    own.saved = saved_data.merge(data.decode(last_saved), own.saved, latest)
    last_saved = data.encode(latest)
  end
  report = { items = {}, state = {} }
  actions[index](value)
  return build()
end

return menu_screen
