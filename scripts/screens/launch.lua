--- Goes from the menus into a game, from one game to the next, and back.
local Match = require("host.match")
local bind = require("lib.bind")
local calendar = require("host.keeping.calendar")
local failure = require("screens.failure")
local library = require("screens.library")
local preferences = require("screens.preferences")
local problem = require("lib.problem")
local progress = require("host.keeping.progress")
local stack = require("screens.stack")
local system = require("native.system")
local tables = require("lib.tables")

local launch = {}

--- The name that a seat has unless the player types one.
---@param mode CatalogMode
---@param seat integer
---@return Text
function launch.default_name(mode, seat)
  local names = mode.match and mode.match.names or {}
  return names[seat] or { text = "Player {number}", number = seat }
end

--- Who sits in each seat that a mode needs, unless the players say otherwise.
---@param mode CatalogMode
---@return Seat[]? seats nil if they are all people
function launch.usual_seats(mode)
  if not (mode.match and mode.match.bot) then return nil end
  local seats = { {} }
  for seat = 2, mode.players.min do
    seats[seat] = { bot = mode.match.bot }
  end
  return seats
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

--- The request for another run like a session's, with the same people and bots.
---@param started Session
---@param seed? string
---@param match? Match whose wins the seats have
---@return Request
local function following(started, seed, match)
  local spec, seats = started.spec, {}
  for number, seat in ipairs(spec.seats) do
    local bot = started.drive.bots[number] or nil
    seats[number] = { name = seat.name, bot = bot, wins = match and match.wins[number] }
  end
  local first = spec.number
  if started.mode.match and started.mode.match.staged and not spec.level then
    first = seed == spec.seed and first or match and match:round() or nil
  end
  return {
    mode = spec.mode,
    seed = seed,
    set = spec.set,
    level = started.asked.level,
    draft = started.asked.draft,
    number = first or (spec.level and spec.level.number),
    seats = seats,
  }
end

--- Starts a run and makes its screen. Raises a problem if it cannot start.
---@param request Request without a seed it gets a random one
---@return Play
function launch.open(request)
  request = tables.merge(request, { relaxed = preferences.values.relaxed or nil })
  if not request.resume and not request.save_game then
    local known = request.mode and library.catalog:find(request.mode)
    request.seed = request.seed or (known and known.campaign and progress.SEED) or random_seed()
    local is_seated = request.seats or request.players or request.inputs or request.bot
    if known and not is_seated then request.seats = launch.usual_seats(known) end
  end
  local started = require("host.session").start(library.catalog, request)
  if request.seed == calendar.daily_seed(system.time()) and not started.mode.daily then
    table.insert(started.notices, "Today’s maze is the same for everyone.")
  end
  return require("screens.play").new(started, {
    again = function()
      launch.start(following(started, started.spec.seed, Match.of(started)))
    end,
    anew = function()
      launch.start(following(started))
    end,
    next_round = function(standing)
      launch.start(following(started, Match.next_seed(started.spec.seed), standing))
    end,
    levels = started.mode.campaign and function()
      stack.open("levels", started.mode.id, following(started).seats)
    end or nil,
    leave = bind(stack.behind_curtain, launch.home),
  })
end

--- Fades into the screen that `open` makes, or shows why it could not.
---@param open fun(): Screen
local function fade_into(open)
  stack.behind_curtain(function()
    if stack.scene() then stack.clear() end
    local opened, result = pcall(open)
    if opened then return stack.reset(result) end
    if not stack.top() then launch.home() end
    stack.push(failure.report(problem.from(result), { { label = "Back", action = stack.pop } }))
  end)
end

--- Fades into a new run.
---@param request Request
function launch.start(request)
  fade_into(bind(launch.open, request))
end

--- Fades into a replay.
---@param path string
---@param come_back fun() opens the screens that follow it
function launch.watch(path, come_back)
  fade_into(bind(require("screens.watch").new, path, bind(stack.behind_curtain, come_back)))
end

return launch
