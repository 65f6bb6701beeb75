-- What sentries, bats and the Minotaur share.

local foes = {}

local EARSHOT = 4.5
local WAKING = 150 -- the bot minds a sleeper only in the last of these ticks

---A `demands` hook that warns the bot of them.
---@param kind string
---@param foresee fun(foe: mw.Thing, danger: mw.Danger)
---@return fun(self: mw.Rule, run: mw.Run): mw.Demands?
function foes.warning(kind, foresee)
  return function(_, run)
    local list, all = {}, run:things(kind)
    for _, foe in ipairs(all) do
      local delay = foe.wakes and math.max(0, foe.wakes - run.tick)
      if (delay or 0) <= WAKING then
        list[#list + 1] = { thing = foe, delay = delay, dozes = true }
        foresee(foe, list[#list])
      end
    end
    return all[1] and { danger = list } or nil
  end
end

---A `draw_over` hook that shows snores, and ripples for those out of sight, so that none comes
---round a corner unannounced.
---@param kind string
---@param colour Colour
---@return fun(self: mw.Rule, run: mw.Run, view: mw.View)
function foes.footsteps(kind, colour)
  return function(_, run, view)
    local x, y = run:position(1, view.alpha)
    for _, foe in ipairs(run:things(kind)) do
      local fx, fy = run:position(foe, view.alpha)
      local near = 1 - ((fx - x) ^ 2 + (fy - y) ^ 2) / (foe.loudness or EARSHOT) ^ 2
      local phase = view.reduced_motion and 0.5 or (view.time * 1.4 + foe.id / 3) % 1
      if foe.wakes and run:visible(foe.cell) then
        local look = { font = "bold", size = 0.26, colour = "#e8f0ff", shadow = "#000000" }
        view:text("z z", fx + 0.35, fy - 0.85 - 0.15 * phase, look)
      elseif near > 0 and not foe.wakes and not run:visible(foe.cell) then
        local strength, size = math.min(1, 3 * near), foe.loudness and 1.8 or 1
        view:circle(fx, fy, 0.09 * size, view:fade(colour, strength))
        local ripple = view:fade(colour, strength * (1 - phase))
        view:circle(fx, fy, (0.12 + 0.3 * phase) * size, ripple, 0.04)
      end
    end
  end
end

---A `draw` hook that rings those who can hurt, so that they stand out at the edge of the light.
---@param kind string
---@return fun(self: mw.Rule, run: mw.Run, view: mw.View)
function foes.rings(kind)
  return function(_, run, view)
    for _, foe in ipairs(run:things(kind)) do
      if not foe.wakes and run:visible(foe.cell) then
        local x, y = run:position(foe, view.alpha)
        view:circle(x, y, 0.42, "#ff302050")
        view:circle(x, y, 0.42, "#ff5a48", 0.04)
      end
    end
  end
end

---A tick that no floor lasts until.
---@param run mw.Run
---@return integer
function foes.never(run)
  return run.tick + (1 << 30)
end

return foes
