-- Draws the maze and all that is in it, layer by layer.

local Actors = require("view.actors")
local Camera = require("view.camera")
local Laps = require("view.laps")
local Light = require("view.light")
local Passages = require("view.passages")
local Review = require("view.review")
local Terrain = require("view.terrain")
local TileArt = require("view.tile_art")
local bind = require("lib.bind")
local gfx = require("native.gfx")
local signs = require("view.signs")
local style = require("ui.style")
local tables = require("lib.tables")
local vision = require("sim.vision")

local BLACK = 0x000000ff
local ASIDE = 0.25 -- of the background's brightness
local HEAD, FREE_HEAD = 0.7, 1.5 -- corridors above a place; a free mover has its feet there
local MOST_STUDIED = 150 -- cells
local OVERHANG = 1.5 -- corridors beyond the screen from which a sprite may reach into it

---@class Board
---@field camera Camera
---@field actors Actors
---@field laps Laps
---@field passages Passages
---@field review Review
---@field errand? Errand
---@field stage? Box what a panel leaves of the window
---@field reviewed? boolean the maze is over, and shows whole
---@field bare? boolean leaves out the ground and the light, in a frame that nobody will see
---@field private world World
---@field private theme Theme
---@field private view mw.View
---@field private maze? Maze the one that the caches below belong to
---@field private terrain Terrain
---@field private light? Light
---@field private background? Canvas
---@field private on_screen? Cell[]
---@field private painted_for? integer the size of `background`
---@field private styled? StyleOptions the preferences that the caches were painted with
---@field private stale? boolean the theme wants everything painted again
local Board = {}
Board.__index = Board

---@param world World
---@param theme Theme
---@param view mw.View
---@return Board
function Board.new(world, theme, view)
  local camera = Camera.new(theme.record.camera)
  return setmetatable({ world = world, theme = theme, view = view, camera = camera }, Board)
end

---Frees what is cached of the picture.
function Board:release()
  if self.terrain then self.terrain:clear() end
  if self.background then self.background:release() end
  self.background = nil
end

---@param cell? Cell
function Board:redraw(cell)
  if cell then return self.terrain:redraw(cell) end
  self.stale = true
end

---Starts afresh if the run has moved on to another maze.
function Board:follow_run()
  local world, theme = self.world, self.theme
  if self.maze == world.maze then return end
  self:release()
  if theme:reset() then self.camera = Camera.new(theme.record.camera) end
  self.camera:cut()
  self.maze, self.laps = world.maze, Laps.new(world.maze, self.camera)
  self.actors, self.passages = Actors.new(world, theme, self.laps), Passages.new(world.maze)
  self.review, self.errand = Review.new(world), nil
  local light = not self.bare and theme.record.light
  self.light = light and Light.new(world, light, self.laps) or nil
  local art = not self.bare and TileArt.of(world, theme) or nil
  self.terrain = Terrain.new(world.maze, self.laps, theme.record, function(area)
    theme:call("terrain", self.view, area)
    if art and not style.high_contrast then art:paint(area) end
  end)
end

---Whether the players see a cell, or remember it.
---@param cell Cell
---@return boolean
function Board:shows(cell)
  local limits = self.world.state.vision
  return (limits and limits.remember and vision.seen or vision.visible)(self.world, cell)
end

---The cells on screen and a few beyond.
---@return Cell[]
function Board:cells()
  self.on_screen = self.on_screen or self.laps:cells(OVERHANG)
  return self.on_screen
end

---The cell that a click on a pixel asks for: on a portal's mouth, that is the far end.
---@param px number
---@param py number
---@return Cell?
function Board:cell_at(px, py)
  local maze, x, y = self.world.maze, self.camera:to_maze(px, py)
  if maze ~= self.maze or self.laps:beyond(x, y) >= 1 then return nil end
  local cell = maze:cell_at(x, y)
  return cell and self:shows(cell) and self.passages:through(cell, maze:fold(x, y)) or cell
end

---The theme's background, painted once for each size of window.
---@private
---@return Canvas
function Board:backdrop()
  local width, height = self.view.width, self.view.height
  if self.background and self.painted_for ~= width << 16 | height then
    self.background:release()
    self.background = nil
  end
  if not self.background then
    self.background, self.painted_for = gfx.canvas(width, height, BLACK), width << 16 | height
    local depth = gfx.depth()
    gfx.push(self.background)
    self.theme:call("background", self.view)
    gfx.unwind(depth)
  end
  return self.background
end

---Points the camera for this frame.
---@param dt number
---@return boolean cut
function Board:aim(dt)
  local view, fog = self.view, self.world.state.vision
  local players, moving, leapt = self.actors:place_players(view.alpha, dt)
  self.on_screen = nil
  return self.camera:update({
    width = view.width,
    height = view.height,
    unit = view.unit,
    maze = self.world.maze,
    players = players,
    moving = moving,
    leapt = leapt,
    fog = fog ~= nil,
    torch = self.light and fog and not fog.remember and fog.radius or nil,
    stage = self.stage,
    whole = self.reviewed,
  }, self.stage and style.reduced_motion and 0 or dt)
