-- Puts an exit as far from the start as can be. Reaching it clears the level, if every rule allows.

local mw = require("mazewright")

mw.rule({
  id = "exit",
  events = { "exit_refused" },
  trusted = true,
  goal = "exit",
  endings = {
    exit = { won = "You found the way out.", rivals = "First to the goal.", draw = "A dead heat." },
  },

  setup = function(_, run)
    if run.hand_made then return end
    local cell, steps = run.maze:farthest(run:player(1).cell)
    if steps == 0 then
      return run:reject_maze("an exit needs a passage from the start to another cell")
    end
    run:spawn("exit", cell)
  end,

  on_enter = function(_, run, event)
    if not event.thing or not run:thing_at(event.cell, "exit") then return end
    local allowed, reason = run:allows({ type = "exit", player = event.player, cell = event.cell })
    if allowed then return run:clear_level(event.player) end
    run:emit("exit_refused", { player = event.player, cell = event.cell, reason = reason })
    if reason then run:say(reason) end
  end,

  demands = function(_, run)
    return { goal = run:cells("exit") }
  end,

  summary = function(_, run)
    if run.outcome ~= "lost" or run.players > 1 then return nil end
    local exits = run:cells("exit")
    local path = #exits == 1 and run.maze:path(run:player(1).cell, exits[1])
    if not (path and path[2]) then return nil end
    -- It is no near miss to have been close to an exit that was shut.
    if not run:allows({ type = "exit", player = 1, cell = exits[1] }) then return nil end
    return { text = "The exit was {count} {count|step|steps} away.", count = #path - 1 }
  end,

  effects = function(_, _, fx, event)
    if event.name == "exit_refused" then fx:sound("denied") end
  end,
})
