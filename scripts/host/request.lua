-- Turns what a player asks for, on the command line or in the menus, into a run's spec and drive.

local codes = require("host.keeping.codes")
local problem = require("lib.problem")
local system = require("native.system")
local tables = require("lib.tables")

local request = {}

---Where a run that nobody watches is stopped, unless it is told otherwise: after an hour.
request.MOST_TICKS = 216000

---@class Request
---@field mode string?
---@field seed string?
---@field set string[]?
---@field level string? The path of a hand-made level.
---@field draft Level? From the editor or a code, in place of that. Nothing is kept of its run.
---@field judged boolean? The draft is refused for what a file would be refused for.
---@field number integer? The level to start at; or with `level`, which of that file's to play.
---@field players integer?
---@field seats { name: string?, bot: string?, wins: integer? }[]?
---@field bot boolean?
---@field skill string?
---@field solutions table<string, string[]>? By level, the presses that the bot is to make.
---@field inputs string? The path of an input script.
---@field ticks integer?
---@field relaxed boolean?
---@field record string?
---@field save string?
---@field resume string?
---@field save_game Save? One that has been read already, to carry on with.
---@field code string? Stands for the mode, seed, options and number, or for a draft.
---@field headless boolean? Nobody watches, and nothing is kept unless it is asked for.

---A level travels with the run, and so do the tilesets that a Tiled map names.
---@param path string
---@param number integer? Which of the file's levels.
function request.read_level(path, number)
  local levels, files = require("levels"), {}
  local text = levels.contents(problem.must(system.read_file(path)))
  for _, name in ipairs(levels.references(text, path)) do
    files[name] = system.read_text(levels.beside(path, name))
  end
  return { name = path, text = text, files = files, number = number }
end

---@param mode CatalogMode
---@param asked Request
---@return integer
local function count_players(mode, asked)
  local min, max = mode.players.min, mode.players.max
  local count = asked.players or (asked.seats and #asked.seats) or min
  if count < min or count > max then
    local range = min == max and ("%d"):format(min) or ("%d to %d"):format(min, max)
    local noun = max > 1 and "players" or "player"
    local message = ("%s is for %s %s, not %d"):format(mode.id, range, noun, count)
    problem.raise(message, problem.WRONG_USAGE)
  end
  return count
end

---A request with what its code stands for in place of that.
---@param asked Request
---@return Request
function request.decoded(asked)
  if not asked.code then return asked end
  if asked.mode then
    problem.raise("a code names its own mode: give one or the other", problem.WRONG_USAGE)
  end
  local decoded = tables.merge(asked, codes.read(asked.code))
  decoded.code, decoded.judged = nil, decoded.draft and true
  return decoded
end

---@param catalog Catalog
---@param asked Request
---@return RunSpec
function request.spec(catalog, asked)
  asked = request.decoded(asked)
  if not asked.mode then problem.raise("say which mode, such as dungeon", problem.WRONG_USAGE) end
  local mode, seats = catalog:find(asked.mode), {}
  for seat = 1, count_players(mode, asked) do
    local given = asked.seats and asked.seats[seat] or {}
    seats[seat] = { name = given.name, wins = given.wins }
  end
  local number = asked.number ~= 1 and asked.number or nil
  return {
    mode = mode.id,
    seed = asked.seed or "1",
    set = asked.set or {},
    seats = seats,
    level = asked.level and request.read_level(asked.level, asked.number)
      or asked.draft
        and { name = "", text = "", files = {}, value = asked.draft, judged = asked.judged },
    number = not asked.level and number or nil,
    relaxed = asked.relaxed or nil,
  }
end

---@param spec RunSpec
---@param asked Request
---@return Drive
function request.drive(spec, asked)
  if asked.bot and asked.inputs then
    problem.raise("--bot and --inputs both play every seat: give one", problem.WRONG_USAGE)
  end

  if asked.save and asked.save == asked.record then
    problem.raise("--save and --record name the same file: give each its own", problem.WRONG_USAGE)
  end

  local bots = {}
  for seat = 1, #spec.seats do
    local given = asked.seats and asked.seats[seat] or {}
    bots[seat] = given.bot or (asked.bot and (asked.skill or "hard")) or false
  end
  local script = asked.inputs and problem.must(system.read_text(asked.inputs))
  return {
    bots = bots,
    solutions = asked.solutions,
    script = script and { name = asked.inputs, text = script },
    last_tick = asked.ticks,
    record = not asked.headless or asked.record ~= nil,
    attended = not asked.headless and not asked.inputs and tables.index(bots, false) ~= nil,
  }
end

---Whether a bot or a script has a hand in the run.
---@param drive Drive
---@return boolean
function request.is_automatic(drive)
  for _, bot in ipairs(drive.bots) do
    if bot then return true end
  end
  return drive.script ~= nil
end

---The request that a command line makes.
---@param catalog Catalog
---@param options table
---@return Request
function request.headless(catalog, options)
  return tables.merge(options, { mode = catalog:meant(options.target), headless = true })
end

return request
