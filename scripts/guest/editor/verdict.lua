-- Works out whether a level can be won. The walls are judged first; then the solver searches a game
-- of turns, and the bot plays any other.

local Driver = require("guest.driver")
local Level = require("levels.level")
local Search = require("solve.search")
local World = require("solve.world")
local demands = require("solve.bot.demands")
local inputs = require("sim.inputs")
local judge = require("levels.judge")
local level_files = require("sim.level_files")
local log = require("plugins.log")
local problem = require("lib.problem")
local proof = require("solve.proof")
local recipe = require("plugins.compose.recipe")
local registry = require("plugins.registry")
local sandbox = require("lib.sandbox")
local tables = require("lib.tables")
local things = require("sim.things")
local trial = require("solve.trial")

local verdict = { positions = 0 } -- searched so far

---@alias VerdictCause
---| "buried" | "missing" | "cut_off" | "shut_in" # as the judge finds
---| "foreign" # a kind that no mod declares
---| "refused" # the rules will not begin it, or fail in it
---| "locked" | "uncollectable" | "barred" # what the rules demand is out of reach
---| "clock" | "one_way" | "hopeless" | "exhausted"
---| "lacking" # the mode has no goal, and the level none of some things that might stand for one
---| "bot" | "search" # why it is not known
---| "played" # a person has won it

---@class LevelVerdict
---@field outcome "won"|"lost"|"unknown"
---@field cause VerdictCause?
---@field kind string? Of the things that the cause is about.
---@field kinds string[]? Those that it lacks.
---@field words string? The engine's own account.
---@field moves integer?
---@field fewest boolean?
---@field ticks integer?
---@field way Cell[]? That wins; or else, that the bot took.
---@field cells Cell[]? To mark.
---@field unreached string? A byte for each cell: "1" where no player can get.

local POSITIONS = 400000
local SLICE = 64 -- positions

---@param steps integer[]
---@return string
local function unreached(steps)
  local bytes = {}
  for cell, count in ipairs(steps) do
    bytes[cell] = count < 0 and "1" or "0"
  end
  return table.concat(bytes)
end

---What is wrong that can be seen without the rules.
---@param spec RunSpec
---@param level Level
---@return LevelVerdict?
local function first_look(spec, level)
  for _, thing in ipairs(level.things) do
    if not registry.lookup("kind", thing.kind) then
      local cells = tables.pluck(tables.where(level.things, "kind", thing.kind), "cell")
      return { outcome = "lost", cause = "foreign", kind = thing.kind, cells = cells }
    end
  end
  local made = recipe.make(registry.find("mode", spec.mode), 1)
  local found = judge.findings(level, level_files.demands(made))[1]
  if not found then return nil end
  local starts = tables.pluck(tables.where(level.things, "kind", "start"), "cell")
  local steps = found.id == "cut_off" and Level.maze(level):distances(starts)
  return {
    outcome = "lost",
    cause = found.id,
    kind = found.kind,
    words = found.message,
    cells = found.cells,
    unreached = steps and unreached(steps) or nil,
  }
end

