-- The vase painter's palette, and just enough SVG to paint with.
local svg = {
  BLACK = "#17100d",
  CLAY = "#d9773a",
  DARK_CLAY = "#b3552a",
  WHITE = "#f6e7c8",
  PURPLE = "#a3302a",
  GOLD = "#f2b544",
  BLUE = "#5fb8c9",
}

--- A filled path, edged with black as a painter's relief line would be.
---@param data string
---@param fill string
---@param edge? number
function svg.shape(data, fill, edge)
  local form = '<path d="%s" fill="%s" stroke="%s" stroke-width="%g" stroke-linejoin="round"/>'
  return form:format(data, fill, svg.BLACK, edge or 0.9)
end

---@param data string
---@param colour string
---@param width number
function svg.line(data, colour, width)
  local form = '<path d="%s" fill="none" stroke="%s" stroke-width="%g" stroke-linecap="round"/>'
  return form:format(data, colour, width)
end

function svg.disc(x, y, radius, fill)
  return ('<circle cx="%g" cy="%g" r="%g" fill="%s"/>'):format(x, y, radius, fill)
end

function svg.rect(x, y, width, height, fill)
  return ('<rect x="%g" y="%g" width="%g" height="%g" fill="%s"/>'):format(
    x,
    y,
    width,
    height,
    fill
  )
end

--- Moves, then turns (in degrees) and scales some content.
---@param place table x and y, and any of `turn`, `scale`, `widen` and `flip`
---@param content string|string[]
function svg.at(place, content)
  local scale = place.scale or 1
  return ('<g transform="translate(%g %g) rotate(%g) scale(%g %g)">%s</g>'):format(
    place[1],
    place[2],
    place.turn or 0,
    (place.flip and -scale or scale) * (place.widen or 1),
    scale,
    type(content) == "table" and table.concat(content) or content
  )
end

--- Some content and its mirror image.
---@param content string
function svg.mirrored(content)
  return content .. svg.at({ 0, 0, flip = true }, content)
end

--- Renders a picture to assets/NAME.png.
---@param name string
---@param content string[]
function svg.save(name, width, height, content)
  local command = "rsvg-convert | pngquant --strip --speed 1 --floyd=0.4 - > 'assets/%s.png'"
  local renderer = assert(io.popen(command:format(name), "w"))
  local root = '<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d">%s</svg>'
  renderer:write(root:format(width, height, table.concat(content)))
  assert(renderer:close(), "rendering failed; it needs rsvg-convert and pngquant")
end

return svg
