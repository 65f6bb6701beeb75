-- The standard HUD: figures along the top, goals at the left, widgets at the right, what is carried
-- at the bottom left, and words for the player wherever there is room. Lengths are in HUD units,
-- which already grow with the text size.

local gfx = require("native.gfx")
local sprites = require("view.sprites")
local style = require("ui.style")
local tables = require("lib.tables")
local text = require("lib.text")

local EDGE, GAP, PAD = 12, 6, 10
local PAUSE_BUTTON = 64 -- the foot of the host's, in the top right corner
local STAT_HEIGHT, ICON = 46, 32
local ITEM_SIDE = 48
local GOAL_WIDTH = 210
local BANNER_FADE = 60

---@class HudPage
---@field width number
---@field height number
---@field colours table<string, Colour>
---@field room HudRoom
---@field one_row? boolean stats that would need another are left out
---@field pulse number from 0 to 1 and back
---@field sprite fun(name: string): Sprite

local layout = {}

---@param page HudPage
---@param x number
---@param y number
---@param width number
---@param height number
---@param edge? Colour
local function panel(page, x, y, width, height, edge)
  page.room:take({ x = x, y = y, w = width, h = height })
  gfx.rect(x, y, width, height, page.colours.panel, style.radius.medium)
  gfx.rect(
    x,
    y,
    width,
    height,
    edge or page.colours.edge,
    style.radius.medium,
    edge and 2.5 or 1.25
  )
end

---@class Figure
---@field stat mw.Stat
---@field label string
---@field value string
---@field width number

---@param stat mw.Stat
---@param most number
---@return Figure
local function measure_stat(stat, most)
  local label, value = text.format(stat.label), text.format(stat.value)
  if stat.alert then value = value .. " !" end
  -- Every digit counts as a wide one, so that a ticking figure does not jostle its neighbours.
  local words = math.max(
    gfx.measure(label, { font = "bold", size = 12 }),
    gfx.measure(value:gsub("%d", "0"), { font = "bold", size = 20 }),
    44
  )
  local width = math.min(most, 2 * PAD + words + 2 + (stat.icon and ICON + 4 or 0))
  return { stat = stat, label = label, value = value, width = width }
end

---@param page HudPage
---@param figure Figure
---@param x number
---@param y number
local function draw_stat(page, figure, x, y)
  local stat, colours = figure.stat, page.colours
  local alarm = stat.alert and gfx.mix(colours.edge, colours.alert, 0.4 + 0.6 * page.pulse) or nil
  panel(page, x, y, figure.width, STAT_HEIGHT, alarm)
  local left = x + PAD
  if stat.icon then
    sprites.icon(page.sprite(stat.icon), left + ICON / 2 - 2, y + STAT_HEIGHT / 2, ICON)
    left = left + ICON + 4
  end
  local room, top = x + figure.width - PAD - left, y + (stat.progress and 2 or 4)
  local look = { font = "bold", size = 12, colour = colours.muted, width = room + 2, lines = 1 }
  gfx.text(figure.label, left, top, look)
  look.size, look.colour = 20, stat.alert and colours.alert or colours.text
  gfx.text(figure.value, left, top + 12.5, look)
  if stat.progress then
    local bar, filled = y + STAT_HEIGHT - 7.5, room * math.max(0, math.min(1, stat.progress))
    gfx.rect(left, bar, room, 3.5, gfx.alpha(colours.muted, 0.25), 1.75)
    gfx.rect(left, bar, filled, 3.5, stat.alert and colours.alert or colours.accent, 1.75)
  end
end

