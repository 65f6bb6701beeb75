-- Finds a place on the HUD for words: off its panels and buttons, and clear of the players and the
-- exit. Lengths are in HUD units.

local paint = require("ui.paint")

local EDGE, GAP = 12, 6
local NARROWEST = 200
-- What a place costs, as so many units of being pushed away from its edge.
local NARROWED, OTHER_EDGE, CORNER, MINOR, COVERING = 10, 260, 300, 400, 5000

---@class HudRoom
---@field private width number
---@field private height number
---@field private taken Box[]
---@field private subjects fun(): Subject[]
---@field private kept table<string, integer> the slot that each wish had in the last frame
---@field private chosen table<string, integer>
local Room = {}
Room.__index = Room

---@class Subject: Box
---@field minor? boolean is better left in sight, but need not be

---@class Wish
---@field key string the same from frame to frame
---@field measure fun(most: number): number, number its size, if it may be so wide
---@field top? boolean would rather hang from the top than rest on the bottom
---@field inset? number from that edge

---@class Slot
---@field left number
---@field right number
---@field middle number
---@field other_edge boolean
---@field cost number

---@param width number
---@param height number
---@param subjects fun(): Subject[] what must stay in sight
---@param last? HudRoom that of the frame before
---@return HudRoom
function Room.new(width, height, subjects, last)
  local same = last and last.width == width and last.height == height
  local self = { width = width, height = height, subjects = subjects, taken = {}, chosen = {} }
  self.kept = last and same and last.chosen or {}
  return setmetatable(self, Room)
end

---@param box Box
function Room:take(box)
  self.taken[#self.taken + 1] = box
end

---Slides a panel sideways, off whatever is in its place.
---@param box Box
---@param way -1|1
---@return number x
function Room:sidestep(box, way)
  paint.shove(box, self.taken, way * GAP, true)
  return box.x
end

---@private
---@return Slot[] cheapest first
function Room:slots()
  local left, middle, right = EDGE, self.width / 2, self.width - EDGE
  local buttons = right -- where those along the foot begin
  for _, box in ipairs(self.taken) do
    if box.y + box.h > self.height - 2 * EDGE and box.x + box.w > right - EDGE then
      buttons = math.min(buttons, box.x - GAP)
    end
  end
  local third = math.max(NARROWEST, self.width * 0.3)
  local function slot(from, to, at, other_edge, cost)
    return { left = from, right = to, middle = at, other_edge = other_edge, cost = cost }
  end
  return {
    slot(left, right, middle, false, 0),
    slot(left, buttons > 2 * NARROWEST and buttons or right, middle, false, NARROWED),
    slot(left, right, middle, true, OTHER_EDGE),
    slot(left, left + third, left, false, CORNER),
    slot(right - third, right, right, false, CORNER),
    slot(left, left + third, left, true, CORNER + OTHER_EDGE),
    slot(right - third, right, right, true, CORNER + OTHER_EDGE),
  }
end

---Sets a wish at its slot's edge, and pushes it inward past whatever is there.
---@private
---@param wish Wish
---@param slot Slot
---@return Box
---@return number pushed
function Room:settle(wish, slot)
  local w, h = wish.measure(slot.right - slot.left)
  local top, inset = (wish.top or false) ~= slot.other_edge, EDGE
  if not slot.other_edge then inset = wish.inset or inset end
  local start = top and inset or self.height - inset - h
  local x = math.max(EDGE, math.min(math.max(slot.left, slot.middle - w / 2), slot.right - w))
  local box = { x = x, y = start, w = w, h = h }
  paint.shove(box, self.taken, top and GAP or -GAP)
  return box, math.abs(box.y - start)
end

---Takes the best place for a wish. It stays where it was for as long as it covers nothing there.
---@param wish Wish
---@return Box
function Room:find(wish)
  local slots, subjects = self:slots(), self.subjects()
  local best, least
  local function try(number, settled)
    local box, pushed = self:settle(wish, slots[number])
    local cost = settled and 0 or slots[number].cost + pushed
    for _, subject in ipairs(subjects) do
      local share = paint.overlap(box, subject) / (subject.w * subject.h)
      if share > 0 then
        cost = cost + (subject.minor and MINOR * share or COVERING * (1 + share))
      end
    end
    if box.y < 0 or box.y + box.h > self.height then cost = cost + 10 * COVERING end
    if least and cost >= least then return end
    best, least, self.chosen[wish.key] = box, cost, number
  end
  -- Only a place that it fled to is kept: the nearest ones follow the buttons as they change.
  local kept = self.kept[wish.key]
  if kept and slots[kept].cost > NARROWED then try(kept, true) end
  for number, slot in ipairs(slots) do
    if least and least <= slot.cost then break end
    try(number)
  end
  self:take(best)
  return best
end

return Room
