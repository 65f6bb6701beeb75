--- The screen that changes keys and pad buttons.
local Button = require("ui.widgets.button")
local Dialog = require("ui.dialog")
local Keys = require("ui.widgets.keys")
local Page = require("ui.page")
local Stepper = require("ui.widgets.stepper")
local bindings = require("screens.bindings")
local library = require("screens.library")
local navigation = require("screens.navigation")
local preferences = require("screens.preferences")
local sounds = require("ui.sounds")
local stack = require("screens.stack")
local tables = require("core.tables")

local rebinding = {}

--- Waits for a control of the set's kind. Any that pauses, or one of the other kind, cancels.
---@param set string
---@param action { name: string, label: Text }
---@return Screen
local function listener(set, action)
  local prompt = "Press the key to use, or Esc to keep the old one."
  if set == "pad" then prompt = "Press the button to use, or Start to keep the old one." end
  local cancel = Button.new({ label = "Cancel", sound = "back", action = stack.pop })
  local dialog = Dialog.new({ title = action.label, text = prompt, footer = { cancel } })
  dialog.hints = false

  function dialog.handle(_, event)
    if event.type ~= "press" then return dialog.menu:handle(event) end
    if event.repeated then return end
    if bindings.PAUSE[event.control] or (event.pad > 0) ~= (set == "pad") then
      return cancel:activate()
    end
    sounds.play("select")
    bindings.rebind(set, action.name, event.control)
    preferences.set("bindings", preferences.values.bindings)
    stack.pop()
  end
  return dialog
end

---@return Screen
function rebinding.new()
  local sets = {}
  for seat, name in ipairs(bindings.KEY_SETS) do
    sets[seat] = { value = name, label = { text = "Keys of player {number}", number = seat } }
  end
  sets[#sets + 1] = { value = "pad", label = "Pads" }

  local set = navigation.device == "pad" and "pad" or sets[1].value
  ---@type Widget[]
  local body = {
    Stepper.among("Controls", sets, set, function(chosen)
      set = chosen
    end),
  }
  for _, action in
    ipairs(tables.append({ table.unpack(bindings.MOVES) }, library.catalog.extras.actions))
  do
    local function labels()
      return bindings.labels(set, { action.name }, navigation.pad)
    end
    body[#body + 1] = Keys.editable({ label = action.label, labels = labels }, function()
      stack.push(listener(set, action))
    end)
  end

  local restore = Button.new({
    label = "Restore defaults",
    sound = "back",
    action = function()
      preferences.set("bindings", {})
    end,
  })
  return Page.new({ title = "Keys and pads", body = body, footer = { restore } })
end

return rebinding
