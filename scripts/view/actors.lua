-- The things and players of a frame: which show, where, and in what order.

local around = require("view.laps").around
local figures = require("view.figures")
local gfx = require("native.gfx")
local index = require("sim.index")
local movers = require("sim.movers")
local style = require("ui.style")
local tables = require("lib.tables")
local text = require("lib.text")
local vision = require("sim.vision")

local FADE_RATE = 7 -- per second, as a thing comes into sight or leaves it
local GHOSTLY, GHOST_GLOW = 0.55, "#4f86b8"
local FLOOR = -1e12 -- the order of flat things, of which the newest is on top
local GLIDE_TIME, GLIDE_REACH = 0.12, 12 -- seconds and corridors, for what is taken back
local REACH = 1.5 -- corridors from its place within which an actor is drawn

---@class DrawnActor
---@field thing? mw.Thing
---@field player? mw.Player
---@field x number
---@field y number
---@field opacity number
---@field sprite? Sprite
---@field changed? number when its sprite last became another
---@field remembered? boolean out of sight, but where it was seen
---@field ghost? boolean a player of an earlier run
---@field tint? Colour
---@field order number
---@field leap? number how far through a portal it is, from 0 to 1
---@field dx? number from its place to where it is shown, round a seam
---@field dy? number

---@class Actors
---@field list DrawnActor[] from back to front
---@field players DrawnActor[]
---@field private world World
---@field private theme Theme
---@field private laps Laps
---@field private known table<integer, DrawnActor> the things of the last frame, by id
---@field private fresh boolean nothing has been drawn yet, so nothing fades in
---@field private time number
---@field private overtime? number ticks since a run of turns ended
---@field private state RunState that of the last frame, which going back replaces
---@field private left table<integer, number[]> where each was drawn then: by id, or minus the seat
---@field private lag number how much of the way from there is still to be drawn, from 1 to 0
local Actors = {}
Actors.__index = Actors

---@param world World
---@param theme Theme
---@param laps Laps
---@return Actors
function Actors.new(world, theme, laps)
  local self = { world = world, theme = theme, laps = laps, list = {}, players = {}, known = {} }
  self.fresh, self.time, self.state, self.left, self.lag = true, 0, world.state, {}, 0
  return setmetatable(self, Actors)
end

---Notes how far through a portal an actor is, and has it come out by the side that leads back.
---@private
---@param actor DrawnActor
---@param motion mw.Motion|Motion?
---@param alpha number
function Actors:leap(actor, motion, alpha)
  local maze = self.world.maze
  actor.leap = nil
  if not (motion and motion.dx) or select(5, maze:passage(motion.from, motion.to)) ~= "portal" then
    return
  end
  actor.leap = math.max(0, motion.step - 1 + alpha) / motion.span
  local _, _, dx, dy = maze:passage(motion.to, motion.from)
  if dx and actor.leap >= 0.5 then
    local x, y = maze:position(motion.to)
    actor.x, actor.y = x + dx * (1 - actor.leap), y + dy * (1 - actor.leap)
  end
end

---Has the actors glide to their places, if the run has been taken back.
---@private
---@param dt number
function Actors:follow_state(dt)
  self.lag = math.max(0, self.lag - dt / GLIDE_TIME)
  local over = self.world.style.turns and self.world.state.outcome ~= "running"
  self.overtime = over and (dt > 0 and (self.overtime or 0) + 60 * dt or math.huge) or nil
  if self.state == self.world.state then return end
  self.state, self.left, self.lag = self.world.state, {}, style.reduced_motion and 0 or 1
  for id, actor in pairs(self.known) do
    self.left[id] = { actor.x, actor.y }
  end
  for seat, actor in ipairs(self.players) do
    self.left[-seat] = { actor.x, actor.y }
  end
end

