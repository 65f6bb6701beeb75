-- mazewright maze --level: exports the maze of a level file. game/maze.c has checked the options.

local problem = require("lib.problem")
local query = require("host.level_query")
local system = require("native.system")

---@param options table
---@return integer status
return function(options)
  local level = query.load(options.level, options.wrap, options.number)
  local route = level.maze:path(query.ends(level, options))
  if not route and options.solution then problem.raise(options.level .. " has no solution") end
  local bytes = level.maze:render(options.format, { route = route, solution = options.solution })
  if options.output and options.output ~= "-" then
    problem.must(system.write_file(options.output, bytes))
  else
    system.write(bytes)
  end
  return 0
end
