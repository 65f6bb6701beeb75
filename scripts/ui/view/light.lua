-- Lights the terrain by the players' torches, and dimly where they remember having been.

local gfx = require("native.gfx")
local noise = require("ui.view.noise")
local style = require("ui.style")

local BLACK, WHITE = 0x000000ff, 0xffffffff
local OVERREACH = 1.1 -- a torch fades out this far beyond the last cell that it shows
local OPEN_RADIUS = 3.5 -- of a torch where there is no fog
local MOST_RADIUS = 40
local SOFTNESS = 0.08
local FLICKER_RATE = 9 -- per second

---@class Light
---@field private world World
---@field private settings mw.Light
---@field private outlines table<Cell, number[]> of remembered cells, grown to take in their walls
local Light = {}
Light.__index = Light

---@param world World
---@param settings mw.Light
---@return Light
function Light.new(world, settings)
  return setmetatable({ world = world, settings = settings, outlines = {} }, Light)
end

---@param time number
---@param torch integer
---@return number share of its full reach
local function flicker(time, torch)
  if style.reduced_motion then return 1 end
  local step, part = math.modf(time * FLICKER_RATE)
  local from, to = noise(step // 1 | 0, torch), noise(step // 1 + 1 | 0, torch)
  return 1 - 0.045 * (from + (to - from) * part)
end

---How far a torch's light goes.
---@return number
function Light:reach()
  local vision = self.world.state.vision
  return math.min(MOST_RADIUS, vision and vision.radius or OPEN_RADIUS) + OVERREACH
end

---The pixels outside which all is black; nil if there may be light anywhere.
---@param camera Camera
---@param players number[] the box round them
---@return number[]?
function Light:lit_box(camera, players)
  local vision = self.world.state.vision
  if not vision or vision.remember then return nil end
  local reach = self:reach() + 2 * SOFTNESS
  local x0, y0 = camera:to_screen(players[1] - reach, players[2] - reach)
  local x1, y1 = camera:to_screen(players[3] + reach, players[4] + reach)
  return { x0 // 1, y0 // 1, x1 // 1, y1 // 1 }
end

---@private
---@param cell Cell
---@return number[]
function Light:grown_outline(cell)
  local maze = self.world.maze
  local outline, growth = maze:outline(cell), 1 + 2 * self.settings.spill
  local x, y = maze:position(cell)
  for i = 1, #outline, 2 do
    local dx, dy = outline[i] - x, outline[i + 1] - y
    -- A large cell must not grow in proportion, or it would give away its neighbours.
    local far = math.max(1, math.sqrt(2 * (dx * dx + dy * dy)))
    local factor = 1 + (growth - 1) / far
    outline[i], outline[i + 1] = x + dx * factor, y + dy * factor
  end
  return outline
end

---@private
---@param cells Cell[]
function Light:remember(cells)
  local run, known, kept, shapes = self.world.run, self.outlines, {}, {}
  for _, cell in ipairs(cells) do
    local outline = known[cell] or run:seen(cell) and self:grown_outline(cell)
    if outline then
      kept[cell], shapes[#shapes + 1] = outline, outline
    end
  end
  self.outlines = kept
  local memory = self.settings.memory
  if #shapes > 0 then
    gfx.polygon(shapes, gfx.mix(memory, WHITE, style.high_contrast and 0.25 or 0))
  end
end

---Draws in the maze's coordinates, over the terrain.
---@param actors Actor[]
---@param board Board
---@param time number
function Light:draw(actors, board, time)
  local vision, settings = self.world.state.vision, self.settings
  if not vision and (style.high_contrast or not settings.ambient) then return end
  local torch = style.high_contrast and WHITE or settings.torch

  gfx.begin_light(vision and BLACK or settings.ambient --[[@as Colour]])
  if vision and vision.remember then self:remember(board:cells()) end
  for _, actor in ipairs(actors) do
    local x, y = actor.x, actor.y
    if actor.player then
      local reach = self:reach() * flicker(time, actor.player.id)
      local outline = self.world.maze:light(x, y, reach)
      if #outline > 0 then
        gfx.light(x, y, reach, torch, outline, settings.spill)
        if vision then
          gfx.light(x, y, reach, gfx.mix(torch, BLACK, 0.4), outline, settings.spill)
        end
      end
    elseif actor.sprite and actor.sprite.glow then
      gfx.light(x, y, 0.5 + settings.spill, gfx.mix(BLACK, actor.sprite.glow, actor.opacity))
    end
  end
  gfx.end_light(SOFTNESS)
end

---What a thing at a point is multiplied by. Things are drawn after the light, so that a tall one
---is not cut off by the dark behind the wall above it.
---@param actor Actor
---@param players Actor[]
---@return Colour?
function Light:tint(actor, players)
  if not self.world.state.vision or style.high_contrast then return nil end
  if actor.remembered then return gfx.mix(self.settings.memory, WHITE, 0.4) end
  if actor.sprite and actor.sprite.glow then return nil end
  local nearest = math.huge
  for _, player in ipairs(players) do
    local dx, dy = player.x - actor.x, player.y - actor.y
    nearest = math.min(nearest, dx * dx + dy * dy)
  end
  local reach = self:reach()
  return gfx.mix(WHITE, BLACK, 0.6 * math.min(1, nearest / (reach * reach)))
end

return Light