end

---Where the players and the exits are, which words must not cover.
---@param unit? number pixels to a unit of the answer; without it, in the maze's coordinates
---@return Box[]
function Board:subjects(unit)
  local boxes, camera = {}, self.camera
  local side = unit and camera.scale / unit or 1
  for _, actor in ipairs(self.actors.list) do
    if actor.player and not actor.ghost or actor.thing and actor.thing.kind == "exit" then
      local x, y = actor.x, actor.y
      if unit then
        x, y = camera:to_screen(camera:nearest(x, y))
        x, y = x / unit, y / unit
      end
      local above = side * (actor.player and actor.player.x and FREE_HEAD or HEAD)
      boxes[#boxes + 1] = { x = x - side / 2, y = y - above, w = side, h = above + side / 2 }
    end
  end
  return boxes
end

---The same, and as `minor` the cells of a board that is there to be puzzled over.
---@param unit number
---@return Box[]
function Board:studied(unit)
  local boxes, maze, side = self:subjects(unit), self.world.maze, self.camera.scale / unit
  local puzzle = self.world.mode.measure == "steps"
  for cell = 1, puzzle and maze.cells <= MOST_STUDIED and maze.cells or 0 do
    local x, y = self.camera:to_screen(maze:position(cell))
    x, y = x / unit - side / 2, y / unit - side / 2
    boxes[#boxes + 1] = maze:is_floor(cell) and { x = x, y = y, w = side, h = side, minor = true }
      or nil
  end
  return boxes
end

---@private
---@param passages mw.Passage[]
function Board:draw_passages(passages)
  for _, passage in ipairs(passages) do
    if self.theme:has("passage") then
      self.theme:call("passage", self.view, tables.merge(passage))
    else
      signs.draw(passage, self.view.time)
    end
  end
end

---Terrain, floor and light. In the dark only the box round the torches is worked on, and the
---background is added to it, which leaves the background alone wherever there is no light.
---@private
function Board:draw_ground()
  local camera, light, depth = self.camera, self.light, gfx.depth()
  local dark = light and self.world.state.vision
  local passages = self.passages:shown(self)
  if light then light:place(self.actors, passages, self.view.time) end
  local lit = light and light:lit_box(camera)
  if lit or not self.theme.record.ground then gfx.draw(self:backdrop(), 0, 0) end
  -- Beside a panel the torch is away from the dark middle of the background, which would show.
  local full = dark and self.stage and ASIDE or 1
  if lit and full < 1 then
    gfx.rect(0, 0, self.view.width, self.view.height, gfx.alpha(BLACK, 1 - full))
  end

  gfx.push()
  if lit then gfx.clip(lit[1], lit[2], lit[3] - lit[1], lit[4] - lit[2]) end
  self.terrain:draw(camera, lit)
  self.laps:each(function()
    self.theme:call("floor", self.view)
    self:draw_passages(passages)
  end)
  gfx.push()
  camera:apply()
  if light then light:draw(self) end
  gfx.unwind(depth + 1)
  -- It gives way as remembered cells fill the screen, since it would show through them.
  local strength = lit and 1 or light and dark and 0.7 - 2 * light.remembered or 0
  if strength > 0 then
    gfx.draw(self:backdrop(), 0, 0, nil, nil, { add = true, alpha = strength * full })
  end
  gfx.unwind(depth)
end

---@param effects Effects
function Board:draw(effects)
  local view, camera, depth = self.view, self.camera, gfx.depth()
  if self.stale or self.styled ~= style.options then self:release() end
  self.stale, self.styled = false, style.options

  local shake_x, shake_y = effects:shake()
  local side = math.min(view.width, view.height)
  camera.left = camera.left + math.floor(shake_x * side)
  camera.top = camera.top + math.floor(shake_y * side)
  self.laps:update(OVERHANG)
  self.passages:update(self.terrain)

  self.actors:place_things(self:cells(), view.alpha, view.dt, view.time)
  if not self.bare then self:draw_ground() end
  self.laps:each(function()
    if self.errand then self.errand:draw_way(view) end
    self.world:present("draw", view)
    if self.reviewed then self.review:draw(view, self.actors.list) end
  end)
  gfx.push()
  camera:apply()
  self.actors:draw(view, self.light)
  gfx.unwind(depth)
  self.laps:each(function()
    self:draw_passages(self.passages:prompts(self.actors.players))
    self.world:present("draw_over", view)
    if self.errand then self.errand:draw_price() end
    effects:draw(bind(self.subjects, self))
  end)
end

return Board
