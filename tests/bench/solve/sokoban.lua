-- Sokoban, three ways that a designer might write it. None gives the solver any help.

local mw = require("mazewright")

local CRATE, GOAL = mw.kind({ id = "crate" }), mw.kind({ id = "goal" })
local BOULDER = mw.kind({ id = "boulder", solid = true })

local function beyond(run, from, cell)
  local target = run.maze:facing(cell, run.maze:direction(from, cell))
  local free = target and run.maze:linked(cell, target) and not run:thing_at(target, CRATE)
  return free and target or nil
end

local function allows(_, run, action)
  if action.type ~= "move" or not run:thing_at(action.cell, CRATE) then return true end
  return beyond(run, action.from, action.cell) ~= nil
end

local function judge(run, kind)
  for _, cell in ipairs(run:cells(kind)) do
    if not run:thing_at(cell, GOAL) then return end
  end
  run:clear_level()
end

local function push(run, from, cell)
  local crate = run:thing_at(cell, CRATE)
  if not crate then return end
  run:move(crate, beyond(run, from, cell))
  judge(run, CRATE)
end

local function mode(id, kind, hooks)
  hooks.id = id
  mw.mode({
    id = id,
    move = { style = "step" },
    rules = { mw.rule(hooks)() },
    legend = { ["$"] = kind, ["*"] = { GOAL, kind } },
  })
end

mode("entering", CRATE, {
  allows = allows,
  on_enter = function(_, run, event)
    push(run, event.from, event.cell)
  end,
})

mode("turning", CRATE, {
  allows = allows,
  on_start = function(self, run)
    self.state.last = run:player().cell
  end,
  on_turn = function(self, run, event)
    if event.moved then push(run, self.state.last, event.cell) end
    self.state.last = event.cell
  end,
})

mode("bumping", BOULDER, {
  on_bump = function(_, run, event)
    if not (event.thing and run:walk(event.thing, event.direction)) then return end
    run:walk(event.player, event.direction)
    judge(run, BOULDER)
  end,
})
