local play = require("support.play")

describe("events", function()
  it("queue in order, and reach rules in list order", function()
    local catalog = play.catalog([[
      local function hear(self, run, event)
        local saved = run:saved()
        saved.heard = (saved.heard or "") .. self.name .. event.n .. " "
        if self.name == "a" and event.n == 1 then run:emit("ping", { n = 3 }) end
      end
      local ear = mw.rule({ id = "ear", events = { "ping" }, on_ping = hear })
      local voice = mw.rule({ id = "voice", setup = function(_, run)
        run:emit("ping", { n = 1 })
        run:emit("ping", { n = 2 })
      end })
      mw.mode({ id = "test", rules = { voice(), ear({ name = "a" }), ear({ name = "b" }) } })
    ]])
    assert.equal("a1 b1 a2 b2 a3 b3 ", play.run(catalog, { ticks = 0 }).run.saved.test.heard)
  end)

  it("carry the player, thing, kind and cell", function()
    local game = play.rule(
      "on_pickup = function(self, _, e) log(self, e.player, e.thing.kind, e.kind, e.cell) end",
      { level = "SC.E", inputs = "9 right" }
    )
    assert.equal("1 coin coin 2", game.log)
  end)

  it("let one rule start another's timer", function()
    local game =
      play.rule('on_pickup = function(_, run) run:emit("timer_start", { seconds = 2 }) end', {
        level = "SC.E",
        inputs = "100 none/9 right/500 none",
        with = "rules.timer({ paused = true }),",
      })
    assert.same({ "lost", "timeout", 228 }, { game.outcome, game.reason, game.ticks })
  end)

  it("raise an action once for each press", function()
    local game = play.rule("on_action = function(self, _, event) log(self, event.action) end", {
      before = 'mw.action({ id = "shout" })',
      inputs = "5 shout/5 shout+right/1 none/1 shout",
    })
    assert.equal("test:shout test:shout", game.log)
  end)
end)

describe("a dialog", function()
  local ASK = [[
    on_tick = function(_, run)
      if run.tick == 2 then
        run:dialog({ id = "q", text = "?", choices = { "a", "b", "c" }, default = 2 })
      end
    end,
    on_choice = function(self, run, event) log(self, event.dialog, event.choice, run.tick) end]]

  it("takes its default and no ticks when nobody answers", function()
    local game = play.rule(ASK, { inputs = "5 none" })
    assert.same({ "q 2 2", 5 }, { game.log, game.ticks })
  end)

  it("takes a scripted answer", function()
    assert.equal("q 3 2", play.rule(ASK, { inputs = "2 none/3 choose:3" }).log)
  end)

  it("refuses an answer that it does not have, with the script's line", function()
    local found = play.problem(play.rule, ASK, { inputs = "2 none/3 choose:4" })
    assert.matches("choose:4", found.message)
    assert.equal(2, found.line)
  end)
end)
