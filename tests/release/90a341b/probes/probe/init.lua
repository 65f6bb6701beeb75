-- Uses every hook, method of the run and style of movement.
local look = require("lib.look")
local mw = require("mazewright")
local note = require("lib.notes").take
local rules = mw.rules

local GEM =
  mw.kind({ id = "gem", pickup = true, sprite = "gem", sound = "ping", exports = { "w" } })
mw.kind({ id = "block", solid = true, keep = true })
mw.kind({
  id = "moth",
  mover = true,
  sprite = function(thing)
    return thing.motion and "gem" or "token"
  end,
  label = function(thing)
    return tostring(thing.id)
  end,
})
mw.action({ id = "wave", label = "Wave", keys = { "F" }, button = "x" })

mw.generator({
  id = "chain",
  carve = function(maze, random)
    for cell = 2, maze.cells do
      local earlier = {}
      for _, other in ipairs(maze:neighbours(cell)) do
        if other < cell then earlier[#earlier + 1] = other end
      end
      maze:link(cell, random:pick(earlier))
    end
  end,
})

local function ask_everything(self, run)
  local player, maze = run:player(1), run.maze
  local cell = player.cell
  note(self, "player", cell, player.facing, player.steps, player.name, player.wins, player.frozen)
  note(self, "fields", run.seed, run.score, run.level, run.levels, run.difficulty, run.speed)
  note(self, "things", run:things(GEM), run:thing(self.state.moth), run:thing_at(cell))
  note(self, "cells", run:cells("exit"), run:free_cells(maze:neighbours(cell)), run:position(1, 1))
  note(self, "sight", run:visible(1), run:seen(1), maze:sight(cell, 2))
  note(self, "route", run:route(1, 4), run:allows({ type = "exit", player = 1 }))
  note(self, "maze", maze:path(cell, run:cells("exit")), maze:dead_ends(), maze:farthest(cell))
  note(self, "random", self.random:int(1, 9), self.random:float(), self.random:chance(0.5))
  note(self, "maths", math.random(6), math.sin(run.tick), run.tick ^ 0.3)
end

local ACTS = {
  [5] = function(_, run)
    run:emit("pulse", { strength = 2 })
    run:say({ text = "Tick {n}", n = run.tick })
  end,
  [12] = function(_, run)
    run:dialog({ id = "ask", title = "Ask", text = "Well?", choices = { "A", "B" }, default = 2 })
  end,
  [20] = function(_, run)
    run:pick_up(run:spawn("gem", 1, { w = 9 }), 1)
    run:remove(run:spawn("block", 1))
    run:freeze(1, 3)
  end,
  [26] = function(self, run)
    run:move(run:thing(self.state.moth), run:player(1).cell)
    run:set_vision()
  end,
  [33] = function(_, run)
    run:new_maze({ difficulty = 2 })
  end,
  [45] = function(_, run)
    run:move(1, run.maze:links(run:player(1).cell)[1])
  end,
}

local def = {
  id = "all",
  options = {
    gems = { default = 2, min = 0, max = 9, label = "Gems" },
    pace = { default = 2.5 },
    ending = { default = "exit", choices = { "exit", "win", "lose", "out", "clear" } },
    fog = { default = true },
    word = { default = "gem" },
    prize = { type = "kind", default = "gem" },
    area = { type = "size", default = { 2, 3 } },
    extra = { type = "table", default = { 1 } },
  },
  state = { moth = 0 },
  run_state = { sum = 0, topics = {} },
  events = { "pulse" },
  setup = function(self, run)
    note(self, "setup", run.hand_made, self.options.word, self.options.area, self.options.extra)
    run:set_levels(2)
    if self.options.fog then run:set_vision(3, true) end
    if not run.hand_made then
      if self.random:chance(0.3) then return run:reject_maze("unlucky") end
      run:braid()
      local free = self.random:shuffle(run:free_cells())
      run:set_start(1, free[#free])
      for i = 1, self.options.gems do
        run:spawn(self.options.prize, free[i], { w = i })
      end
    end
    self.state.moth = run:spawn("moth", self.random:pick(run:free_cells())).id
  end,
  on_tick = function(self, run)
    local moth, ending = run:thing(self.state.moth), self.options.ending
    if not moth.motion then
      run:move(moth, self.random:pick(run.maze:links(moth.cell)), self.options.pace)
    end
    if ACTS[run.tick] then ACTS[run.tick](self, run) end
    if run.tick % 25 == 0 then ask_everything(self, run) end
    if run.tick ~= 60 then return end
    if ending == "win" then run:win(1, "declared") end
    if ending == "lose" then run:lose("spoilt") end
    if ending == "out" then run:eliminate(1, "caught") end
    if ending == "clear" then run:clear_level(1) end
  end,
  on_pickup = function(self, run, event)
    note(self, "on_pickup", event.kind, event.thing.w)
    run:add_score(event.thing.w or 1, event.cell)
    run:saved().gems = (run:saved().gems or 0) + 1
  end,
  on_ending = function(self, run, event)
    note(self, "on_ending", event.outcome, event.winners, event.reason, run:winners())
  end,
  retune = function(self)
    note(self, "retune", self.options.pace)
  end,
  allows = function(_, run, action)
    if action.type == "exit" and run:things(GEM)[1] then return false, "Gems first" end
    return true
  end,
  demands = function(_, run)
    return { fetch = run:cells(GEM), barred = run:cells("block"), avoid = { 2 }, deadline = 99999 }
  end,
  bot_input = function(_, run)
    if run.tick % 50 == 2 then return "wave" end
    return run.tick > 5 and run.tick < 12 and (run.tick % 2 == 0 and "up" or "left") or nil
  end,
  describe = function(self, _, level)
    level.gems = self.options.gems
  end,
}
for name in
  ("start enter bump touch turn action choice say score eliminate clear pulse"):gmatch("%a+")
do
  def["on_" .. name] = function(self, run, e)
    note(self, "on_" .. name, run.tick, e.player, e.cell, e.kind, e.from, e.direction, e.wall)
    note(self, "detail", e.reason, e.moved, e.action, e.dialog, e.choice, e.points, e.strength)
  end
end
local all = mw.rule(def)

mw.mode({
  id = "glide",
  title = "Glide",
  description = "Every hook.",
  help = { "Take the gems." },
  maze = { size = { 5, 4 }, braid = 30, algorithm = "chain" },
  theme = "plain",
  rules = { rules.exit(), all(), look() },
})
mw.mode({
  id = "hop",
  extends = "glide",
  move = { style = "hop", speed = 6 },
  maze = { shape = "hex", size = 2, algorithm = "wilson" },
  players = { min = 1, max = 4 },
  coop = true,
  add = { rules["tally:count"]({ at = 0 }) },
})
mw.mode({
  id = "step",
  extends = "glide",
  move = { style = "step" },
  legend = { ["$"] = "gem", B = { "block" } },
  stages = {
    { maze = { file = "yard.txt" } },
    { maze = { shape = "triangle", size = { 6, 3 }, algorithm = "prim" }, remove = { "look" } },
  },
})
mw.mode({
  id = "free",
  extends = "glide",
  move = { style = "free" },
  maze = { shape = "polar", size = 3, algorithm = "kruskal" },
  players = { min = 2, max = 2 },
  match = { wins = 2, names = { "Red", "Blue" } },
  stages = function(level)
    return level <= 2 and { set = { all = { gems = level } } } or nil
  end,
})
mw.patch("hop", { set = { all = { fog = mw.has("absent") } }, add = { rules.hints() } })

mw.screen({
  id = "page",
  title = "Probe",
  build = function(self, menu)
    menu:text({ text = "{n} {n|gem|gems}", n = self.saved.gems or 0 })
  end,
})
