-- Carries the edits of a hand-made level's file into the run that is playing it.

local data = require("native.data")
local events = require("sim.events")
local level_files = require("sim.level_files")
local native = require("native.maze")
local recipe = require("plugins.compose.recipe")
local tables = require("lib.tables")
local things = require("sim.things")
local unmatched = require("levels.level").unmatched

local remodel = {}

---A level as its file has it, before any play.
---@class Blueprint
---@field maze table From `Maze:export`.
---@field things table[] Without the starts.

---What is known of each maze's file, to save reading it again.
---@type table<Maze, Blueprint|false>
local blueprints = {}

---The same for the rooms that wait, by level and name.
---@type table<string, Blueprint|false>
local rooms = {}

---A resumed run may outlive a file that can be read.
---@param reader fun(...: any): Playable?
---@return Blueprint|false
local function read(reader, ...)
  local sound, level = pcall(reader, ...)
  if not sound or not level then return false end
  local placed = {}
  for _, thing in ipairs(data.copy(level.things or {})) do
    if thing.kind ~= "start" then placed[#placed + 1] = thing end
  end
  return { maze = level.maze:export(), things = placed }
end

---The level being played, if it is hand-made.
---@param world World
---@return Blueprint?
function remodel.blueprint(world)
  if blueprints[world.maze] == nil then
    blueprints = { [world.maze] = read(level_files.current, world) }
  end
  return blueprints[world.maze] or nil
end

---The hand-made rooms that have been left, by name.
---@param world World
---@return table<string, Blueprint>
function remodel.rooms(world)
  local found, level = {}, world.state.level
  for name in pairs(world.state.places or {}) do
    local key = level .. "/" .. name
    if rooms[key] == nil then
      local made = recipe.make(world.mode, level, world.settings, name)
      rooms[key] = made.place and made.place.name == name and read(level_files.read, world, made)
    end
    found[name] = rooms[key] or nil
  end
  return found
end

---Whether cells have the same numbers and places in both.
---@param a Maze
---@param b Maze
---@return boolean
local function same_grid(a, b)
  return a.wrap == b.wrap
    and data.encode({ a.shape, a.size, a.stagger }) == data.encode({ b.shape, b.size, b.stagger })
end

---@param maze Maze
---@param from Cell
---@param to Cell
---@return boolean
local function is_portal(maze, from, to)
  return select(5, maze:passage(from, to)) == "portal"
end

---@param maze Maze
---@param from Cell
---@param to Cell
---@return boolean
local function is_open(maze, from, to)
  return maze:linked(from, to) and not is_portal(maze, from, to)
end

---Opens or shuts the side between two cells as it is in `new`, if that is not as it was in `old`.
---@param maze Maze
---@param old Maze
---@param new Maze
---@param a Cell
---@param b Cell
local function move_side(maze, old, new, a, b)
  local out, back = is_open(new, a, b), is_open(new, b, a)
  if out == is_open(old, a, b) and back == is_open(old, b, a) then return end
  if out then
    maze:link(a, b, { one_way = not back })
  elseif not back then
    maze:unlink(a, b)
  end
end

---Changes only the walls and portals that the file changed, so those that moved in play stay.
---@param maze Maze
---@param old Maze
---@param new Maze
local function move_walls(maze, old, new)
  for _, portal in ipairs(unmatched(old:portals(), new:portals())) do
    if is_portal(maze, portal.from, portal.to) then maze:unlink(portal.from, portal.to) end
  end
  for cell = 1, maze.cells do
    if old:is_floor(cell) ~= new:is_floor(cell) then maze:set_floor(cell, new:is_floor(cell)) end
  end
  for cell = 1, maze.cells do
    for _, other in ipairs(maze:is_floor(cell) and maze:neighbours(cell) or {}) do
      if maze:is_floor(other) then move_side(maze, old, new, cell, other) end
    end
  end
  for _, portal in ipairs(unmatched(new:portals(), old:portals())) do
    maze:portal(portal.from, portal.to, portal)
  end
end

---@param world World
---@param gone table[]
---@param added table[]
---@return boolean done False for a mod's fixture, such as a crate, which a rule may keep track of.
local function move_things(world, gone, added)
  for _, thing in ipairs(tables.join(gone, added)) do
    local kind = world.kinds[thing.kind]
    if not kind or not (kind.pickup or kind.trusted) then return false end
  end
  for _, thing in ipairs(gone) do
    local found = things.at(world, thing.cell, thing.kind)
    if found then things.remove(world, found) end
  end
  for _, thing in ipairs(added) do
    things.add(world, data.copy(thing))
  end
  return true
end

---Stops whoever is walking into a new wall.
---@param world World
---@return boolean clear False if something now stands in one.
local function make_way(world)
  local everyone = tables.join(world.state.players, world.state.things)
  for _, mover in ipairs(everyone) do
    if mover.kind ~= "start" and not world.maze:is_floor(mover.cell) then return false end
    if mover.motion and not world.maze:is_floor(mover.motion.to) then
      mover.motion, mover.spot = nil, mover.cell
    end
  end
  return true
end

---Edits the maze and its things in place, keeping the rest of the run.
---@param world World
---@param old Blueprint
---@param new Blueprint
---@return boolean done If false, the edit needs a fresh start and `world` is not to be used.
function remodel.apply(world, old, new)
  local before, after = native.restore(old.maze), native.restore(new.maze)
  if not (same_grid(before, after) and same_grid(after, world.maze)) then return false end
  -- A new portal may clash with one that was made in play.
  if not pcall(move_walls, world.maze, before, after) then return false end
  local gone, added = unmatched(old.things, new.things), unmatched(new.things, old.things)
  if not (move_things(world, gone, added) and make_way(world)) then return false end
  events.call(world, "retune", {})
  world:settle()
  return true
end

return remodel