---Where a move has got to that the end of the run has cut short.
---@private
---@param motion Motion
---@return number x
---@return number y
function Actors:finish(motion)
  local ticks, leg = motion.step + self.overtime, motion
  for _, onward in ipairs(motion.onward or {}) do
    if ticks <= leg.span then break end
    ticks, leg = ticks - leg.span, onward
  end
  return movers.along(self.world.maze, leg, math.min(1, ticks / leg.span))
end

---@private
---@param actor DrawnActor
---@param key integer
function Actors:glide(actor, key)
  local motion = self.overtime and (actor.player or actor.thing).motion
  if motion then
    actor.leap, actor.x, actor.y = nil, self:finish(motion)
  end
  local from = self.lag > 0 and self.left[key]
  if not from then return end
  local period_x, period_y = self.world.maze:period()
  local dx, dy = around(from[1] - actor.x, period_x), around(from[2] - actor.y, period_y)
  if math.abs(dx) + math.abs(dy) > GLIDE_REACH then return end
  actor.x, actor.y = actor.x + dx * self.lag ^ 2, actor.y + dy * self.lag ^ 2
end

---Finds where the players are, which the camera needs before anything else.
---@param alpha number
---@param dt number
---@return number[] box round those still playing, as x0, y0, x1, y1
---@return boolean moving
---@return boolean leapt one has just come out of a portal
function Actors:place_players(alpha, dt)
  self:follow_state(dt)
  local run, players, playing = self.world.run, {}, false
  for n = 1, run.players do
    local player, x, y = run:player(n), run:position(n, alpha)
    players[n] = { player = player, x = x, y = y, opacity = 1, order = y + 0.01 + n * 1e-4 }
    self:leap(players[n], player.motion, alpha)
    self:glide(players[n], -n)
    playing = playing or not player.out
  end
  local box, moving, leapt = { math.huge, math.huge, -math.huge, -math.huge }, false, false
  local first, period_x, period_y = nil, self.world.maze:period()
  for n, actor in ipairs(players) do
    local before = self.players[n] or actor
    moving = moving or actor.x ~= before.x or actor.y ~= before.y
    leapt = leapt or (actor.leap or before.leap) ~= nil and self.laps:apart(actor, before) > 1
    if not (playing and actor.player.out) then
      first = first or actor
      local x = first.x + around(actor.x - first.x, period_x)
      local y = first.y + around(actor.y - first.y, period_y)
      box[1], box[2] = math.min(box[1], x), math.min(box[2], y)
      box[3], box[4] = math.max(box[3], x), math.max(box[4], y)
    end
  end
  self.players = players
  return box, moving, leapt
end

---@private
---@param thing mw.Thing
---@return Sprite?
function Actors:sprite_of(thing)
  local kind = self.world.kinds[thing.kind]
  local name = kind.sprite
  if type(name) == "function" then name = name(thing, self.world.run) end
  return name and self.theme:sprite(name, kind.plugin) or nil
end

---@private
---@param thing mw.Thing
---@param alpha number
---@param dt number
---@return DrawnActor?
function Actors:place_thing(thing, alpha, dt)
  local world = self.world
  local visible = vision.visible(world, thing.cell)
  local remembered = not visible
    and world.state.vision.remember
    and not world.kinds[thing.kind].mover -- which may not be where it was seen
    and vision.seen(world, thing.cell)
  local actor, wanted = self.known[thing.id], (visible or remembered) and 1 or 0
  if not actor and wanted == 0 then return nil end
  actor = actor or { opacity = self.fresh and 1 or 0 }
  local step = FADE_RATE * dt
  if dt == 0 and not world.state.vision then step = 1 end -- a still of a maze just unveiled
  actor.opacity = math.max(actor.opacity - step, math.min(actor.opacity + step, wanted))
  if actor.opacity == 0 and wanted == 0 then return nil end

  local sprite = self:sprite_of(thing)
  if actor.thing and sprite ~= actor.sprite then actor.changed = self.time end
  actor.thing, actor.sprite, actor.remembered = thing, sprite, remembered
  actor.x, actor.y = movers.position(world, thing, alpha)
  self:leap(actor, thing.motion, alpha)
  self:glide(actor, thing.id)
  actor.order = sprite and sprite.flat and FLOOR + thing.id or actor.y
  return actor
