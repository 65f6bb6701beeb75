-- Plays presses as an input script would, with nothing set aside, and writes that script.

local puzzles = require("solve.search.puzzle")
local sandbox = require("lib.sandbox")

---@param case Case
---@param lead integer The ticks that were waited before the case's start.
---@param presses Press[]
---@return Answer? answer Nil unless they clear the level.
return function(case, lead, presses)
  local world, words, lines = case.world, {}, {}
  local function note_wait(ticks)
    lines[#lines + 1] = ticks > 0 and ticks .. " none" or nil
  end

  world:load(case.start)
  -- A rule may notice in its first tick that there is nothing to do.
  note_wait(presses[1] and lead or lead + puzzles.release(world))
  for _, press in ipairs(presses) do
    if puzzles.ending(world, case.level) then break end
    words[#words + 1] = press.word
    lines[#lines + 1] = (press.inputs.choice and "0 " or "1 ") .. press.word
    world:step(press.inputs)
    note_wait(puzzles.thaw(world, case.level))
    if not puzzles.ending(world, case.level) then note_wait(puzzles.release(world)) end
    sandbox.renew()
  end
  if puzzles.ending(world, case.level) ~= "won" then return nil end
  local script = table.concat(lines, "\n") .. "\n"
  return { verdict = "solved", moves = #words, solution = words, script = script }
end
