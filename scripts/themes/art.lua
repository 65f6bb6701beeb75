-- The sprites and sounds that every mode and mod can use by name.

local mw = require("mazewright")

---@param id string
---@param def table what differs from the defaults
local function sprite(id, def)
  def.id, def.file = id, def.file or ("sprites/%s.png"):format(id)
  mw.sprite(def)
end

for seat = 1, 4 do
  sprite("hero_" .. seat, {
    columns = 10,
    facings = { "down", "right", "up" },
    animations = { idle = { 1, 4, fps = 7 }, walk = { 5, 10, fps = 16 } },
    size = 0.92,
    anchor = { 0.48, 0.64 },
  })
end

for pair = 1, 6 do
  sprite("key_" .. pair, { size = 0.66 })
  sprite("gate_" .. pair, { size = 0.92, anchor = { 0.5, 0.6 } })
end

sprite("coin", { columns = 12, fps = 11, size = 0.56, anchor = { 0.5, 0.52 } })
sprite("teleporter_easier", { columns = 8, fps = 16, size = 0.74, flat = true, glow = "#35b4f0" })
sprite("teleporter_harder", { columns = 8, fps = 22, size = 0.78, flat = true, glow = "#6a66ff" })
sprite("exit_closed", {
  file = "sprites/exit.png",
  columns = 11,
  animations = { idle = { 11, 11 } },
  size = 0.95,
  anchor = { 0.5, 0.64 },
  flat = true,
})
sprite("exit_open", {
  file = "sprites/exit.png",
  columns = 11,
  animations = { appear = { 1, 6, fps = 9 }, idle = { 7, 10, fps = 6 } },
  size = 0.95,
  anchor = { 0.5, 0.64 },
  flat = true,
  glow = "#ffd27a",
})
for _, id in ipairs({ "stairs_up", "stairs_down", "doorway" }) do
  sprite(id, { size = 0.8, anchor = { 0.5, 0.56 }, flat = true })
end
sprite("token", { size = 0.66, anchor = { 0.5, 0.46 } })
for i, id in ipairs({ "wanderer", "patroller", "chaser", "fugitive" }) do
  sprite(id, {
    file = "sprites/creatures.png",
    columns = 8,
    facings = { "right" },
    animations = { idle = { 2 * i - 1, 2 * i, fps = 2 }, walk = { 2 * i - 1, 2 * i, fps = 7 } },
    anchor = { 0.5, 0.6 },
  })
end
sprite("litter", { columns = 8, size = 0.6 })

for _, id in ipairs({ "clock", "stairs", "star", "steps", "heart" }) do
  sprite(id, { size = 0.55 })
end
for _, id in ipairs({ "floor", "rock", "wall_top", "wall_face", "pillar" }) do
  sprite(id, {})
end

-- The puzzle pieces, in the order of their sheet.
-- stylua: ignore
local COLOURED = {
  "plate", "plate_down", "door", "door_open", "switch", "switch_on", "shutter", "shutter_open",
  "glass_key", "lock",
}
local PLAIN = { "block", "block_home", "goal", "ice", "crumbling", "hole", "filled", "sign" }
-- stylua: ignore
local STANDING = {
  door = 0.92, shutter = 0.92, glass_key = 0.74, lock = 0.8, block = 0.92, block_home = 0.92,
  stalker = 0.9,
}
local FLAT = { plate = 0.8, plate_down = 0.8, switch = 0.8, switch_on = 0.8, sign = 0.75 }

---@param id string
---@param animations table
---@param colour string?
local function piece(id, animations, colour)
  sprite(colour and id .. "_" .. colour or id, {
    file = "sprites/pieces.png",
    columns = 4,
    rows = 13,
    animations = animations,
    size = STANDING[id] or FLAT[id] or 0.94,
    flat = not STANDING[id],
  })
end

for column, colour in ipairs({ "red", "blue", "yellow", "green" }) do
  for row, id in ipairs(COLOURED) do
    local frame = 4 * (row - 1) + column
    piece(id, { idle = { frame, frame } }, colour)
  end
end
for i, id in ipairs(PLAIN) do
  piece(id, { idle = { 40 + i, 40 + i } })
end
piece("stalker", { idle = { 49, 50, fps = 2 }, walk = { 49, 50, fps = 10 } })

-- Sounds that repeat often stray in pitch, so that they do not wear on the ear.
local VARY = { step = 0.12, hop = 0.08, bump = 0.08, coin = 0.03 }

-- stylua: ignore
local SOUNDS = {
  "step", "bump", "coin", "denied", "unlock", "teleport", "clear", "win", "lose", "tick", "hop",
  "key", "gate", "locked", "count", "go", "crash", "stun", "roar", "dialog", "hint", "stairs",
}

for _, id in ipairs(SOUNDS) do
  mw.sound({ id = id, file = "sounds/" .. id .. ".ogg", vary = VARY[id] })
end
mw.sound({ id = "spotted", file = "sounds/count.ogg", pitch = 1.8, volume = 0.7 })
mw.sound({ id = "squeak", file = "sounds/hint.ogg", pitch = 1.6 })
for id, def in pairs({
  push = { file = "sounds/slide.ogg", vary = 0.06 },
  slide = { file = "sounds/slide.ogg", pitch = 2 },
  click = { file = "sounds/tick.ogg", pitch = 0.8 },
  chime = { file = "sounds/coin.ogg", pitch = 0.75, volume = 0.8 },
  swing = { file = "sounds/gate.ogg", pitch = 1.7, volume = 0.6 },
  crumble = { file = "sounds/crash.ogg", pitch = 1.4, volume = 0.5, vary = 0.1 },
  fill = { file = "sounds/bump.ogg", pitch = 0.6 },
}) do
  def.id = id
  mw.sound(def)
end
