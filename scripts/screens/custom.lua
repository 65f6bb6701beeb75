--- A mod's own menu screen. Its code runs in a guest, which describes what to show as plain data.
local Button = require("ui.widgets.button")
local ModData = require("host.keeping.mod_data")
local Note = require("ui.widgets.note")
local Page = require("ui.widgets.page")
local Stepper = require("ui.widgets.stepper")
local Toggle = require("ui.widgets.toggle")
local backdrop = require("screens.backdrop")
local continue = require("screens.continue")
local entries = require("screens.entries")
local failure = require("screens.failure")
local guests = require("native.guest")
local library = require("screens.library")
local notices = require("screens.notices")
local stack = require("screens.stack")

---@class Custom: MenuPage
---@field name string the screen's full name
---@field mod string
---@field mod_data ModData
---@field guest? native.Guest
---@field state? table as it was after the last call that went well
local Custom = setmetatable({}, Page)
Custom.__index = Custom

--- Makers of widgets by an item's type. `act` sends the item's new value to the guest.
---@type table<string, fun(item: MenuItem, act: fun(value: any)): Widget?>
local WIDGETS = {
  heading = function(item)
    return Note.heading(item.label)
  end,
  text = function(item)
    return Note.new({ label = item.label })
  end,
  button = function(item, act)
    return Button.of(item.label, act)
  end,
  toggle = function(item, act)
    local function get()
      return item.value
    end
    return Toggle.new({ label = item.label, get = get, set = act })
  end,
  entry = function(item)
    return entries.button(item.label --[[@as string]])
  end,
  choice = function(item, act)
    local choices = {}
    for i, label in ipairs(item.choices) do
      choices[i] = { value = i, label = label }
    end
    return Stepper.among(item.label, choices, item.value, act)
  end,
}

---@param screen ExtraScreen
---@param is_title? boolean it is the first screen, from which there is no way back
---@return Custom
function Custom.new(screen, is_title)
  local width = is_title and 480 or 760
  local page = Page.new({ title = screen.title, body = {}, sheet = true, width = width })
  local self = setmetatable(page, Custom) --[[@as Custom]]
  if is_title then
    self.dim, self.hints = 0, false
    function self.enter()
      backdrop.play_music()
      self:refresh()
    end
  end
  self.name, self.mod, self.mod_data =
    screen.name, screen.mod, ModData.new(library.options, notices.tell)
  self:refresh()
  return self
end

--- Calls the guest in a turn at the mod's saved data, with any news of that as a last argument.
---@param name string
---@param ... any
---@return boolean ok
---@return any result
function Custom:call(name, ...)
  local kept, arguments = self.mod_data, table.pack(...)
  local _ <close> = kept:turn()
  kept:look()
  arguments[arguments.n + 1] = kept:news()[self.mod]
  local ok, result = self.guest:call(name, table.unpack(arguments, 1, arguments.n + 1))
  if ok then
    notices.tell(result.refusal)
    kept:store({ [self.mod] = result.change })
    kept:settle()
  end
  return ok, result
end

--- Shows what a call to the guest gave. A problem takes the screen's place until it is mended.
---@param ok boolean
---@param result any a MenuReport, or else a Problem
function Custom:show(ok, result)
  if not ok then
    failure.log(result)
    return self.menu:fill(failure.details(result), {})
  end
  local body = {}
  for i, item in ipairs(result.items) do
    body[#body + 1] = WIDGETS[item.type](item, function(value)
      self:show(self:call("act", i, value))
    end)
  end
  self.state = result.state
  self.menu:fill(body, {})
  if result.play then continue.or_start(result.play) end
  if result.close and self.dismiss and stack.top() == self then stack.pop() end
end

--- Loads the mod's code anew, keeping the screen's state.
function Custom:refresh()
  self:close()
  self.mod_data:follow({ self.mod })
  self.guest = guests.new("guest.menu_screen")
  self:show(self:call("open", library.catalog.plugins, self.name, self.state))
end

function Custom:close()
  if self.guest then self.guest:close() end
  self.guest = nil
end

return Custom
