-- Plays one step of a world, and all that follows from it.

local actors = require("sim.movement.actors")
local building = require("sim.building")
local context = require("plugins.context")
local data = require("native.data")
local endings = require("sim.endings")
local events = require("sim.events")
local handle = require("sim.world.handle")
local moments = require("sim.world.moments")
local places = require("sim.places")
local problem = require("lib.problem")
local vision = require("sim.vision")

local stepping = {}

local MOST_MAZES_IN_A_TICK = 100
local NONE = {}

---@param world World
---@param ending Ending
local function finish(world, ending)
  local state = world.state
  state.outcome, state.reason, state.winners = ending.outcome, ending.reason, ending.winners
  state.dialogs = {}
  handle.refresh(world)
  events.raise(world, "ending", data.copy(ending))
  events.flush(world)
  world.claims = nil
end

---Acts on the claims made so far.
---@param world World
---@param claims Claims
local function resolve(world, claims)
  local ending, cleared_by = endings.resolve(world, claims)
  local state = world.state
  for _, win in ipairs(ending and ending.outcome == "won" and claims.wins or {}) do
    cleared_by = cleared_by or (win.clear and win.players[1]) or nil
  end
  if cleared_by then
    events.raise(world, "clear", { player = cleared_by, cell = state.players[cleared_by].cell })
    events.flush(world)
    local late = world.claims and endings.resolve(world, world.claims)
    ending = (late and late.outcome == "lost") and late or ending or late
  end

  if ending then return finish(world, ending) end
  moments.leave(world)
  if cleared_by then
    state.level, state.detours, state.strayed = state.level + 1, 0, nil
    state.difficulty = state.place and state.level or math.max(state.level, state.difficulty + 1)
    state.place, state.places = nil, nil
    if world.trial then return end
  elseif claims.trip then
    return places.go(world, claims.trip)
  elseif claims.new_maze then
    state.detours = state.detours + 1
    if claims.new_maze.difficulty and world.recipe.maze.file then state.strayed = true end
    state.difficulty = claims.new_maze.difficulty or state.difficulty
  else
    return
  end
  building.build(world)
end

---Plays out all that follows from what has happened, until the run is at rest.
---@param world World
---@return Happening[] happened Since it last was.
function stepping.settle(world)
  local rebuilt = 0
  while true do
    events.flush(world)
    if world.shifted[1] then
      actors.touch(world)
    elseif world.turn and (world.turn.held[1] or not world.claims) then
      actors.play_on(world, world.turn)
    elseif world.claims then
      local claims = world.claims --[[@as Claims]]
      world.claims, rebuilt = nil, rebuilt + 1
      if rebuilt > MOST_MAZES_IN_A_TICK then
        local cause = claims.trip and "on_arrive call run:go_to" or "setup call run:new_maze"
        context.hook = (claims.trip or claims.new_maze or NONE).hook
        problem.raise(("each new maze is left as soon as it begins: does %s?"):format(cause))
      end
      if world.state.outcome == "running" then resolve(world, claims) end
    elseif world.sight.stamp == world.maze.stamp or not actors.unbury(world) then
      break
    end
  end
  vision.update(world)
  local happened = world.happened
  world.happened, world.raised = {}, 0
  return happened
end

---@param world World
---@param choice integer
---@return Happening[]
local function answer(world, choice)
  local dialog = table.remove(world.state.dialogs, 1)
  events.raise(world, "choice", { dialog = dialog.id, choice = choice, player = dialog.player })
  return stepping.settle(world)
end

---By seat; or, while a dialog is showing, its answer.
---@alias Inputs { [integer]: Input, choice: integer? }

---Advances the run by a sixtieth of a second. A dialog stops that until it is answered, which takes
---no tick. Nothing is seen or heard of a step unless its events are passed on, with `recount`.
---@param world World
---@param inputs Inputs
---@return Happening[] happened Not to be changed.
function stepping.step(world, inputs)
  local state = world.state
  if state.dialogs[1] then return inputs.choice and answer(world, inputs.choice) or NONE end
  local tick = state.tick + 1
  state.tick, world.shown.tick = tick, tick

  actors.tick(world, inputs)
  if world.queue[1] then events.flush(world) end
  events.call(world, "on_tick")
  -- Most ticks leave nothing to settle.
  local eventful = world.raised > 0
    or world.claims
    or world.shifted[1]
    or world.sight.stale
    or world.turn
  if eventful or world.sight.stamp ~= world.maze.stamp then return stepping.settle(world) end
  return NONE
end

return stepping
