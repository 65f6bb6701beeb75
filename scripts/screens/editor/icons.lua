--- The editor's own small pictures, each drawn about the origin and some 24 units across.
local gfx = require("native.gfx")
local style = require("ui.style")

---@type table<string, fun(ink: Colour)>
local DRAWN = {}

--- Those that are only lines.
---@type table<string, number[][]>
-- stylua: ignore
local LINES = {
  menu = { { -9, -7, 9, -7 }, { -9, 0, 9, 0 }, { -9, 7, 9, 7 } },
  pencil = { { -9, 9, -8, 3, 4, -9, 9, -4, -3, 8, -9, 9 }, { 1, -6, 6, -1 } },
  box = { { -9, -7, 9, -7, 9, 7, -9, 7, -9, -7 } },
  select = {
    { -9, -4, -9, -8, -5, -8 }, { 5, -8, 9, -8, 9, -4 }, { 9, 4, 9, 8, 5, 8 },
    { -5, 8, -9, 8, -9, 4 }, { -1, -8, 1, -8 }, { -1, 8, 1, 8 },
  },
  pan = {
    { -10, 0, 10, 0 }, { 0, -10, 0, 10 }, { -7, -3, -10, 0, -7, 3 }, { 7, -3, 10, 0, 7, 3 },
    { -3, -7, 0, -10, 3, -7 }, { -3, 7, 0, 10, 3, 7 },
  },
  undo = { { -4, -9, -9, -4, -4, 1 }, { -9, -4, 3, -4, 7, -2, 9, 2, 7, 6, 3, 8, -3, 8 } },
  redo = { { 4, -9, 9, -4, 4, 1 }, { 9, -4, -3, -4, -7, -2, -9, 2, -7, 6, -3, 8, 3, 8 } },
  closer = { { -8, 0, 8, 0 }, { 0, -8, 0, 8 } },
  farther = { { -8, 0, 8, 0 } },
  won = { { -6, 0, -2, 5, 6, -5 } },
  lost = { { -5, -5, 5, 5 }, { 5, -5, -5, 5 } },
  unknown = { { -4, -4, -2, -7, 2, -7, 4, -4, 3, -1, 0, 1, 0, 2 }, { 0, 7, 0, 7.1 } },
  one_way = { { -11, 0, 10, 0 }, { 3, -7, 10, 0, 3, 7 } },
  tunnel = {
    { -13, -10, -13, -5 }, { -13, 5, -13, 10 }, { 13, -10, 13, -5 }, { 13, 5, 13, 10 },
    { -15, 0, -5, 0 }, { -8, -3, -5, 0, -8, 3 }, { 5, 0, 15, 0 }, { 12, -3, 15, 0, 12, 3 },
  },
  eraser = { { -2, 9, -10, 2, 2, -10, 11, -1, 1, 9 }, { -5, -3, 4, 6 }, { -2, 9, 10, 9 } },
}

function DRAWN.fill(ink)
  gfx.polygon({ -2, -9, 6, -1, -2, 8, -10, 0 }, ink, 2.2)
  gfx.polygon({ 6, -1, -2, 8, -10, 0 }, ink)
  gfx.polygon({ 9, 1, 11, 6, 7, 6 }, ink)
  gfx.circle(9, 7, 2.3, ink)
end

function DRAWN.fit(ink)
  gfx.circle(-2, -2, 7, ink, 2.2)
  gfx.line({ 4, 4, 9, 9 }, ink, 2.8)
  gfx.rect(-5, -5, 6, 6, ink, 1)
end

function DRAWN.play(ink)
  gfx.polygon({ -6, -8, 8, 0, -6, 8 }, ink)
end

function DRAWN.wall()
  local bricks = { -13, 12, 1, 12, -13, 5, -6, 12, 8, 5, -13, 12, 1, 12 }
  for i = 1, #bricks, 2 do
    local row = i < 5 and 0 or i < 11 and 1 or 2
    gfx.rect(bricks[i], -11 + row * 8, bricks[i + 1], 6.4, "#aeb2cc", 1.2)
  end
end

function DRAWN.floor()
  for i = 0, 3 do
    local shade = (i == 0 or i == 3) and "#c9a877" or "#a88858"
    gfx.rect(-12 + i % 2 * 12.5, -12 + i // 2 * 12.5, 11.5, 11.5, shade, 1.5)
  end
end

function DRAWN.rock()
  gfx.polygon({ -13, 10, -11, -3, -3, -11, 7, -9, 13, 1, 12, 10 }, "#777c9c")
  gfx.polygon({ -11, -3, -3, -11, 7, -9, 1, 0 }, "#a3a8c4")
end

function DRAWN.portal()
  gfx.circle(-6, 4, 6.5, "#6cd7ff", 2.8)
  gfx.circle(7, -5, 6.5, "#6cd7ff", 2.8)
end

local icons = {}

---@param name string
---@param x number
---@param y number
---@param ink Colour
function icons.draw(name, x, y, ink)
  gfx.push()
  gfx.translate(x, y)
  if DRAWN[name] then DRAWN[name](ink) end
  for _, points in ipairs(LINES[name] or {}) do
    gfx.line(points, ink, 2.3)
  end
  gfx.pop()
end

local TONES = { won = "good", lost = "bad", unknown = "muted" }

--- A verdict's sign, on a disc.
---@param outcome "won"|"lost"|"unknown"
---@param x number
---@param y number
---@param radius number
---@return Colour
function icons.draw_outcome(outcome, x, y, radius)
  local colour = style.colours[TONES[outcome]]
  gfx.circle(x, y, radius, colour)
  icons.draw(outcome, x, y, style.colours.panel)
  return colour
end

return icons
