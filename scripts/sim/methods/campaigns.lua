-- The methods of `run` that tell of a level's stage, and judge how it was cleared.

local arguments = require("sim.arguments")
local data = require("native.data")
local schema = require("lib.schema")
local stages = require("plugins.compose.stages")

---@type Methods, Methods
local reads, changes = {}, {}

---@class Award
---@field level integer
---@field stars integer
---@field next Text? What the next star asks.

local MOST_STARS = 3

function reads.stage(world)
  return world.spec.level and {} or data.copy(stages.about(world.mode, world.state.level))
end

function changes.award(world, stars, next)
  world.state.award = {
    level = world.state.level,
    stars = schema.whole(stars, 1, MOST_STARS, "the stars"),
    next = arguments.optional_text(next, "what the next star asks"),
  }
end

return { reads = reads, changes = changes }
