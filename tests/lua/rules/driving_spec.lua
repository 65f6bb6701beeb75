-- What a mod's own rules can count on from driven creatures: speed, aim, dozing and arrival.

local play = require("support.play")

local LANE = "SE#w........"
local KINDS =
  [[mw.kind({ id = "rat" }) mw.kind({ id = "snail", speed = 1 }) mw.kind({ id = "bone" })
  mw.kind({ id = "dog", takes = { "bone" } })]]

---Plays a level in which "w" is of some kind. `asked.move` is the mode's.
local function game_of(kind, fields, asked)
  asked.before, asked.level, asked.ticks = KINDS, asked.level or LANE, asked.ticks or 300
  local more = 'legend = { w = %q, b = "bone" }, move = { %s }'
  asked.more, asked.move = more:format(kind, asked.move or "speed = 6"), nil
  return play.rule("creatures = true, " .. fields, asked)
end

---The ticks that a creature's second and third steps take. `after` runs at the end of its first.
local function strides(kind, fields, after, asked)
  local timing = [[on_enter = function(self, run, event)
    local it = event.creature
    log(self, run.tick)
    if event.from == 4 then %s end
  end, ]]
  local log = game_of(kind, timing:format(after or "") .. fields, asked or {}).log
  local first, second, third = log:match("(%d+) (%d+) (%d+)")
  return { second - first, third - second }
end

local function drives(kind, answer)
  return ("drives = %q, drive = function(_, run) return %s end"):format(kind, answer)
end

describe("a creature's speed", function()
  it("is the one that was set, before the one that it is driven at", function()
    local with = "rules.wander({ speed = 6, delay = 0 }),"
    assert.same({ 10, 10 }, strides("wanderer", "", nil, { with = with }))
    assert.same({ 60, 60 }, strides("wanderer", "", "run:set_speed(it, 1)", { with = with }))
    local undone = "run:set_speed(it, 1) run:set_speed(it, nil)"
    assert.same({ 10, 10 }, strides("wanderer", "", undone, { with = with }))
  end)

  it("is the one that was set in step too", function()
    local mud = "on_start = function(_, run) run:set_speed(run:thing_at(4), 0.5) end,"
    local asked = { move = 'style = "step"', inputs = ("1 wait/11 none/"):rep(6) }
    local game = game_of("rat", mud .. drives("rat", '"right", 1'), asked)
    assert.same({ 7 }, play.cells(game.run, "test:rat"))
  end)

  it("holds through a slide", function()
    local driven = drives("snail", '"right", 6')
    assert.same({ 10, 10 }, strides("snail", driven, "run:slide(it, nil, 2)"))
  end)

  it("is its kind's again when an answer gives none", function()
    assert.same({ 60, 60 }, strides("snail", drives("snail", '"right", run.tick < 5 and 6 or nil')))
  end)

  it("is half the players' if nothing says", function()
    assert.same({ 20, 20 }, strides("rat", drives("rat", '"right"')))
  end)
end)

describe("a creature", function()
  it("can be driven at a player or a thing", function()
    for answer, cell in pairs({ ["run:player(1)"] = 1, ['run:things("bone")[1]'] = 6 }) do
      local game = game_of("rat", drives("rat", answer), { level = "S..w.b.E" })
      assert.same({ cell }, play.cells(game.run, "test:rat"))
    end
  end)

  it("is not taken for a cell", function()
    local raised = play.problem(game_of, "rat", drives("rat", "run:distance(1, run:player(1))"), {})
    assert.matches("add .cell", raised.message, 1, true)
  end)

  it("enters the cell of a target that stands still, and stays or takes it", function()
    local hears = [[on_touch = function(self) log(self, "touch") end,
      on_enter = function(self, run, event)
        if run:thing_at(event.cell, "bone") then log(self, event.cell) end
      end,
      on_pickup = function(self, _, event) log(self, "took", event.cell) end]]
    for kind, log in pairs({ rat = "6", dog = "took 6 took 8" }) do
      local with = ('rules.chase({ kind = %q, target = "bone" }),'):format(kind)
      assert.equal(log, game_of(kind, hears, { level = "SE#w.b.b", with = with }).log)
    end
  end)
end)

describe("a dozing creature", function()
  for _, style in ipairs({ "glide", "hop", "cruise", "free" }) do
    it("is passed by the bot, and heard by on_touch, in " .. style, function()
      local hears = "on_touch = function(self, _, event) log(self, event.thing.wakes) end"
      local asked = { level = "S.w.E", with = "rules.chase({ delay = 10 }),", bot = true }
      asked.move = ("style = %q"):format(style)
      local game = game_of("chaser", hears, asked)
      assert.same({ "won", "600" }, { game.outcome, game.log })
    end)
  end

  it("is not passed if it would wake too soon", function()
    local level = "S.......w.E/.#########./..........."
    local asked = { level = level, with = "rules.chase({ delay = 1.3, speed = 0.2 }),", bot = true }
    asked.ticks = 900
    local game = game_of("chaser", "on_touch = function(self) log(self, 'met') end", asked)
    assert.same({ "won", "" }, { game.outcome, game.log })
  end)

  it("wakes though a mod has taken it over", function()
    local tame = 'on_start = function(_, run) run:thing_at(4).behaviour = "tame" end,'
    local function wakes(ticks)
      local asked = { with = "rules.chase(),", ticks = ticks }
      return game_of("chaser", tame .. drives("chaser", "false"), asked).run.things[3].wakes
    end
    assert.same({ 60 }, { wakes(30), wakes(90) })
  end)
end)
