-- Finds the things on screen without going through all of a huge maze's things in every frame.

local FEW = 1000 -- a pass over this many costs nothing that shows
local SLACK = 12 -- corridors that the screen may travel before the short list is made again

---@class Nearby
---@field private world World
---@field private short mw.Thing[] those within `box`, and all that can move
---@field private box number[]
---@field private count? integer how many things there were when `short` was made
---@field private last_id? integer
local Nearby = {}
Nearby.__index = Nearby

---@param world World
---@return Nearby
function Nearby.new(world)
  return setmetatable({ world = world, short = {}, box = { 0, 0, 0, 0 } }, Nearby)
end

---@param maze Maze
---@param things mw.Thing[]
---@param box number[]
---@param movers boolean? keeps those that can move, wherever they are
---@return mw.Thing[]
local function inside(maze, things, box, movers)
  local x0, y0, x1, y1 = table.unpack(box)
  local kept = {}
  for i = 1, #things do
    local thing = things[i]
    local x, y = maze:position(thing.cell)
    if (x >= x0 and x <= x1 and y >= y0 and y <= y1) or (movers and thing.spot) then
      kept[#kept + 1] = thing
    end
  end
  return kept
end

---@param x0 number
---@param y0 number
---@param x1 number
---@param y1 number
---@return mw.Thing[]
function Nearby:within(x0, y0, x1, y1)
  local maze, state, box = self.world.maze, self.world.state, self.box
  local things = state.things
  if #things <= FEW then return inside(maze, things, { x0, y0, x1, y1 }) end

  local strayed = x0 < box[1] or y0 < box[2] or x1 > box[3] or y1 > box[4]
  if strayed or #things ~= self.count or state.last_id ~= self.last_id then
    self.box = { x0 - SLACK, y0 - SLACK, x1 + SLACK, y1 + SLACK }
    self.short = inside(maze, things, self.box, true)
    self.count, self.last_id = #things, state.last_id
  end
  return inside(maze, self.short, { x0, y0, x1, y1 })
end

return Nearby
