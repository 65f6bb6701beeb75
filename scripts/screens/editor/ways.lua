--- The buttons that lead out of a dialog. A finger has no Esc, so every dialog needs one.
local Button = require("ui.widgets.button")
local bind = require("lib.bind")
local failure = require("screens.failure")
local stack = require("screens.stack")

local ways = {}

---@return Button
function ways.back()
  return Button.new({ label = "Back", sound = "back", action = stack.pop })
end

--- One that closes its dialog, and then acts.
---@param label Text
---@param action function
---@param ... any for the action
---@return Button
function ways.on(label, action, ...)
  local run = bind(action, ...)
  return Button.of(label, function()
    stack.pop()
    failure.attempt(run)
  end)
end

return ways
