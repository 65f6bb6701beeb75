-- mazewright solve: searches one level, and prints the answer.

local Catalog = require("host.catalog")
local data = require("native.data")
local problem = require("lib.problem")
local request = require("host.request")
local solver = require("host.solver")
local system = require("native.system")
local tables = require("lib.tables")

local FIELDS = { "verdict", "moves", "fewest", "positions", "solution", "reason" }
local ERASE = "\r\27[K"

---@param written string?
---@return number?
local function read_seconds(written)
  local seconds = tonumber(written)
  if written and not (seconds and seconds > 0) then
    local message = '--seconds takes a number above 0, not "%s"'
    problem.raise(message:format(written), problem.WRONG_USAGE)
  end
  return seconds
end

---Shows how far a search has got: in place on a terminal, and otherwise a line now and then.
---@return fun(positions: integer, moves: integer)
local function progress_meter()
  local on_terminal = system.is_terminal()
  local period = on_terminal and 0.25 or 5
  local due = system.clock() + math.max(1, period)
  return function(positions, moves)
    if system.clock() < due then return end
    due = system.clock() + period
    local line = ("%d positions; no solution has under %d moves"):format(positions, moves)
    system.log(on_terminal and ERASE .. line or line .. "\n")
  end
end

---@param options table
---@return integer status
return function(options)
  local seconds, catalog = read_seconds(options.seconds), Catalog.load(options)
  catalog:report()
  options.target = catalog:meant(options.target)

  system.catch_interrupt()
  local answer = solver.solve(catalog, request.headless(options), {
    positions = options.positions or solver.POSITIONS,
    seconds = seconds,
    progress = progress_meter(),
  })
  if system.is_terminal() then system.log(ERASE) end
  if answer.problem then system.log(problem.format(answer.problem) .. "\n") end
  system.write(data.to_json(tables.pick(answer, table.unpack(FIELDS)), FIELDS) .. "\n")
  if options.output and answer.script then
    problem.must(system.write_file(options.output, answer.script))
  end
  return answer.verdict == "solved" and 0 or 1
end
