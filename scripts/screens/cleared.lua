--- Between two levels: the one that was cleared stays in sight by its summary, and the game goes
--- on by itself, or at once for someone who presses anything.
local Button = require("ui.widgets.button")
local Dialog = require("ui.widgets.dialog")
local aftermath = require("screens.aftermath")
local bindings = require("screens.bindings")
local motion = require("ui.motion")
local stack = require("screens.stack")
local stars = require("screens.stars")
local tables = require("lib.tables")

local cleared = {}

local DEAF = 20 -- ticks in which a press is one move too many, and not impatience
local STAY, PER_LINE = 85, 80 -- ticks

---@param play Play
---@return Screen
function cleared.new(play)
  local session = play.session
  local level, ticks = session.status.level - 1, 0
  local verdict = stars.verdict(session, level)
  local body = tables.append({ verdict }, aftermath.summary(session))
  local stay = STAY + PER_LINE * (#body + (verdict and #verdict.lines - 1 or 0))
  local footer = body[1] and { Button.of("Continue", stack.pop) }
  local title = aftermath.title(session, level)
  local dialog = Dialog.new({ title = title, body = body, footer = footer, width = 330 })
  aftermath.present(dialog, play)

  function dialog.tick()
    ticks = ticks + 1
    motion.stir()
    session:try("display.linger")
    if ticks < stay then return end
    play.unawares = session.status.dialog ~= nil
    stack.pop()
  end
  function dialog.handle(_, event)
    local pressed = event.type == "press" and not event.repeated
    -- The game must not go on behind a player who has left.
    if
      event.type == "blur"
      or event.type == "minimise"
      or pressed and bindings.PAUSE[event.control]
    then
      stack.pop()
      play:pause()
    elseif (pressed or event.type == "tap") and ticks > DEAF then
      -- Where steps are not counted, the key that hurries it may as well set off.
      if not (verdict or session.mode.turns) and not play.controls:action_of(event.control) then
        play.controls:handle(event)
      end
      stack.pop()
    end
  end
  return dialog
end

return cleared
