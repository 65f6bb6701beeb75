-- Creatures that take the shortest way to the nearest player, or to a thing.

local creatures = require("creatures")
local mw = require("mazewright")

---@param run mw.Run
---@param creature mw.Thing
---@param players mw.Player[]
---@param ahead integer
---@return Cell?
local function aim_at_player(run, creature, players, ahead)
  if #players == 1 and ahead == 0 then return players[1].cell end
  local nearest, least
  for _, player in ipairs(players) do
    local steps = run:distance(creature.cell, player.cell) or math.huge
    if not least or steps < least then
      nearest, least = player, steps
    end
  end
  local cell = nearest and nearest.cell
  for _ = 1, cell and least > ahead and ahead or 0 do
    cell = run.maze:toward(cell, nearest.facing) or cell
  end
  return cell
end

---@param run mw.Run
---@param creature mw.Thing
---@param things mw.Thing[]
---@return Cell?
local function aim_at_thing(run, creature, things)
  local cells = {}
  for _, thing in ipairs(things) do
    if thing.id ~= creature.id then cells[#cells + 1] = thing.cell end
  end
  local path = cells[2] and run.maze:path(creature.cell, cells)
  return path and path[#path] or cells[1]
end

creatures.rule({
  id = "chase",
  kind = mw.kind({ id = "chaser", sprite = "chaser", mover = true, speed = 3 }),
  plural = "Chasers",
  pace = "Chasers' speed",
  options = {
    target = { type = "kind" },
    sight = { type = "number", min = 0, max = 64, hidden = true },
    ahead = { default = 0, min = 0, max = 100, hidden = true },
  },
  events = { "spotted" },

  way = function(self, run, creature)
    local target, sight = self.options.target, self.options.sight
    local others = target and run:things(target) or creatures.players(run)
    others = creatures.noticed(run, creature, sight, others)
    local cell
    if target then
      cell = aim_at_thing(run, creature, others)
    else
      cell = aim_at_player(run, creature, others, self.options.ahead)
    end
    if not sight then return cell end

    -- It makes for where it last saw its quarry, and there gives up.
    local last = creature.last_seen
    if cell and not last then run:emit("spotted", { thing = creature, cell = creature.cell }) end
    if last and (run:distance(creature.cell, last) or 0) == 0 then last = nil end
    creature.last_seen = cell or last
    return creature.last_seen
  end,

  foresee = function(self, _, danger)
    danger.hunts = not self.options.target
  end,

  effects = function(self, run, fx, event)
    if event.name ~= "spotted" or event.kind ~= self.options.kind then return end
    if not (self.options.sight and run:visible(event.cell)) then return end
    fx:sound("spotted")
    fx:float(event.cell, "!", "#ff6a5a")
  end,
})
