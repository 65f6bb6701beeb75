--- What a game's view must work round: the buttons over it, or the panel beside it.
local gfx = require("native.gfx")
local paint = require("ui.paint")
local style = require("ui.style")

---@param play Play
---@return Surroundings
return function(play)
  local scale, width, height = style.fit(gfx.size())
  local status, buttons = play.session.status, {}
  if play.verdict then
    play.verdict:layout(width, height)
    -- A loss that can be taken back must not give the maze away.
    local unveil = not (status.outcome == "lost" and status.undo)
    return { buttons = buttons, stage = paint.scaled(play.verdict.beside, scale), unveil = unveil }
  end
  play.pointer:layout(width, height)
  for i, box in ipairs(play.pointer:boxes()) do
    buttons[i] = paint.scaled(box, scale)
  end
  return { buttons = buttons }
end
