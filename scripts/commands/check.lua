-- mazewright check: has the bot play many seeds of a mode, or of every mode in a mod or a game.

local Catalog = require("host.catalog")
local Session = require("host.session")
local data = require("native.data")
local game = require("host.game")
local pool = require("host.check.pool")
local problem = require("lib.problem")
local repeating = require("host.check.repeating")
local searches = require("host.check.searches")
local seeds = require("host.check.seeds")
local solver = require("host.solver")
local summary = require("host.check.summary")
local survey = require("host.check.survey")
local system = require("native.system")
local tables = require("lib.tables")
local workers = require("native.workers")

local USUAL_SEEDS = "1..100"
local WORTH_SHARING = 8 -- fewer seeds than this are quicker in one process
local BAR_WIDTH = 30

-- stylua: ignore
local FIELDS = {
  "format", "ok", "modes", "mode", "played", "won", "dead_heats", "win_rate", "seed", "verdict",
  "reason", "ticks", "min", "median", "max", "par", "difficulty", "failures", "runs",
  "searched",
}

---@param options table
---@return [integer, integer]? range Nil if `--seed` gives text that is no plain number.
local function read_range(options)
  if options.seed and options.seeds then
    problem.raise("give --seed or --seeds, not both", problem.WRONG_USAGE)
  end
  if options.seed and not options.seed:find("^[1-9]%d*$") then return nil end
  local written = options.seeds or options.seed or USUAL_SEEDS
  local from, to = written:match("^(%d+)%.%.(%d+)$")
  local first = math.tointeger(tonumber(from or written:match("^%d+$") or ""))
  local last = to and math.tointeger(tonumber(to)) or not to and first
  if not first or not last or last < first then
    local message = 'the seeds must be whole numbers A..B with A first, such as 1..1000, not "%s"'
    problem.raise(message:format(written), problem.WRONG_USAGE)
  end
  return { first, last }
end

---The modes that the chosen mod declares or changes.
---@param catalog Catalog
---@param path string
---@return string[]
local function modes_of_mod(catalog, path)
  local ids = {}
  for _, mod in ipairs(catalog.mods) do
    if mod.chosen and mod.problem then problem.raise(mod.origin .. " did not load") end
    for _, mode in ipairs(mod.chosen and catalog.modes or {}) do
      if tables.index(mode.mods, mod.id) then ids[#ids + 1] = mode.id end
    end
  end
  if not ids[1] then problem.raise(path .. " declares no mode, and patches none") end
  return ids
end

---@param catalog Catalog
---@return string[]
local function modes_of_game(catalog)
  local broken = tables.where(catalog.mods, "bundled", true)[1]
  if broken then problem.raise(broken.origin .. " did not load") end
  local ids = tables.pluck(catalog:offered(), "id")
  if not ids[1] then problem.raise("the game has no mode: put one in modes/NAME/init.lua") end
  return ids
end

---Writes a replay of a failure, and a picture of how it ended.
---@param catalog Catalog
---@param options table
---@param mode string
---@param failure CheckedSeed
local function keep_evidence(catalog, options, mode, failure)
  problem.must(system.make_folder(options.keep, true))
  local stem = options.keep .. "/" .. (mode .. "-" .. failure.seed):gsub("[^%w_]", "-")
  local asked = seeds.request(options, mode, failure.seed)
  asked.number = failure.round or asked.number
  asked.solutions = failure.searched and survey.make(catalog, asked).solutions
  asked.record = stem .. ".replay"
  local session <close> = Session.start(catalog, asked)
  session:run(failure.ticks)
  session:write_files()
  session:ask("inspect.reveal")
  require("screens.screenshot").of_board(session, stem .. ".png")
  failure.replay, failure.picture = asked.record, stem .. ".png"
end

---@param mode string
---@param done integer
---@param total integer
local function show_progress(mode, done, total)
  if not system.is_terminal() then return end
  local bar = ("#"):rep(BAR_WIDTH * done // total)
  system.log(("\r%s [%s%s] %d/%d"):format(mode, bar, ("."):rep(BAR_WIDTH - #bar), done, total))
  if done == total then system.log("\r\27[K") end
end

---@param catalog Catalog
---@param options table
---@param mode string
---@param range [integer, integer]
---@return CheckedSeed[]
local function check_range(catalog, options, mode, range)
  local runs, total = {}, range[2] - range[1] + 1
  local function report(checked)
    runs[#runs + 1] = checked
    show_progress(mode, #runs, total)
  end

  local jobs = options.jobs or workers.cores()
  show_progress(mode, 0, total)
  if jobs == 1 or total < WORTH_SHARING then
    seeds.check(catalog, options, mode, range[1], range[2], report)
    return runs
  end
  -- The first seed is checked here, where a mistake in the options can be seen.
  seeds.check(catalog, options, mode, range[1], range[1], report)
  if searches.are_worth_keeping(mode) then
    seeds.check(catalog, options, mode, range[1] + 1, range[2], report)
  else
    local arguments = repeating.arguments(options, "check")
    tables.append(arguments, options.user and { "--user", options.user })
    pool.check(arguments, mode, { range[1] + 1, range[2] }, jobs, report)
  end
  return runs
end

---@param catalog Catalog
---@param options table
---@param mode string
---@param range [integer, integer]?
---@return ModeSummary
local function check_mode(catalog, options, mode, range)
  -- A campaign is played on one seed.
  if catalog:find(mode).campaign and not (options.seed or options.seeds) then range = { 1, 1 } end
  local runs = range and check_range(catalog, options, mode, range)
    or { seeds.check_text(catalog, options, mode, options.seed) }
  local summed = summary.of(mode, runs)
  for _, failure in ipairs(summed.failures) do
    failure.command = repeating.command(options, mode, failure)
    if options.keep and failure.verdict ~= "script_error" then
      keep_evidence(catalog, options, mode, failure)
    end
  end
  return summed
end

---@param options table
---@return integer status
return function(options)
  local range, target = read_range(options), options.target
  options.seconds = solver.seconds(options.seconds --[[@as string?]])
  local is_mod = system.kind(target .. "/init.lua")
  local is_game = not is_mod and system.kind(target .. "/game.lua")
  local is_path = not is_game and (is_mod or target:find("[/\\.]"))
  if is_game then
    game.open(target)
    options.data = target
  end
  if is_path and not system.kind(target) then problem.raise("there is no mod at " .. target) end
  options.mod = is_path and target or options.mod
  local catalog = Catalog.load(options)
  catalog:report()
  if not (is_path or is_game) then target = catalog:meant(target) end
  require("host.asset_trial").demand(
    catalog,
    not (is_path or is_game) and catalog:find(target) or nil
  )

  local modes, ok = {}, true
  local ids = is_game and modes_of_game(catalog) or is_path and modes_of_mod(catalog, target)
  for i, mode in ipairs(ids or { catalog:find(target).id }) do
    modes[i] = check_mode(catalog, options, mode, range)
    ok = ok and not modes[i].failures[1]
    if not options.json then system.show(summary.text(modes[i])) end
  end
  if options.json then
    system.write(data.to_json({ format = 1, ok = ok, modes = modes }, FIELDS) .. "\n")
  end
  return ok and 0 or problem.BAD_CONTENT
end
