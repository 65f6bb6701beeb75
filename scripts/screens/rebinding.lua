--- The screen that changes keys and pad buttons.
local Button = require("ui.widgets.button")
local Dialog = require("ui.widgets.dialog")
local Keys = require("ui.widgets.keys")
local Page = require("ui.widgets.page")
local Stepper = require("ui.widgets.stepper")
local bindings = require("screens.bindings")
local library = require("screens.library")
local navigation = require("screens.navigation")
local notices = require("screens.notices")
local preferences = require("screens.preferences")
local sounds = require("ui.sounds")
local stack = require("screens.stack")
local tables = require("lib.tables")
local text = require("lib.text")

local rebinding = {}

--- Says what became of an action whose control was taken.
---@param displaced { set: string, name: string }
local function tell_of(displaced)
  local name = text.format(bindings.title(displaced.name))
  local seat = tables.index(bindings.KEY_SETS, displaced.set)
  if seat then
    name = text.format({ text = "{name} of player {number}", name = name, number = seat })
  end
  local key = bindings.labels(displaced.set, { displaced.name }, navigation.pad)[1]
  local source = key and "{name} is now on {key}." or "{name} is now on no key."
  notices.show({ text = source, name = name, key = key })
end

--- Waits for a control of the set's kind. Any that pauses, or one of the other kind, cancels.
---@param set string
---@param action { name: string, label: Text }
---@return Screen
local function listener(set, action)
  local prompt = "Press the key to use, or Esc to keep the old one."
  if set == "pad" then prompt = "Press the button to use, or Start to keep the old one." end
  local cancel = Button.new({ label = "Cancel", sound = "back", action = stack.pop })
  local dialog = Dialog.new({ title = action.label, text = prompt, footer = { cancel } })
  -- Enter can be given to an action too, so the button must not look as if it would take it.
  dialog.hints, dialog.menu.focus, cancel.glow = false, nil, 0

  function dialog.handle(_, event)
    if event.type ~= "press" then return dialog.menu:handle(event) end
    if event.repeated then return end
    if bindings.PAUSE[event.control] or (event.pad > 0) ~= (set == "pad") then
      return cancel:activate()
    end
    if bindings.RESERVED[event.control] then
      sounds.play("error")
      return notices.show("The game needs that key for itself. Press another.")
    end
    sounds.play("select")
    for _, displaced in ipairs(bindings.rebind(set, action.name, event.control)) do
      tell_of(displaced)
    end
    preferences.set("bindings", preferences.values.bindings)
    stack.pop()
  end
  return dialog
end

---@return { name: string, label: Text }[]
local function bindable()
  local all, turns = tables.append({}, bindings.MOVES), false
  for _, mode in ipairs(library.catalog.modes) do
    turns = turns or mode.turns
  end
  all[#all + 1] = turns and bindings.WAIT or nil
  return tables.append(all, library.catalog.extras.actions)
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
  for _, action in ipairs(bindable()) do
    local function labels()
      return bindings.labels(set, { action.name }, navigation.pad)
    end
    local function listen()
      stack.push(listener(set, action))
    end
    body[#body + 1] = Keys.new({ label = action.label, labels = labels, action = listen })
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
