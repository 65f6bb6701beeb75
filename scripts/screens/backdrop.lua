--- What lies behind the menus: the game's music, and its picture, shaded under the title's words.
local audio = require("native.audio")
local emblem = require("ui.emblem")
local game = require("host.game")
local gfx = require("native.gfx")
local library = require("screens.library")
local style = require("ui.style")

local backdrop = {}

local FOCUS = 0.93 -- how far across the picture the part lies that a narrow window keeps

local MAZES = {
  { shape = "square", size = 26 },
  { shape = "hex", size = 15 },
  { shape = "polar", size = 15 },
}

local canvas ---@type Canvas?
local painted_for ---@type string?

--- For a game without a picture: a maze of its own, which sinks into the dark behind the menu.
---@param width number
---@param height number
local function paint_maze(width, height)
  local colours, x, y, span = style.colours, width / 2, height / 2, math.max(width, height)
  gfx.clear(gfx.mix(colours.backdrop, colours.glow, 0.55))
  local walls = gfx.mix(colours.glow, colours.accent, 0.3)
  emblem.draw(emblem.new(game.id, MAZES), x, y, 1.45 * span, walls, 0.14)
  local dark = colours.backdrop
  local shade = { dark, gfx.alpha(dark, 0.96), gfx.alpha(dark, 0.7), gfx.alpha(dark, 0.1) }
  shade.radial = { x, y, 0.6 * span }
  gfx.rect(0, 0, width, height, shade)
end

---@param width number
---@param height number
local function paint_picture(width, height)
  if not game.picture then return paint_maze(width, height) end
  local across, down = gfx.image_size(game.picture)
  if not across then
    library.report_file(game.picture)
    return paint_maze(width, height)
  end

  -- In portrait the picture takes the lower part, and fades up into the dark.
  local portrait, dark = width < height, style.colours.backdrop
  local scale = math.max(width / across, (portrait and 0.56 or 1) * height / down)
  local top = height - down * scale
  gfx.draw(game.picture, (width - across * scale) * FOCUS, top, across * scale + 1)

  local shade =
    { gfx.alpha(dark, portrait and 1 or 0.92), gfx.alpha(dark, 0.7), gfx.alpha(dark, 0) }
  shade.linear = portrait and { 0, top, 0, top + down * scale * 0.7 } or { 0, 0, width * 0.66, 0 }
  gfx.rect(0, 0, width, height, shade)
end

--- A game that names no music has that of its first mode.
function backdrop.play_music()
  local first = game.is_own and game.music == nil and library.offered()[1]
  local path = game.music or first and first.music or nil
  if audio.music(path) or not path then return end
  library.report_file(path)
  audio.music(nil)
end

--- Has the picture read again.
function backdrop.forget()
  painted_for = nil
end

---@param dim number how far it recedes behind a screen, from 0 to 1
function backdrop.draw(dim)
  local dark, width, height = style.colours.backdrop, gfx.size()
  if style.high_contrast then return gfx.clear(dark) end

  local wanted = table.concat({ width, height, dark, style.colours.accent }, " ")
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