---Centred where there is room, and in more rows where there is not.
---@param page HudPage
---@param stats mw.Stat[]
---@return number bottom
local function draw_stats(page, stats)
  local corner = { x = page.width - 2 * EDGE, y = EDGE, w = EDGE, h = STAT_HEIGHT }
  local room, rows = page.room:sidestep(corner, -1), {}
  for _, stat in ipairs(stats) do
    local figure, row = measure_stat(stat, room), rows[#rows]
    if not row or row.width + GAP + figure.width > room then
      if row and page.one_row then break end
      row = { width = -GAP }
      rows[#rows + 1] = row
    end
    row[#row + 1], row.width = figure, row.width + GAP + figure.width
  end
  local y = EDGE
  for _, row in ipairs(rows) do
    local x = math.min((page.width - row.width) / 2, EDGE + room - row.width)
    for _, figure in ipairs(row) do
      draw_stat(page, figure, x, y)
      x = x + figure.width + GAP
    end
    y = y + STAT_HEIGHT + GAP
  end
  return y
end

---@param page HudPage
---@param goals { text: Text, done: boolean }[]
---@param y number
local function draw_goals(page, goals, y)
  if #goals == 0 then return end
  local colours, lines, width, height = page.colours, {}, 0, 0
  local look = { size = 15, width = math.min(GOAL_WIDTH, page.width * 0.4), lines = 3 }
  for i, goal in ipairs(goals) do
    local words = text.format(goal.text)
    local across, down = gfx.measure(words, look)
    lines[i] = { words = words, done = goal.done, y = y + PAD + height }
    width, height = math.max(width, across), height + down + 4
  end
  panel(page, EDGE, y, width + 2 * PAD + 24, height + 2 * PAD - 4)
  for _, line in ipairs(lines) do
    local x, middle = EDGE + PAD + 7, line.y + 9.5
    if line.done then
      gfx.line({ x - 5, middle, x - 1.5, middle + 4, x + 6, middle - 5 }, colours.accent, 2.5)
    else
      gfx.circle(x, middle, 5.5, colours.text, 1.5)
    end
    look.colour = line.done and colours.muted or colours.text
    gfx.text(line.words, x + 15, line.y, look)
  end
end

---@param page HudPage
---@param widgets HudWidget[]
---@param y number
local function draw_widgets(page, widgets, y)
  for _, widget in ipairs(widgets) do
    local w, h, depth = widget.width + 2 * GAP, widget.height + 2 * GAP, gfx.depth()
    local x = page.room:sidestep({ x = page.width - EDGE - w, y = y, w = w, h = h }, -1)
    panel(page, x, y, w, h)
    gfx.push()
    gfx.translate(x + GAP, y + GAP)
    gfx.clip(0, 0, widget.width, widget.height)
    widget.draw()
    gfx.unwind(depth)
    y = y + widget.height + 3 * GAP
  end
end

---@param page HudPage
---@param items mw.Item[]
local function draw_items(page, items)
  local x, y = EDGE, page.height - EDGE - ITEM_SIDE
  local look = { font = "bold", size = 15, colour = page.colours.text, valign = "middle" }
  for _, item in ipairs(items) do
    local label = item.label and text.format(item.label)
    local width = ITEM_SIDE + (label and gfx.measure(label, look) + PAD or 0)
    x = page.room:sidestep({ x = x, y = y, w = width, h = ITEM_SIDE }, 1)
    while x > EDGE and x + width > page.width - EDGE do
      y = y - ITEM_SIDE - GAP
      x = page.room:sidestep({ x = EDGE, y = y, w = width, h = ITEM_SIDE }, 1)
    end
    panel(page, x, y, width, ITEM_SIDE)
    sprites.icon(page.sprite(item.sprite), x + ITEM_SIDE / 2, y + ITEM_SIDE / 2, ITEM_SIDE - PAD)
    if label then gfx.text(label, x + ITEM_SIDE, y + ITEM_SIDE / 2, look) end
    x = x + width + GAP
  end
end

---Finds room for some centred words, and sets `look` to the width that they have there.
---@param page HudPage
---@param words string
---@param look TextStyle its `width` is the most that they may have
---@param wish { key: string, top?: boolean, inset?: number }
---@param across number padding, on each side
---@param down number
---@return Box
local function find_room(page, words, look, wish, across, down)
  local widest = assert(look.width)
  local function measure(most)
    look.width = math.min(widest, most - 2 * across)
    local width, height = gfx.measure(words, look)
    return width + 2 * across, height + 2 * down
  end
  local box = page.room:find(tables.merge(wish, { measure = measure }))
  look.width = box.w - 2 * across + 1
  return box
end

---@param page HudPage
---@param words string
---@param look TextStyle
---@param inset? number from the bottom
---@param edge? Colour
local function draw_note(page, words, look, inset, edge)
  look.width, look.align, look.lines = 560, "centre", 8
  local down = look.size * 0.4
  local box = find_room(page, words, look, { key = words, inset = inset }, 1.5 * PAD, down)
  panel(page, box.x, box.y, box.w, box.h, edge)
  gfx.text(words, box.x + (box.w - look.width) / 2, box.y + down, look)
end

---@param page HudPage
---@param banners Notice[]
local function draw_banners(page, banners)
  local band, clear = gfx.alpha(page.colours.panel, 0.9), gfx.alpha(page.colours.panel, 0)
  for i, banner in ipairs(banners) do
    local look = { font = "title", size = 36, colour = page.colours.accent, align = "centre" }
    look.width, look.lines = page.width, 3
    local wish = { key = "banner " .. i, top = true, inset = page.height * 0.16 }
    local box = find_room(page, banner.words, look, wish, 3 * PAD, PAD / 2)
    local left, right = box.x - BANNER_FADE, box.x + box.w + BANNER_FADE
    gfx.push()
    gfx.fade(banner.opacity)
    local paint = { clear, band, band, band, band, clear, linear = { left, 0, right, 0 } }
    gfx.rect(left, box.y, right - left, box.h, paint)
    gfx.text(banner.words, box.x + (box.w - look.width) / 2, box.y + PAD / 2, look)
    gfx.pop()
  end
end

---@param page HudPage
---@param hud mw.Hud
---@param widgets HudWidget[]
---@param banners Notice[]
---@param messages Notice[]
function layout.draw(page, hud, widgets, banners, messages)
  local top = draw_stats(page, hud.stats)
  draw_goals(page, hud.goals, top)
  draw_widgets(
    page,
    widgets,
    math.max(top, PAUSE_BUTTON, (EDGE + style.finger) / style.text_size + GAP)
  )
  draw_items(page, hud.items)
  draw_banners(page, banners)
  for i = #hud.hints, 1, -1 do
    draw_note(page, text.format(hud.hints[i]), { size = 14, colour = page.colours.muted })
  end
  for i = #messages, 1, -1 do
    gfx.push()
    gfx.fade(messages[i].opacity)
    local look = { font = "bold", size = 19, colour = page.colours.text }
    draw_note(page, messages[i].words, look, page.height * 0.1, gfx.alpha(page.colours.accent, 0.7))
    gfx.pop()
  end
end

return layout
