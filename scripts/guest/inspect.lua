-- Looks into the run, for `check`, `level` and `pack`.

local current = require("guest.current")
local level_files = require("sim.level_files")
local places = require("plugins.compose.places")
local problem = require("lib.problem")
local recipe = require("plugins.compose.recipe")
local run = require("guest.run")
local sandbox = require("lib.sandbox")
local tables = require("lib.tables")

local inspect = {}

---Has the bots play the run out.
---@param onlooker fun(happened: Happening[])?
---@return Trial
---@return integer[] asked_at
function inspect.trial(onlooker)
  local found, asked_at = require("solve.trial").play(current.driver, onlooker)
  return tables.merge(found, { hash = run.result().hash }), asked_at
end

---Lifts any fog, for a picture of the whole maze.
function inspect.reveal()
  current.driver.world.state.vision = nil
end

---Raises unless each of the mode's hand-made levels can be read. None is built, as its rules may
---count on the levels before it.
---@param rooms_only boolean?
function inspect.read_levels(rooms_only)
  local mode = current.driver.world.mode
  for _, stage in ipairs(recipe.known(mode)) do
    sandbox.renew()
    if stage.maze.file and (stage.place or not rooms_only) then level_files.parse(mode, stage) end
    if stage.maze.file and mode.tile_art then
      local _, _, faults = require("view.scenery")(mode, stage)
      if faults[1] then error(faults[1], 0) end
    end
  end
end

---Takes the players straight to a place.
---@param name string
function inspect.visit(name)
  local world = current.driver.world
  local declared, place = pcall(places.find, world.recipe.places, name)
  if not declared then
    problem.raise("--place: " .. problem.from(place).message, problem.WRONG_USAGE)
  end
  if place.id == world.state.place then return end
  world.run:go_to(place.id)
  world:settle()
end

---The maze as it stands, in the form that `mazewright level` prints.
---@return table
function inspect.level()
  return require("sim.describe")(current.driver.world)
end

return inspect
