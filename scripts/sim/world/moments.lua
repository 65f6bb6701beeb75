-- Takes a world to another moment of its run, in place.

local History = require("sim.history")
local handle = require("sim.world.handle")
local index = require("sim.index")
local native = require("native.maze")
local tables = require("lib.tables")

local moments = {}

---The fields of a world that are replaced when its maze is, and not changed.
local SETTING =
  { "state", "maze", "index", "rules", "resting", "listeners", "recipe", "style", "speed" }

---@alias Setting table<string, any>

---A world at rest, for that world alone to load. It costs what has changed since the one before.
---@class Moment
---@field setting Setting
---@field point Point
---@field walls SavedMaze
---@field asked table?

---@param from World|Setting
---@param into World|Setting
---@return Setting into
local function transfer(from, into)
  for _, field in ipairs(SETTING) do
    into[field] = from[field]
  end
  return into
end

---@param world World
---@param setting Setting
local function enter(world, setting)
  transfer(setting, world)
  world:set_maze(setting.maze)
end

---@param world World
---@param setting Setting?
---@return boolean
local function is_in(world, setting)
  -- Each maze has rules of its own.
  return setting ~= nil and setting.rules == world.rules and setting.index == world.index
end

---The world's setting, with a list of all the tables in it that change.
---@param world World
---@return Setting
local function describe_setting(world)
  -- Files that were begun later would be begun again after every load.
  index.by(world, "cell")
  index.by(world, "kind")
  if world.listeners.on_touch then index.by(world, "spot") end

  local setting, ledger = transfer(world, {}), world.ledger
  -- With what the ledger knows of them, so that taking back a copy takes back nothing stored.
  local changing = { world.state, world.index, world.resting, ledger.agreed, ledger.touched }
  for _, rule in ipairs(world.rules) do
    tables.append(changing, { rule.self, rule.stream })
  end
  setting.changing = changing
  return setting
end

---@param world World
---@return Moment
function moments.save(world)
  if not is_in(world, world.setting) or world.index.list ~= world.state.things then
    world.setting = describe_setting(world)
  end
  world.history = world.history or History.new()
  return {
    setting = world.setting,
    point = world.history:save(world.setting.changing),
    walls = native.save(world.maze),
    asked = world.asked,
  }
end

---Makes the world exactly what it was at any moment that it has saved, earlier or later. Its maze
---and things are the very ones that it had then, and what was left to settle is dropped.
---@param world World
---@param moment Moment
function moments.load(world, moment)
  local setting = moment.setting
  world.history:load(moment.point)
  native.load(setting.maze, moment.walls)
  if is_in(world, setting) then
    handle.follow(world)
  else
    enter(world, setting)
  end
  world.setting, world.asked = setting, moment.asked
  if world.raised > 0 or world.claims or world.turn or world.shifted[1] then
    world.queue, world.happened, world.raised, world.storm = {}, {}, 0, nil
    world.claims, world.turn, world.shifted, world.left = nil, nil, {}, {}
  end

  local sight = world.sight
  sight.stamp, sight.visible = setting.maze.stamp, nil
  if world.state.vision or not sight.looked_from then sight.looked_from = {} end
end

---Lets the events so far remember their maze, which the world is about to leave.
---@param world World
function moments.leave(world)
  local setting, players = transfer(world, {}), {}
  for seat, player in ipairs(world.state.players) do
    players[seat] = tables.merge(player)
  end
  setting.state = tables.merge(world.state, { players = players })
  for _, event in ipairs(world.happened) do
    event.setting = event.setting or setting
  end
end

---Passes on a step's events, each with the world in the maze where it happened.
---@param world World
---@param happened Happening[]
---@param hear fun(event: mw.Event) May only read the run.
function moments.recount(world, happened, hear)
  local present, sight = transfer(world, {}), world.sight
  for i, event in ipairs(happened) do
    local setting, following = event.setting, happened[i + 1]
    if setting and setting.state ~= world.state then enter(world, setting) end
    hear(tables.merge(event.fields, { name = event.name:match("[^:]*$") }))
    if setting and not (following and following.setting) then
      enter(world, present)
      world.sight = sight
    end
  end
end

return moments
