-- Has the solver search small mods inside a spec.
--
--   local answer = solving.rule([[allows = function() return false end]], "S.E")
--   solving.is_unsolvable(answer)

local assert = require("luassert")
local play = require("support.play")
local scratch = require("support.scratch")
local solver = require("host.solver")
local tables = require("lib.tables")

local solving = {}

local MOD = [[
local CRATE, LEVER = mw.kind({ id = "crate" }), mw.kind({ id = "lever" })
local PAD = mw.kind({ id = "pad" })
local function on(run, kind) return run:thing_at(run:player(1).cell, kind) end
local function exit_if(test)
  return function(self, run, action) return action.type ~= "exit" or not not test(self, run) end
end
local push = mw.rule({ id = "push", on_enter = function(_, run, event)
  local crate = run:thing_at(event.cell, CRATE)
  local direction = crate and run.maze:direction(event.from, event.cell)
  if crate then run:move(crate, run.maze:toward(event.cell, direction)) end
end, allows = function(_, run, action)
  if action.type ~= "move" or not run:thing_at(action.cell, CRATE) then return true end
  local beyond = run.maze:toward(action.cell, run.maze:direction(action.from, action.cell))
  return beyond ~= nil and not run:thing_at(beyond, CRATE)
end })
%s
local own = mw.rule({ id = "own", %s })
mw.mode({ id = "test", move = { style = "step" }, rules = { %s %s own() },
  legend = { ["$"] = "crate", L = "lever", P = "pad" }, %s })
]]

---The source of a `step` mode made of the exit and one rule with these fields. Its levels may have
---crates ($), which `push()` moves, levers (L) and pads (P). `asked.before` adds declarations,
---`asked.with` rules and `asked.more` fields of the mode; `asked.no_exit` leaves out the exit.
function solving.mod(fields, asked)
  local exit = asked.no_exit and "" or "rules.exit(),"
  return MOD:format(asked.before or "", fields, exit, asked.with or "", asked.more or "")
end

---The answer for a request, in whose `level` "/" ends a line. A solution is played once more.
function solving.solve(catalog, asked)
  asked = tables.merge({ mode = "test", headless = true, positions = 50000 }, asked)
  asked.level = asked.level and scratch.file("level.txt", (asked.level:gsub("/", "\n")))
  for _, mod in ipairs(catalog.mods) do
    if mod.problem then error(mod.problem, 0) end
  end
  local answer = solver.solve(catalog, asked, tables.pick(asked, "positions", "seconds", "unaided"))
  if answer.verdict == "solved" then
    assert.equal(answer.moves, #answer.solution)
    local inputs = scratch.file("inputs.txt", answer.script)
    local session <close> =
      require("host.session").start(catalog, tables.merge(asked, { inputs = inputs }))
    session:run()
    assert(session.status.outcome == "won" or session.status.level > (asked.number or 1))
  end
  return answer
end

function solving.rule(fields, level, asked)
  asked = tables.merge(asked, { level = level })
  return solving.solve(play.catalog(solving.mod(fields, asked)), asked)
end

---@param expected string|integer The only shortest solution, or the length of any.
function solving.is_fewest(expected, answer)
  local found = type(expected) == "string" and table.concat(answer.solution or {}, " ")
    or answer.moves
  assert.same({ "solved", expected, true }, { answer.verdict, found, answer.fewest, answer.reason })
end

function solving.is_unsolvable(answer)
  assert.same({ "unsolvable" }, { answer.verdict, answer.reason })
end

function solving.is_unknown(reason, answer)
  assert.equal("unknown", answer.verdict)
  assert.matches(reason, answer.reason, 1, true)
end

---Solved, with the reason why there may be a shorter way.
function solving.is_unproven(reason, answer)
  assert.same(
    { "solved", false },
    { answer.verdict, answer.fewest, not answer.script and answer.reason or nil }
  )
  assert.matches(reason, answer.reason, 1, true)
end

return solving
