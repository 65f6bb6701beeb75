-- The sprites of the depths. Most are frames of one sheet.

local mw = require("mazewright")

local SHEET = "sprites/depths_things.png"

---@param id string
---@param first integer
---@param def table?
local function frame(id, first, def)
  def = def or {}
  def.id, def.file, def.columns, def.rows = "depths_" .. id, SHEET, 8, 4
  def.animations = def.animations or { idle = { first, first } }
  mw.sprite(def)
end

for i, id in ipairs({ "purse", "boots", "lantern", "hourglass", "charm", "chalk", "magnet" }) do
  frame(id, i)
end
frame("glint", 8)
frame("arrow", 9)
frame("gem", 10, { size = 0.56, glow = "#ff4f86" })
frame("crown", 11, { glow = "#ffd23a" })
frame("beetle", 12, { size = 0.66, animations = { idle = { 12, 12 }, walk = { 12, 13 } } })
frame("pickaxe", 16)
frame("scenery", 25, { size = 0.5, anchor = { 0.5, 0.8 } })

for i, id in ipairs({ "vent", "trap", "icicles" }) do
  local first = 11 + 3 * i
  frame(id, first, { flat = true })
  frame(id .. "_ready", first + 1, { flat = true })
end
frame("trap_up", 19)
frame("icicles_up", 22)
frame("vent_up", 23, { glow = "#ff7a2a", animations = { idle = { 23, 24 } } })

mw.sprite({
  id = "depths_minotaur",
  file = "sprites/depths_minotaur.png",
  columns = 6,
  facings = { "down", "right", "up" },
  animations = { idle = { 1, 2, fps = 2 }, walk = { 3, 6, fps = 9 } },
  size = 1.15,
  anchor = { 0.5, 0.7 },
})

for _, id in ipairs({ "moss", "hedge", "snow", "floe", "basalt" }) do
  mw.sprite({ id = "depths_" .. id, file = ("sprites/depths_%s.png"):format(id) })
end
