-- Plays many runs in one guest, and reports what their players did.

local Bot = require("solve.bot")
local World = require("solve.world")
local describe = require("sim.describe")
local directions = require("lib.directions")
local loading = require("guest.loading")
local random = require("plugins.random")

local runner = { begin = loading.begin, load = loading.load }

---Starts a run of `options.mode`, with a report that gathers its events.
local function start(options)
  local seats = {}
  for seat = 1, options.players or 2 do
    seats[seat] = {}
  end
  local world = World.start({
    mode = options.mode or "race",
    seed = tostring(options.seed or 1),
    set = options.set or {},
    seats = seats,
    level = options.level and { name = "level.txt", text = options.level, files = {} },
  })
  local report = { level = describe(world), bumps = {}, entered = {}, through_walls = 0 }
  return world, report
end

local function step(world, report, inputs)
  world:recount(world:step(inputs), function(event)
    if event.name == "bump" then
      table.insert(report.bumps, { wall = event.wall, cell = event.cell, tick = world.state.tick })
    elseif event.name == "enter" then
      table.insert(report.entered, event.cell)
      if not world.maze:linked(event.from, event.cell) then
        report.through_walls = report.through_walls + 1
      end
    end
  end)
end

local function finish(world, report)
  local state = world.state
  report.outcome, report.reason, report.winners = state.outcome, state.reason, state.winners
  report.ticks, report.players = state.tick, state.players
  return report
end

---Has a bot of each of `options.skills` play a seat; a seat with none stands still.
function runner.bots(options)
  local world, report = start(options)
  local bots, inputs = {}, {}
  for seat, skill in ipairs(options.skills) do
    bots[seat] = Bot.new(world, seat, skill)
  end
  while world.state.outcome == "running" and world.state.tick < 60000 do
    if world.state.dialogs[1] then step(world, report, { choice = 1 }) end
    for seat = 1, #bots do
      inputs[seat] = bots[seat]:input()
      report.used_goto = report.used_goto or inputs[seat].target
    end
    step(world, report, inputs)
  end
  return finish(world, report)
end

---Plays stretches of input, each as { ticks, first seat's input, second seat's }.
function runner.script(options, stretches)
  local world, report = start(options)
  for _, stretch in ipairs(stretches) do
    for _ = 1, stretch[1] do
      if world.state.outcome == "running" then step(world, report, { stretch[2], stretch[3] }) end
    end
  end
  return finish(world, report)
end

---The distance from a point to the nearest drawn wall.
local function clearance(maze, x, y)
  local walls, least = maze:walls(x - 0.3, y - 0.3, x + 0.3, y + 0.3), math.huge
  for i = 1, #walls, 4 do
    local px, py = x - walls[i], y - walls[i + 1]
    local dx, dy = walls[i + 2] - walls[i], walls[i + 3] - walls[i + 1]
    local along = math.max(0, math.min(1, (px * dx + py * dy) / (dx * dx + dy * dy)))
    px, py = px - dx * along, py - dy * along
    least = math.min(least, math.sqrt(px * px + py * py))
  end
  return least
end

---Has one player run about blindly, and measures every tick against the walls as they are drawn.
function runner.wander(options)
  local world, report = start(options)
  local stream, input, player = random.new(1), {}, world.state.players[1]
  report.least_clearance, report.longest_move, report.astray = math.huge, 0, 0
  for _ = 1, options.ticks do
    if stream:chance(0.1) then input.direction = stream:pick(directions.NAMES) end
    step(world, report, { input })
    local dx, dy = player.x - player.last_x, player.y - player.last_y
    report.longest_move = math.max(report.longest_move, math.sqrt(dx * dx + dy * dy))
    report.least_clearance =
      math.min(report.least_clearance, clearance(world.maze, player.x, player.y))
    if world.maze:cell_at(player.x, player.y) ~= player.cell then
      report.astray = report.astray + 1
    end
  end
  return finish(world, report)
end

return runner
