local gfx = require("native.gfx")
local style = require("ui.style")
local tables = require("lib.tables")
local text = require("lib.text")

--- A part of the window that is drawn anew only when what it shows has changed.
---@class Still
---@field private canvas? Canvas
---@field private shows any[]
local Still = {}
Still.__index = Still

---@return Still
function Still.new()
  return setmetatable({ shows = {} }, Still)
end

--- Call it where `gfx` takes units.
---@param box Box
---@param shows any[] all that its picture depends on, with no nil
---@param draw fun() paints over the panel's colour
function Still:draw(box, shows, draw)
  local x, y, scale = gfx.to_pixels(box.x, box.y)
  local right, bottom = gfx.to_pixels(box.x + box.w, box.y + box.h)
  local left, top = math.floor(x), math.floor(y)
  local width, height = math.ceil(right) - left, math.ceil(bottom) - top
  tables.append(shows, { width, height, scale, style.options, text.translation or false })
  local same = #shows == #self.shows
  for i, value in ipairs(shows) do
    same = same and value == self.shows[i]
  end
  if not same then
    if self.canvas then self.canvas:release() end
    self.canvas, self.shows = gfx.canvas(width, height, style.colours.panel:sub(1, 7)), shows
    gfx.push(self.canvas)
    gfx.translate(-left, -top)
    gfx.scale(scale)
    draw()
    gfx.pop()
  end
  gfx.push()
  gfx.scale(1 / scale)
  gfx.draw(self.canvas, left, top)
  gfx.pop()
end

return Still
