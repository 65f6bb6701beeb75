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
  (require("sim.methods.aids")),
  (require("sim.methods.campaigns")),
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

---Brings those fields of `run` up to date that can change within a maze.
---@param world World
function handle.follow(world)
  local state, shown = world.state, world.shown
  shown.tick, shown.score, shown.levels = state.tick, state.score, state.levels
  shown.outcome, shown.reason = state.outcome, state.reason
end

---Brings all of them up to date.
---@param world World
function handle.refresh(world)
  local state, shown = world.state, world.shown
  shown.maze, shown.players, shown.speed = world.maze, #state.players, world.speed
  shown.seed, shown.level, shown.difficulty = state.seed, state.level, state.difficulty
  shown.style, shown.place = world.recipe.move.style, state.place
  shown.hand_made = state.hand_made == true
  handle.follow(world)
end

return handle
