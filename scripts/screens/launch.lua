--- Goes from the menus into a game, from one game to the next, and back.
local Match = require("screens.match")
local Play = require("screens.play")
local failure = require("screens.failure")
local library = require("screens.library")
local preferences = require("screens.preferences")
local problem = require("core.problem")
local session = require("core.session")
local stack = require("screens.stack")
local system = require("native.system")
local tables = require("core.tables")

local launch = {}

--- What belongs to one run alone, and must not carry over into the next.
local ONCE = { "inputs", "ticks", "record", "save", "resume", "save_game", "code" }

--- The name that a seat has unless the player types one.
---@param mode CatalogMode
---@param seat integer
---@return Text
function launch.default_name(mode, seat)
  local names = mode.match and mode.match.names or {}
  return names[seat] or { text = "Player {number}", number = seat }
end

--- Ends any game and shows the title.
function launch.home()
  stack.reset(stack.make("title"))
end

--- Six digits: few enough to read out to a friend.
---@return string
local function random_seed()
  return tostring(100000 + system.entropy() % 900000)
end

--- Starts a run and makes its screen. Raises a problem if it cannot start.
---@param request table as for `core.session`; without a seed it gets a random one
---@param match? Match the match that it is a later round of
---@return Play
function launch.open(request, match)
  local seeded = tables.merge(request, { relaxed = preferences.values.relaxed or nil })
  if not request.resume and not request.save_game then
    seeded.seed = request.seed or random_seed()
  end
  local round = match and match:request(seeded) or seeded
  local started = session.start(library.catalog, round)

  local following = tables.merge(
    request,
    { mode = started.mode.id, players = #started.status.names, set = started.spec.set }
  )
  for _, key in ipairs(ONCE) do
    following[key] = nil
  end
  match = match or started.mode.match and Match.new(started.mode.match.wins)
  return Play.new(started, round, match, {
    again = function()
      launch.start(tables.merge(following, { seed = match and seeded.seed or started.spec.seed }))
    end,
    anew = function()
      following.seed = nil
      launch.start(following)
    end,
    next_round = function(standing)
      launch.start(tables.merge(following, { seed = seeded.seed }), standing)
    end,
    leave = function()
      stack.behind_curtain(launch.home)
    end,
  })
end

--- Fades into the screen that `open` makes, or shows why it could not.
---@param open fun(...): Screen
local function fade_into(open, ...)
  local arguments = table.pack(...)
  stack.behind_curtain(function()
    if stack.scene() then stack.clear() end
    local opened, result = pcall(open, table.unpack(arguments, 1, arguments.n))
    if opened then return stack.reset(result) end
    if not stack.top() then launch.home() end
    stack.push(failure.report(problem.from(result), { { label = "Back", action = stack.pop } }))
  end)
end

--- Fades into a new run.
---@param request table
---@param match? Match
function launch.start(request, match)
  fade_into(launch.open, request, match)
end

--- Fades into a replay.
---@param path string
function launch.watch(path)
  fade_into(require("screens.watch").new, path, function()
    stack.behind_curtain(launch.home)
  end)
end

return launch
