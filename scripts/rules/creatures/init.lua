-- What `wander`, `patrol`, `chase` and `flee` share: placing creatures, choosing which rule moves
-- one, and what its touch does.

local mw = require("mazewright")

local creatures = {}

local FAIR_STEPS = 10 -- from every player, where the maze has the room
local STAGGER = 20 -- ticks over which a crowd sets out, so that it does not all think in one

---@class Behaviour: mw.RuleDef
---@field kind string Its creatures, unless the mode names others.
---@field touch? string
---@field plural Text The label of its count.
---@field pace Text The label of its speed.
---@field idle? boolean It gives way to a rule that has a player or a thing in mind.
---@field way fun(self: mw.Rule, run: mw.Run, creature: mw.Thing): Cell? Nil leaves it to others.
---@field foresee? fun(self: mw.Rule, run: mw.Run, danger: mw.Danger) Tells the bot more.

---@param run mw.Run
---@return mw.Player[] players Those who are still in the game.
function creatures.players(run)
  local players = {}
  for n = 1, run.players do
    local player = run:player(n)
    if not player.out then players[#players + 1] = player end
  end
  return players
end

---Those of some players or things that a creature sees. With no radius, it knows of them all.
---@generic T
---@param run mw.Run
---@param creature mw.Thing
---@param radius number?
---@param others T[]
---@return T[]
function creatures.noticed(run, creature, radius, others)
  if not radius then return others end
  local in_sight, noticed = {}, {}
  for _, cell in ipairs(run.maze:sight(creature.cell, radius)) do
    in_sight[cell] = true
  end
  for _, other in ipairs(others) do
    if in_sight[other.cell] then noticed[#noticed + 1] = other end
  end
  return noticed
end

---The cells that the players can reach, but not soon; the free ones, if there are any.
---@param run mw.Run
---@return Cell[]
local function fair_cells(run)
  local starts, far = {}, {}
  for i, player in ipairs(creatures.players(run)) do
    starts[i] = player.cell
  end
  local out, back = run.maze:distances(starts), run.maze:distances(starts, { backward = true })
  local least = math.min(FAIR_STEPS, select(2, run.maze:farthest(starts)) * 2 // 3 + 1)
  for cell, steps in ipairs(out) do
    if steps >= least and (back[cell] >= least or back[cell] < 0) then far[#far + 1] = cell end
  end
  local free = run:free_cells(far)
  return free[1] and free or far
end

---@param self mw.Rule
---@param run mw.Run
local function scatter(self, run)
  local kind, count = self.options.kind, self.options.count
  if run.hand_made and not count then return end
  -- The level, or an earlier rule, may have seen to it.
  if run:things(kind)[1] and (run.hand_made or not count) then return end
  local cells = self.random:shuffle(fair_cells(run))
  for i = 0, cells[1] and (count or 1) - 1 or -1 do
    run:spawn(kind, cells[i % #cells + 1])
  end
end

---@param self mw.Rule
---@param creature mw.Thing
---@return boolean
local function has(self, creature)
  local behaviour = creature.behaviour
  if not behaviour then return creature.kind == self.options.kind end
  return behaviour == self.name or behaviour == self.name:match(":(.*)") -- as in a mod's copy
end

---Gives the players a head start. In `step` they have all the time that they like.
---@param self mw.Rule
---@param run mw.Run
---@param creature mw.Thing
local function doze(self, run, creature)
  if run.style == "step" then return end
  local ticks = math.ceil(self.options.delay * 60) + (run.hand_made and 0 or creature.id % STAGGER)
  creature.wakes = run.tick + (run:player(1).frozen or 0) + ticks
end

---@param self mw.Rule
---@param run mw.Run
local function on_start(self, run)
  scatter(self, run)
  for _, creature in ipairs(run:things(self.options.kind)) do
    creature.home, creature.doing = creature.cell, creature.doing or self.name
    if not creature.wakes then doze(self, run, creature) end
  end
end

---@param self mw.Rule
---@param run mw.Run
local function on_life_lost(self, run)
  for _, creature in ipairs(run:things(self.options.kind)) do
    run:move(creature, creature.home or creature.cell)
    creature.last_seen, creature.leg, creature.roused = nil, nil, nil
    doze(self, run, creature)
  end
end

---A creature that is brought from another place forgets that one's cells.
---@param event mw.Event
local function on_arrive(_, _, event)
  for _, thing in ipairs(event.with or {}) do
    if thing.home then
      thing.home, thing.last_seen, thing.route = thing.cell, nil, nil
    end
  end
end

---@param self mw.Rule
---@param run mw.Run
---@param event mw.Event
local function on_touch(self, run, event)
  local creature, touch = event.thing, self.options.touch
  if not (event.player and creature and has(self, creature)) or creature.wakes then return end
  if not creature.behaviour and (creature.doing or self.name) ~= self.name then return end
  if touch == "deadly" then run:eliminate(event.player, "caught") end
  if touch == "prey" then run:pick_up(creature, event.player) end
end

---@param def Behaviour
---@return fun(self: mw.Rule, run: mw.Run, creature: mw.Thing): Cell|false|nil, number?
local function driver(def)
  return function(self, run, creature)
    if not has(self, creature) then
      -- One that a mod has taken over wakes too.
      local handed = creature.behaviour and creature.kind == self.options.kind
      if handed and creature.wakes and creature.wakes <= run.tick then creature.wakes = nil end
      return nil
    end
    if not creature.home then creature.home = creature.cell end
    if creature.wakes then
      if run:player(1).frozen then doze(self, run, creature) end -- as by a countdown
      local left = creature.wakes - run.tick
      if left > 0 then return false, 60 / math.min(left, STAGGER) end -- which rests it that long
      creature.wakes = nil
    end
    if def.idle and creature.roused and not creature.behaviour then return nil end

    local cell = def.way(self, run, creature)
    if cell then creature.doing = self.name end
    if creature.doing == self.name then
      creature.roused = cell and not (def.idle or creature.behaviour) or nil
    end
    return cell, self.options.speed
  end
end

---@param def Behaviour
---@return fun(self: mw.Rule, run: mw.Run): mw.Demands
local function warner(def)
  return function(self, run)
    local list, speed = {}, self.options.speed
    if speed and run.style == "step" then speed = math.min(speed, 1) end
    for _, creature in ipairs(self.options.touch == "deadly" and run:things() or {}) do
      if has(self, creature) then
        local delay = creature.wakes and math.max(0, creature.wakes - run.tick)
        list[#list + 1] = { thing = creature, speed = speed, delay = delay, dozes = true }
        if def.foresee then def.foresee(self, run, list[#list]) end
      end
    end
    return { danger = list }
  end
end

---Declares a rule that moves creatures.
---@param def Behaviour
function creatures.rule(def)
  local options = def.options or {}
  options.kind = { type = "kind", default = def.kind }
  options.count =
    { type = "integer", min = 0, max = 10000, label = def.plural, hidden = "hand_made" }
  options.speed = { type = "number", min = 0.1, max = 30, label = def.pace }
  options.delay = { type = "number", default = 1, min = 0, max = 60, hidden = true }
  options.touch =
    { default = def.touch or "deadly", choices = { "deadly", "harmless", "prey" }, hidden = true }
  mw.rule({
    id = def.id,
    options = options,
    events = { "life_lost", table.unpack(def.events or {}) },
    endings = {
      caught = {
        lost = "You were caught.",
        rivals = "The last one free.",
        draw = "All were caught.",
      },
    },
    drives = true,
    drive = driver(def),
    demands = warner(def),
    on_start = on_start,
    on_arrive = on_arrive,
    on_touch = on_touch,
    on_life_lost = on_life_lost,
    effects = def.effects,
  })
end

return creatures
