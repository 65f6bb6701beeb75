-- Takes the state of a run apart into numbered parts, and puts it together from them. Each actor
-- has a pose, and all the rest is the scene. A search meets few parts, in many combinations.

local data = require("native.data")
local hollow = require("lib.hollow")
local tables = require("lib.tables")

local fingerprint = data.fingerprint

---The actors that there are: the player, then the things.
---@class Cast
---@field actors Actor[]
---@field shells Shell[]
---@field slots table<Actor, integer>
---@field ids integer[]
---@field list mw.Thing[] The world's.
---@field roll Shell That list's.
---@field rules RuleInstance[]
---@field print string

---@class Scene
---@field cast Cast
---@field moment Moment
---@field poses integer[] Those that the actors have at that moment.

---A table within an actor can be read and changed unseen, so it belongs to the scene as well.
---@class Pose
---@field tables string? Their fingerprint.
---@field fields table The rest, less what a position leaves out.
---@field from Pose? The one that it last took the place of.
---@field changes any[] The fields in which those two differ, each followed by its value here.

---@class Parts
---@field world World
---@field omit Omissions
---@field sketch native.Sketch
---@field release fun(world: World)
---@field all (Scene|Pose)[] By number.
---@field numbers table<any, table<string, integer>> By slot or cast, then by fingerprint.
---@field tags table<Filed, table<any, integer>>
---@field tag_count integer
---@field weight integer Of all the parts, in scenes.
local Parts = {}
Parts.__index = Parts

local MOST_WEIGHT = 20000
local POSE_WEIGHT = 0.25
local MAZE_WEIGHT = 30 -- a new one has rules and tables of its own
local MOST_KIB = 128 * 1024 -- in case the scenes are far larger than usual
local OUTSIDE_POSE = tables.set({ "id", "motion", "push", "bumped", "actions" })

---@param world World
---@param omit Omissions
---@param sketch native.Sketch
---@param release fun(world: World) Lets go of the keys.
---@return Parts
function Parts.new(world, omit, sketch, release)
  local self = { world = world, omit = omit, sketch = sketch, all = {}, numbers = {}, weight = 0 }
  self.release, self.tags, self.tag_count = release, { cell = {}, spot = {}, kind = {} }, 0
  return setmetatable(self, Parts)
end

---The number for a look in the index of things.
---@param field Filed
---@param value any
---@return integer?
function Parts:tag(field, value)
  local tags = self.tags[field]
  if not tags[value] and value ~= nil and value == value then
    self.tag_count = self.tag_count + 1
    tags[value] = self.tag_count
  end
  return tags[value]
end

---Whether they have grown too many to be worth keeping.
---@return boolean
function Parts:overflow()
  return self.weight > MOST_WEIGHT or collectgarbage("count") > MOST_KIB
end

---The world's present cast. Its shells are filled in if it comes to have a scene.
---@return Cast
function Parts:cast()
  local world = self.world
  local list = world.state.things
  local actors, slots, ids = tables.append({ world.state.players[1] }, list), {}, {}
  for slot, actor in ipairs(actors) do
    slots[actor], ids[slot] = slot, actor.id
  end
  local cast =
    { actors = actors, slots = slots, shells = {}, ids = ids, list = list, rules = world.rules }
  cast.print = fingerprint({ ids, world.state.last_id })
  return cast
end

---@param self Parts
---@param key any
---@return table<string, integer>
local function numbers_of(self, key)
  local numbers = self.numbers[key] or {}
  self.numbers[key] = numbers
  return numbers
end

