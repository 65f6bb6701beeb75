-- A chaser who moves after each turn by fixed rules: always nearer, and sideways for choice.

local mw = require("mazewright")

mw.kind({ id = "stalker", sprite = "stalker", mover = true, fields = { grips = true } })

local SLIGHT = 1e-6

---Where the nearest player is from a cell, as the crow flies.
---@param run mw.Run
---@param cell Cell
---@return number x
---@return number y
local function bearing(run, cell)
  local x, y, least = 0, 0, math.huge
  for n = 1, run.players do
    local player = run:player(n)
    local dx, dy = run.maze:offset(cell, player.cell)
    if not player.out and dx * dx + dy * dy < least then
      x, y, least = dx, dy, dx * dx + dy * dy
    end
  end
  return x, y
end

---Takes the most sideways open step that leads nearer; of two alike, the one that gains more.
---@param run mw.Run
---@param stalker mw.Thing
---@return boolean moved
local function step(run, stalker)
  local cell, best, widest, most = stalker.cell, nil, -1, 0
  local x, y = bearing(run, cell)
  for _, to in ipairs(run:ways(stalker)) do
    local direction, _, dx, dy = run.maze:passage(cell, to)
    local square = direction and dx * dx + dy * dy
    local gain = direction and 2 * (x * dx + y * dy) - square or 0
    if gain > SLIGHT then
      local width = dx * dx / square
      if width > widest + SLIGHT or (width > widest - SLIGHT and gain > most + SLIGHT) then
        best, widest, most = direction, width, gain
      end
    end
  end
  return best ~= nil and run:walk(stalker, best)
end

mw.rule({
  id = "stalker",
  options = {
    kind = { type = "kind", default = "stalker" },
    steps = { default = 2, min = 1, max = 9, hidden = true },
  },
  legend = { M = "stalker" },
  events = { "stalk" },
  creatures = { "allows", "on_enter" },
  trusted = true,
  endings = { stalked = { lost = "The stalker caught you." } },

  -- In reading order, so that it never matters which is the older.
  on_turn = function(self, run)
    local cells = run:cells(self.options.kind)
    if not cells[1] then return end
    table.sort(cells)
    run:emit("stalk", { cell = table.remove(cells, 1), steps = self.options.steps, rest = cells })
  end,

  -- An event for each step, so that the other rules have answered one before the next.
  on_stalk = function(self, run, event)
    local stalker, rest = run:thing_at(event.cell, self.options.kind), event.rest
    if run:is_over() then return end
    if stalker and step(run, stalker) and event.steps > 1 then
      run:emit("stalk", { cell = stalker.cell, steps = event.steps - 1, rest = rest })
    elseif rest[1] then
      run:emit("stalk", { cell = table.remove(rest, 1), steps = self.options.steps, rest = rest })
    end
  end,

  allows = function(self, run, action)
    return not (action.creature and action.thing and run:thing_at(action.cell, self.options.kind))
  end,

  on_enter = function(self, run, event)
    if not run:thing_at(event.cell, self.options.kind) then return end
    for n = 1, run.players do
      if run:player(n).cell == event.cell then run:eliminate(n, "stalked") end
    end
  end,

  effects = function(_, _, fx, event)
    if event.name == "eliminate" and event.reason == "stalked" then fx:sound("roar") end
  end,
})
