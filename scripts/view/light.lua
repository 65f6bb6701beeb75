-- Lights the terrain by the players' torches, and dimly where they remember having been.

local gfx = require("native.gfx")
local noise = require("view.noise")
local seen = require("sim.vision").seen
local style = require("ui.style")
local tables = require("lib.tables")

local BLACK, WHITE = 0x000000ff, 0xffffffff
local OVERREACH = 1.4 -- a torch fades out this far beyond the last cell that it shows
local OPEN_RADIUS = 3.5 -- of a torch where there is no fog
local GLOW_REACH = 0.7 -- of a thing that glows
local GLINT, GLINT_REACH = 0.35, 0.55 -- on the floor under any other thing in sight
local MOST_RADIUS = 40
local SOFTNESS = 0.06
local GRID = 16 -- pixels
local FLICKER_RATE = 9 -- per second

---@alias Lamp { x: number, y: number, reach: number, colour: Colour, outline?: number[] }

---@class Light
---@field remembered number the share of the cells on screen that were, in the last frame
---@field private lamps Lamp[]
---@field private world World
---@field private settings mw.Light
---@field private laps Laps
---@field private outlines table<Cell, number[]> of the remembered cells on screen
local Light = {}
Light.__index = Light

---@param world World
---@param settings mw.Light
---@param laps Laps
---@return Light
function Light.new(world, settings, laps)
  local self = { world = world, settings = settings, laps = laps, outlines = {}, remembered = 0 }
  return setmetatable(self, Light)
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

---What must be added to `base` to make `colour`. Adding it all would clip, and bleach the flame.
---@param colour Colour
---@param base Colour
---@return integer
local function excess(colour, base)
  local high, low, result = gfx.alpha(colour, 1), gfx.alpha(base, 1), BLACK
  for shift = 8, 24, 8 do
    result = result | math.max(0, (high >> shift & 0xff) - (low >> shift & 0xff)) << shift
  end
  return result
end

---Stretches an outline north and south, over the crowns and feet of walls drawn with height: edges
---that face north move up and the others down, with a step where one kind meets the other.
---@param outline number[]
---@param by number
---@return number[]
local function heighten(outline, by)
  local count, area, result = #outline, 0, {}
  if by == 0 or count == 0 then return outline end
  for i = 1, count, 2 do
    local after = (i + 1) % count + 1
    area = area + outline[i] * outline[after + 1] - outline[after] * outline[i + 1]
  end
  local before = (outline[1] - outline[count - 1]) * area > 0 and -by or by
  for i = 1, count, 2 do
    local x, y, n = outline[i], outline[i + 1], #result
    local shift = (outline[(i + 1) % count + 1] - x) * area > 0 and -by or by
    result[n + 1], result[n + 2] = x, y + before
    if shift ~= before then
      result[n + 3], result[n + 4], before = x, y + shift, shift
    end
  end
  return result
end

---How far a torch's light goes.
---@return number
function Light:reach()
  local vision = self.world.state.vision
  return math.min(MOST_RADIUS, vision and vision.radius or OPEN_RADIUS) + OVERREACH
end

