-- Teleporters lead to a whole new maze, easier or harder, at a price that rises with each use. They
-- stand in dead ends, so none is ever in the way.

local mw = require("mazewright")

local USUAL_COUNT = 3
local ROOMY = 60 -- a maze of this many cells can be expected to have the dead ends for them
local SHIFTS = { 1, -1, 2 } -- how each changes the difficulty
local EASIEST, HARDEST = 0, 30
local FARTHEST_SHIFT = 1000
local PRICE = 25

---@param self mw.Rule
---@param run mw.Run
local function scatter(self, run)
  local ends = self.random:shuffle(run:free_cells(run.maze:dead_ends()))
  local suited = run.maze.cells >= ROOMY and USUAL_COUNT or math.min(USUAL_COUNT, #ends)
  local count = self.options.count or suited
  if count > #ends then
    local reason = "%d teleporters need as many free dead ends: lower %s.count, or raise maze.size"
    return run:reject_maze(reason:format(count, self.name))
  end
  for i = 1, count do
    run:spawn("teleporter", ends[i])
  end
end

mw.rule({
  id = "teleporters",
  options = {
    count = { type = "integer", min = 0, max = 1000, label = "Teleporters", hidden = "hand_made" },
  },
  run_state = { uses = 0 },
  legend = { T = "teleporter" },
  events = { "teleport" },
  trusted = true,

  setup = function(self, run)
    if not run.hand_made then scatter(self, run) end
    for i, teleporter in ipairs(run:things("teleporter")) do
      local shift = teleporter.shift or SHIFTS[(i - 1) % #SHIFTS + 1]
      -- A property in a Tiled map is text, unless its author chose a type.
      if not tonumber(shift) or shift % 1 ~= 0 or math.abs(shift) > FARTHEST_SHIFT then
        local reason =
          'the "shift" of the teleporter in cell %d must be a whole number within %d of 0'
        return run:reject_maze(reason:format(teleporter.cell, FARTHEST_SHIFT), { tries = 1 })
      end
      local difficulty = run.difficulty + shift
      teleporter.shift = (difficulty < EASIEST or difficulty > HARDEST) and -shift or shift
    end
  end,

  on_enter = function(self, run, event)
    local teleporter = event.thing and run:thing_at(event.cell, "teleporter")
    if not teleporter then return end
    self.run_state.uses = self.run_state.uses + 1
    local price = PRICE * self.run_state.uses
    run:add_score(-price)
    run:emit("teleport", { player = event.player, cell = event.cell, thing = teleporter })
    local shift = tonumber(teleporter.shift) or 1
    run:new_maze({ difficulty = run.difficulty + shift })
    self.run_state.arrival = { easier = shift < 0, price = price }
  end,

  on_start = function(self, run)
    local arrival = self.run_state.arrival
    if not arrival then return end
    self.run_state.arrival = nil
    local text = arrival.easier and "An easier maze, where coins pay less. The trip cost {price}."
      or "A harder maze, where coins pay more. The trip cost {price}."
    run:say({ text = text, price = arrival.price })
  end,

  demands = function(_, run)
    return { avoid = run:cells("teleporter") }
  end,

  effects = function(_, _, fx, event)
    if event.name ~= "teleport" then return end
    fx:sound("teleport")
    fx:flash("#6fb8ff")
  end,
})
