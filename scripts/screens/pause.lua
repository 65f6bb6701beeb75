--- The pause menu.
local Button = require("ui.widgets.button")
local Dialog = require("ui.widgets.dialog")
local bind = require("lib.bind")
local share = require("screens.share")
local sounds = require("ui.sounds")
local stack = require("screens.stack")

local pause = {}

---@param play Play
---@param why? Text if the player did not ask for it
---@return Screen
function pause.new(play, why)
  local session = play.session
  local people = math.max(1, #play.controls.seats)
  local leave = bind(play.leave, play, play.match)
  local body = {
    Button.of("Resume", stack.pop),
    Button.of(play.match and "Restart the round" or "Retry level", play.retry, play),
    Button.of("How to play", stack.open, "help", session.mode, people),
    Button.of("Settings", stack.open, "settings"),
    Button.new({ label = "Main menu", sound = "back", action = leave }),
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
