-- What a run looks and sounds like. A view only reads the run, and needs none of its past events:
-- events add sounds and passing effects, and nothing else.

local Board = require("view.board")
local Camera = require("view.camera")
local Effects = require("view.effects")
local Errand = require("view.errand")
local Hud = require("view.hud")
local Theme = require("view.theme")
local bind = require("lib.bind")
local context = require("plugins.context")
local gfx = require("native.gfx")
local level_files = require("sim.level_files")
local painter = require("view.painter")
local reactions = require("view.reactions")
local sandbox = require("lib.sandbox")
local routes = require("sim.routes")
local schema = require("lib.schema")
local strict = require("lib.strict")
local style = require("ui.style")
local tables = require("lib.tables")
local vision = require("sim.vision")

local TICKS_PER_SECOND = 60
local UNWATCHED = 0.5 -- seconds that the run may go without a frame before the clock skips ahead
local LONGEST_SCENE = 30
local SET_EACH_FRAME =
  tables.set({ "width", "height", "unit", "scale", "reduced_motion", "high_contrast" })
local WHOLE = { style = "fit", margin = 0.25, top = 0, bottom = 0 }
local BY_CREATURES = tables.set({ "enter", "pickup", "bump" })

---What the host has on screen, in pixels.
---@class Surroundings
---@field buttons Box[]
---@field stage? Box what a panel leaves of the window
---@field review? boolean the level is over, and all its maze is to show there
---@field unveil? boolean and the fog is to lift

---@class View
---@field private around Surroundings
---@field private world World
---@field theme Theme
---@field board Board for tools that draw over it
---@field effects Effects
---@field hud Hud
---@field refusal? Text why the exit was last shut, which a pickup may make untrue
---@field private frame table the fields and methods behind `view`
---@field private view mw.View what hooks get
---@field private tick integer the run's, when the clock last moved
---@field private mazes integer
---@field private level integer
---@field private scene? { start: number, length: number }
local View = {}
View.__index = View

---@param world World
---@return View
local function assemble(world)
  local frame, theme = { time = 0, dt = 0, alpha = 1, controls = {} }, Theme.new(world)
  local view = sandbox.seal(strict(frame, "view", SET_EACH_FRAME), "view")
  local board = Board.new(world, theme, view)
  painter.fill(frame, world, theme, board)
  return setmetatable({
    world = world,
    theme = theme,
    board = board,
    effects = Effects.new(world, theme, view),
    hud = Hud.new(world, theme, view),
    around = { buttons = {} },
    frame = frame,
    view = view,
    tick = world.run.tick,
    mazes = world.state.mazes,
    level = world.run.level,
  }, View)
end

---Opens a view, and starts its theme's music.
---@param world World
---@return View
function View.new(world)
  local self = assemble(world)
  self.theme:start_music()
  return self
end

---Announces the level's title, if it has one.
---@return boolean titled
function View:introduce()
  local title = level_files.title(self.world)
  if title then self.hud:announce(title) end
  return title ~= nil
end

---Keeps up with a run that has gone on unwatched, or has entered a new maze.
---@private
function View:catch_up()
  local world, frame = self.world, self.frame
  local missed = (world.run.tick - self.tick) / TICKS_PER_SECOND
  if missed > UNWATCHED then
    frame.time, self.tick = frame.time + missed, world.run.tick
  end
  if world.state.mazes ~= self.mazes then
    self.mazes = world.state.mazes
    self.effects:enter_maze()
  end
  if world.run.level ~= self.level then
    self.level = world.run.level
    if not self:introduce() then
      self.hud:announce({ text = "Level {level}", level = self.level })
    end
  end
  if world.state.outcome == "running" then self.scene = nil end -- an ending was taken back
  local before = self.theme.record
  self.board:follow_run()
  if self.theme.record ~= before then self.theme:start_music() end
end

---Begins the theme's ending scene, if it has one.
function View:start_scene()
  local length = schema.expect(self.theme:call("scene_length") or 0, "number", "a scene's length")
  if length > 0 then
    self.scene = { start = self.frame.time, length = math.min(length, LONGEST_SCENE) }
  end
end

---@param event mw.Event
function View:event(event)
  self:catch_up()
  local name, reading = event.name, context.reading
  context.reading = "effects"
  if reactions[name] then reactions[name](self, event, self.world, self.theme) end
  if event.creature and BY_CREATURES[name] then
    self.world:present("creature:effects", self.effects.fx, event)
  else
    self.theme:call("effects", self.effects.fx, event)
    self.world:present("effects", self.effects.fx, event)
  end
  context.reading = reading
