--- The strokes that widgets and screens are drawn with. All sizes are in units.
local gfx = require("native.gfx")
local style = require("ui.style")
local text = require("lib.text")

local paint = {}

---@class Box
---@field x number
---@field y number
---@field w number
---@field h number

---@param box Box
---@param point { x: number, y: number }
---@return boolean
function paint.contains(box, point)
  return point.x >= box.x
    and point.x < box.x + box.w
    and point.y >= box.y
    and point.y < box.y + box.h
end

---@param a Box
---@param b Box
---@return number area
function paint.overlap(a, b)
  local across = math.min(a.x + a.w, b.x + b.w) - math.max(a.x, b.x)
  local down = math.min(a.y + a.h, b.y + b.h) - math.max(a.y, b.y)
  return math.max(0, across) * math.max(0, down)
end

--- Moves a box down until it is clear of some others; with a negative gap, up.
---@param box Box
---@param others Box[]
---@param gap number to leave between them
---@param sideways? boolean right or left, in place of down or up
function paint.shove(box, others, gap, sideways)
  local at, size = sideways and "x" or "y", sideways and "w" or "h"
  repeat
    local before = box[at]
    for _, other in ipairs(others) do
      if paint.overlap(box, other) > 0 then
        box[at] = other[at] + gap + (gap > 0 and other[size] or -box[size])
      end
    end
  until box[at] == before
end

---@param box Box
---@param factor number
---@return Box
function paint.scaled(box, factor)
  return { x = box.x * factor, y = box.y * factor, w = box.w * factor, h = box.h * factor }
end

---@param words Text
---@param x number
---@param y number
---@param role TextRole
---@param fields? TextStyle
---@return number width, number height
function paint.text(words, x, y, role, fields)
  return gfx.text(text.format(words), x, y, style.text(role, fields))
end

---@param words Text
---@param role TextRole
---@param fields? TextStyle
---@return number width, number height
function paint.measure(words, role, fields)
  local width, height = gfx.measure(text.format(words), style.text(role, fields))
  return width, height
end

--- One line across a box, centred on its height. It shrinks a little before it is cut short.
---@param words Text
---@param box Box
---@param role TextRole
---@param fields? TextStyle
function paint.line(words, box, role, fields)
  fields = fields or {}
  local needed = paint.measure(words, role)
  local size = style.size(role)
  if needed > box.w then
    fields.size = math.max(math.min(0.75 * size, 24), 0.97 * size * box.w / needed)
  end
  fields.width, fields.lines, fields.valign = math.max(1, box.w), 1, "middle"
  paint.text(words, box.x, box.y + box.h / 2, role, fields)
end

--- A raised sheet with a soft shadow.
---@param box Box
function paint.panel(box)
  local radius, colours = style.radius.large, style.colours
  for spread = 3, 15, 6 do
    local x, y, w, h = box.x - spread, box.y - spread + 4, box.w + 2 * spread, box.h + 2 * spread
    gfx.rect(x, y, w, h, gfx.alpha(colours.shadow, 0.3 - spread / 60), radius + spread, 6)
  end
  gfx.rect(box.x, box.y, box.w, box.h, colours.panel, radius)
  gfx.rect(box.x, box.y, box.w, box.h, colours.edge, radius, 1.5)
end

--- The plate under a control. The focus shows as a thick outline, not by colour alone.
---@param box Box
---@param glow number from 0, at rest, to 1, in focus
function paint.plate(box, glow)
  local radius, colours = style.radius.medium, style.colours
  gfx.rect(box.x, box.y, box.w, box.h, gfx.mix(colours.raised, colours.accent, glow * 0.1), radius)
  local edge = gfx.alpha(colours.edge, style.high_contrast and 1 or 0.55)
  gfx.rect(box.x, box.y, box.w, box.h, gfx.mix(edge, colours.accent, glow), radius, 1 + 1.8 * glow)
end

---@param x number
---@param y number
---@param side -1|1 pointing left or right
---@param colour Colour
function paint.chevron(x, y, side, colour)
  gfx.line({ x - 3 * side, y - 7, x + 4 * side, y, x - 3 * side, y + 7 }, colour, 2.5)
