-- Where steps are counted, the way to the cell under the pointer, and its price. A cell that looks
-- next door may be a long walk away.

local gfx = require("native.gfx")
local routes = require("sim.routes")

local INK, WAY = "#1d1420", "#7fe6ff"

---@class Errand
---@field cell Cell
---@field private world World
---@field private from? Cell where the player was when `path` was found
---@field private path? Cell[]
local Errand = {}
Errand.__index = Errand

---Nothing in a game of turns, where a push or a slide would make it a lie.
---@param world World
---@param cell? Cell
---@return Errand?
function Errand.new(world, cell)
  local counted = world.mode.measure == "steps" and not world.style.turns and world.run.players == 1
  return counted and cell and setmetatable({ world = world, cell = cell }, Errand) or nil
end

---Nil for a single step, which needs no showing.
---@private
---@return Cell[]?
function Errand:way()
  local world, player = self.world, self.world.state.players[1]
  if self.from ~= player.cell then
    self.from, self.path = player.cell, routes.known(world, player, player.cell, self.cell)
  end
  return world.state.outcome == "running" and self.path and self.path[3] and self.path or nil
end

---@param view mw.View
function Errand:draw_way(view)
  local way = self:way()
  if not way then return end
  view:route(way, INK, 0.12)
  view:route(way, WAY, 0.065)
end

function Errand:draw_price()
  local way, x, y = self:way(), self.world.maze:position(self.cell)
  if not way then return end
  gfx.rect(x - 0.33, y - 0.19, 0.66, 0.38, INK, 0.19)
  local look = { font = "bold", size = 0.28, colour = WAY, align = "centre", valign = "middle" }
  gfx.text("+" .. #way - 1, x, y, look)
end

return Errand
