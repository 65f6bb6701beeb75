-- mazewright path, without --scen: searches a level file, and prints what it finds as JSON.

local data = require("native.data")
local problem = require("lib.problem")
local query = require("host.level_query")
local system = require("native.system")

---@param level Playable
---@param written string[] Each as "CELLS=COST".
---@return table<Cell, number>
local function read_costs(level, written)
  local costs = {}
  for _, entry in ipairs(written) do
    local cells, amount = entry:match("^(.+)=(.+)$")
    local cost = tonumber(amount or "")
    if not cost or cost <= 0 or cost > 1e9 then
      local message = '--cost takes CELLS=COST, with a cost above 0, as in 3,4=2.5, not "%s"'
      problem.raise(message:format(entry), problem.WRONG_USAGE)
    end
    for _, cell in ipairs(query.cells(level, "cost", cells)) do
      costs[cell] = cost
    end
  end
  return costs
end

---@param options table
---@return integer status
return function(options)
  if options.target:lower():find("%.map$") then
    problem.raise("a Moving AI map needs its queries: add --scen FILE", problem.WRONG_USAGE)
  end
  local level = query.load(options.target, options.wrap)
  local maze, from, to = level.maze, query.ends(level, options)
  local search = {
    blocked = options.blocked and query.cells(level, "blocked", options.blocked),
    costs = options.cost and read_costs(level, options.cost),
  }

  local distances, route = maze:distances(from, search), maze:path(from, to, search)
  system.write(data.to_json({
    length = route and distances[route[#route]] or -1,
    route = route or {},
    sight = options.sight and maze:sight(from[1], options.sight),
    distances = distances,
  }, { "length", "route", "sight" }) .. "\n")
  return 0
end
