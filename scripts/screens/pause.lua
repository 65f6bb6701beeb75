--- The pause menu.
local Button = require("ui.widgets.button")
local Dialog = require("ui.widgets.dialog")
local share = require("screens.share")
local sounds = require("ui.sounds")
local stack = require("screens.stack")

local pause = {}

---@param play Play
---@param why? Text if the player did not ask for it
---@return Screen
function pause.new(play, why)
  local session = play.session
  local body = {
    Button.new({ label = "Resume", action = stack.pop }),
    Button.new({
      label = play.match and "Restart the round" or "Retry level",
      action = function()
        play:retry()
      end,
    }),
    Button.new({
      label = "How to play",
      action = function()
        stack.open("help", session.mode, math.max(1, #play.controls.seats))
      end,
    }),
    Button.new({
      label = "Settings",
      action = function()
        stack.open("settings")
      end,
    }),
    Button.new({
      label = "Main menu",
      sound = "back",
      action = function()
        play:leave(play.match)
      end,
    }),
    share.row(session),
  }
  local dialog =
    Dialog.new({ title = "Paused", text = why, body = body, width = 440, role = "title" })
  function dialog.handle(self, event)
    if event.type ~= "press" or event.control ~= "pad:start" then
      return Dialog.handle(self, event)
    end
    sounds.play("select")
    stack.pop()
  end
  return dialog
end

return pause
