-- mazewright maze --level: exports the maze of a level file. game/maze.c generates mazes.

local problem = require("lib.problem")
local query = require("host.level_query")
local system = require("native.system")

local FORMATS = { json = true, txt = true, svg = true, png = true }

-- stylua: ignore
local FOR_GENERATING = {
  "shape", "size", "algorithm", "seed", "braid", "rooms", "room-size", "mask", "difficulty",
}

---@param options table
---@return integer status
return function(options)
  for _, name in ipairs(FOR_GENERATING) do
    if options[name] then
      problem.raise(("--%s is for generating, not for --level"):format(name), problem.WRONG_USAGE)
    end
  end
  local output = options.output ~= "-" and options.output or nil
  local ending = output and output:lower():match("%.(%a+)$")
  local format = options.format or (FORMATS[ending] and ending) or "txt"
  if not FORMATS[format] then
    problem.raise("--level exports json, txt, svg or png; path searches it", problem.WRONG_USAGE)
  end

  local level = query.load(options.level)
  local route = level.maze:path(query.ends(level, options))
  if not route and options.solution then problem.raise(options.level .. " has no solution") end
  local bytes = level.maze:render(format, { route = route, solution = options.solution })
  if output then
    problem.must(system.write_file(output, bytes))
  else
    system.write(bytes)
  end
  return 0
end
