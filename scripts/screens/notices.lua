--- Short messages that show over any screen for a few seconds, and the reminder of the menu keys.
local gfx = require("native.gfx")
local input = require("native.input")
local motion = require("ui.motion")
local navigation = require("screens.navigation")
local paint = require("ui.paint")
local text = require("lib.text")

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

--- Shows a message word for word, if there is one.
---@param message? string
function notices.tell(message)
  if message then notices.show(text.plain(message)) end
end

function notices.clear()
  queue = {}
end

--- Words on a panel: at the foot of the window, or wherever a game has room for them.
---@param words Text
---@param width number
---@param height number
---@param scene? Screen
local function draw_plate(words, width, height, scene)
  local widest = math.min(620, width - 96)
  local w, h = paint.measure(words, "body", { width = widest, lines = 4 })
  local box = scene and scene.find_room and scene:find_room("notice", w + 48, h + 24)
    or { x = (width - w) / 2 - 24, y = height - h - 84, w = w + 48, h = h + 24 }
  paint.panel(box)
  local centred = { width = widest, lines = 4, align = "centre" }
  paint.text(words, box.x + (box.w - widest) / 2, box.y + 12, "body", centred)
end

---@param width number
---@param height number
---@param dt number
---@param scene? Screen
function notices.draw(width, height, dt, scene)
  local notice = queue[1]
  if not notice then return end
  notice.left = motion.step(notice.left, 0, dt, 1)
  if notice.left == 0 then table.remove(queue, 1) end

  gfx.push()
  gfx.fade(motion.ease(math.min(notice.left, SECONDS - notice.left) / FADE))
  draw_plate(notice.words, width, height, scene)
  gfx.pop()
end

--- Names the buttons that choose and go back, on the device in use.
---@param screen Screen
---@param width number
---@param height number
function notices.draw_hints(screen, width, height)
  if navigation.device == "touch" then return end
  local pad = navigation.device == "pad" and navigation.pad
  local hints = {}
  if not screen.menu or screen.menu.focus then
    hints[1] = { key = pad and input.label("pad:a", pad) or "Enter", label = "Choose" }
  end
  if screen.dismiss then
    hints[#hints + 1] = { key = pad and input.label("pad:b", pad) or "Esc", label = "Back" }
  end

  paint.key_hints(hints, width - 32, height - 27)
end

return notices
