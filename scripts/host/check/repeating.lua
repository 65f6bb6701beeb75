-- The command lines that play some seeds of a check again.

local command_line = require("host.command_line")
local tables = require("lib.tables")

local repeating = {}

---Options that decide how a seed plays, and so belong in the command that reproduces it.
local OF_LEVELS = { "mods", "mod", "data", "level", "number", "players" }
local OF_BOT, OF_SOLVER = { "skill", "ticks" }, { "positions", "seconds" }
local DECIDING = {
  sim = { OF_LEVELS, OF_BOT },
  solve = { OF_LEVELS, OF_SOLVER },
  check = { OF_LEVELS, OF_BOT, OF_SOLVER },
}

---Verdicts that may come of what only `check` does, such as drawing or restoring a run.
local OF_CHECK = tables.set({ "hidden_state", "drawing_changes_run", "script_error", "false_help" })

---@param options table
---@param command "sim"|"solve"|"check"
---@return string[]
function repeating.arguments(options, command)
  local words = {}
  for _, names in ipairs(DECIDING[command]) do
    for _, name in ipairs(names) do
      if options[name] then tables.append(words, { "--" .. name, tostring(options[name]) }) end
    end
  end
  for _, setting in ipairs(options.set or {}) do
    tables.append(words, { "--set", setting })
  end
  return words
end

---@param options table
---@param mode string
---@param failure CheckedSeed
---@return string
function repeating.command(options, mode, failure)
  options = tables.merge(options, { number = failure.round })
  local command = (failure.searched or OF_CHECK[failure.verdict]) and "check" or "sim"
  local searched = tables.where(failure.searched or {}, "level", failure.level)[1]
  if searched and not OF_CHECK[failure.verdict] then
    command, options =
      "solve", tables.merge(options, { number = searched.level > 1 and searched.level or nil })
  end
  local words = { "mazewright", command, mode, "--seed", tostring(failure.seed) }
  words[#words + 1] = command == "sim" and "--bot" or nil
  return command_line(tables.append(words, repeating.arguments(options, command)))
end

return repeating
