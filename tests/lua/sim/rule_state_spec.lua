-- What a rule keeps: its state, and its random stream.

local play = require("support.play")

describe("a declared field that a rule has cleared", function()
  local function source(more_state, stages)
    return ([[
      local probe = mw.rule({
        id = "probe",
        state = { shield = true, %s },
        run_state = { "spare" },
        on_tick = function(self, run)
          if run.tick == 2 then self.state.shield, self.run_state[1] = nil, nil end
          if run.tick %% 10 == 0 then run:clear_level() end
        end,
      })
      mw.mode({ id = "test", rules = { probe() }, stages = { %s } })
    ]]):format(more_state or "", stages or "{}, {}, {}, {}")
  end
  local RESTING = '{}, { remove = { "probe" }, add = { rules.timer({ seconds = 9 }) } }, {}'

  local function kept(session)
    local saved = play.inside(session).rules["test:probe"]
    return { saved.state, saved.run_state }
  end

  it("stays nil after a restore, while a field from an edit takes its default", function()
    local session <close> = play.start(play.catalog(source()), {})
    session:run(5)
    session:revive(session:ask("run.progress"))
    assert.same({ {}, {} }, kept(session))

    local progress = session:ask("run.progress")
    session.catalog = play.catalog(source("lives = 3"))
    session:revive(progress)
    assert.same({ { lives = 3 }, {} }, kept(session))
  end)

  it("stays nil in the next level and in a retry of it, where `state` begins afresh", function()
    local session <close> = play.start(play.catalog(source()), {})
    session:run(15)
    assert.same({ { shield = true }, {} }, kept(session))
    session:retry()
    assert.same({ { shield = true }, {} }, kept(session))
  end)

  it("stays nil through a stage without the rule, and a restore there", function()
    local session <close> = play.start(play.catalog(source(nil, RESTING)), {})
    session:run(15)
    session:revive(session:ask("run.progress"))
    session:ask("live.evaluate", "run:clear_level()")
    assert.same({ 3, { { shield = true }, {} } }, { play.inside(session).run.level, kept(session) })
  end)

  it("stays nil in a place that is left and found again", function()
    local game = play.rule(
      [[state = { shield = true },
      on_tick = function(self, run)
        if run.tick == 1 then self.state.shield = nil end
        log(self, run.place, self.state.shield or "bare")
        run:go_to(3 - run.place)
      end]],
      { more = "places = { {}, {} }", ticks = 3 }
    )
    assert.equal("1 bare 2 true 1 bare", game.log)
  end)

  it("stays nil when a replay is played from a keyframe", function()
    local path = require("support.scratch").folder() .. "/replay"
    local session <close> = play.start(play.catalog(source()), { record = path })
    session:run(35)
    local replays = require("host.keeping.replays")
    replays.write(path, session)
    local playback <close> = require("host.playback").open(replays.read(path))
    playback:jump(2)
    assert.same({ { shield = true }, {} }, kept(playback))
  end)

  it("is in no snapshot, and a run that clears nothing stores nothing of it", function()
    local session <close> = play.start(play.catalog(source()), {})
    assert.is_nil(session:ask("run.progress").cleared)
    session:run(5)
    assert.not_matches("shield", session:ask("run.progress").snapshot)
  end)
end)

describe("rules of two mods with one id", function()
  local ROLLS = [[on_start = function(self) for i = 1, 3 do
    self.state[i] = self.random:int(1 << 40) end end]]

  ---What each of the mods drew, in a mode that they all patch.
  local function drawn(hooks_by_mod)
    local files = {}
    for mod, hooks in pairs(hooks_by_mod) do
      files[mod .. ".lua"] = ([[local mw = require("mazewright")
        mw.patch("keygate", { add = { mw.rule({ id = "roll", %s })() } })]]):format(hooks)
    end
    local game, numbers = play.run(play.catalog(files), { mode = "keygate", ticks = 1 }), {}
    for mod in pairs(hooks_by_mod) do
      numbers[mod] = game.rules[mod .. ":roll"].state
    end
    return numbers
  end

  local alone = drawn({ a = ROLLS }).a

  it("draw different numbers, and the first what it would alone", function()
    local numbers, seen = drawn({ a = ROLLS, b = ROLLS, c = ROLLS }), {}
    assert.same(alone, numbers.a)
    for _, list in pairs(numbers) do
      for i = 1, 3 do
        assert.is_nil(seen[list[i]])
        seen[list[i]] = true
      end
    end
  end)

  it("draw what they would alone, if only one of them draws", function()
    assert.same(alone, drawn({ a = "", b = ROLLS }).b)
  end)

  it("draw different numbers in a hook that only reads", function()
    local PEEKS = [[allows = function(self) self.state[1] = self.random:int(1 << 40) end,
      on_tick = function(_, run) run:allows({ type = "exit", player = 1 }) end]]
    local one, numbers = drawn({ b = PEEKS }).b, drawn({ a = PEEKS, b = PEEKS })
    assert.same(one, numbers.a)
    assert.not_same(one, numbers.b)
  end)
end)
