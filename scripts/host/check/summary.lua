-- Sums up the checked seeds of a mode, as data and as text.

local tables = require("lib.tables")

local summary = {}

---@class Spread
---@field min number
---@field median number
---@field max number

---@class ModeSummary
---@field mode string
---@field played integer
---@field won integer
---@field dead_heats integer
---@field win_rate number From 0 to 1.
---@field ticks integer Played in all.
---@field par Spread? Seconds that the bot takes to win.
---@field difficulty Spread? Junctions on the first maze's route.
---@field failures CheckedSeed[]
---@field runs CheckedSeed[]

local HEADINGS = {
  unwinnable = "cannot be won",
  bot_failed = "the bot did not win",
  not_understood = "the bot cannot understand this mode",
  script_error = "script error",
  hidden_state = "hidden state",
  drawing_changes_run = "drawing changes the run",
  wrong_par = "wrong par",
  false_help = "a rule misleads the solver",
}

---@param values number[]
---@return Spread?
local function spread(values)
  table.sort(values)
  return values[1]
    and { min = values[1], median = values[(#values + 1) // 2], max = values[#values] }
end

---@param mode string
---@param runs CheckedSeed[]
---@return ModeSummary
function summary.of(mode, runs)
  table.sort(runs, function(a, b)
    return a.seed < b.seed
  end)
  local failures, pars, difficulties, ticks = {}, {}, {}, 0
  for _, run in ipairs(runs) do
    ticks, difficulties[#difficulties + 1] = ticks + run.ticks, run.difficulty
    if run.verdict == "won" then
      pars[#pars + 1] = (run.ticks + 3) // 6 / 10
    elseif run.reason then
      failures[#failures + 1] = run
    end
  end
  return {
    mode = mode,
    played = #runs,
    won = #pars,
    dead_heats = #runs - #pars - #failures,
    win_rate = #pars / #runs,
    ticks = ticks,
    par = spread(pars),
    difficulty = spread(difficulties),
    failures = failures,
    runs = runs,
  }
end

---@param failure CheckedSeed
---@return string
local function failure_lines(failure)
  local where = failure.level > 1 and (", level %d"):format(failure.level) or ""
  local reason = failure.reason:gsub("\n", "\n      ")
  local lines =
    { ("  seed %s%s: %s: %s"):format(failure.seed, where, HEADINGS[failure.verdict], reason) }
  for _, field in ipairs({ "command", "picture", "replay" }) do
    lines[#lines + 1] = failure[field] and "    " .. failure[field]
  end
  return table.concat(lines, "\n")
end

---What the solver found, and each par that it could not confirm.
---@param runs CheckedSeed[]
---@return string[]
local function solver_lines(runs)
  local lengths, levels, doubts, lines = {}, {}, {}, {}
  for _, run in ipairs(runs) do
    for _, found in ipairs(run.searched or {}) do
      lengths[#lengths + 1] = found.moves
      levels[found.level] = found.moves and true or levels[found.level]
      if found.par and found.reason and not doubts[found.level] then
        local doubt = "  level %d: par %d is not confirmed, as %s"
        doubts[found.level] = true
        lines[#lines + 1] = doubt:format(found.level, found.par, found.reason)
      end
    end
  end
  local moves, count = spread(lengths), 0
  if not moves then return lines end
  for _ in pairs(levels) do
    count = count + 1
  end
  local solved = "  the solver cleared %d level%s: %d to %d moves, median %d"
  solved = solved:format(count, count == 1 and "" or "s", moves.min, moves.max, moves.median)
  return tables.append({ solved }, lines)
end

---@param summed ModeSummary
---@return string
function summary.text(summed)
  local heading = "%s: the bot won %d of %d %s (%.1f%%)"
  local seeds = summed.played == 1 and "seed" or "seeds"
  -- Rounded down, so that only a clean sweep reads as 100%.
  local percent = summed.won * 1000 // summed.played / 10
  local lines = { heading:format(summed.mode, summed.won, summed.played, seeds, percent) }
  if summed.dead_heats > 0 then
    lines[1] = ("%s; in %d more, rivals reached the goal together"):format(
      lines[1],
      summed.dead_heats
    )
  end
  local par, difficulty = summed.par, summed.difficulty
  lines[#lines + 1] = par
    and ("  par time: %.1f to %.1f s, median %.1f"):format(par.min, par.max, par.median)
  lines[#lines + 1] = difficulty
    and ("  difficulty: %d to %d junctions, median %d"):format(
      difficulty.min,
      difficulty.max,
      difficulty.median
    )
  tables.append(lines, solver_lines(summed.runs))

  for _, failure in ipairs(summed.failures) do
    lines[#lines + 1] = failure_lines(failure)
  end
  return table.concat(lines, "\n") .. "\n"
end

return summary
