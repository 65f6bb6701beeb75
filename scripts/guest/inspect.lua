-- Looks into the run, for `check`, `level` and `pack`.

local building = require("sim.building")
local current = require("guest.current")
local recipe = require("plugins.compose.recipe")
local run = require("guest.run")
local sandbox = require("lib.sandbox")
local tables = require("lib.tables")

local inspect = {}

---Has the bots play the run out.
---@return Trial
---@return integer[] asked_at
function inspect.trial()
  local found, asked_at = require("solve.trial").play(current.driver)
  return tables.merge(found, { hash = run.result().hash }), asked_at
end

---Lifts any fog, for a picture of the whole maze.
function inspect.reveal()
  current.driver.world.state.vision = nil
end

---Raises unless each of the mode's hand-made levels can be read. None is built, as its rules may
---count on the levels before it.
function inspect.read_levels()
  local mode = current.driver.world.mode
  for _, stage in ipairs(recipe.known(mode)) do
    sandbox.renew()
    if stage.maze.file then building.parse_level(mode, stage) end
  end
end

---The maze as it stands, in the form that `mazewright level` prints.
---@return table
function inspect.level()
  return require("sim.describe")(current.driver.world)
end

return inspect
