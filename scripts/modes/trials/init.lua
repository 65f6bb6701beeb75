-- The Minotaur's Trials: a match of the labyrinth race, in which each round has its own terms.

local closing_in = require("closing")
local course = require("course")
local mw = require("mazewright")
local turning_gap = require("gap")
local rules = mw.rules

local TURNING_RING = 3

local briefing = mw.rule({
  id = "trial_briefing",
  options = { words = { type = "text", hidden = true } },
  trusted = true,
  hud = function(self, _, ui)
    if self.options.words then ui:hint(self.options.words) end
  end,
  summary = function(_, run)
    local lines = {}
    for id = 1, run.players do
      local player = run:player(id)
      local steps = #(run.maze:path(player.cell, run:cells("exit")) or {}) - 1
      local name = player.name or { text = "Player {number}", number = id }
      local line = { text = "{name} was {n} {n|step|steps} from the bull.", name = name, n = steps }
      lines[#lines + 1] = steps > 0 and id ~= run:winners()[1] and line or nil
    end
    return lines
  end,
})

---@param round { title: string, words: string, rings: integer, gap: boolean?, minotaur: boolean? }
---@return mw.StageDef
local function stage(round)
  local add = {}
  add[#add + 1] = round.gap and turning_gap({ ring = TURNING_RING }) or nil
  -- He leaves runners the lane in which they wait for the gap.
  local nearest = round.gap and TURNING_RING + 1.6 or nil
  add[#add + 1] = round.minotaur and closing_in({ nearest = nearest }) or nil
  return {
    title = round.title,
    maze = { size = round.rings },
    add = add,
    set = {
      twin_course = { turning = round.gap and TURNING_RING or nil },
      trial_briefing = { words = round.words },
    },
  }
end

mw.mode({
  id = "trials",
  title = "The Minotaur's Trials",
  description = "A race to the centre in which every round is different.",
  help = {
    "Be the first to reach the bull at the centre. Both runners have the very same course.",
    "A wall stuns you for a moment: only the ring at your feet counts.",
    "Two keys together give a diagonal.",
    "With a mouse or a finger, hold it down, and your runner makes for it.",
    "Later rounds bring more rings, a gap that turns, and the Minotaur closing in from the rim.",
    "The first to win three rounds takes the match.",
  },
  picture = "pictures/trials.png",
  card = "race",
  ways = {
    {
      title = "The Trials",
      line = "Changing rounds, against a bot.",
      seats = { "person", "easy" },
    },
    { title = "Harder Trials", line = "Against a quicker bot.", seats = { "person", "normal" } },
    {
      title = "Trials for two",
      line = "Changing rounds, side by side.",
      seats = { "person", "person" },
    },
  },
  theme = "pottery",
  hide = { "maze" },

  players = { min = 2, max = 2 },
  match = { wins = 3, names = { "Theseus", "Ariadne" }, staged = true, bot = "easy" },
  maze = { shape = "polar", algorithm = "rings" },
  move = { style = "free", speed = 2.1 },
  rules = {
    rules.exit(),
    course(),
    rules.deadly_walls({ penalty = "stun" }),
    rules.countdown({ seconds = 4 }),
    briefing(),
  },
  stages = {
    stage({ title = "Four Rings", rings = 4, words = "First to the bull. A wall stuns you." }),
    stage({
      title = "The Turning Gap",
      rings = 5,
      gap = true,
      words = "The gaps in the toothed wall move clockwise.",
    }),
    stage({
      title = "The Minotaur Wakes",
      rings = 6,
      minotaur = true,
      words = "Stay inside his circle as it shrinks.",
    }),
    stage({ title = "Seven Rings", rings = 7, words = "A long way: look before you run." }),
    stage({
      title = "The Last Trial",
      rings = 7,
      gap = true,
      minotaur = true,
      words = "The turning gap, and the Minotaur behind you.",
    }),
  },
})
