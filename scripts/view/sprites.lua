-- Picks a sprite's frame for an animation, a time and a facing, and draws it.

local directions = require("lib.directions")
local gfx = require("native.gfx")
local schema = require("lib.schema")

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

---@param animation Animation
---@param time number
---@return integer
local function frame_at(animation, time)
  local ends, frames = animation.ends, animation.frames
  if not (ends and frames) then
    return animation.first + math.floor(time * animation.fps) % animation.count
  end
  local into, step = time * 1000 % ends[#ends], 1
  while step < #ends and into >= ends[step] do
    step = step + 1
  end
  return frames[step]
end

---@param sprite Sprite
---@param pose mw.Pose
---@return integer frame counted through the whole sheet
---@return boolean mirrored
function sprites.frame(sprite, pose)
  if pose.frame then return pose.frame, false end
  local all, name, time = sprite.animations, pose.animation or "idle", pose.time or 0
  local animation, facing = all[name] or all.idle, pose.facing
  if not (facing and sprite.facings and directions.VECTORS[facing]) then
    return frame_at(animation, time), false
  end
  sprite.poses[facing] = sprite.poses[facing] or nearest_row(sprite.facings, facing)
  local row, flip = sprite.poses[facing].row, sprite.poses[facing].flip
  if not sprite.cuts then
    return (row - 1) * sprite.asset.grid.columns + frame_at(animation, time), flip
  end
  -- Where a grid has a row for each facing, a file of frames has a tag.
  local side = "_" .. (sprite.facings[row] or "")
  return frame_at(all[name .. side] or all[name] or all["idle" .. side] or all.idle, time), flip
end

---@param sprite Sprite
---@param x number
---@param y number
---@param pose mw.Pose
function sprites.draw(sprite, x, y, pose)
  local frame, mirrored = sprites.frame(sprite, pose)
  local anchor, grid, cuts = pose.anchor, sprite.asset.grid or {}, sprite.cuts
  local index = cuts and math.floor(schema.expect(frame, "number", "a pose's frame") - 1) % #cuts
  gfx.draw(sprite.asset.path, x, y, pose.size or sprite.size, pose.height, {
    columns = grid.columns,
    rows = grid.rows,
    margin = grid.margin,
    spacing = grid.spacing,
    frame = frame,
    cut = cuts and cuts[index + 1],
    pixel_art = sprite.pixel_art,
    anchor_x = anchor and anchor[1] or sprite.anchor_x,
    anchor_y = anchor and anchor[2] or sprite.anchor_y,
    flip_x = mirrored ~= (pose.flip == true),
    rotation = pose.rotation,
    tint = pose.tint,
    alpha = pose.alpha,
  })
end

---How many times as wide as it is high a frame is.
---@param sprite Sprite
---@return number
local function aspect_of(sprite)
  local cut, grid = sprite.cuts and sprite.cuts[1], sprite.asset.grid
  if cut then return cut.full_width / cut.full_height end
  local width, height = gfx.image_size(sprite.asset.path)
  if not (width and grid) then return 1 end
  local spacing = grid.spacing or 0
  local spare = spacing - 2 * (grid.margin or 0)
  return ((width + spare) / grid.columns - spacing) / ((height + spare) / grid.rows - spacing)
end

local MIDDLE = { 0.5, 0.5 }

---Draws a sprite's first idle frame, centred and fitted into a square.
---@param sprite Sprite
---@param x number
---@param y number
---@param side number
function sprites.icon(sprite, x, y, side)
  sprites.draw(sprite, x, y, { size = side * math.min(1, aspect_of(sprite)), anchor = MIDDLE })
end

return sprites
