-- Runs the rules only for questions that they have not been asked before.
--
-- A move is a function of what it reads. It is taken to read the whole scene; and while the rules
-- run, each actor is watched, as is the index of things. So the answer holds for every state with
-- the same scene, and the same poses wherever it looked. Most moves look at a cell or two.

local Parts = require("solve.search.parts")
local data = require("native.data")
local native = require("native.sketch")
local position = require("sim.position")

local metatable_of = debug.getmetatable

local MOVES, ESTIMATE, PLAY = 0, 1, 1 -- questions: a move's number is added to the last
local ENDINGS = { "won", "lost", won = 1, lost = 2 }
local HOPELESS = (1 << 30) - 1

---@class Student
---@field world World
---@field puzzle RunPuzzle
---@field sketch native.Sketch
---@field parts Parts
---@field cast Cast That of the state which the world was put in.
---@field poses integer[] Likewise.
---@field found integer[] Those that the actors were last seen to have.
---@field watcher Watcher
---@field on_find fun(field: Filed, value: any)
local Student = {}
Student.__index = Student

---Watches what is read, until it is closed.
---@return Student
function Student:watch()
  local shells, watcher = self.cast.shells, self.watcher
  for slot = 1, #shells do
    local shell = shells[slot]
    shell.watched, shell.__index, shell.dirty = shell.__index, watcher, false
  end
  self.cast.roll.dirty, self.world.on_find = false, self.on_find
  return self
end

function Student:__close()
  local shells = self.cast.shells
  for slot = 1, #shells do
    local shell = shells[slot]
    if shell.watched then
      shell.__index, shell.watched = shell.watched, nil
    end
  end
  self.world.on_find = nil
end

---@param world World
---@param puzzle RunPuzzle
---@param omit Omissions
---@return Student
function Student.new(world, puzzle, omit)
  local sketch = native.new()
  local parts = Parts.new(world, omit, sketch, puzzle.release)
  local self = { world = world, puzzle = puzzle, sketch = sketch, parts = parts }
  self.poses, self.found = {}, {}

  function self.watcher(actor, field)
    local shell = metatable_of(actor)
    local fields = shell.watched
    -- The scene decides these: every actor is at rest in it.
    if field == "id" or field == "motion" then return fields[field] end
    shell.__index, shell.watched = fields, nil
    sketch.look_at(self.cast.slots[actor])
    if field ~= nil then return fields[field] end
  end
  function self.on_find(field, value)
    local tag = parts:tag(field, value)
    if tag then sketch.look_for(tag) end
  end
  return setmetatable(self, Student)
end

---Finds the poses of a new cast, which may have come of any of the old.
---@param outline Outline
---@return Cast?
function Student:recast(outline)
  local cast = self.parts:cast()
  for slot = 1, self.cast and #self.cast.actors or 0 do
    self.sketch.look_at(slot)
  end
  for slot, actor in ipairs(cast.actors) do
    self.found[slot] = self.parts:pose(outline, slot, actor)
    if not self.found[slot] then return nil end
  end
  return cast
end

---Finds what parts the world now has.
---@return Cast? cast Nil if it is not at rest.
---@return string scene Its fingerprint.
function Student:survey()
  local world, cast, parts = self.world, self.cast, self.parts
  local outline = position.outline(world, parts.omit)
  local print = data.fingerprint(outline.parts, outline.scene)
  if
    not cast
    or cast.roll.dirty
    or cast.list ~= world.state.things
    or cast.rules ~= world.rules
  then
    return self:recast(outline), print
  end
  local all, actors, shells, poses, found =
    parts.all, cast.actors, cast.shells, self.poses, self.found
  for slot = 1, #shells do
    local pose = poses[slot] ---@type integer?
    if shells[slot].dirty or all[pose].tables then
      if actors[slot].id ~= cast.ids[slot] then return self:recast(outline), print end
      pose = parts:pose(outline, slot, actors[slot])
      if not pose then return nil, print end
      if pose ~= poses[slot] then self.sketch.look_at(slot) end
    end
    found[slot] = pose
  end
  return cast, print
end

---Brings the sketch to the state that the last survey found.
---@param cast Cast
---@param print string
function Student:note(cast, print)
  local set, poses, found = self.sketch.set, self.poses, self.found
  for slot = 1, #cast.actors do
    if found[slot] ~= poses[slot] or cast ~= self.cast then set(found[slot]) end
  end
  local scene = self.parts:scene(cast, found, print)
  if scene ~= self.sketch.get(0) then set(scene) end
end

---Puts the world in the sketch's state, and watches it.
---@return Student
function Student:begin()
  self.cast = self.parts:put(self.poses)
  return self:watch()
end

---@param ask fun(move: integer?): any
---@param move integer?
---@return any answer
function Student:study(ask, move)
  local _ <close> = self:begin()
  return ask(move)
end

---Whether the position stays as it is when the keys are let go.
---@param cast Cast
---@param print string
---@return boolean
function Student:keeps_still(cast, print)
  local count = #cast.actors
  local before = table.concat(self.found, " ", 1, count)
  self.puzzle.release(self.world)
  local after, scene = self:survey()
  return after ~= nil
    and after.print == cast.print
    and scene == print
    and table.concat(self.found, " ", 1, count) == before
end

---Plays a move through the rules.
---@param move integer
---@return "won"|"lost"|"astray"|nil
function Student:play(move)
  local world, reads = self.world, self.puzzle.reads
  local ending, cast, print
  do
    local _ <close> = self:begin()
    ending = self.puzzle.play(move)
    if not ending then
      cast, print = self:survey()
      local may_stir = world.listeners.on_tick or world.state.players[1].frozen
      if not cast or (may_stir and not self:keeps_still(cast, print)) then return "astray" end
    end
  end
  if ending ~= "won" and (reads.tick or reads.motion) then return "astray" end
  if cast then
    self:note(cast, print)
    if self.parts:overflow() then return "astray" end
  end
  self.sketch.learn(ENDINGS[ending] or 0)
  return ending
end

---@param world World
---@param puzzle RunPuzzle
---@param omit Omissions
---@return Sketch?
return function(world, puzzle, omit)
  local student = Student.new(world, puzzle, omit)
  local sketch, lists = student.sketch, {}
  local recall = sketch.recall
  local cast, print = student:survey()
  if not cast then return nil end
  student:note(cast, print)

  local function learn_moves()
    local list = student:study(puzzle.moves)
    local key = table.concat(list, " ")
    if not lists[key] then
      lists[#lists + 1], lists[key] = list, #lists + 1
    end
    sketch.learn(lists[key])
    return lists[key]
  end

  local function learn_estimate()
    local left = student:study(puzzle.estimate)
    left = left == math.huge and HOPELESS or math.ceil(math.min(left, HOPELESS - 1))
    sketch.learn(left)
    return left
  end

  return {
    save = sketch.save,
    load = sketch.load,
    position = sketch.position,
    clear = sketch.clear,
    moves = function()
      return lists[recall(MOVES) or learn_moves()]
    end,
    play = function(move)
      local ending = recall(PLAY + move)
      if ending then return ENDINGS[ending] end
      return student:play(move)
    end,
    estimate = function()
      local left = recall(ESTIMATE) or learn_estimate()
      return left == HOPELESS and math.huge or left
    end,
    expose = function(state)
      sketch.load(state)
      student.parts:put(student.poses)
    end,
  }
end