end

---@param a DrawnActor
---@param b DrawnActor
---@return boolean
local function behind(a, b)
  return a.order < b.order
end

---@param cells Cell[] those on or near the screen
---@param alpha number
---@param dt number
---@param time number
function Actors:place_things(cells, alpha, dt, time)
  self.time = time
  local list, known = table.move(self.players, 1, #self.players, 1, {}), {}
  for _, ghost in ipairs(self.world.ghosts or {}) do
    local x, y = ghost.x, ghost.y
    list[#list + 1] = { player = ghost.player, ghost = true, x = x, y = y, order = y - 0.5 }
    list[#list].opacity = GHOSTLY
    self:leap(list[#list], ghost.player.motion, alpha)
  end
  for _, thing in ipairs(index.within(self.world, cells)) do
    local actor = self:place_thing(thing, alpha, dt)
    list[#list + 1], known[thing.id] = actor, actor
  end
  table.sort(list, behind)
  self.list, self.known, self.fresh = list, known, false
end

---@param thing mw.Thing
---@param x number
---@param y number
function Actors:draw_thing(thing, x, y)
  local actor = self.known[thing.id] or { sprite = self:sprite_of(thing) }
  if actor.thing ~= thing then actor = tables.merge(actor, { thing = thing }) end
  figures.thing(self.world, self.theme, actor, x, y, self.time)
end

---@param player mw.Player
---@param x number
---@param y number
function Actors:draw_player(player, x, y)
  figures.player(self.world, self.theme, player, x, y, self.time)
end

---Each actor wherever it shows: in every lap, or fading out at one edge and in at the other.
---@private
---@return DrawnActor[]
function Actors:round_seams()
  local all = {}
  for _, actor in ipairs(self.list) do
    self.laps:images(actor.x, actor.y, REACH, function(dx, dy, left)
      local image = { dx = dx, dy = dy, order = actor.order + dy, opacity = actor.opacity * left }
      if left > 0 then all[#all + 1] = tables.merge(actor, image) end
    end)
  end
  table.sort(all, behind)
  return all
end

---Shrinks what is drawn next to nothing as it goes into a portal, and back as it comes out.
---@param actor DrawnActor
local function shrink(actor)
  local gone = 1 - math.abs(2 * actor.leap - 1)
  gfx.translate(actor.x, actor.y)
  gfx.scale(math.max(0.01, 1 - gone * gone))
  gfx.translate(-actor.x, -actor.y)
  gfx.fade(math.min(1, 3 * (1 - gone)))
end

---Draws in the maze's coordinates.
---@param painter mw.View
---@param light Light?
function Actors:draw(painter, light)
  local theme, depth = self.theme, gfx.depth()
  for _, actor in ipairs(self.world.maze.wrap and self:round_seams() or self.list) do
    gfx.push()
    if actor.dx then gfx.translate(actor.dx, actor.dy) end
    if actor.leap then shrink(actor) end
    if actor.ghost then
      gfx.light(actor.x, actor.y - 0.1, 0.75, GHOST_GLOW)
      figures.tag(text.format("Your best"), actor.x, actor.y - 0.7, "#bfe3ff")
    end
    gfx.fade(actor.opacity)
    local player, thing = actor.player, actor.thing
    if player and theme:has("player") then
      theme:call("player", painter, player, actor.x, actor.y)
    elseif player then
      self:draw_player(player, actor.x, actor.y)
    elseif thing then
      self.known[thing.id].tint = light and light:tint(actor, self.players)
      if theme:has("thing") then
        theme:call("thing", painter, thing, actor.x, actor.y)
      else
        self:draw_thing(thing, actor.x, actor.y)
      end
    end
    gfx.unwind(depth)
  end
end

return Actors