end

---@private
---@param alpha number
---@param dt number
function View:draw_board(alpha, dt)
  local frame = self.frame
  frame.time, frame.dt, frame.alpha = frame.time + dt, dt, alpha
  frame.width, frame.height = gfx.size()
  frame.unit = style.fit(frame.width, frame.height) * style.text_size
  frame.reduced_motion, frame.high_contrast = style.reduced_motion, style.high_contrast
  if self.board:aim(dt) then self.effects:reveal() end
  frame.scale = self.board.camera.scale
  self.board:draw(self.effects)
end

---A picture of a whole maze, with no HUD and no sound.
---@param world World
---@param width integer
---@param height integer
---@return Canvas
function View.portrait(world, width, height)
  local self, canvas, depth = assemble(world), gfx.canvas(width, height, "#000000"), gfx.depth()
  local reading = context.reading
  self.board.camera = Camera.new(WHOLE)
  self:catch_up()
  context.reading = "draw"
  gfx.push(canvas)
  self:draw_board(1, 0)
  gfx.unwind(depth)
  context.reading = reading
  self:close()
  return canvas
end

---Draws a whole frame.
---@param alpha number how far into the tick, from 0 to 1
---@param dt number seconds since the last frame
---@return MediaFault[]? faults of the assets that it has newly had to do without
function View:draw(alpha, dt)
  self:catch_up()
  self.theme:keep_music()
  local frame, depth, reading = self.frame, gfx.depth(), context.reading
  self.tick, context.reading = self.world.run.tick, "draw"
  do
    local _ <close> = self.around.unveil and vision.lift(self.world)
    self:draw_board(alpha, dt)
  end
  self.effects:draw_over(self.board.camera)
  self.hud:draw(self.around, bind(self.board.studied, self.board))
  if self:in_scene() then
    self.theme:call("scene", self.view, frame.time - self.scene.start, self.effects.fx)
  end
  gfx.unwind(depth)
  context.reading = reading
  return self.theme.supplies:take_faults()
end

---Takes note of what the host has on screen.
---@param around Surroundings
function View:surround(around)
  self.around, self.board.stage, self.board.reviewed = around, around.stage, around.review
end

---@return table<string, number> prices of the actions that the rules have put one on
function View:prices()
  return self.hud.prices
end

---@param key string
---@param width number
---@param height number
---@return Box?
function View:find_room(key, width, height)
  return self.hud:find_room(key, width, height)
end

---@return Palette?
function View:palette()
  return self.theme:palette()
end

---Whether the theme's ending scene is still playing.
---@return boolean
function View:in_scene()
  return self.scene ~= nil and self.frame.time < self.scene.start + self.scene.length
end

function View:skip()
  self.scene = nil
end

---The cell under a pixel of the last frame.
---@param px number
---@param py number
---@return Cell?
function View:cell_at(px, py)
  return self.board:cell_at(px, py)
end

---The point of the maze under a pixel of the last frame; nil before any frame.
---@param px number
---@param py number
---@return { x: number, y: number }?
function View:point_at(px, py)
  if not self.frame.scale then return nil end
  local x, y = self.board.camera:to_maze(px, py)
  return { x = x, y = y }
end

---Tells the hooks what each seat is played with.
---@param controls Text[]
function View:name_controls(controls)
  self.frame.controls = controls
end

---Shows that a cell was chosen to walk to, unless the fog hides it; or why nobody sets off.
---@param cell Cell
function View:mark(cell)
  local world, player = self.world, self.world.state.players[1]
  if world.run.players == 1 and not routes.known(world, player, player.cell, cell) then
    return self.effects:float(cell, "No known way")
  end
  if self.board:shows(cell) then self.effects:ring(cell) end
  self:offer(cell)
end

---Shows the way to a cell that might be chosen, or to none.
---@param cell? Cell
function View:offer(cell)
  local shown = self.board.errand
  if not shown or shown.cell ~= cell then self.board.errand = Errand.new(self.world, cell) end
end

---@param factor number above 1 goes closer
---@param px? number the pixel that stays put
---@param py? number
function View:zoom(factor, px, py)
  self.board.camera:zoom(factor, px, py)
end

---@param dx number pixels by which the board moves
---@param dy number
function View:pan(dx, dy)
  self.board.camera:pan(dx, dy)
end

function View:close()
  self.board:release()
end

return View
