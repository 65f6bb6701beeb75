-- What the player can tell in the dark: the torch, which gutters in the last seconds; the glint of
-- gold through a wall; and an arrow to wherever it is time to go.

local mw = require("mazewright")
local pack = require("backpack")

local RADIUS, GUTTERED, LAST_SECONDS = 4.5, 0.5, 10
local GLINTS = 3.2 -- how far away gold shows through walls

---@param run mw.Run
local function trim(_, run)
  local held = pack.of(run)
  local left = math.min(1, (pack.time_left(held) or math.huge) / 60 / LAST_SECONDS)
  local radius = (RADIUS + pack.rank(held, "lantern")) * held.terms.sight
  run:set_vision(radius * (GUTTERED + (1 - GUTTERED) * left), pack.rank(held, "chalk") > 0)
end

---@param run mw.Run
---@param view mw.View
---@param x number
---@param y number
local function draw_glints(run, view, x, y)
  local reach = GLINTS + 2 * pack.rank(pack.of(run), "lantern")
  for _, thing in ipairs(run:things()) do
    if thing.worth or thing.glints then
      local gx, gy = run.maze:position(thing.cell)
      local near = 1 - ((gx - x) ^ 2 + (gy - y) ^ 2) / reach ^ 2
      if near > 0 and not view:shows(thing.cell) then
        local twinkle = view.reduced_motion and 0 or math.sin(4 * view.time + thing.id)
        if thing.motion then
          gx, gy = run:position(thing, view.alpha)
        end
        local pose = { size = 0.3 + 0.06 * twinkle, alpha = math.min(1, 3 * near) }
        pose.tint = thing.glints or "#ffd860"
        view:sprite("depths_glint", gx, gy, pose)
      end
    end
  end
end

---The crown once there are coins enough, and the exit once it is open.
---@param run mw.Run
---@return mw.Thing?
local function destination(run)
  local haul = pack.of(run).haul
  if run:allows({ type = "exit", player = 1 }) then return run:things("exit")[1] end
  return haul.coins >= haul.need and run:things("depths_crown")[1] or nil
end

return mw.rule({
  id = "depths_torch",
  events = { "timer_warning", "depths_boon" },

  setup = trim,
  on_timer_warning = trim,
  on_depths_boon = trim,

  draw = function(_, run, view)
    if run:is_over() then return end
    local x, y = run:position(1, view.alpha)
    draw_glints(run, view, x, y)
    local goal = destination(run)
    if not goal or run:visible(goal.cell) then return end
    local gx, gy = run.maze:position(goal.cell)
    local angle = math.atan(gy - y, gx - x)
    local pose = { rotation = angle, size = 0.42 }
    view:sprite("depths_arrow", x + 0.85 * math.cos(angle), y + 0.85 * math.sin(angle), pose)
  end,
})
