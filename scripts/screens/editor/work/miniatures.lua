local Widget = require("ui.widgets.widget")
local guests = require("screens.editor.guests")
local motion = require("ui.motion")
local paint = require("ui.paint")
local problem = require("lib.problem")
local stack = require("screens.stack")
local style = require("ui.style")
local system = require("native.system")
local tables = require("lib.tables")

--- Small pictures of a mode's levels, which a guest paints a few at a time and keeps.
---@class Miniatures
---@field private mode string
---@field private guest? native.Guest
---@field private slots table<Level, { number: integer, size: string, broken: boolean? }>
---@field private count integer
---@field private deadline number by the clock; later pictures wait for the next frame
local Miniatures = {}
Miniatures.__index = Miniatures

local PAINTING = 0.006 -- seconds of each frame

---@param mode string
---@return Miniatures
function Miniatures.new(mode)
  return setmetatable({ mode = mode, slots = {}, count = 0, deadline = 0 }, Miniatures)
end

function Miniatures:close()
  if self.guest then self.guest:close() end
  self.guest, self.slots, self.count, self.deadline = nil, {}, 0, 0
end

--- Call it before each frame's pictures.
function Miniatures:begin_frame()
  self.deadline = system.clock() + PAINTING
end

---@param level Level
---@param box Box in units, as is the clip
---@param clip Box
---@param opacity? number
function Miniatures:draw(level, box, clip, opacity)
  box = paint.in_pixels(box)
  local slot, size = self.slots[level], box.w .. "x" .. box.h
  if not slot or slot.size ~= size then
    motion.stir()
    if system.clock() < self.deadline then
      self.guest, self.count = self.guest or guests.open(), self.count + 1
      slot = { number = slot and slot.number or self.count, size = size }
      local spec = guests.spec(guests.request(self.mode, level))
      local painted, found =
        self.guest:call("editor.miniatures.paint", slot.number, spec, level, box, style.options)
      self.slots[level], slot.broken = slot, not painted
      if not painted then print(problem.format(found)) end
    end
  end
  if not slot or slot.broken then return end
  local guest = assert(self.guest)
  local _, drawn =
    guest:call("editor.miniatures.draw", slot.number, box, paint.in_pixels(clip), opacity or 1)
  if drawn ~= true then self.slots[level] = nil end
end

---@class Miniature: Widget
---@field new fun(fields: table): Miniature
local Miniature = Widget.class()

--- The only picture on a screen.
---@param level fun(): Level
---@param screen Screen
---@param height number
---@return Widget
function Miniatures:widget(level, screen, height)
  return Miniature.new({
    measure = function()
      return height
    end,
    draw = function(box)
      if stack.top() == screen then self:begin_frame() end
      local scrolls = tables.index(assert(screen.menu).body, box)
      self:draw(level(), box, scrolls and screen.menu.view or box, screen.opacity)
    end,
  })
end

return Miniatures
