-- Two bargains, each in a dead end, and each asks first. The blue one saves the walk to the exit,
-- for coins. The violet one swaps the maze for a fresh one with twice the gold, on the same clock.

local mw = require("mazewright")
local pack = require("backpack")
local site = require("site")

local FARE, DIALOG = 2, "depths_teleporter"
local GAMBLE =
  "A new maze, where every coin counts twice. You keep what you have, but the clock runs on."

local TELEPORTER = mw.kind({
  id = "depths_teleporter",
  sprite = function(thing)
    return thing.rich and "teleporter_harder" or "teleporter_easier"
  end,
  label = function(thing)
    return thing.rich and "Double gold" or "To the exit"
  end,
})

---What the player can pay with, and still leave.
---@param held depths.Pack
---@return integer
local function spare_coins(held)
  local haul = held.haul
  return held.carried.purse + haul.coins - (held.target and 0 or haul.need)
end

---@param run mw.Run
---@param teleporter mw.Thing
local function offer(run, teleporter)
  local can_pay = run:allows({ type = "exit", player = 1 }) and spare_coins(pack.of(run)) >= FARE
  if not (teleporter.rich or can_pay) then
    return run:say({ text = "Come back when the exit is open, with {n} coins to spare.", n = FARE })
  end
  local text = teleporter.rich and GAMBLE
    or { text = "Go straight to the exit, for {n} coins?", n = FARE }
  local choices = { "Step through", "Stay here" }
  run:dialog({ id = DIALOG, title = "A teleporter", text = text, choices = choices, default = 2 })
end

return mw.rule({
  id = "depths_teleporters",
  legend = { T = TELEPORTER },
  events = { "teleport", "depths_leave" },

  -- The blue one is worth most where the exit is farthest.
  setup = site.furnish(function(self, run, count)
    for i = 1, math.min(count, pack.of(run).haul.rich and 1 or 2) do
      local ends = run.maze:dead_ends()
      local cell = i == 1 and site.farthest(run, run:cells("exit"), ends)
        or self.random:pick(site.spare(run, ends))
      if cell then
        run:spawn(TELEPORTER, cell, { rich = i == 2 or nil })
        site.keep(run, { cell }, "teleporter")
      end
    end
  end),

  on_enter = function(_, run, event)
    local teleporter = event.thing and run:thing_at(event.cell, TELEPORTER)
    if teleporter then offer(run, teleporter) end
  end,

  on_choice = function(_, run, event)
    if event.dialog ~= DIALOG or event.choice ~= 1 then return end
    local held = pack.of(run)
    run:emit("teleport", { player = 1, cell = run:player(1).cell })
    if run:thing_at(run:player(1).cell, TELEPORTER).rich then
      held.haul.rich = true
      run:emit("depths_leave", { detour = true })
      run:new_maze()
    else
      held.carried.purse = held.carried.purse - FARE -- which this floor's coins make good
      run:clear_level(1)
    end
  end,

  demands = function(_, run)
    return { avoid = run:cells(TELEPORTER) }
  end,

  effects = function(_, _, fx, event)
    if event.name ~= "teleport" then return end
    fx:sound("teleport")
    fx:flash("#6fb8ff")
  end,
})
