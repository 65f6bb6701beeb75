-- A level on show in its mode's theme, finished or not. It stands in a world in which no rule has
-- run, so every thing is where its author put it. To the theme's hooks it is a board.

local Actors = require("view.actors")
local Camera = require("view.camera")
local Laps = require("view.laps")
local Level = require("levels.level")
local Passages = require("view.passages")
local Theme = require("view.theme")
local World = require("solve.world")
local figures = require("view.figures")
local gfx = require("native.gfx")
local handle = require("sim.world.handle")
local index = require("sim.index")
local level_files = require("sim.level_files")
local native = require("native.maze")
local painter = require("view.painter")
local rules = require("sim.rules")
local sandbox = require("lib.sandbox")
local signs = require("view.signs")
local style = require("ui.style")
local tables = require("lib.tables")
local things = require("sim.things")

---@class Set
---@field world World
---@field theme Theme
---@field camera Camera That of the chunk being painted.
---@field laps Laps
---@field passages Passages
---@field actors Actors
---@field frame table The fields behind `view`.
---@field view mw.View
---@field goals table<string, true> The kinds that a level must have.
---@field foreign table<Cell, true> Where there are things of kinds that no mod declares.
---@field private in_sight Cell[]
local Set = {}
Set.__index = Set

---Corridors by which the picture of a cell or a thing may overhang.
Set.REACH = 1.2

---@param spec RunSpec
---@param level Level
---@return Set
function Set.new(spec, level)
  local world = World.unbuilt(spec, 1, 1)
  world:follow_recipe()
  world.state.hand_made = true
  world:set_maze(Level.maze(level))
  rules.install(world, world.recipe.uses, {}, spec.seed)

  local theme, frame = Theme.new(world), { time = 0, dt = 0, alpha = 1, unit = 1, scale = 1 }
  local self = setmetatable({ world = world, theme = theme, frame = frame, foreign = {} }, Set)
  self.camera, self.view = Camera.new(theme.record.camera), sandbox.seal(frame, "view")
  self.laps, self.passages = Laps.new(world.maze, self.camera), Passages.new(world.maze)
  self.actors, self.in_sight = Actors.new(world, theme, self.laps), {}
  self.goals = {}
  for _, kind in pairs(level_files.demands(world.recipe).goals or {}) do
    self.goals[kind] = true
  end
  painter.fill(frame, world, theme, self --[[@as Board]])
  return self
end

---@return Cell[]
function Set:cells()
  return self.in_sight
end

function Set.shows()
  return true
end

function Set.redraw() end

---Stands a player on each start, and those that the mode must have in the first cell, unseen.
---@private
function Set:seat()
  local world, players = self.world, {}
  local starts, range = things.select(world, "start"), world.mode.players
  for seat = 1, math.max(range.min, math.min(range.max, #starts)) do
    local start = tables.where(starts, "player", seat)[1] or starts[seat]
    local cell = start and start.cell or 1
    players[seat] = { id = seat, wins = 0, steps = 0, facing = "down", cell = cell, spot = cell }
    if world.style.place then world.style.place(world, players[seat]) end
  end
  world.state.players = players
  handle.refresh(world)
end

---Takes on the walls of a level of the same layout, and new things in some cells.
---@param level Level
---@param furnished { cell: Cell, things: table[] }[]
function Set:follow(level, furnished)
  local world = self.world
  native.load(world.maze, native.save(Level.maze(level)))
  for _, each in ipairs(furnished) do
    for _, thing in ipairs(things.select(world, nil, each.cell)) do
      things.remove(world, thing)
    end
    self.foreign[each.cell] = nil
    for _, thing in ipairs(each.things) do
      local kind = world.kinds[thing.kind]
      if kind then things.add(world, tables.merge(kind.fields, thing)) end
      self.foreign[each.cell] = self.foreign[each.cell] or not kind or nil
    end
  end
  self.passages:update(self --[[@as Terrain]])
  self:seat()
end

---@param outlook Outlook
function Set:face(outlook)
  local frame = self.frame
  frame.width, frame.height, frame.scale = outlook.w, outlook.h, outlook.scale
  frame.unit = style.fit(gfx.size()) * style.text_size
  frame.reduced_motion, frame.high_contrast = true, style.high_contrast
end

---Makes `gfx` take the maze's coordinates on a chunk.
---@param outlook Outlook
---@return mw.Area
function Set:aim(outlook)
  local camera, maze = self.camera, self.world.maze
  camera.left, camera.top, camera.scale = outlook.left, outlook.top, outlook.scale
  camera.width, camera.height = outlook.w, outlook.h
  camera:apply()
  local x0, y0, x1, y1 = camera:box(0)
  local area = { x0 = x0, y0 = y0, x1 = x1, y1 = y1 }
  area.cells, area.walls = maze:cells_in(camera:box(Set.REACH)), maze:walls(camera:box(Set.REACH))
  self.in_sight = tables.append({}, area.cells)
  return area
end

---@param area mw.Area
function Set:paint_ground(area)
  local depth = gfx.depth()
  for _, hook in ipairs({ "terrain", "floor" }) do
    gfx.push()
    self.theme:call(hook, self.view, area)
    gfx.unwind(depth)
  end
end

---@param themed boolean
function Set:paint_passages(themed)
  for _, passage in
    ipairs(self.passages:shown(self --[[@as Board]]))
  do
    if themed and self.theme:has("passage") then
      self.theme:call("passage", self.view, tables.merge(passage))
    else
      signs.draw(passage, 0)
    end
  end
end

---A start shows as the player who takes it. Whatever would not show at all gets a tag.
function Set:paint_things()
  local world, actors = self.world, Actors.new(self.world, self.theme, self.laps)
  self.actors = actors
  actors:place_players(1, 0)
  local taken, players = {}, actors.players
  actors.players = {}
  for _, actor in ipairs(players) do
    local cell = actor.player.cell
    if things.at(world, cell, "start") and not taken[cell] then
      actors.players[#actors.players + 1], taken[cell] = actor, true
    end
  end
  actors:place_things(self.in_sight, 1, 1, 0)
  actors:draw(self.view)
  for _, actor in ipairs(actors.list) do
    local thing = actor.thing
    local hidden = thing and not actor.sprite and world.kinds[thing.kind].sprite
    if thing and hidden and not (thing.kind == "start" and taken[thing.cell]) then
      figures.tag(thing.kind:match("[^:]*$"), actor.x, actor.y, "#ffffff")
    end
  end
  for _, cell in ipairs(self.in_sight) do
    local x, y = world.maze:position(cell)
    if self.foreign[cell] then figures.tag("?", x, y, "#ffffff") end
  end
end

---@return mw.Thing[]
function Set:things_in_sight()
  return index.within(self.world, self.in_sight)
end

return Set