---@param cells Cell[]
---@param steps integer[]
---@return Cell[]
local function beyond(cells, steps)
  local found = {}
  for _, cell in ipairs(cells) do
    if steps[cell] < 0 then found[#found + 1] = cell end
  end
  return found
end

---What to blame, should the level turn out to be lost: whatever the rules demand that is out of
---reach as it begins. That proves nothing, since a rule may open a way.
---@param world World
---@return table? fields Of a verdict.
local function suspicion(world)
  local wanted = demands.gather(world, world.state.players[1])
  local starts = tables.pluck(world.state.players, "cell")
  local steps, shut = proof.reach(world.maze, starts, wanted.locks, wanted.blocked)
  local lost = beyond(wanted.goals, steps)
  local cause = lost[1] and #lost == #wanted.goals and "barred" or nil
  for _, errand in ipairs(wanted.errands) do
    local missed = beyond(errand.cells, steps)
    if #errand.cells - #missed < errand.count then
      cause, lost = "uncollectable", missed
    end
  end
  if not cause then return nil end
  if shut[1] then
    cause, lost = "locked", { shut[1].key, shut[1].cell }
  elseif cause == "barred" then
    tables.append(lost, wanted.blocked)
  end
  return { cause = cause, cells = lost, unreached = unreached(steps) }
end

---Notes where each player goes, while the run is in its first maze.
---@param world World
---@return Cell[][] ways By seat.
---@return fun(happened: Happening[]) hear
local function tracker(world)
  local ways, maze = {}, world.maze
  for seat, player in ipairs(world.state.players) do
    ways[seat] = { player.cell }
  end
  return ways,
    function(happened)
      for _, event in ipairs(world.maze == maze and happened or {}) do
        local way = event.name == "enter" and ways[event.fields.player]
        if way then way[#way + 1] = event.fields.cell end
      end
    end
end

---Whether no way leads straight through a cell, so that nothing can be pushed out of it.
---@param maze Maze
---@param cell Cell
---@return boolean
local function is_corner(maze, cell)
  for _, beside in ipairs(maze:neighbours(cell)) do
    local direction = maze:linked(beside, cell) and maze:direction(beside, cell)
    if direction and maze:toward(cell, direction) then return false end
  end
  return true
end

---The things that move, of which one is stuck or missing if a rule calls the start hopeless: those
---that stand in a corner on nothing, or else all.
---@param world World
---@return Cell[]
local function pieces(world)
  local cells, stuck = {}, {}
  for _, thing in ipairs(world.state.things) do
    local kind, cell = world.kinds[thing.kind], thing.cell
    if kind.solid then
      local is_adrift = kind.mover and not things.select(world, nil, cell)[2]
      cells[#cells + 1] = cell
      stuck[#stuck + 1] = is_adrift and is_corner(world.maze, cell) and cell or nil
    end
  end
  return stuck[1] and stuck or cells
end

---What to blame if a level is not won, in a mode that names no goal and finds nothing to aim for in
---it: the kinds that the mode's own first level has, and it has not.
---@param spec RunSpec
---@param world World As it begins.
---@return table? fields Of a verdict.
local function lack(spec, world)
  local wanted = demands.gather(world, world.state.players[1])
  if wanted.goals[1] or wanted.errands[1] then return nil end
  if next(level_files.demands(world.recipe).goals or {}) then return nil end
  local usual = tables.merge(spec, { portrait = true })
  usual.level = nil
  local kinds = tables.set(tables.pluck(World.start(usual).state.things, "kind"))
  for _, thing in ipairs(world.state.things) do
    kinds[thing.kind] = nil
  end
  return next(kinds) and { cause = "lacking", kinds = tables.names(kinds) } or nil
end

---@param world World
---@return LevelVerdict
local function search(world)
  world.trial = true
  local suspect = suspicion(world)
  local running, answer = Search.new(world, { positions = POSITIONS }), nil
  while not answer do
    answer = running:advance(SLICE)
    verdict.positions = answer and answer.positions or running:progress()
  end
  if answer.verdict == "unknown" then
    return { outcome = "unknown", cause = "search", words = answer.reason }
  elseif answer.verdict == "unsolvable" then
    local cause = answer.positions <= 1 and pieces(world)[1] and "hopeless" or "exhausted"
    local goals = demands.gather(world, world.state.players[1]).goals
    local cells = cause == "hopeless" and pieces(world) or goals
    return tables.merge({ outcome = "lost", cause = cause, cells = cells }, suspect)
  end

  local ways, hear = tracker(world)
  for _, stretch in ipairs(inputs.read(answer.script, "a solution", 1, world.mode.plugin)) do
    if stretch.choice then hear(world:step({ choice = stretch.choice })) end
    for _ = 1, stretch.ticks do
      hear(world:step(stretch.seats))
    end
  end
  return { outcome = "won", moves = answer.moves, fewest = answer.fewest, way = ways[1] }
end

---@param world World
---@return LevelVerdict
local function play(world)
  local suspect, bots, ways, hear = suspicion(world), {}, tracker(world)
  local goals = demands.gather(world, world.state.players[1]).goals
  for seat in ipairs(world.state.players) do
    bots[seat] = "hard"
  end
  local found = trial.play(Driver.new(world, { bots = bots }), hear)
  local way = ways[world.state.winners[1] or 1]
  if not found.reason then return { outcome = "won", ticks = found.ticks, way = way } end
  if found.verdict ~= "unwinnable" then
    return { outcome = "unknown", cause = "bot", words = found.reason, way = way }
  end
  local cause = found.reason:find("one%-way") and "one_way" or "clock"
  local plain = { outcome = "lost", cause = cause, words = found.reason, cells = goals }
  return tables.merge(plain, suspect)
end

---@param spec RunSpec
---@param world World
---@return LevelVerdict
local function attempt(spec, world)
  if not world.style.turns or world.state.players[2] then return play(world) end
  local found = search(world)
  -- The bot may yet win where there are too many positions, or the rules cannot be searched.
  local played = found.outcome == "unknown" and play((World.start(spec)))
  return played and played.outcome == "won" and played or found
end

---@param spec RunSpec
---@return LevelVerdict
local function decide(spec)
  local found = first_look(spec, assert(spec.level).value)
  if found then return found end
  local begun, world = xpcall(World.start, sandbox.problem, spec)
  if not begun then
    return { outcome = "lost", cause = "refused", words = problem.from(world).message }
  end
  found = attempt(spec, world)
  if found.outcome == "won" or found.cause == "search" then return found end
  return tables.merge(found, lack(spec, (World.start(tables.merge(spec, { portrait = true })))))
end

---@param spec RunSpec Of a run of the level.
---@return LevelVerdict
function verdict.of(spec)
  log.silent = true
  local done, found = xpcall(decide, sandbox.problem, spec)
  if done then return found end
  return { outcome = "unknown", cause = "refused", words = problem.from(found).message }
end

return verdict
