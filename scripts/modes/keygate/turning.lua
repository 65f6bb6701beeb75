-- Turns tiles over as they come into sight. A tile at rest is part of the cached terrain; only
-- those in the air are drawn each frame. A thing that has `face_down` keeps its tile so.

local tiles = require("tiles")

local TURN_TIME = 0.24
local RIPPLE = 0.05 -- seconds of delay for each corridor from the rat
local MOST_AT_ONCE = 24 -- any more, as when the fog lifts, turn with no show

---@class Turning
---@field private face_up table<Cell, boolean> Each tile that has been painted, as it lies.
---@field private began table<Cell, number> When each tile in the air left the board.
---@field private airborne integer
local Turning = {}
Turning.__index = Turning

---The tiles that a thing keeps face down.
---@param run mw.Run
---@return table<Cell, true>
function Turning.held_down(run)
  local held = {}
  for _, thing in ipairs(run:things()) do
    if thing.face_down then held[thing.cell] = true end
  end
  return held
end

---The one for the theme's present maze.
---@param theme mw.Theme
---@return Turning
function Turning.of(theme)
  local state = theme.state
  state.turning = state.turning or setmetatable({ face_up = {}, began = {}, airborne = 0 }, Turning)
  return state.turning
end

---Tells which way up each tile lies. One that is painted for the first time has nothing to turn
---from, and starts as it should be.
---@param view mw.View
---@param held table<Cell, true>
---@return fun(cell: Cell): boolean
function Turning:faces(view, held)
  local face_up = self.face_up
  return function(cell)
    if face_up[cell] == nil then face_up[cell] = view:shows(cell) and not held[cell] end
    return face_up[cell]
  end
end

---How far a tile has turned face up, from 0 to 1.
---@param view mw.View
---@param cell Cell
---@return number
function Turning:progress(view, cell)
  local began = self.began[cell]
  local turned = began and math.max(0, math.min(1, (view.time - began) / TURN_TIME)) or 0
  return self.face_up[cell] == false and turned or 1 - turned
end

---@private
---@param view mw.View
---@param cell Cell
function Turning:land(view, cell)
  if self.began[cell] then self.airborne = self.airborne - 1 end
  self.face_up[cell], self.began[cell] = not self.face_up[cell], nil
  view:redraw(cell)
end

---@private
---@param run mw.Run
---@param view mw.View
function Turning:lift_those_seen(run, view)
  local face_up, began, held = self.face_up, self.began, Turning.held_down(run)
  for _, cell in ipairs(view:cells()) do
    if face_up[cell] == (held[cell] or not view:shows(cell)) and not began[cell] then
      if view.reduced_motion or self.airborne >= MOST_AT_ONCE or not run.maze:is_floor(cell) then
        self:land(view, cell)
      else
        local dx, dy = run.maze:offset(run:player(1).cell, cell)
        local distance = math.sqrt(dx * dx + dy * dy)
        began[cell] = view.time + RIPPLE * math.min(distance - 1, 8)
        self.airborne = self.airborne + 1
      end
    end
  end
end

---@param run mw.Run
---@param view mw.View
---@param colours table<string, Colour>
function Turning:draw(run, view, colours)
  self:lift_those_seen(run, view)
  for cell, began in pairs(self.began) do
    local turned = math.min(1, (view.time - began) / TURN_TIME)
    if turned > 0 then
      local angle = math.pi * turned * turned * (3 - 2 * turned)
      local face_up = self.face_up[cell] == (turned < 0.5)
      tiles.draw_gap(run.maze, view, cell, colours)
      view:group({ y = -0.16 * math.sin(angle) }, function()
        tiles.draw(run.maze, view, cell, face_up, colours, math.abs(math.cos(angle)))
      end)
    end
    if turned == 1 then self:land(view, cell) end
  end
end

return Turning