---@param self Parts
---@param slot integer
---@param actor Actor
---@param mask Mask
---@param print string
---@return integer
local function new_pose(self, slot, actor, mask, print)
  local fields, inner, tags = {}, {}, {}
  for field, value in next, actor do
    -- The spot goes with the cell, even where nothing can touch.
    if not OUTSIDE_POSE[field] and (mask[field] ~= true or field == "spot") then
      (type(value) == "table" and inner or fields)[field] = value
    end
  end
  local pose =
    { fields = fields, tables = next(inner) and fingerprint({ slot, inner }, { [2] = mask }) }
  for i, field in ipairs(slot > 1 and { "cell", "spot", "kind" } or tags) do
    tags[i] = self:tag(field, rawget(actor, field))
  end
  local share = fingerprint({ print, (slot == 1 or self.omit.ordered) and slot })
  local number = self.sketch.define(share, slot, tags[1], tags[2], tags[3])
  self.all[number], self.weight = pose, self.weight + POSE_WEIGHT
  return number
end

---@param outline Outline
---@param slot integer
---@param actor Actor
---@return integer? pose Nil if it is on its way somewhere, which takes time.
function Parts:pose(outline, slot, actor)
  local mask = slot == 1 and outline.player or outline.thing
  if rawget(actor, "motion") and mask.motion(actor) ~= true then return nil end
  local print, numbers = fingerprint(actor, mask), numbers_of(self, mask.spot and slot or -slot)
  numbers[print] = numbers[print] or new_pose(self, slot, actor, mask, print)
  return numbers[print]
end

---Saves the world as a scene.
---@param self Parts
---@param cast Cast
---@param poses integer[]
---@param print string
---@return integer
local function new_scene(self, cast, poses, print)
  local world = self.world
  self.release(world)
  for _, actor in ipairs(cast.actors) do
    actor.motion = nil
  end
  world.state.things_move = nil
  local setting, moment = world.setting, world:save()
  for slot, actor in ipairs(cast.shells[1] and {} or cast.actors) do
    cast.shells[slot], cast.roll = assert(hollow.shell(actor)), assert(hollow.shell(cast.list))
  end

  local number = self.sketch.define(print, 0, #cast.actors)
  self.all[number] =
    { cast = cast, moment = moment, poses = table.move(poses, 1, #cast.actors, 1, {}) }
  self.weight = self.weight + (world.setting == setting and 1 or MAZE_WEIGHT)
  return number
end

---@param cast Cast
---@param poses integer[] Those that the actors have.
---@param print string Of the world without them.
---@return integer scene
function Parts:scene(cast, poses, print)
  local all, key, numbers = self.all, print, numbers_of(self, cast.print)
  for slot = 1, #cast.actors do
    local inner = all[poses[slot]].tables
    if inner then key = key .. inner end
  end
  numbers[key] = numbers[key] or new_scene(self, cast, poses, print)
  return numbers[key]
end

---@param from Pose
---@param to Pose
---@return any[] changes
local function compare(from, to)
  local changes, count = {}, 0
  for field in next, tables.merge(from.fields, to.fields) do
    local before, value = from.fields[field], to.fields[field]
    if before ~= value or math.type(before) ~= math.type(value) then
      changes[count + 1], changes[count + 2], count = field, value, count + 2
    end
  end
  return changes
end

---@param actor Actor
---@param present Pose
---@param wanted Pose
local function assume(actor, present, wanted)
  if wanted.from ~= present then
    wanted.from, wanted.changes = present, compare(present, wanted)
  end
  local changes, i = wanted.changes, 1
  while changes[i] ~= nil do
    rawset(actor, changes[i], changes[i + 1])
    i = i + 2
  end
end

---Brings the world to the sketch's state.
---@param poses integer[] Is given each actor's.
---@return Cast
function Parts:put(poses)
  local all, get = self.all, self.sketch.get
  local scene = all[get(0)] --[[@as Scene]]
  self.world:load(scene.moment)
  local cast, saved = scene.cast, scene.poses
  ---@cast all Pose[]
  for slot = 1, #saved do
    local pose = get(slot)
    if pose ~= saved[slot] then assume(cast.actors[slot], all[saved[slot]], all[pose]) end
    poses[slot] = pose
  end
  return cast
end

return Parts
