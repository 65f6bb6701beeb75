-- The measurements of tests/bench/moments, in microseconds.

local Bot = require("solve.bot")
local World = require("solve.world")
local loading = require("guest.loading")
local random = require("plugins.random")
local sandbox = require("lib.sandbox")

local timing = { begin = loading.begin, load = loading.load }

local function nothing() end

---The median time of `work`, the clock's own included. `prepare` comes before it each time.
local function median(rounds, prepare, work)
  local times, clock = {}, sandbox.clock
  for i = 1, rounds do
    sandbox.renew()
    prepare()
    local began = clock()
    work()
    times[i] = (clock() - began) * 1e6
  end
  table.sort(times)
  return times[(rounds + 1) // 2]
end

local function time(rounds, prepare, work)
  return median(rounds, prepare, work) - median(1001, nothing, nothing)
end

local function start(mode)
  return (World.start({ mode = mode, seed = "1", set = {}, seats = { {} } }))
end

local function time_restore(world, rounds)
  local stored = world:store({})
  return time(rounds, nothing, function()
    World.restore(world.spec, stored)
  end)
end

---Saves every tick of the first maze.
function timing.dungeon()
  local world, moments, dice = start("dungeon"), {}, random.new(1)
  local bot = Bot.new(world, 1, "sighted")
  while world.state.mazes == 1 do
    sandbox.renew()
    moments[#moments + 1] = world:save()
    world:step({ bot:input() })
  end

  local chosen
  local function choose()
    chosen = dice:pick(moments)
  end
  local function from_the_end()
    world:load(moments[#moments])
    choose()
  end
  local function load()
    world:load(chosen)
  end
  local back, across = time(2001, from_the_end, load), time(2001, choose, load)
  world:load(moments[#moments // 2])
  return { back = back, across = across, restore = time_restore(world, 201) }
end

---The first puzzle of Crates, with more things that nothing touches.
function timing.puzzle(things)
  local world, right = start("crates:crates"), { { direction = "right" } }
  local run = world.run
  for _ = 1, things do
    sandbox.renew()
    run:spawn("coin", 1)
  end
  local crates = table.concat(run:cells("crates:crate"), " ")
  local before
  repeat
    world:step({})
    before = world:save()
    world:step(right)
  until table.concat(run:cells("crates:crate"), " ") ~= crates or run.tick > 100
  assert(run.tick <= 100, "no crate was pushed")

  local function back()
    world:load(before)
  end
  local function push()
    world:step(right)
  end
  local function again()
    back()
    push()
  end
  local after = world:save()
  return {
    load = time(2001, again, back),
    step = time(2001, back, push),
    across = time(2001, function()
      world:load(after)
    end, back),
    removal = time(101, function()
      run:remove(run:thing_at(1) or run:things()[1])
    end, back),
    position = time(21, again, function()
      world:position()
    end),
    save = time(501, again, function()
      world:save()
    end),
    restore = time_restore(world, 11),
  }
end

return timing
