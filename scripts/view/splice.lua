-- Where the laps of an endless board of hexes or triangles meet, the join is a zigzag that no clip
-- can follow. So each lap's terrain also holds the cells of the next that jut into it.

local gfx = require("native.gfx")

local BLACK, WHITE = 0x000000ff, 0xffffffff

---Adds what `paint` draws to the present canvas, but only within some outlines.
---@param side integer the canvas's, in pixels
---@param outlines number[][]
---@param paint fun()
return function(side, outlines, paint)
  local left, top, scale = gfx.to_pixels(0, 0)
  local picture, mask = gfx.canvas(side, side, BLACK), gfx.canvas(side, side, BLACK)
  local depth = gfx.depth()
  for _, canvas in ipairs({ mask, picture }) do
    gfx.push(canvas)
    gfx.translate(left, top)
    gfx.scale(scale)
    if canvas == mask then
      gfx.polygon(outlines, WHITE)
    else
      paint()
    end
    gfx.unwind(depth)
  end
  gfx.push(picture)
  gfx.blend("multiply")
  gfx.draw(mask, 0, 0)
  gfx.pop()

  gfx.polygon(outlines, BLACK)
  gfx.push()
  gfx.scale(1 / scale)
  gfx.draw(picture, -left, -top, nil, nil, { add = true })
  gfx.pop()
  picture:release()
  mask:release()
end
