--- Short messages that show over any screen for a few seconds, and the reminder of the menu keys.
local gfx = require("native.gfx")
local input = require("native.input")
local motion = require("ui.motion")
local navigation = require("screens.navigation")
local paint = require("ui.paint")
local style = require("ui.style")

local notices = {}

local SECONDS, FADE = 4, 0.25

local queue = {} ---@type { words: Text, left: number }[]

---@param words Text
function notices.show(words)
  -- What is showing makes way soon, so that news is never long behind.
  if queue[1] then queue[1].left = math.min(queue[1].left, 1) end
  queue[#queue + 1] = { words = words, left = SECONDS }
  motion.stir()
end

function notices.clear()
  queue = {}
end

---@param width number
---@param height number
---@param dt number
function notices.draw(width, height, dt)
  local notice = queue[1]
  if not notice then return end
  notice.left = motion.step(notice.left, 0, dt, 1)
  if notice.left == 0 then table.remove(queue, 1) end

  local widest = math.min(620, width - 96)
  local w, h = paint.measure(notice.words, "body", { width = widest, lines = 4 })
  local box = { x = (width - w) / 2 - 24, y = height - h - 84, w = w + 48, h = h + 24 }
  gfx.push()
  gfx.fade(motion.ease(math.min(notice.left, SECONDS - notice.left) / FADE))
  paint.panel(box)
  local centred = { width = widest, lines = 4, align = "centre" }
  paint.text(notice.words, (width - widest) / 2, box.y + 12, "body", centred)
  gfx.pop()
end

--- Names the buttons that choose and go back, on the device in use.
---@param screen Screen
---@param width number
---@param height number
function notices.draw_hints(screen, width, height)
  if navigation.device == "touch" then return end
  local pad = navigation.device == "pad" and navigation.pad
  local hints = { { key = pad and input.label("pad:a", pad) or "Enter", label = "Choose" } }
  if screen.dismiss then
    hints[2] = { key = pad and input.label("pad:b", pad) or "Esc", label = "Back" }
  end

  local x, y = width - 32, height - 27
  for i = #hints, 1, -1 do
    local words = { align = "right", valign = "middle", colour = style.colours.muted }
    x = x - paint.text(hints[i].label, x, y, "small", words) - 8 - paint.keycap_width(hints[i].key)
    paint.keycap(hints[i].key, x, y)
    x = x - style.space.large
  end
end

return notices
