-- The way down: the mode's options, each floor's terms, and the landing on which it begins. Nothing
-- hurts on that, and the clock waits until it is left, so whatever is new can be tried there.

local floors = require("floors")
local mw = require("mazewright")
local pack = require("backpack")
local site = require("site")

local BOTTOMLESS = 1000000 -- floors
local LANDING_CELLS = 7 -- at the least, where the maze has the room
local READING = 240 -- ticks

local DIFFICULTIES = {
  easy = { hearts = 5, quota = 0.55, time = 1.5, haste = 0.8, points = 0.5 },
  normal = { hearts = 3, quota = 0.65, time = 1, haste = 1, points = 1 },
  hard = { hearts = 2, quota = 0.75, time = 0.85, haste = 1.15, points = 1.5 },
}

---Away from the twelve floors, each after the first draws one of these. They multiply its terms.
local OMENS = {
  { text = "Omen: a low torch, and double points", sight = 0.65, points = 2 },
  { text = "Omen: a gold rush", gold = 1.6, quota = 0.8 },
  { text = "Omen: quick foes, and half as many points again", haste = 1.15, points = 1.5 },
  { text = "Omen: a short clock, and double points", time = 0.8, points = 2 },
  { text = "Omen: a bright torch", sight = 1.5 },
  { text = "Omen: a slow clock, and a greedy exit", time = 1.3, quota = 1.2 },
}

---@generic T
---@param value T
---@return T
local function copy(value)
  if type(value) ~= "table" then return value end
  local new = {}
  for key, item in pairs(value) do
    new[key] = copy(item)
  end
  return new
end

---@param self mw.Rule
---@param omen table
---@return depths.Terms
local function terms_of(self, omen)
  local terms = { sight = omen.sight or 1, gold = omen.gold or 1 }
  for name, value in pairs(DIFFICULTIES[self.options.difficulty]) do
    terms[name] = value * (omen[name] or 1)
  end
  return terms
end

---Opens a room near the start, and begins in the middle of it.
---@param run mw.Run
local function lay_landing(run)
  local maze, start = run.maze, run:player(1).cell
  if run.hand_made then return site.keep(run, { start }, "landing") end
  -- The middle of the rings is the crown's.
  if maze.shape == "polar" then start = maze.cells end
  local room = site.around(maze, start)
  for _, cell in ipairs(#room < LANDING_CELLS and room or {}) do
    local other = site.around(maze, cell)
    if #other > #room then
      start, room = cell, other
    end
  end
  site.hollow(maze, room)
  site.keep(run, room, "landing")
  run:set_start(1, start)
end

return mw.rule({
  id = "depths",
  options = {
    way = {
      default = "twelve_floors",
      choices = { "twelve_floors", "gold_hunt", "endless" },
      label = "Way to play",
    },
    difficulty = {
      default = "normal",
      choices = { "easy", "normal", "hard" },
      label = "Difficulty",
    },
    gold = { default = 150, min = 1, max = 10000, label = "Coins that win a gold hunt" },
    floors = { type = "integer", min = 1, max = BOTTOMLESS, hidden = true },
  },
  run_state = { carried = { purse = 0, boons = {}, streak = 0 } },
  events = { "depths_begin", "depths_leave" },

  setup = function(self, run)
    local kept, way = self.run_state, self.options.way
    local floor, laps = floors.at(run.level)
    if not kept.haul then
      kept.omen = way ~= "twelve_floors" and run.level > 1 and self.random:int(#OMENS) or nil
    end
    local last = self.options.floors or (way == "twelve_floors" and floors.COUNT or BOTTOMLESS)
    run:set_levels(math.max(run.level, last))
    run:braid()
    local held = run:spawn(pack.KIND, run:player(1).cell, {
      carried = kept.carried,
      haul = kept.haul or { coins = 0, points = 0, wounds = 0, longest = 0, ticks = 0 },
      terms = terms_of(self, OMENS[kept.omen] or {}),
      target = way == "gold_hunt" and self.options.gold or nil,
      lesson = laps == 0 and not kept.haul and floor.new or nil,
      uses = {},
    })
    lay_landing(run)
    run:move(held, run:player(1).cell)
  end,

  on_enter = function(_, run, event)
    local held = pack.of(run)
    if held.begun or site.is_safe(run) then return end
    held.begun = true
    run:emit("depths_begin", { player = event.player })
  end,

  -- With `detour`, the floor goes on in another maze.
  on_depths_leave = function(self, run, event)
    local held = pack.of(run)
    self.run_state.carried = copy(held.carried)
    self.run_state.haul = event.detour and copy(held.haul) or nil
  end,

  hud = function(self, run, ui)
    local held, floor, laps = pack.of(run), floors.at(run.level)
    local counted = { text = "{level} / {levels}", level = run.level, levels = run.levels }
    local value = run.levels < BOTTOMLESS and counted or run.level
    ui:stat({ label = "Depth", icon = "stairs", value = value })
    if held.carried.shopping then return end
    if held.begun then
      -- Someone who runs straight off the landing has not read it yet.
      if held.lesson and held.haul.ticks < READING and not run:is_over() then
        ui:hint(floor.lesson)
      end
      return
    end
    local omen = OMENS[self.run_state.omen]
    if held.haul.rich then
      ui:hint("Every coin here counts twice. Find the exit again before the clock runs out.")
    elseif held.target and run.level == 1 then
      ui:hint("Every exit is open. Take what gold you dare, and leave before the clock runs out.")
    elseif laps == 0 then
      ui:hint(floor.lesson)
    end
    if omen then ui:hint(omen.text) end
    if laps == 0 and floor.tip then ui:hint(floor.tip) end
  end,
})
