-- Finds a maze's things by cell, spot or kind. Rules write those fields as they please, so each
-- thing is made hollow, and a write files it anew.

local History = require("sim.history")
local hollow = require("lib.hollow")
local sandbox = require("lib.sandbox")

local index = {}

---Lists of things, oldest first, by the value of one field. They are on short shelves, so that a
---new list changes little of what `save` must copy.
---@alias Shelves table<number, table<any, mw.Thing[]>>

---@class Index
---@field list mw.Thing[] What it is an index of.
---@field files table<Filed, Shelves> By those fields that have been looked up.

---@alias Filed "cell"|"spot"|"kind"

local ON_SHELF = 32
local MANY = 10000 -- things, which take long enough to index that no mod should pay for it
local NONE = {}

---Each thing's place in the order of filing. An id would do, if a rule could not change it.
---@type table<mw.Thing, integer>
local ages = setmetatable({}, { __mode = "k" })
local filed = 0

---@param files Shelves
---@param value any
---@return mw.Thing[]
local function look_up(files, value)
  local shelf = files[type(value) == "number" and value // ON_SHELF or 0]
  return shelf and shelf[value] or NONE
end

---Where a thing is in a list, or would go.
---@param list mw.Thing[]
---@param thing mw.Thing
---@return integer
local function position_in(list, thing)
  if list[1] == nil or rawequal(list[1], thing) then return 1 end
  local age, low, high = ages[thing], 1, #list
  while low <= high do
    local middle = (low + high) // 2
    if ages[list[middle]] < age then
      low = middle + 1
    else
      high = middle - 1
    end
  end
  return low
end

---@param files Shelves
---@param value any
---@param thing mw.Thing
local function file(files, value, thing)
  local list = look_up(files, value)
  if list ~= NONE then return table.insert(list, position_in(list, thing), thing) end
  local number = type(value) == "number" and value // ON_SHELF or 0
  if value == nil or number ~= number then return end
  if not files[number] then files[number] = {} end
  files[number][value] = { thing }
end

---@param list mw.Thing[]
---@param thing mw.Thing
---@return boolean was_there
local function take_from(list, thing)
  local position = position_in(list, thing)
  if not rawequal(list[position], thing) then return false end
  History.remove(list, position)
  return true
end

---@param own Index
---@param thing mw.Thing
---@return boolean
local function holds(own, thing)
  return rawequal(own.list[position_in(own.list, thing)], thing)
end

---@param world World
---@return Handlers
local function handlers_for(world)
  local write = History.write
  return hollow.handlers(function(thing, key, value)
    local files = world.index.files[key]
    if files and thing[key] ~= value then
      -- A rule may still write to a thing that has left the maze.
      if take_from(look_up(files, thing[key]), thing) or holds(world.index, thing) then
        file(files, value, thing)
      end
    end
    return write(thing, key, value)
  end)
end

---@param world World
---@param list mw.Thing[]
---@param position integer
local function enter(world, list, position)
  local thing = list[position]
  if position % MANY == 0 then sandbox.allow_for(world.maze, position) end
  if (ages[thing] or 0) <= (ages[list[position - 1]] or 0) then
    filed = filed + 1
    ages[thing] = filed
  end
  hollow.make(thing, world.filing)
end

---The index of the world's things, which is made anew whenever they are another list.
---@param world World
---@return Index
function index.of(world)
  local own, list = world.index, world.state.things
  if own and own.list == list then return own end
  world.index = { list = list, files = {} }
  world.filing = world.filing or handlers_for(world)
  for i = 1, #list do
    enter(world, list, i)
  end
  return world.index
end

---Puts a thing at the end of the world's.
---@param world World
---@param thing mw.Thing
function index.add(world, thing)
  local own = index.of(world)
  local position = #own.list + 1
  own.list[position] = thing
  enter(world, own.list, position)
  for field, files in next, own.files do
    file(files, thing[field], thing)
  end
end

---@param world World
---@param thing mw.Thing
function index.remove(world, thing)
  local own = index.of(world)
  if not take_from(own.list, thing) then return end
  for field, files in next, own.files do
    take_from(look_up(files, thing[field]), thing)
  end
end

---Files the things by a field from now on.
---@param world World
---@param field Filed
---@return Shelves
function index.by(world, field)
  local own = index.of(world)
  if own.files[field] then return own.files[field] end
  local files = {}
  for _, thing in ipairs(own.list) do
    file(files, thing[field], thing)
  end
  own.files[field] = files
  return files
end

---The things with this value in a field, oldest first. The list is the index's own.
---@param world World
---@param field Filed
---@param value any
---@return mw.Thing[]
function index.find(world, field, value)
  local own = world.index
  local files = own and own.list == world.state.things and own.files[field]
    or index.by(world, field)
  if world.on_find then world.on_find(field, value) end
  local shelf = files[field == "kind" and 0 or value // ON_SHELF]
  return shelf and shelf[value] or NONE
end

---The things in any of a screenful of cells, as a new list.
---@param world World
---@param cells Cell[]
---@return mw.Thing[]
function index.within(world, cells)
  local files, found = index.by(world, "cell"), {}
  for i = 1, #cells do
    local cell = cells[i]
    local list = (files[cell // ON_SHELF] or NONE)[cell]
    for j = 1, list and #list or 0 do
      found[#found + 1] = list[j]
    end
  end
  return found
end

---Whether one thing is older than another.
---@param a mw.Thing
---@param b mw.Thing
---@return boolean
function index.before(a, b)
  return ages[a] < ages[b]
end

return index
