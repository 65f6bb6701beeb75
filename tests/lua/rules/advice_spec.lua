local play = require("support.play")
local solving = require("support.solving")
local stage = require("support.stage")

local AIDS = "rules.undo(), rules.advice(),"
local CELLAR = [[mw.mode({ id = "test", move = { style = "step" },
  rules = { rules.blocks(), rules.undo(), rules.advice() } })]]
local ROOM = "#######/#.....#/#.S$.x#/#.....#/#######"
local USE = 'local USE = mw.action({ id = "use", label = "Use" })'

local function press(session, word)
  local is_direction = require("lib.directions").VECTORS[word]
  session.status =
    session:ask("run.step", { is_direction and { direction = word } or { actions = { word } } })
  session.status = session:ask("run.step", {})
end

local function start(source, level, words)
  local session = play.start(play.catalog(source), { level = level })
  session.drive.attended = true
  session:revive()
  session.status = session:ask("run.step", {})
  for word in (words or ""):gmatch("%S+") do
    press(session, word)
  end
  return session
end

---What the run has been told after so much thought.
local function advice(session, seconds)
  local told
  function session.try(self, name, ...)
    if name == "advice.tell" then told = ... end
    return getmetatable(self).try(self, name, ...)
  end
  session:advise(seconds or 30)
  return told
end

describe("advice", function()
  it("leads to a win in the fewest moves, and searches only once", function()
    local session <close> = start(CELLAR, ROOM, "up right right right")
    local found = advice(session)
    assert.same({ "solved", 6 }, { found.verdict, found.moves })
    for left = 5, 1, -1 do
      press(session, found.direction)
      found = advice(session, 0)
      assert.equal(left, found.moves)
    end
    press(session, found.direction)
    assert.equal("won", session.status.outcome)
  end)

  it("says that it is thinking until it knows", function()
    local session <close> = start(CELLAR, ROOM)
    assert.same({ verdict = "thinking" }, advice(session, 0))
    assert.equal(2, advice(session).moves)
  end)

  it("counts the moves to take back from a hopeless position", function()
    local session <close> = start(CELLAR, ROOM, "up right down left left up up right right")
    assert.same({ verdict = "unsolvable", back = 6 }, advice(session))
    for _ = 1, 5 do
      press(session, "undo")
    end
    assert.same({ verdict = "unsolvable", back = 1 }, advice(session))
    press(session, "restart")
    assert.equal(2, advice(session).moves)
  end)

  it("names an action, and the answer to the dialog that it opens", function()
    local asks = [[allows = exit_if(function(self) return self.state.open end),
      on_action = function(_, run) run:dialog({ text = "?", choices = { "No", "Yes" } }) end,
      on_choice = function(self, _, event) self.state.open = event.choice == 2 or nil end]]
    local session <close> = start(solving.mod(asks, { before = USE, with = AIDS }), "SE")
    assert.same(
      { verdict = "solved", moves = 3, action = "test:use", label = "Use" },
      advice(session)
    )
    press(session, "test:use")
    assert.same({ verdict = "solved", moves = 2, choice = 2, label = "Yes" }, advice(session, 0))
  end)

  it("leaves the run, its saved data and its rules' locals as they are", function()
    local leaky = [[on_enter = function(_, run) seen = seen + 1; run:saved().seen = seen end]]
    local source = solving.mod(leaky, { before = "local seen = 0", with = AIDS })
    local function hash(advised)
      local session <close> = start(source, "S...E", "right")
      if advised then assert.equal("right", advice(session).direction) end
      press(session, advised and "hint" or "test:none")
      press(session, "right")
      return session:result().hash
    end
    assert.equal(hash(false), hash(true))
  end)

  it("does not know, and the game goes on, if a tried move fails or never ends", function()
    for _, fault in ipairs({ 'error("no")', "while true do end" }) do
      local hook = ("on_enter = function(_, run) if on(run, PAD) then %s end end"):format(fault)
      local session <close> = start(solving.mod(hook, { with = AIDS }), "PS..E")
      assert.same({ verdict = "unknown" }, advice(session))
      press(session, "right")
      assert.is_string(advice(session).verdict)
      assert.same({ "running" }, { session.status.outcome, session.problem })
    end
  end)

  it("claims nothing that it has not proved", function()
    local late = "allows = exit_if(function(_, run) return run.tick > 5000 end)"
    local session <close> = start(solving.mod(late, { with = AIDS }), "S.E")
    assert.same({ verdict = "unknown" }, advice(session))
  end)

  it("draws a hint only when it is asked for, and until the next move", function()
    local source = CELLAR:gsub("rules = {", 'maze = { file = "a.txt" }, %0')
    local files = { ["a.txt"] = "#######\n#S.$.x#\n#######\n" }
    local game <close> = stage.play(source, { files = files, style = { reduced_motion = true } })
    local function shows_arrow()
      game:tick(20).session:advise(30)
      local red, _, blue = game:draw():colour_of(play.inside(game.session).run.players[1].cell + 1)
      return blue > red + 20
    end
    assert.is_false(shows_arrow())
    game:tick(1, { actions = { "hint" } })
    assert.is_true(shows_arrow())
    game:tick(1, { direction = "right" }):tick(1):tick(1, { direction = "left" })
    assert.is_false(shows_arrow())
  end)
end)
