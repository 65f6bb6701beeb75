-- The bot among creatures, one-way passages, and rules that bar steps.

local play = require("support.play")

local CAUGHT = [[on_touch = function(_, run, event)
  if event.player then run:eliminate(event.player, "caught") end
end]]

---A hunter in a cell, which the rule tells the bot about if `told`.
local function hunter(cell, told)
  return ([[drives = "wolf", on_start = function(_, run) run:spawn("wolf", %s) end,
    drive = function(_, run) return run:player(1).cell end, %s,
    demands = function(_, run)
      return { danger = { %s and { thing = run:things("wolf")[1], hunts = true } or nil } }
    end]]):format(cell, CAUGHT, told)
end

local function with_wolf(style, asked)
  asked.before = ('mw.kind({ id = "wolf", mover = true, speed = %s })'):format(
    style == "step" and 0.5 or 2
  )
  asked.more = ("move = { style = %q }, %s"):format(style, asked.more or "")
  asked.bot, asked.ticks = true, 6000
  return asked
end

describe("the bot among danger", function()
  for _, style in ipairs({ "glide", "hop", "cruise", "step", "free" }) do
    it("lures a hunter out of the exit's alley, in the style " .. style, function()
      local level = "S.......E/.###.####/.###.####/.....####"
      assert.equal("won", play.rule(hunter(8, true), with_wolf(style, { level = level })).outcome)
      assert.equal("lost", play.rule(hunter(8, false), with_wolf(style, { level = level })).outcome)
    end)

    it("slips into a niche to let a patrol pass, in the style " .. style, function()
      local patrol = ([[drives = "wolf", state = { n = 0 }, %s,
        on_start = function(_, run) run:spawn("wolf", 8) end,
        drive = function(self)
          self.state.n = self.state.n %% 12 + 1
          return BEAT[self.state.n]
        end,
        demands = function(self, run)
          local route = {}
          for i = 1, 12 do route[i] = BEAT[(self.state.n + i - 1) %% 12 + 1] end
          return { danger = { { thing = run:things("wolf")[1], route = route } } }
        end]]):format(CAUGHT)
      local asked = with_wolf(style, { level = "S.......E/####.####" })
      asked.before = asked.before .. " local BEAT = { 7, 6, 5, 4, 3, 2, 3, 4, 5, 6, 7, 8 }"
      assert.equal("won", play.rule(patrol, asked).outcome)
    end)
  end

  for shape, size in pairs({ square = 8, hex = 4, polar = 4, triangle = 8 }) do
    it("gathers coins under a hunter's nose in a " .. shape .. " maze", function()
      local maze = ("maze = { shape = %q, size = %d, braid = 100 }"):format(shape, size)
      local asked = with_wolf("glide", { more = maze, with = "rules.coins(), rules.quota()," })
      local far = "(run.maze:farthest(run:player(1).cell))"
      assert.equal("won", play.rule(hunter(far, true), asked).outcome)
    end)
  end

  it("is told what is wrong with a danger", function()
    local raised = play.problem(
      play.rule,
      "demands = function() return { danger = { { thing = 3 } } } end",
      { level = "S.E", bot = true }
    )
    assert.matches('"thing" of each of "danger"', raised.message, 1, true)
  end)
end)

describe("the bot among one-way passages", function()
  local function gathers(level, skill)
    local asked = { level = level, bot = true, skill = skill, ticks = 2000 }
    asked.with = "rules.quota({ percent = 100 }), rules.key_gate(),"
    return play.rule("", asked).outcome
  end

  for _, skill in ipairs({ "normal", "explorer" }) do
    it("leaves nothing behind, with the skill " .. skill, function()
      assert.equal("won", gathers("C.....S>CE", skill))
      assert.equal("won", gathers("K.....S>CGE", skill))
    end)
  end

  it("takes the passage that leads on to everything, though the other is nearer", function()
    assert.equal("won", gathers("S>C.E/v#^##/.C.##"))
  end)

  for _, demands in ipairs({ "", ", demands = function() end" }) do
    it("goes round a step that a rule bars" .. demands, function()
      local door = "allows = function(_, _, to) return not (to.from == 3 and to.cell == 4) end"
      local game = play.rule(door .. demands, { level = "S...E/##..#", bot = true, ticks = 600 })
      assert.same({ "won", 6 }, { game.outcome, game.run.players[1].steps })
    end)
  end
end)
