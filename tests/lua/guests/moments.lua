-- Saves, loads and compares the positions of worlds.

local Bot = require("solve.bot")
local World = require("solve.world")
local View = require("view")
local context = require("plugins.context")
local directions = require("lib.directions")
local loading = require("guest.loading")
local random = require("plugins.random")
local registry = require("plugins.registry")
local sandbox = require("lib.sandbox")
local tables = require("lib.tables")

local moments = { begin = loading.begin, load = loading.load }

function moments.modes()
  return tables.pluck(registry.all("mode"), "name")
end

local function start(mode, seed, level)
  local seats = {}
  for seat = 1, registry.find("mode", mode).players.min do
    seats[seat] = {}
  end
  level = level and { name = "level.txt", text = level:gsub("/", "\n"), files = {} }
  return (
    World.start({ mode = mode, seed = tostring(seed), set = {}, seats = seats, level = level })
  )
end

---A step is the inputs of one, or else a method of `run` to call, to reach other mazes sooner.
local function take(world, step)
  sandbox.renew()
  if step.call then world.run[step.call](world.run, step.argument) end
  return #world:step(step)
end

local function leap(world, dice)
  local run = world.run
  if world.state.place and dice:chance(0.8) then
    return { call = "go_to", argument = dice:pick(run:places()) }
  end
  return { call = run.level < run.levels and dice:chance(0.5) and "clear_level" or "new_maze" }
end

---Plays a while, by the bot or blindly, and gives the steps and how many events they raised.
local function improvise(world, dice, leaps)
  local steps, events, bots, held = {}, 0, {}, {}
  local by_bot, actions = dice:chance(0.5), registry.all("action")
  for i = 1, dice:int(dice:chance(0.3) and 3 or 150) do
    local state, step = world.state, {}
    if state.outcome ~= "running" then break end
    if state.dialogs[1] then
      step.choice = dice:int(math.max(1, #state.dialogs[1].choices))
    elseif i == 1 and leaps then
      step = leap(world, dice)
    end
    for seat = 1, #state.players do
      bots[seat] = bots[seat] or Bot.new(world, seat, "sighted")
      if dice:chance(0.2) then
        local action = dice:chance(0.1) and dice:pick(actions)
        held[seat] = action and { actions = { action.name } }
          or { direction = dice:pick(directions.NAMES) }
      end
      step[seat] = by_bot and tables.merge(bots[seat]:input()) or held[seat] or {}
    end
    steps[i], events = step, events + take(world, step)
  end
  return steps, events
end

local function note(world)
  return world:store({ moment = world:save(), position = world:position(), maze = world.maze })
end

local function compare(world, noted, what)
  assert(world:snapshot() == noted.snapshot, what .. " gave other bytes")
  assert(world:position() == noted.position, what .. " gave another position")
  assert(world.run.tick == world.state.tick and world.run.maze == world.maze, "run is out of date")
  for _, thing in ipairs(world.state.things) do
    assert(tables.index(world.run:things(thing.kind, thing.cell), thing), "a thing is not indexed")
    assert(tables.index(world.run:things(thing.kind), thing), "a thing is not listed")
  end
end

local function play_again(world, branch, what)
  local events = 0
  for _, step in ipairs(branch.steps) do
    events = events + take(world, step)
  end
  assert(events == branch.events, what .. " raised other events")
  compare(world, branch.to, what)
end

---Grows a tree of moments, and goes about in it. Every branch is played again after a `load`, and
---in a world from a snapshot, which has never been saved.
function moments.wander(mode, seed, rounds)
  local world, dice = start(mode, seed), random.new(seed)
  local notes, branches, mazes = { note(world) }, {}, {}
  for round = 1, rounds do
    local from = dice:chance(0.6) and notes[#notes] or dice:pick(notes)
    world:load(from.moment)
    compare(world, from, "load")
    assert(world.maze == from.maze, "load gave another maze")

    local steps, events = improvise(world, dice, round % 4 == 0)
    local to = note(world)
    local branch = { from = from, to = to, steps = steps, events = events }
    branches[#branches + 1], mazes[tostring(world.state.mazes)] = branch, true
    if world.state.outcome == "running" then notes[#notes + 1] = to end
    play_again(World.restore(world.spec, from), branch, "a restored world")

    improvise(world, dice, dice:chance(0.2))
    branch = dice:pick(branches)
    world:load(branch.from.moment)
    play_again(world, branch, "load and the same steps")
  end
  return #tables.names(mazes)
end

---Draws the start of a run, perhaps after going on unseen and coming back.
function moments.draw(mode, detour)
  local world = start(mode, 1)
  local view = View.new(world)
  view:draw(1, 0)
  local terrain = view.board.terrain
  if detour then
    local moment, dice = world:save(), random.new(1)
    improvise(world, dice)
    improvise(world, dice, true)
    world:load(moment)
  end
  view:draw(1, 0)
  assert(view.board.terrain == terrain, "the view lost its caches")
  view:close()
end

---Runs Lua that has a mod's globals, `world` and `run`. Its `press` takes turns by their initials.
function moments.script(mode, level, source)
  local world, ways = start(mode, 1, level), { u = "up", d = "down", l = "left", r = "right" }
  local function press(initials)
    for initial in initials:gmatch(".") do
      world:step({ { direction = ways[initial] } })
      world:step({})
    end
  end
  context.rule = world.rules[1]
  local env = sandbox.environment({ world = world, run = world.run, press = press })
  return sandbox.load(source, "script.lua", env)()
end

return moments
