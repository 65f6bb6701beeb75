--- The pause menu.
local Button = require("ui.widgets.button")
local Dialog = require("ui.widgets.dialog")
local bind = require("lib.bind")
local game = require("host.game")
local share = require("screens.share")
local sounds = require("ui.sounds")
local stack = require("screens.stack")
local style = require("ui.style")
local tables = require("lib.tables")
local text = require("lib.text")

local pause = {}

---@param session Session
---@return Text?
local function whereabouts(session)
  local title, status = session:try("display.title"), session.status
  if not title or status.levels == 1 then return title end
  local named = type(title) == "string" and { text = title } or title
  local source = session.mode.match and "Round {level}: {title}" or "Level {level}: {title}"
  return text.reword(session.mode, { text = source, level = status.level, title = named })
end

---@param play Play
---@param why? Text if the player did not ask for it
---@return Screen
function pause.new(play, why)
  local session = play.session
  local people = math.max(1, #play.controls.seats)
  local leave = bind(play.leave, play, play.match)
  local retry = Button.of(
    play.match and "Restart the round" or text.reword(session.mode, "Retry level"),
    play.retry,
    play
  )
  local help = Button.of("How to play", stack.open, "help", session.mode, people)
  local levels = play.exits.levels and Button.of("Levels", play.exits.levels)
  local body, edit = { Button.of("Resume", stack.pop), retry }, nil
  if tables.index(game.menu, "editor") and not play.exits.leave_label then
    edit = Button.of("Edit this maze", play.leave, play, play.match, function()
      require("screens.editor.opening").from_game(session)
    end)
  end
  body[#body + 1] = edit
  body[#body + 1] = levels
  local settings = Button.of("Settings", stack.open, "settings")
  local partner = levels or style.finger > 0 and settings
  tables.append(body, {
    help,
    settings,
    Button.new({ label = play.exits.leave_label or "Main menu", sound = "back", action = leave }),
    share.row(session),
  })
  -- Two share a row, or the last would be out of sight.
  for _, widget in ipairs(body) do
    local paired = edit and (widget == retry or widget == edit)
      or partner and (widget == partner or widget == help)
    widget.wide = not paired
  end
  local dialog = Dialog.new({
    title = "Paused",
    text = why or whereabouts(session),
    body = body,
    width = (edit or partner) and 480 or 440,
    role = "title",
  })
  dialog.menu.columns = 2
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
