-- Makes a run a sequence of mazes. Clearing a harder one scores more.

local mw = require("mazewright")

local USUAL_COUNT = 5

---@param self mw.Rule
---@param run mw.Run
local function set_count(self, run)
  -- A mode's list of stages has set the number of levels already.
  run:set_levels(self.options.count or (run.levels > 1 and run.levels or USUAL_COUNT))
end

---@param run mw.Run
---@return integer
local function bonus(run)
  return 50 + 50 * math.max(0, run.difficulty)
end

mw.rule({
  id = "levels",
  options = {
    count = { type = "integer", min = 1, max = 1000, label = "Levels", hidden = "staged" },
  },

  setup = set_count,
  retune = set_count,

  on_clear = function(_, run)
    run:add_score(bonus(run))
  end,

  summary = function(_, run)
    local cleared = run.outcome == "running" or run.reason == "exit" and run.outcome == "won"
    return cleared and { text = "For clearing the level: +{points}", points = bonus(run) } or nil
  end,

  hud = function(_, run, ui)
    local value = { text = "{level} / {levels}", level = run.level, levels = run.levels }
    ui:stat({ label = "Level", icon = "stairs", value = value })
    ui:stat({ label = "Score", icon = "star", value = run.score })
  end,
})
