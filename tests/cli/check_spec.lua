local cli = require("support.cli")
local scratch = require("support.scratch")

---A mod whose mode has these rules, with `own` the fields of one more.
local function mod(rules, own, level)
  local source = ([[local mw = require("mazewright"); local rules, hidden = mw.rules, 0
    mw.kind({ id = "lever" }); local own = mw.rule({ id = "own", state = { n = 0 }, %s })
    mw.mode({ id = "trial", maze = { %s }, rules = { %s own() } })
  ]]):format(own or "", level and 'file = "level.txt"' or "size = 5", rules)
  return scratch.folder({ ["trial/init.lua"] = source, ["trial/level.txt"] = level }) .. "/trial"
end

local function first_failure(path)
  local result = cli.run({ "check", path, "--seeds", "1..1", "--json" })
  assert.same({ 1, false }, { result.status, result.json.ok })
  return result.json.modes[1].failures[1]
end

local function steal_at(tick)
  return ([[on_tick = function(_, run)
    if run.tick == %d then run:remove(run:things("coin")[1]) end
  end]]):format(tick)
end

local EXIT = "rules.exit(),"

describe("check", function()
  it("plays every round of a staged match, and names the one that fails", function()
    local path = scratch.folder({
      ["cup.lua"] = [[local mw = require("mazewright")
        local slip = mw.rule({ id = "slip", on_tick = function() error("a slip") end })
        mw.mode({ id = "cup", maze = { size = 4 }, players = { min = 2, max = 2 },
          match = { wins = 2, staged = true, names = { "A", "B" } }, rules = { mw.rules.exit() },
          stages = { {}, {}, { add = { slip() } } } })]],
    }) .. "/cup.lua"
    local failure = first_failure(path)
    assert.same({ "script_error", 3 }, { failure.verdict, failure.round })
    assert.matches("--number 3", failure.command, 1, true)
    assert.equal(0, cli.run({ "check", path, "--seeds", "1..1", "--number", "2" }).status)
  end)

  for _, case in ipairs({
    {
      "a key behind its own gate",
      "unwinnable",
      "key in cell 4",
      mod(EXIT .. "rules.key_gate(),", nil, "S.GKE"),
    },
    {
      "a quota out of reach",
      "unwinnable",
      "only 1 can be reached",
      mod(EXIT .. "rules.quota(),", nil, "SCE#C"),
    },
    {
      "coins on either side of a one-way fork",
      "unwinnable",
      "one-way passages",
      mod(EXIT .. "rules.quota({ percent = 100 }),", nil, "S>C>.\nv###.\nC>..E"),
    },
    {
      "a timer shorter than any route",
      "unwinnable",
      "timer gives 1.0 s",
      mod(EXIT .. "rules.timer({ seconds = 1 }),", nil, "S.......E"),
    },
    {
      "a timer that is enough for any one coin, but not for all",
      "unwinnable",
      "at least 3.9 s",
      mod(EXIT .. "rules.quota(), rules.timer({ seconds = 2 }),", nil, "C..S..C\n###.###\nC..E..C"),
    },
    {
      "coins that are taken away before anyone can move",
      "unwinnable",
      "only 0",
      mod(EXIT .. "rules.quota(),", steal_at(1), "S.C.E"),
    },
    {
      "coins that are taken away later, without calling that a proof",
      "bot_failed",
      "only 0",
      mod(EXIT .. "rules.quota(), rules.timer(),", steal_at(12), "S..C.E"),
    },
    {
      "an alarm that leaves too little time",
      "bot_failed",
      "from cell 2 at tick 9, the timer gives 1.0 s",
      mod(
        EXIT .. "rules.timer({ paused = true }),",
        "on_pickup = function(_, run) run:emit('timer_start', { seconds = 1 }) end",
        "SC..........E"
      ),
    },
    {
      "a locked gate that a mod's lever might open",
      "bot_failed",
      "unless one of the mod's things or rules helps",
      mod(
        EXIT .. "rules.key_gate(),",
        "setup = function(_, run) run:spawn('lever', 1) end",
        ".S.GKE"
      ),
    },
    {
      "a rule that bars the way and does not say why",
      "not_understood",
      "trial:own bars cell 2",
      mod(EXIT, "allows = function(_, _, action) return action.cell ~= 2 end", "S.E"),
    },
    {
      "a rule that bars the exit and does not say why",
      "not_understood",
      "trial:own bars the exit",
      mod(
        EXIT .. "rules.timer(),",
        "allows = function(_, _, action) return action.type ~= 'exit' end"
      ),
    },
    {
      "a stranger's demand that cannot be met",
      "unwinnable",
      "only 0",
      mod(
        EXIT,
        [[demands = function() return { fetch = { 5 } } end,
        allows = function(_, _, action) return action.type ~= "exit" end]],
        "S.E#."
      ),
    },
    {
      "a loss that it cannot explain",
      "bot_failed",
      "cursed",
      mod(EXIT, 'on_enter = function(_, run) run:lose("cursed") end'),
    },
    {
      "a gate without a key",
      "unwinnable",
      "while cell 2 is barred",
      mod(EXIT .. "rules.key_gate(),", nil, "SGE"),
    },
    {
      "new mazes without end",
      "bot_failed",
      "new mazes",
      mod(EXIT, "on_tick = function(_, run) run:new_maze() end"),
    },
    {
      "a trap that comes and goes, as no proof",
      "bot_failed",
      "it lost",
      mod(
        EXIT,
        [[on_tick = function(_, run) if run.tick == 25 then run:lose("no") end end,
        demands = function(_, run)
          return { fatal = { (run.tick < 9 or run.tick > 14) and 8 or nil } }
        end]],
        "S.......E"
      ),
    },
    {
      "too little time, where a mod's rule may sell more",
      "bot_failed",
      "things or rules helps",
      mod(
        EXIT .. "rules.timer({ seconds = 1 }),",
        "on_pickup = function(_, run) run:emit('timer_add', { seconds = 9 }) end",
        "CS.......E"
      ),
    },
    {
      "a barrier that its own rule may lift",
      "bot_failed",
      "things or rules helps",
      mod(
        EXIT,
        [[on_bump = function(self) self.state.n = 1 end,
        demands = function(self) return { barred = { self.state.n == 0 and 2 or nil } } end]],
        "S.E"
      ),
    },
    {
      "a stranger's key behind its own lock",
      "unwinnable",
      "key in cell 3",
      mod(
        EXIT,
        [[on_enter = function() end,
        demands = function() return { locks = { { cell = 2, key = 3 } } } end]],
        "S..E"
      ),
    },
    {
      "things in place of cells among the demands",
      "script_error",
      '"fetch" in the demands of rule trial:own takes cells',
      mod(EXIT, 'demands = function(_, run) return { fetch = run:things("exit") } end'),
    },
    {
      "a local that only drawing reads",
      "hidden_state",
      "local variable",
      mod(
        EXIT,
        [[setup = function() hidden = 1 end,
        draw = function(_, run) run.maze:position(hidden) end]]
      ),
    },
    {
      "a local that lives only under a dialog",
      "hidden_state",
      "local variable",
      mod(
        EXIT,
        [[on_pickup = function(_, run) hidden = 5; run:dialog({ text = "?" }) end,
        on_choice = function(_, run) run:add_score(hidden) end]],
        "SC.........E"
      ),
    },
    { "a mode without demands", "not_understood", "demands", mod("") },
    {
      "a script's error",
      "script_error",
      "init.lua:2",
      mod(EXIT, 'on_enter = function() error("oh") end'),
    },
    {
      "state in a local variable",
      "hidden_state",
      "local variable",
      mod(EXIT, "on_tick = function(self) hidden = hidden + 1; self.state.n = hidden end"),
    },
    {
      "hidden state whose effect has passed by the end",
      "hidden_state",
      "local variable",
      mod(
        EXIT,
        [[on_clear = function(self) self.state.n = 0 end,
        on_tick = function(self) hidden = hidden + 1; self.state.n = hidden % 2 end]]
      ),
    },
    {
      "a HUD that changes the run",
      "drawing_changes_run",
      "only read",
      mod(EXIT, "hud = function(self) self.state.n = self.state.n + 1 end"),
    },
  }) do
    it("catches " .. case[1], function()
      local failure = first_failure(case[4])
      assert.same({ 1, case[2] }, { failure.seed, failure.verdict })
      assert.matches(case[3], failure.reason, 1, true)
    end)
  end

  for i, fields in ipairs({
    [[on_tick = function(self, run)
        if run.seed == "3" then hidden = hidden + 1; self.state.n = hidden end
      end]],
    [[on_start = function(self, run) if run.seed == "3" then self.options.on = true end end,
      options = { on = { default = false } },
      on_enter = function(self, run) if self.options.on then run:add_score(1) end end]],
    [[on_start = function(self, run)
        if run.seed == "3" then self.state.t = setmetatable({}, { __index = { n = 1 } }) end
      end,
      on_enter = function(self, run) run:add_score((self.state.t or {}).n or 0) end]],
    [[effects = function(_, run) run:things("exit")[1].lit = run.seed == "3" or nil end]],
    [[hud = function(self, run) if run.seed == "3" then self.state.n = self.state.n + 1 end end]],
  }) do
    it("finds a fault that only a later seed has, case " .. i, function()
      local call = { "check", mod(EXIT, fields), "--seeds", "1..4", "--json" }
      local failures = cli.run(call).json.modes[1].failures
      assert.same({ 1, 3 }, { #failures, failures[1].seed })
      assert.matches("^the run differs", failures[1].reason)
    end)
  end

  it("gives a command that reproduces an error in drawing", function()
    local failure = first_failure(mod(EXIT, 'hud = function() error("oh") end'))
    assert.matches("^mazewright check trial:trial %-%-seed 1 ", failure.command)
  end)

  it("finds nothing hidden in a bot's input that is random", function()
    local path =
      mod(EXIT, 'bot_input = function() return math.random(9) == 1 and "none" or nil end')
    assert.matches("won 2 of 2", cli.ok({ "check", path, "--seeds", "1..2" }).stdout)
  end)

  it("draws a quota of any kind", function()
    local rules = 'rules.coins({ kind = "lever" }), rules.quota({ kind = "lever" }),'
    local path = mod(EXIT .. rules .. 'rules.quota({ name = "keys", kind = "key" }),')
    assert.matches("won 1 of 1", cli.ok({ "check", path, "--seed", "1" }).stdout)
  end)

  it("copes with thousands of coins", function()
    local set = { "--set", "maze.size=80", "--set", "coins.count=5000", "--ticks", "100" }
    local result = cli.run({ "check", "dungeon", "--seed", "1", "--json", table.unpack(set) })
    assert.matches("still playing", result.json.modes[1].failures[1].reason)
  end)

  it("warns of a kind that is compared by its bare name", function()
    local path = mod(
      EXIT,
      [[on_enter = function(_, _, event)
      return event.kind == "coin" or event.kind == "lever" end]]
    )
    local warned = cli.ok({ "check", path, "--seed", "1" }).stderr
    assert.matches('^warning: mod trial: [^\n]*init.lua:3: [^\n]*"trial:lever"[^\n]*\n$', warned)
  end)

  it("lets a rule supply the bot's input", function()
    local path = mod(
      "",
      [[bot_input = function() return "right" end,
      on_bump = function(_, run) run:win(1) end]]
    )
    assert.matches("won 3 of 3", cli.ok({ "check", path, "--seeds", "1..3" }).stdout)
  end)

  it("gives a command that reproduces a failure, and on request a picture and a replay", function()
    local keep = scratch.folder()
    local call = {
      "check",
      mod(EXIT .. "rules.timer(),"),
      "--set",
      "timer.seconds=1",
      "--seeds",
      "4..4",
      "--json",
      "--keep",
      keep,
    }
    local failure = cli.run(call).json.modes[1].failures[1]
    local again = { mods = false }
    for word in failure.command:gsub("^mazewright", ""):gmatch("%S+") do
      again[#again + 1] = word
    end
    assert.equal(failure.hash, cli.json(again).hash)
    assert.equal(failure.hash, cli.json({ "replay", failure.replay, "--verify" }).hash)
    assert.equal("\137PNG", scratch.read(failure.picture):sub(1, 4))
  end)

  it("gives the same answer however the seeds are shared out", function()
    local function runs(jobs)
      return cli.json({ "check", "keygate", "--seeds", "5..16", "--jobs", jobs, "--json" })
    end
    local alone = runs(1)
    assert.same({ 12, 1 }, { alone.modes[1].played, alone.modes[1].win_rate })
    assert.same(alone, runs(2))
  end)

  it("takes any text as one seed", function()
    local run = cli.json({ "check", "keygate", "--seed", "é 1", "--json" }).modes[1].runs[1]
    assert.equal("é 1", run.seed)
    assert.equal(cli.json({ "sim", "keygate", "--seed", "é 1", "--bot" }).hash, run.hash)
  end)

  it("counts a dead heat as neither a win nor a failure", function()
    local race = cli.json({ "check", "race", "--seeds", "1..30", "--json" }).modes[1]
    assert.same({ 30, {} }, { race.won + race.dead_heats, race.failures })
    local heats = 0
    for _, run in ipairs(race.runs) do
      if run.verdict == "dead_heat" then
        heats = heats + 1
        assert.equal("draw", cli.json({ "sim", "race", "--bot", "--seed", run.seed }).outcome)
      end
    end
    assert.is_true(heats > 0 and heats == race.dead_heats)
  end)

  it("refuses a range that runs backward", function()
    assert.equal(2, cli.run({ "check", "dungeon", "--seeds", "9..1" }).status)
  end)
end)
