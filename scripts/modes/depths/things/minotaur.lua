-- The Minotaur, who always knows where you are. He sleeps until the landing is left, or if he has a
-- crown, until that is taken. The stock `chase` walks him.

local foes = require("things.foes")
local mw = require("mazewright")
local pack = require("backpack")
local site = require("site")

local MINOTAUR = mw.kind({ id = "depths_minotaur", mover = true, sprite = "depths_minotaur" })
local CROWN = "depths_crown"
local SPEED, ENRAGED, LOUDNESS = 3.1, 3.9, 12
local SLOW_TO_WAKE, QUICK_TO_WAKE, WINDED = 180, 75, 300 -- ticks
local TREMOR = 5 -- steps within which his feet shake the floor

---@param run mw.Run
---@param ticks integer
---@param speed number
local function rouse(run, ticks, speed)
  for _, minotaur in ipairs(run:things(MINOTAUR)) do
    minotaur.wakes = run.tick + ticks
    run:set_speed(minotaur, speed * pack.of(run).terms.haste)
    run:emit("depths_roar", {})
  end
end

---@type depths.Furnisher
local function scatter(_, run, count, lesson)
  local crown = run:things(CROWN)[1]
  local bed = crown and run.maze:links(crown.cell)[1]
    or lesson and site.landing(run)[1]
    or site.farthest(run, run:player(1).cell)
  for _ = 1, bed and count or 0 do
    run:spawn(MINOTAUR, bed)
  end
end

return mw.rule({
  id = "depths_minotaur",
  legend = { M = MINOTAUR },
  events = { "depths_begin", "depths_roar", "depths_strike" },
  creatures = { "effects" },

  setup = site.furnish(scatter, function(run)
    for _, minotaur in ipairs(run:things(MINOTAUR)) do
      minotaur.wakes, minotaur.loudness, minotaur.grips = foes.never(run), LOUDNESS, true
    end
  end),

  on_depths_begin = function(_, run)
    if not run:things(CROWN)[1] then rouse(run, SLOW_TO_WAKE, SPEED) end
  end,

  on_pickup = function(_, run, event)
    if event.kind == CROWN then rouse(run, QUICK_TO_WAKE, ENRAGED) end
  end,

  on_touch = function(_, run, event)
    if not (event.player and event.kind == MINOTAUR) or event.thing.wakes then return end
    event.thing.wakes = run.tick + WINDED
    run:emit("depths_strike", { reason = "The Minotaur caught you." })
  end,

  demands = foes.warning(MINOTAUR, function(_, danger)
    danger.hunts = true
  end),

  draw = foes.rings(MINOTAUR),
  draw_over = foes.footsteps(MINOTAUR, "#ff3020"),

  effects = function(_, run, fx, event)
    if event.name == "depths_roar" then
      fx:sound("roar")
      fx:shake(0.8)
    elseif event.name == "enter" and event.creature and event.creature.kind == MINOTAUR then
      local near = 1 - (run:distance(event.cell, run:player(1).cell) or TREMOR) / TREMOR
      if near <= 0 then return end
      fx:sound("bump", { pitch = 0.55, volume = near })
      fx:shake(0.2 * near)
    end
  end,
})
