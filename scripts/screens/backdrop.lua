--- What lies behind the menus: the title picture, shaded where the title's words go.
local gfx = require("native.gfx")
local style = require("ui.style")

local backdrop = {}

local PICTURE = "assets/pictures/title.png"
local FOCUS = 0.93 -- how far across the picture the part lies that a narrow window keeps

local canvas ---@type Canvas?
local painted_for ---@type string?

---@param width number
---@param height number
local function paint_picture(width, height)
  local across, down = gfx.image_size(PICTURE)
  if not across then return end

  -- In portrait the picture takes the lower part, and fades up into the dark.
  local portrait, dark = width < height, style.colours.backdrop
  local scale = math.max(width / across, (portrait and 0.56 or 1) * height / down)
  local top = height - down * scale
  gfx.draw(PICTURE, (width - across * scale) * FOCUS, top, across * scale + 1)

  local shade =
    { gfx.alpha(dark, portrait and 1 or 0.92), gfx.alpha(dark, 0.7), gfx.alpha(dark, 0) }
  shade.linear = portrait and { 0, top, 0, top + down * scale * 0.7 } or { 0, 0, width * 0.66, 0 }
  gfx.rect(0, 0, width, height, shade)
end

--- Has the picture read again.
function backdrop.forget()
  painted_for = nil
end

---@param dim number how far it recedes behind a screen, from 0 to 1
function backdrop.draw(dim)
  local dark, width, height = style.colours.backdrop, gfx.size()
  if style.high_contrast then return gfx.clear(dark) end

  local wanted = table.concat({ width, height, dark }, " ")
  if not canvas or painted_for ~= wanted then
    if canvas then canvas:release() end
    canvas, painted_for = gfx.canvas(width, height, dark), wanted
    gfx.push(canvas)
    paint_picture(width, height)
    gfx.pop()
  end
  gfx.draw(canvas, 0, 0)
  if dim > 0 then gfx.rect(0, 0, width, height, gfx.alpha(dark, math.min(0.9, dim * 1.3))) end
end

return backdrop