---@private
---@param cells Cell[]
---@param memory Colour
function Light:remember(cells, memory)
  local world, known, kept, shapes = self.world, self.outlines, {}, {}
  for _, cell in ipairs(cells) do
    if seen(world, cell) then
      local outline = known[cell] or heighten(world.maze:outline(cell), self.settings.height / 2)
      kept[cell], shapes[#shapes + 1] = outline, outline
    end
  end
  self.outlines, self.remembered = kept, #shapes / math.max(1, #cells)
  if #shapes == 0 then return end
  gfx.blend("normal")
  for _, lap in ipairs(self.laps.list) do
    gfx.push()
    gfx.translate(lap.dx or 0, lap.dy or 0)
    gfx.polygon(shapes, memory)
    gfx.polygon(shapes, memory, 2 * self.settings.spill)
    gfx.pop()
  end
  gfx.blend("add")
end

---Torches that stand together share one torch's brightness, which is all that there is room for.
---@private
---@param torch DrawnActor
---@param players DrawnActor[]
---@param reach number
---@return number
function Light:share(torch, players, reach)
  local crowd = 0
  for _, other in ipairs(players) do
    local near = math.max(0, 1 - self.laps:apart(other, torch) / (reach * reach))
    crowd = crowd + near * near
  end
  return 1 / crowd
end

---The colours of the light that is there without a torch, and of what a torch adds to it.
---@private
---@return Colour base
---@return Colour torch
function Light:colours()
  local vision, settings = self.world.state.vision, self.settings
  local base = BLACK ---@type Colour
  if not vision then
    base = settings.ambient or WHITE
  elseif vision.remember then
    base = gfx.mix(settings.memory, WHITE, style.high_contrast and 0.3 or 0)
  end
  return base, excess(style.high_contrast and WHITE or settings.torch, base)
end

---Each lamp wherever it shows, so that light which leaves by one edge comes in at the other.
---@private
---@param lamps Lamp[]
---@return Lamp[]
function Light:round_seams(lamps)
  local all = {}
  for _, lamp in ipairs(lamps) do
    self.laps:images(lamp.x, lamp.y, lamp.reach, function(dx, dy)
      local outline = lamp.outline and {}
      for i = 1, #(lamp.outline or {}), 2 do
        outline[i], outline[i + 1] = lamp.outline[i] + dx, lamp.outline[i + 1] + dy
      end
      all[#all + 1] = tables.merge(lamp, { x = lamp.x + dx, y = lamp.y + dy, outline = outline })
    end)
  end
  return all
end

---Works out this frame's lamps: the torches, and the things and portals that glow.
---@param actors Actors
---@param passages mw.Passage[]
---@param time number
function Light:place(actors, passages, time)
  local lamps, _, torch = {}, self:colours()
  for _, actor in ipairs(actors.list) do
    local lamp, glow = { x = actor.x, y = actor.y }, actor.sprite and actor.sprite.glow
    if actor.player and not actor.ghost then
      lamp.reach = self:reach() * flicker(time, actor.player.id)
      lamp.colour = gfx.mix(BLACK, torch, self:share(actor, actors.players, lamp.reach))
      local lit = self.world.maze:light(actor.x, actor.y, lamp.reach)
      lamp.outline = heighten(lit, self.settings.height / 2)
      if #lamp.outline > 0 then lamps[#lamps + 1] = lamp end
    elseif glow and not actor.remembered then
      lamp.reach, lamp.colour = GLOW_REACH, gfx.mix(BLACK, glow, actor.opacity)
      lamps[#lamps + 1] = lamp
    elseif actor.thing and actor.sprite and self.world.state.vision and not actor.remembered then
      -- A cell is seen if any of it is, so a thing may lie just out of the torchlight.
      lamp.reach, lamp.colour = GLINT_REACH, gfx.mix(BLACK, torch, GLINT * actor.opacity)
      lamps[#lamps + 1] = lamp
    end
  end
  local run = self.world.run
  for _, each in ipairs(passages) do
    local lamp = { x = each.x, y = each.y, reach = GLOW_REACH, colour = WHITE }
    if each.colour and run:visible(each.cell) then
      lamps[#lamps + 1] = lamp
    elseif each.kind == "one_way" and run:visible(each.other) ~= run:visible(each.cell) then
      -- Light cannot go back through it, and would show half an arrow.
      lamp.reach, lamp.colour = GLINT_REACH, torch
      lamps[#lamps + 1] = lamp
    end
  end
  self.lamps = self.world.maze.wrap and self:round_seams(lamps) or lamps
end

---The pixels outside which all is black; nil if there may be light anywhere.
---@param camera Camera
---@return number[]? box x0, y0, x1, y1
function Light:lit_box(camera)
  local vision = self.world.state.vision
  if not vision or vision.remember then return nil end
  if #self.lamps == 0 then return { 0, 0, 0, 0 } end
  local left, top, right, bottom = math.huge, math.huge, -math.huge, -math.huge
  for _, lamp in ipairs(self.lamps) do
    local x, y, reach = lamp.x, lamp.y, lamp.reach
    local points = lamp.outline or { x - reach, y - reach, x + reach, y + reach }
    for i = 1, #points, 2 do
      left, right = math.min(left, points[i]), math.max(right, points[i])
      top, bottom = math.min(top, points[i + 1]), math.max(bottom, points[i + 1])
    end
  end
  local margin = self.settings.spill + 3 * SOFTNESS
  local x0, y0 = camera:to_screen(left - margin, top - margin)
  local x1, y1 = camera:to_screen(right + margin, bottom + margin)
  -- The light map is coarse: were its grid to slide with the box, edges would shimmer.
  return { x0 // GRID * GRID, y0 // GRID * GRID, x1 // 1, y1 // 1 }
end

---Draws in the maze's coordinates, over the terrain.
---@param board Board
function Light:draw(board)
  local vision, base = self.world.state.vision, self:colours()
  if not vision and (style.high_contrast or not self.settings.ambient) then return end
  gfx.begin_light(vision and BLACK or base)
  if vision and vision.remember then self:remember(board:cells(), base) end
  gfx.push()
  if self.world.maze.wrap then self.laps:clip(GLOW_REACH) end
  for _, lamp in ipairs(self.lamps) do
    gfx.light(lamp.x, lamp.y, lamp.reach, lamp.colour, lamp.outline, self.settings.spill)
  end
  gfx.pop()
  gfx.end_light(SOFTNESS)
end

---What a thing at a point is multiplied by. Things are drawn after the light, so that a tall one
---is not cut off by the dark behind the wall above it.
---@param actor DrawnActor
---@param players DrawnActor[]
---@return Colour?
function Light:tint(actor, players)
  if not self.world.state.vision or style.high_contrast then return nil end
  if actor.remembered then return gfx.mix(self.settings.memory, WHITE, 0.5) end
  if actor.sprite and actor.sprite.glow then return nil end
  local nearest = math.huge
  for _, player in ipairs(players) do
    nearest = math.min(nearest, self.laps:apart(player, actor))
  end
  local reach = self:reach()
  return gfx.mix(WHITE, BLACK, 0.6 * math.min(1, nearest / (reach * reach)))
end

return Light
