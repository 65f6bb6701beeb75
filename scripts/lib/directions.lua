-- The eight directions of the screen, clockwise from up.

local directions = {}

---@type Direction[]
directions.NAMES =
  { "up", "up-right", "right", "down-right", "down", "down-left", "left", "up-left" }

local DIAGONAL = math.sqrt(0.5)
local TAN_22_5 = math.sqrt(2) - 1

---Unit vectors, with y pointing down.
---@type table<Direction, [number, number]>
directions.VECTORS = {
  ["up"] = { 0, -1 },
  ["up-right"] = { DIAGONAL, -DIAGONAL },
  ["right"] = { 1, 0 },
  ["down-right"] = { DIAGONAL, DIAGONAL },
  ["down"] = { 0, 1 },
  ["down-left"] = { -DIAGONAL, DIAGONAL },
  ["left"] = { -1, 0 },
  ["up-left"] = { -DIAGONAL, -DIAGONAL },
}

---The direction nearest to a vector, or nil for no movement.
---@param dx number
---@param dy number
---@return Direction?
function directions.of(dx, dy)
  local across, along = dx < 0 and -dx or dx, dy < 0 and -dy or dy
  if along <= across * TAN_22_5 then
    if dx == 0 then return nil end
    return dx > 0 and "right" or "left"
  elseif across <= along * TAN_22_5 then
    return dy > 0 and "down" or "up"
  elseif dy > 0 then
    return dx > 0 and "down-right" or "down-left"
  end
  return dx > 0 and "up-right" or "up-left"
end

return directions
