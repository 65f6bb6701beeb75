-- Spreads a range of seeds over processes. Each is an ordinary `check --json` of a part of it.

local data = require("native.data")
local problem = require("lib.problem")
local system = require("native.system")
local tables = require("lib.tables")
local workers = require("native.workers")

local pool = {}

-- Seeds in a part: enough to repay its start, and few enough to show progress.
local FEWEST, MOST = 4, 250
local PARTS_PER_JOB = 4

---@param arguments string[] The command, less its seeds.
---@param mode string
---@param range [integer, integer]
---@param jobs integer
---@param report fun(checked: CheckedSeed)
function pool.check(arguments, mode, range, jobs, report)
  local next_seed, last = range[1], range[2]
  local share = (last - next_seed) // (jobs * PARTS_PER_JOB) + 1
  local size = math.max(FEWEST, math.min(MOST, share))
  local running, parts = {}, {}

  while next_seed <= last or running[1] do
    if next_seed <= last and #running < jobs then
      local seeds = ("%d..%d"):format(next_seed, math.min(last, next_seed + size - 1))
      local words = tables.append({ assert(system.executable()), "check", mode }, arguments)
      tables.append(words, { "--seeds", seeds, "--jobs", "1", "--json" })
      running[#running + 1], parts[#parts + 1] =
        workers.start(table.unpack(words)), { seeds = seeds }
      next_seed = next_seed + size
    else
      local index, bytes = workers.read(table.unpack(running))
      local part = parts[index]
      part[#part + 1] = bytes
      if not bytes then
        table.remove(running, index)
        table.remove(parts, index)
        local answer = data.from_json(table.concat(part))
        if type(answer) ~= "table" then
          problem.raise(
            ("checking seeds %s failed: run them with --jobs 1 to see why"):format(part.seeds)
          )
        end
        for _, checked in ipairs(answer.modes[1].runs) do
          report(checked)
        end
      end
    end
  end
end

return pool