end

---@param x number
---@param y number
---@param radius number
---@param colour Colour
function paint.diamond(x, y, radius, colour)
  gfx.polygon({ x, y - radius, x + radius, y, x, y + radius, x - radius, y }, colour)
end

--- A fine line that fades away on both sides of a diamond.
---@param x number its centre
---@param y number
---@param width number
---@param colour Colour
function paint.ornament(x, y, width, colour)
  local clear = gfx.alpha(colour, 0)
  for side = -1, 1, 2 do
    local near, far = x + side * 12, x + side * width / 2
    gfx.line({ near, y, far, y }, { colour, clear, linear = { near, y, far, y } }, 1.5)
  end
  paint.diamond(x, y, 5, colour)
end

--- The width of `paint.keycap`.
---@param label string
---@return number
function paint.keycap_width(label)
  return math.max(26, paint.measure(text.plain(label), "caption") + 16)
end

--- The picture of a key or button.
---@param label string
---@param x number its left edge
---@param y number its middle
---@return number width
function paint.keycap(label, x, y)
  local colours, height = style.colours, style.size("caption") + 10
  local box = { x = x, y = y - height / 2, w = paint.keycap_width(label), h = height }
  gfx.rect(box.x, box.y + 2, box.w, box.h, colours.edge, style.radius.small)
  gfx.rect(box.x, box.y, box.w, box.h, colours.raised, style.radius.small)
  gfx.rect(box.x, box.y, box.w, box.h, colours.edge, style.radius.small, 1)
  paint.line(text.plain(label), box, "caption", { align = "centre" })
  return box.w
end

--- The strip that `paint.key_hints` fills.
---@param hints { key: string, label: Text }[]
---@param right number
---@param y number its middle
---@return Box
function paint.key_strip(hints, right, y)
  local gap, height, x = style.space.large, style.size("caption") + 22, right + style.space.large
  for _, hint in ipairs(hints) do
    x = x - paint.keycap_width(hint.key) - 8 - paint.measure(hint.label, "small") - gap
  end
  return { x = x - 8, y = y - height / 2 + 1, w = right - x + 20, h = height }
end

--- A row of keys and what they do, on a dark strip that keeps them clear of whatever is behind.
---@param hints { key: string, label: Text }[]
---@param right number
---@param y number its middle
function paint.key_hints(hints, right, y)
  if not hints[1] then return end
  local box, gap = paint.key_strip(hints, right, y), style.space.large
  local x, colour = box.x + 8, gfx.alpha(style.colours.backdrop, 0.92)
  gfx.rect(box.x, box.y, box.w, box.h, colour, style.radius.medium)
  for _, hint in ipairs(hints) do
    x = x + paint.keycap(hint.key, x, y) + 8
    local words = { valign = "middle", colour = style.colours.muted }
    x = x + paint.text(hint.label, x, y, "small", words) + gap
  end
end

--- Fills a box with a picture, cropping what does not fit.
---@param path string
---@param box Box
---@return boolean drawn false if the picture cannot be loaded
function paint.cover(path, box)
  local width, height = gfx.image_size(path)
  if not width then return false end
  local scale = math.max(box.w / width, box.h / height)
  local middle = { anchor_x = 0.5, anchor_y = 0.5 }
  gfx.push()
  gfx.clip(box.x, box.y, box.w, box.h)
  gfx.draw(path, box.x + box.w / 2, box.y + box.h / 2, width * scale + 1, nil, middle)
  gfx.pop()
  return true
end

--- A box in whole pixels, for a guest: it knows nothing of the host's drawing state.
---@param box Box in units
---@return Box
function paint.in_pixels(box)
  local x, y, scale = gfx.to_pixels(box.x, box.y)
  local w, h = math.floor(box.w * scale + 0.5), math.floor(box.h * scale + 0.5)
  return { x = math.floor(x + 0.5), y = math.floor(y + 0.5), w = w, h = h }
end

return paint
