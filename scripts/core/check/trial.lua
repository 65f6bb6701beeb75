-- In a guest: has the bot play one seed to its end, and says how it went.

local demands = require("core.bot.demands")
local proof = require("core.check.proof")
local solver = require("core.bot.solver")
local text = require("core.text")

local trial = {}

---@alias Verdict
---| "won"
---| "unwinnable"
---| "bot_failed"
---| "not_understood"
---| "script_error"
---| "hidden_state"
---| "drawing_changes_run"

---@class Trial
---@field verdict Verdict
---@field reason string?
---@field ticks integer
---@field level integer
---@field hash string?
---@field difficulty integer? The junctions on the first maze's route.

local MEASURED_STEPS = 10000
local STUCK_TICKS = 3600 -- a bot that has not moved for this long never will

---@param world World
---@return integer?
local function junctions(world)
  local route, count = solver.route(world, world.state.players[1], MEASURED_STEPS), 0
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

---@param world World
---@param openings Opening[]
---@return Verdict
---@return string reason
local function explain(world, openings)
  local state = world.state
  local certain = proof.unwinnable(world, openings)
  if certain then return "unwinnable", certain end

  local silent = not solver.targets(openings[1].wanted)[1]
    and not solver.targets(demands.gather(world, state.players[1]))[1]
  if silent and not world.listeners.bot_input then
    return "not_understood",
      "no rule tells the bot what to do: give one a demands or bot_input hook"
  end
  if state.outcome == "running" then
    return "bot_failed", "it was still playing when it was stopped"
  end
  local why = state.reason and (" (%s)"):format(text.format(state.reason)) or ""
  return "bot_failed", (state.outcome == "lost" and "it lost" or "it drew") .. why
end

---@param driver Driver
---@return Trial
function trial.play(driver)
  local world = driver.world
  local difficulty, maze, openings, moved = junctions(world), nil, {}, nil
  while true do
    if maze ~= world.state.mazes then
      maze, openings = world.state.mazes, proof.note(world)
    end
    if driver:stopped() or moved == steps_taken(world) then break end
    moved = steps_taken(world)
    driver:run(world.state.tick + STUCK_TICKS, true)
  end

  local state = world.state
  local found =
    { verdict = "won", ticks = state.tick, level = state.level, difficulty = difficulty }
  -- Rivals who reach the goal together have each shown that it can be reached.
  if state.outcome ~= "won" and not (state.outcome == "draw" and state.reason == "exit") then
    found.verdict, found.reason = explain(world, openings)
  end
  return found
end

return trial
