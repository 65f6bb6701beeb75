-- Picks a sprite's frame for an animation, a time and a facing, and draws it.

local directions = require("core.directions")
local gfx = require("native.gfx")

local sprites = {}

---The row that best shows a direction, and whether to mirror it.
---@param facings string[]
---@param direction string
---@return { row: integer, flip: boolean }
local function nearest_row(facings, direction)
  local x, y = table.unpack(directions.VECTORS[direction])
  local best, best_score = { row = 1, flip = false }, -math.huge
  for row, facing in ipairs(facings) do
    local along, down = table.unpack(directions.VECTORS[facing])
    for _, side in ipairs({ 1, -1 }) do
      -- Between equals, a drawn row beats a mirrored one, and a side view reads best on a diagonal.
      local score = side * along * x * 1.01 + down * y + side * 0.001
      if score > best_score then
        best, best_score = { row = row, flip = side < 0 }, score
      end
    end
  end
  return best
end

---@param sprite Sprite
---@param pose mw.Pose
---@return integer frame counted through the whole sheet
---@return boolean mirrored
function sprites.frame(sprite, pose)
  if pose.frame then return pose.frame, false end
  local animation = sprite.animations[pose.animation] or sprite.animations.idle
  local frame = animation.first + math.floor((pose.time or 0) * animation.fps) % animation.count
  local facing = pose.facing
  if not (facing and sprite.facings and directions.VECTORS[facing]) then return frame, false end
  sprite.poses[facing] = sprite.poses[facing] or nearest_row(sprite.facings, facing)
  return (sprite.poses[facing].row - 1) * sprite.columns + frame, sprite.poses[facing].flip
end

---@param sprite Sprite
---@param x number
---@param y number
---@param pose mw.Pose
function sprites.draw(sprite, x, y, pose)
  local frame, mirrored = sprites.frame(sprite, pose)
  local anchor = pose.anchor
  gfx.draw(sprite.path, x, y, pose.size or sprite.size, pose.height, {
    columns = sprite.stand_in and 1 or sprite.columns,
    rows = sprite.stand_in and 1 or sprite.rows,
    frame = sprite.stand_in and 1 or frame,
    anchor_x = anchor and anchor[1] or sprite.anchor_x,
    anchor_y = anchor and anchor[2] or sprite.anchor_y,
    flip_x = mirrored ~= (pose.flip == true),
    rotation = pose.rotation,
    tint = pose.tint,
    alpha = pose.alpha,
  })
end

local MIDDLE = { 0.5, 0.5 }

---Draws a sprite's first idle frame, centred and fitted into a square.
---@param sprite Sprite
---@param x number
---@param y number
---@param side number
function sprites.icon(sprite, x, y, side)
  local width, height = gfx.image_size(sprite.path)
  local aspect = width and not sprite.stand_in and (width / sprite.columns) / (height / sprite.rows)
    or 1
  sprites.draw(sprite, x, y, { size = side * math.min(1, aspect), anchor = MIDDLE })
end

return sprites
