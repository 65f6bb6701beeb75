-- mazewright solve: searches one level, and prints the answer.

local Catalog = require("host.catalog")
local data = require("native.data")
local problem = require("lib.problem")
local request = require("host.request")
local solver = require("host.solver")
local system = require("native.system")
local tables = require("lib.tables")

local FIELDS = { "verdict", "moves", "fewest", "positions", "solution", "reason" }

---@param catalog Catalog
---@param options table
---@param seconds number?
---@return Answer
local function solve(catalog, options, seconds)
  local meter <close> = solver.meter("")
  system.catch_interrupt()
  return solver.solve(catalog, request.headless(catalog, options), {
    positions = options.positions or solver.POSITIONS,
    seconds = seconds,
    progress = meter.show,
  })
end

---@param options table
---@return integer status
return function(options)
  local seconds, catalog = solver.seconds(options.seconds), Catalog.load(options)
  catalog:report()

  local answer = solve(catalog, options, seconds)
  if answer.problem then system.log(problem.format(answer.problem) .. "\n") end
  system.write(data.to_json(tables.pick(answer, table.unpack(FIELDS)), FIELDS) .. "\n")
  if options.output and answer.script then
    problem.must(system.write_file(options.output, answer.script))
  end
  return answer.verdict == "solved" and 0 or 1
end
