-- MW_SEEDS=1000 makes this the long check that the manual describes.

local calendar = require("host.keeping.calendar")
local play = require("support.play")
local scratch = require("support.scratch")
local window = require("native.window")

local SEEDS = tonumber(os.getenv("MW_SEEDS")) or scratch.seeds(4)

-- The levels at which the seeds begin, in turn. The long games are taken up near their ends, and
-- the vault plays its daily puzzle too, as no other depends on the seed.
local MODES = {
  { "dungeon" },
  { "keygate" },
  { "race" },
  { "depths", firsts = { 10, 12, 7, 11 } },
  { "burrows", firsts = { 19, 20, 16, 18 } },
  { "trials", firsts = { 2, 3, 4, 5 } },
  { "vault", firsts = { 34, "daily", "daily", "daily" } },
}

local function request(mode, seed)
  local first = mode.firsts and mode.firsts[(seed - 1) % #mode.firsts + 1]
  if first ~= "daily" then
    return { mode = mode[1], seed = tostring(seed), number = first, bot = true }
  end
  return { mode = mode[1], seed = calendar.daily_seed(seed * 24 * 3600), bot = true }
end

for _, mode in ipairs(MODES) do
  describe("a run of " .. mode[1], function()
    it("has one hash, unbroken or restored at random ticks, drawn or not", function()
      assert(window.open({ offscreen = true, width = 160, height = 120 }))
      math.randomseed(1)
      for seed = 1, SEEDS do
        local asked = request(mode, seed)
        local unbroken = play.run(play.catalog(), asked)

        local session <close> = play.start(play.catalog(), asked)
        session:run(math.random(unbroken.ticks))
        session:revive(session:ask("run.progress"))
        for _ = 1, 3 do
          window.begin_frame()
          session:draw(math.random(), 1 / math.random(20, 240))
          session:run(math.random(session.status.ticks, unbroken.ticks))
        end
        session:run()
        assert.is_nil(session.problem)
        assert.equal(unbroken.hash, session:result().hash, "seed " .. seed)
      end
    end)
  end)
end

describe("a retry", function()
  it("goes back to the start of the current level, exactly", function()
    local session <close> = play.start(play.catalog(), { mode = "dungeon", bot = true })
    while session.status.level == 1 do
      session:run(session.status.ticks + 1)
    end
    local at_start = session:result()
    session:run(at_start.ticks + 200)
    session:retry()
    assert.same(at_start, session:result())
  end)
end)

describe("a restored run whose rules were edited", function()
  local function edited(before, after)
    local mode = 'mw.mode({ id = "test", rules = { rules.exit(), %s } })'
    local session <close> = play.start(play.catalog(mode:format(before)), {})
    session:run(60)
    local progress = session:ask("run.progress")
    session.catalog = play.catalog(mode:format(after))
    session:revive(progress)
    return play.inside(session)
  end

  it("follows new options", function()
    local timer = edited("rules.timer({ seconds = 5 })", "rules.timer({ seconds = 9 })").rules.timer
    assert.equal(8 * 60, timer.state.left)
    assert.equal(7, edited("rules.fog()", "rules.fog({ radius = 7 })").run.vision.radius)
  end)

  it("sets up a rule that was added, and lifts the fog of one that was removed", function()
    local game = edited("rules.fog()", "rules.coins({ count = 3 })")
    assert.same({ 5, nil }, { #game.run.things, game.run.vision })
  end)
end)
