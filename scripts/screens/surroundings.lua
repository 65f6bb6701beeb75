--- What a game's view must work round: the buttons over it, or the panel beside it.
local gfx = require("native.gfx")
local paint = require("ui.paint")
local style = require("ui.style")

---@param play Play
---@return Surroundings
return function(play)
  local scale, width, height = style.fit(gfx.size())
  local status, panel, buttons = play.session.status, play.panel, {}
  if panel then
    panel:layout(width, height)
    return {
      buttons = buttons,
      stage = paint.scaled(panel.beside, scale),
      review = play.reviewing,
      -- A loss that can be taken back must not give the maze away.
      unveil = play.reviewing and not (status.outcome == "lost" and status.undo),
    }
  end
  play.pointer:layout(width, height)
  for i, box in ipairs(play.pointer:boxes()) do
    buttons[i] = paint.scaled(box, scale)
  end
  return { buttons = buttons }
end
