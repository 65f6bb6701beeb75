-- What a maze shows once it is over and its fog has lifted: the way that the players went, and
-- after a loss, the exit and whatever they left lying.

local gfx = require("native.gfx")

local LONGEST_TRAIL = 4000 -- steps
local TRAIL, MISSED, SHADE = "#fff2cf", "#ffd866", "#1d1420b0"

---@class Review
---@field private world World
---@field private stretches Cell[][] walked in this maze under fog, or where steps are counted
---@field private latest table<integer, Cell[]> by player
---@field private steps integer
local Review = {}
Review.__index = Review

---@param world World
---@return Review
function Review.new(world)
  return setmetatable({ world = world, stretches = {}, latest = {}, steps = 0 }, Review)
end

---@param player integer
---@param from Cell
---@param to Cell
function Review:note_step(player, from, to)
  local world = self.world
  local counted = world.mode.measure == "steps" and not world.style.turns
  if self.steps == LONGEST_TRAIL or not (world.state.vision or counted) then return end
  local stretch = self.latest[player]
  if not stretch or stretch[#stretch] ~= from then
    stretch = { from }
    self.stretches[#self.stretches + 1], self.latest[player] = stretch, stretch
  end
  stretch[#stretch + 1], self.steps = to, self.steps + 1
end

---Draws in the maze's coordinates, under the things.
---@param view mw.View
---@param actors DrawnActor[]
function Review:draw(view, actors)
  for _, stretch in ipairs(self.stretches) do
    view:route(stretch, SHADE, 0.17)
    view:route(stretch, TRAIL, 0.09)
  end
  if self.world.state.outcome ~= "lost" then return end
  for _, actor in ipairs(actors) do
    local kind = actor.thing and actor.thing.kind
    if kind == "exit" or kind and self.world.kinds[kind].pickup then
      local radius = kind == "exit" and 0.62 or 0.42
      gfx.circle(actor.x, actor.y, radius, SHADE, 0.13)
      gfx.circle(actor.x, actor.y, radius, MISSED, 0.07)
    end
  end
end

return Review
