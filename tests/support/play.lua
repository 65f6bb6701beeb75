-- Plays runs inside a spec, as `sim` does, and looks into them.
--
--   local game = play.rule([[on_tick = function(_, run) run:lose("no") end]], { level = "S.E" })
--   assert.equal("lost", game.outcome)

local Catalog = require("host.catalog")
local Session = require("host.session")
local data = require("native.data")
local scratch = require("support.scratch")
local tables = require("lib.tables")

local play = {}

local HEADER = 'local mw = require("mazewright"); local rules = mw.rules; '

local bundled

---The catalog with these mod files. One that is a string is the text of test.lua, after a header
---that defines `mw` and `rules` and takes no line.
function play.catalog(files)
  if not files and bundled then return bundled end
  if type(files) == "string" then files = { ["test.lua"] = HEADER .. files } end
  local catalog = Catalog.load({ mods = scratch.folder(files), user = scratch.folder() })
  if not files then bundled = catalog end
  return catalog
end

---A session. `level` and `inputs` are texts, in which "/" ends a line.
function play.start(catalog, asked)
  asked = tables.merge({ mode = "test", headless = true }, asked)
  for _, file in ipairs({ "level", "inputs" }) do
    asked[file] = asked[file] and scratch.file(file .. ".txt", (asked[file]:gsub("/", "\n")))
  end
  for _, mod in ipairs(catalog.mods) do
    if mod.problem then error(mod.problem, 0) end
  end
  return Session.start(catalog, asked)
end

---The snapshot of a session, decoded.
function play.inside(session)
  return data.decode(session:ask("run.progress").snapshot)
end

---Plays until the run stops. Gives its result, with `run` and `rules` from its snapshot, the first
---player's `cell`, and the `log` that a rule of `play.rule` kept.
function play.run(catalog, asked)
  local session <close> = play.start(catalog, tables.merge({ ticks = 100000 }, asked))
  session:run()
  local game =
    tables.merge(session:result(), play.inside(session), { level = session.status.level })
  local probe = game.rules["test:probe"]
  game.cell, game.log = game.run.players[1].cell, probe and table.concat(probe.run_state.log, " ")
  return game
end

---Plays a mode made of the exit and one rule with these fields, which may call `log(self, ...)`.
---`asked.more` adds fields to the mode, `asked.with` rules before the probe, and `asked.before`
---declarations; `asked.no_exit` leaves out the exit.
function play.rule(fields, asked)
  local exit = asked.no_exit and "" or "rules.exit(),"
  local source = ([[%s local function log(self, ...) for _, word in ipairs({ ... }) do
    table.insert(self.run_state.log, tostring(word)) end end
    local probe = mw.rule({ id = "probe", run_state = { log = {} }, %s })
    mw.mode({ id = "test", rules = { %s %s probe() }, %s })
  ]]):format(asked.before or "", fields, exit, asked.with or "", asked.more or "")
  return play.run(play.catalog(source), asked)
end

---The level that `mazewright level` would print.
function play.level(catalog, asked, number)
  local session <close> = play.start(catalog, tables.merge(asked, { number = number }))
  return session:ask("inspect.level")
end

---The cells of a level's things of one kind.
function play.cells(level, kind)
  local cells = {}
  for _, thing in ipairs(level.things) do
    if thing.kind == kind then cells[#cells + 1] = thing.cell end
  end
  return cells
end

---The problem that a call raises.
function play.problem(action, ...)
  local ok, raised = pcall(action, ...)
  assert(not ok, "no problem was raised")
  assert(type(raised) == "table", raised)
  return raised
end

return play
