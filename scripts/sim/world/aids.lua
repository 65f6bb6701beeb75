-- Plays a step for someone who has aids: it counts their moves, and takes them back. A search has
-- none, and calls `world:step` itself.

local data = require("native.data")
local movers = require("sim.movers")
local past = require("sim.past")
local rules = require("sim.rules")
local tables = require("lib.tables")
local things = require("sim.things")

local aids = {}

---What the aids know of the level in play. It is stored beside a snapshot, and not in it.
---@class Journal
---@field level integer
---@field start string The level's first `Bookmark`, encoded.
---@field past Past The bookmark before each move.
---@field moves integer
---@field held Aid? The one whose action was down in the last tick.

---A snapshot, decoded, without what goes on whatever is undone: the tick, keys, and saved data.
---@class Bookmark: Decoded
---@field moves integer Those that led to it.

local PRESSED = { "undo", "restart", "hint" }
local NONE = {}

---@param world World
---@return Aids
local function given(world)
  return world.recipe.aids or NONE
end

---@param actor Actor
local function put_at_rest(actor)
  local motion = actor.motion --[[@as Motion?]]
  if motion and (motion.to == actor.cell or motion.onward) then actor.motion = nil end
end

---@param stored Stored
---@param moves integer
---@return Bookmark
local function bookmark(stored, moves)
  local mark = data.decode(stored.snapshot)
  local run = mark.run
  mark.moves, run.tick, run.saved = moves, nil, nil
  rules.join(mark.rules, stored.cleared)
  for _, player in ipairs(run.players) do
    player.push, player.bumped, player.actions = nil, nil, nil
    put_at_rest(player)
  end
  for _, thing in ipairs(run.things) do
    put_at_rest(thing)
  end
  return mark
end

---Begins the journal of a level.
---@param world World
---@param start Stored? The level's, if it has been played since without one.
function aids.begin(world, start)
  local moves = start and world.state.players[1].steps or 0
  local first = data.encode(bookmark(start or world:store({}), 0))
  world.journal = { level = world.state.level, start = first, past = past.new(), moves = moves }
end

---Whether an aid would do anything now.
---@param world World
---@param aid Aid
---@return string? action The one that asks for it.
function aids.offered(world, aid)
  local journal, outcome = world.journal, world.state.outcome
  local useful = journal
    and (outcome == "running" or outcome == "lost" and aid ~= "hint")
    and (aid ~= "undo" or journal.past.newest)
    and (aid ~= "restart" or journal.moves > 0 or outcome == "lost")
  return useful and given(world)[aid] or nil
end

---Whether these inputs would take back a loss.
---@param world World
---@param inputs { actions: string[]? }[]
---@return boolean
function aids.revives(world, inputs)
  local undo, restart = aids.offered(world, "undo"), aids.offered(world, "restart")
  for seat in ipairs(world.state.players) do
    for _, action in ipairs((inputs[seat] or NONE).actions or NONE) do
      if action == undo or action == restart then return true end
    end
  end
  return false
end

---Takes the aids' actions out of the inputs, since no rule is to hear them.
---@param world World
---@param inputs Inputs
---@return Inputs others
---@return Aid? held
local function sift(world, inputs)
  local held
  for seat in ipairs(world.state.players) do
    for _, aid in ipairs(PRESSED) do
      local actions = (inputs[seat] or NONE).actions or NONE
      local place = tables.index(actions, given(world)[aid])
      if place then
        actions, inputs = tables.append({}, actions), tables.merge(inputs)
        table.remove(actions, place)
        inputs[seat] = tables.merge(inputs[seat])
        inputs[seat].actions = actions[1] and actions
        held = held or aids.offered(world, aid) and aid or nil
      end
    end
  end
  return inputs, held
end

---@param world World
---@param inputs Inputs
---@return boolean
local function has_press(world, inputs)
  if world.state.dialogs[1] then return inputs.choice ~= nil end
  for seat, player in ipairs(world.state.players) do
    local input = inputs[seat] or NONE
    local push = input.direction or input.target or input.wait
    local walks_on = input.target and input.target ~= player.cell and not movers.on_way(player)
    if push and push ~= player.push or walks_on then return true end
    for _, action in ipairs(input.actions or NONE) do
      if not (player.actions or NONE)[action] then return true end
    end
  end
  return false
end

---@type table<Recipe, Omissions>
local omissions = setmetatable({}, { __mode = "k" })

---What a press must change to be a move. Walking into a wall is none, unless something comes of it.
---@param world World
---@return string
local function position(world)
  local omit = omissions[world.recipe]
  if not omit then
    local players = tables.set({ "push", "bumped", "actions", "facing" })
    omit = { run = { score = false }, players = players, rules = {} }
    for _, use in ipairs(world.recipe.uses) do
      omit.rules[use.name] = use.rule.time_limit or nil
    end
    omissions[world.recipe] = omit
  end
  return world:position(omit)
end

---@param world World
---@param journal Journal
---@param inputs Inputs
---@return Happening[]
local function move(world, journal, inputs)
  -- An answer is taken back with the move that asked for it, or the question would bar the way.
  local answers = world.state.dialogs[1] and journal.past.newest
  local undoable = not answers and given(world).undo and world:store({})
  local before = position(world)
  journal.moves = journal.moves + 1 -- already, for `on_clear`
  local happened = world:step(inputs)
  if position(world) == before then
    journal.moves = journal.moves - 1
  else
    if undoable then past.push(journal.past, bookmark(undoable, journal.moves - 1)) end
    world.hinted = world.state.dialogs[1] and world.hinted -- where no hint can be asked for
  end
  world.advice = nil
  return happened
end

---Makes a world what it was at a bookmark, in the present tick.
---@param world World
---@param mark Bookmark Is used up.
function aids.go_back(world, mark)
  local now, run = world.state, mark.run
  run.tick, run.saved, run.things = now.tick + 1, now.saved, things.surviving(world, run.things)
  for seat, player in ipairs(run.players) do
    player.push, player.actions = now.players[seat].push, now.players[seat].actions
  end
  world:become(mark)
end

---@param world World
---@param journal Journal
---@param aid Aid
local function take_back(world, journal, aid)
  if aid == "restart" and world.state.outcome == "running" and given(world).undo then
    past.push(journal.past, bookmark(world:store({}), journal.moves))
  end
  local mark = aid == "undo" and past.pop(journal.past) or data.decode(journal.start)
  journal.moves, world.advice = mark.moves, nil
  aids.go_back(world, mark)
end

---As `world:step`. After a loss, the inputs must be such as `revives`.
---@param world World
---@param inputs Inputs
---@return Happening[]
function aids.step(world, inputs)
  if not world.journal then aids.begin(world) end
  local journal = world.journal --[[@as Journal]]
  local others, held = sift(world, inputs)
  local aid = (held ~= journal.held or world.state.outcome == "lost") and held
  local happened = NONE
  journal.held = held
  if aid and aid ~= "hint" then
    take_back(world, journal, aid)
  elseif has_press(world, others) then
    happened = move(world, journal, others)
  else
    happened = world:step(others)
  end
  if aid == "hint" then world.hinted = true end
  if world.state.level ~= journal.level then
    world.journal, world.finished = nil, { level = journal.level, moves = journal.moves }
  end
  return aid and tables.append({ { name = "aid", fields = { aid = aid } } }, happened) or happened
end

return aids
