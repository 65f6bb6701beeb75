-- Takes a world to another moment of its run, in place.

local tables = require("lib.tables")

local moments = {}

---The fields of a world that are replaced when its maze is, and not changed.
local SETTING =
  { "state", "maze", "index", "rules", "resting", "listeners", "recipe", "style", "speed" }

---@alias Setting table<string, any>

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
