-- Sentries, who each march round one loop for ever. So one can always be followed, and never
-- corners anybody.

local foes = require("things.foes")
local mw = require("mazewright")
local pack = require("backpack")
local site = require("site")

local SENTRY = mw.kind({ id = "depths_sentry", mover = true, sprite = "patroller" })
local SPEED, SHORTEST, LONGEST = 2.6, 6, 16
-- stylua: ignore
local SHUNNED = {
  landing = true, hall = true, vault = true, ice = true, teleporter = true, round = true,
  door = true,
}

---@param run mw.Run
---@param round Cell[]
---@param sentry? mw.Thing
local function post(run, round, sentry)
  sentry = sentry or run:spawn(SENTRY, round[1])
  sentry.round, sentry.leg = round, 1
  run:set_speed(sentry, SPEED * pack.of(run).terms.haste)
end

---For one that was placed by hand: a few steps out and back.
---@param maze Maze
---@param cell Cell
---@return Cell[]
local function beat(maze, cell)
  local ends = {}
  for i, side in ipairs(maze:one_ways()) do
    ends[i] = side[2]
  end
  local way = maze:path(cell, (maze:farthest(cell, { blocked = ends })), { blocked = ends }) or {}
  local round = table.move(way, 1, math.min(#way, SHORTEST), 1, {})
  for i = #round - 1, 2, -1 do
    round[#round + 1] = round[i]
  end
  return round
end

---Round the edge of the landing, and so round the player.
---@param run mw.Run
---@return Cell[]?
local function parade(run)
  local maze, edge = run.maze, site.landing(run)
  local x, y = maze:position(run:player(1).cell)
  local function bearing(cell)
    local cx, cy = maze:position(cell)
    return math.atan(cy - y, cx - x)
  end
  table.sort(edge, function(a, b)
    return bearing(a) < bearing(b)
  end)
  for i, cell in ipairs(edge) do
    if not maze:linked(cell, edge[i % #edge + 1]) then return nil end
  end
  return edge[1] and edge
end

---@param sentry mw.Thing
---@param danger mw.Danger
local function foresee(sentry, danger)
  local round = sentry.round
  danger.route = {}
  for i = 1, #round do
    danger.route[i] = round[(sentry.leg + i - 1) % #round + 1]
  end
end

return mw.rule({
  id = "depths_sentries",
  legend = { N = SENTRY },
  events = { "depths_strike" },
  drives = SENTRY,

  setup = site.furnish(function(self, run, count, lesson)
    local blocked, shown = site.kept(run, SHUNNED), lesson and parade(run)
    if shown then post(run, shown) end
    for _, cell in ipairs(self.random:shuffle(site.spare(run))) do
      if count == 0 then break end
      local beside = self.random:pick(site.spare(run, run.maze:neighbours(cell)))
      local shunned = { table.unpack(run:cells("exit")), table.unpack(blocked) }
      local wanted = { blocked = shunned, least = SHORTEST, most = LONGEST }
      local round = beside and not site.use(run, cell) and site.loop(run.maze, cell, beside, wanted)
      if round then
        run.maze:link(cell, beside)
        site.keep(run, round, "round")
        post(run, round)
        count, blocked = count - 1, site.kept(run, SHUNNED)
      end
    end
  end, function(run)
    for _, sentry in ipairs(run.hand_made and run:things(SENTRY) or {}) do
      post(run, beat(run.maze, sentry.cell), sentry)
    end
  end),

  drive = function(_, _, sentry)
    local round = sentry.round
    if sentry.cell == round[sentry.leg] then sentry.leg = sentry.leg % #round + 1 end
    return round[sentry.leg]
  end,

  on_touch = function(_, run, event)
    if not (event.player and event.kind == SENTRY) then return end
    run:emit("depths_strike", { reason = "A sentry ran you through." })
  end,

  demands = foes.warning(SENTRY, foresee),
  draw = foes.rings(SENTRY),
  draw_over = foes.footsteps(SENTRY, "#ff5a48"),
})
