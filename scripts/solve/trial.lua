-- In a guest: has the bot play one seed to its end, and says how it went.

local demands = require("solve.bot.demands")
local endings = require("sim.endings")
local errands = require("solve.bot.errands")
local hooks = require("plugins.hooks")
local proof = require("solve.proof")
local refusals = require("solve.bot.refusals")
local planner = require("solve.bot.planner")
local stuck = require("solve.stuck")
local tables = require("lib.tables")
local text = require("lib.text")

local trial = {}

---@alias Verdict
---| "won"
---| "dead_heat" # no win, and no failure either
---| "unwinnable"
---| "bot_failed"
---| "not_understood"
---| "script_error"
---| "hidden_state"
---| "drawing_changes_run"
---| "wrong_par"
---| "false_help"

---@class Trial
---@field verdict Verdict
---@field reason string? Given for every failure, and only then.
---@field ticks integer
---@field level integer
---@field hash string?
---@field difficulty integer? The junctions on the first maze's route.
---@field searched SearchedLevel[]?

local MEASURED_STEPS = 10000
local STUCK_TICKS = 18000 -- a bot that has got nowhere for five minutes never will
local MOST_DETOURS = 200 -- nor will one that is sent to this many mazes on one level
local SETTLING_TICKS = 2
local NOTED_DIALOGS = 3
local ENGINE_EVENTS = tables.set(hooks.EVENTS)

---@param world World
---@return integer?
local function junctions(world)
  local route, count = planner.route(world, world.state.players[1], MEASURED_STEPS), 0
  for _, cell in ipairs(route or {}) do
    if #world.maze:links(cell) > 2 then count = count + 1 end
  end
  return route and count
end

---@param world World
---@return integer
local function steps_taken(world)
  local steps = world.state.mazes
  for _, player in ipairs(world.state.players) do
    steps = steps + player.steps
  end
  return steps
end

---Whether the bot can only step in and out of an exit that will not have it.
---@param world World
---@return boolean
local function is_turned_away(world)
  local player = world.state.players[1]
  local route = planner.route(world, player)
  return route ~= nil and #route <= 2 and refusals.explain(world, player, route) ~= nil
end

---What is noted about the maze being played.
---@class Notes
---@field maze integer Which of the run's it is.
---@field opening Position
---@field alarm Position? When a deadline first came, if the maze began without one.
---@field dud mw.Thing? A way to another place, on which the bot stepped to no effect.

---@param world World
---@param notes Notes
---@param circling boolean
---@return Verdict
---@return string reason
local function explain(world, notes, circling)
  local state, player = world.state, world.state.players[1]
  if state.detours > MOST_DETOURS then
    return "bot_failed", ("it was sent to over %d new mazes on one level"):format(MOST_DETOURS)
  end
  local lost_way = state.outcome == "running" and stuck.lost_way(world, notes.dud)
  if lost_way then return "bot_failed", lost_way end
  local hopeless, certain = proof.hopeless(world, notes.opening)
  if hopeless and certain then return "unwinnable", hopeless end

  local last = proof.note(world)
  if not hopeless and not world.listeners.bot_input then
    if not errands.targets(notes.opening.wanted)[1] and not errands.targets(last.wanted)[1] then
      return "not_understood",
        "no rule tells the bot what to do: give one a demands or bot_input hook"
    end
    local refusal = refusals.explain(world, player, planner.route(world, player) or { player.cell })
    if refusal then return "not_understood", refusal end
  end

  local reason = circling and "it went from place to place and got nowhere"
    or "it was still playing when it was stopped"
  if state.outcome == "running" then
    reason = ("%s, %s"):format(reason, stuck.describe(world))
  else
    local why = state.reason and (" (%s)"):format(text.format(state.reason)) or ""
    reason = (state.outcome == "lost" and "it lost" or "it drew") .. why
  end
  if hopeless then
    return "bot_failed",
      ("%s; unless one of the mod's things or rules helps, %s"):format(reason, hopeless)
  end
  -- Other play might not have come to this, so it proves nothing; but it shows what went wrong.
  last.wanted.deadline = nil
  for _, position in ipairs({ last, notes.alarm }) do
    local cause = proof.hopeless(world, position)
    if cause then
      local message = "%s; from cell %d at tick %d, %s"
      return "bot_failed", message:format(reason, position.cells[1], position.tick, cause)
    end
  end
  return "bot_failed", reason
end

---Takes notes on a new maze. Rules may still be arranging it in its first ticks, and what they do
---before anyone has reached another cell counts as part of it.
---@param driver Driver
---@param hear fun(happened: Happening[])
---@return Notes
local function begin_maze(driver, hear)
  local world = driver.world
  local notes, moved = { maze = world.state.mazes, opening = proof.note(world) }, steps_taken(world)
  demands.listen(world, nil)
  driver:run(world.state.tick + SETTLING_TICKS, true, hear)
  if moved == steps_taken(world) and not driver:stopped() then
    notes.opening = proof.note(world, SETTLING_TICKS)
  end
  demands.listen(world, proof.follow_barriers(notes.opening))
  return notes
end

---Looks for a deadline, after an event by which a rule may have set one.
---@param world World
---@param notes Notes
local function listen_for_alarm(world, notes)
  if notes.alarm or notes.opening.wanted.deadline or notes.maze ~= world.state.mazes then return end
  local position = proof.note(world)
  notes.alarm = position.wanted.deadline and position or nil
end

---@param driver Driver
---@param onlooker fun(happened: Happening[])? Gets the events of each step that has any.
---@param last_level integer? To clear this one is to win.
---@return Trial
---@return integer[] asked_at The ticks of the first few dialogs.
function trial.play(driver, onlooker, last_level)
  local world, asked_at = driver.world, {}
  last_level = last_level or math.maxinteger
  local notes, moved ---@type Notes, integer?
  local function hear(happened)
    if onlooker then onlooker(happened) end
    for i = 1, #happened do
      local name = happened[i].name
      if name == "choice" and #asked_at < NOTED_DIALOGS then
        table.insert(asked_at, world.state.tick)
      elseif notes and not ENGINE_EVENTS[name] then
        listen_for_alarm(world, notes)
      elseif
        name == "enter"
        and world.state.place
        and notes
        and notes.maze == world.state.mazes
      then
        notes.dud = stuck.way_at(world, happened[i].fields.cell) or notes.dud
      end
    end
  end
  local difficulty, count_trip, circling = junctions(world), stuck.trip_counter(world), false
  notes = begin_maze(driver, hear)
  while world.state.detours <= MOST_DETOURS and not circling and world.state.level <= last_level do
    if notes.maze ~= world.state.mazes then
      circling = count_trip()
      notes, moved = begin_maze(driver, hear), nil
    elseif driver:stopped() or moved == steps_taken(world) then
      break
    elseif moved and (is_turned_away(world) or stuck.lost_way(world, notes.dud)) then
      break
    else
      moved = steps_taken(world)
      driver:run(world.state.tick + STUCK_TICKS, true, hear)
    end
  end

  local state = world.state
  local found =
    { verdict = "won", ticks = state.tick, level = state.level, difficulty = difficulty }
  -- Rivals who reach the goal together have each shown that it can be reached.
  if state.outcome == "draw" and state.reason == endings.CLEARED then
    found.verdict = "dead_heat"
  elseif state.outcome ~= "won" and state.level <= last_level then
    found.verdict, found.reason = explain(world, notes, circling)
  end
  return found, asked_at
end

return trial
