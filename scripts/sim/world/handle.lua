-- The `run` that hooks are given. It is sealed, and checks every argument before the world sees it.

local context = require("plugins.context")
local problem = require("lib.problem")
local sandbox = require("lib.sandbox")
local strict = require("lib.strict")

local handle = {}

---@alias Methods table<string, fun(world: World, ...: any): ...>

---Each has methods that only read the run, and methods that change it. Their documentation is in
---types/mazewright/.
---@type { reads: Methods, changes: Methods }[]
local TOPICS = {
  (require("sim.methods.actors")),
  (require("sim.methods.mazes")),
  (require("sim.methods.results")),
  (require("sim.methods.talk")),
  (require("sim.methods.things")),
}

strict(require("native.maze").members, "a maze")

---@param world World
---@return mw.Run run
---@return table shown The fields behind it.
function handle.new(world)
  local shown = strict({}, "run", { reason = true, place = true })
  local run = sandbox.seal(shown, "run")

  local function bind(name, method, changes_run)
    shown[name] = function(self, ...)
      if self ~= run then problem.raise(("call run:%s with a colon, not a dot"):format(name)) end
      if changes_run and context.reading then
        local message = 'run:%s changes the run, and "%s" may only read it'
        problem.raise(message:format(name, context.reading))
      end
      return method(world, ...)
    end
  end
  for _, topic in ipairs(TOPICS) do
    for name, method in next, topic.reads do
      bind(name, method, false)
    end
    for name, method in next, topic.changes do
      bind(name, method, true)
    end
  end
  return run, shown
end

---Brings the fields of `run` up to date.
---@param world World
function handle.refresh(world)
  local state, shown = world.state, world.shown
  shown.maze, shown.players, shown.speed = world.maze, #state.players, world.speed
  shown.seed, shown.tick, shown.score = state.seed, state.tick, state.score
  shown.level, shown.levels, shown.difficulty = state.level, state.levels, state.difficulty
  shown.style = world.recipe.move.style
  shown.place = state.place
  shown.hand_made, shown.outcome, shown.reason =
    state.hand_made == true, state.outcome, state.reason
end

return handle
