-- The end of a floor: its bonuses, told in words, and the coins that go into the purse.

local mw = require("mazewright")
local pack = require("backpack")

local FOR_A_FLOOR, FOR_A_SECOND, FOR_A_SWEEP = 100, 5, 500
local STREAK_SHARE, LONGEST_STREAK = 0.5, 12 -- of the floor's points, for each floor untouched
local MOST_INTEREST = 10 -- coins a floor

---@param run mw.Run
---@return boolean
local function is_swept(run)
  for _, thing in ipairs(run:things()) do
    if thing.worth then return false end
  end
  return true
end

---Scores the floor.
---@param run mw.Run
---@param held depths.Pack
---@return Text[]
local function reckon(run, held)
  local haul, carried, lines = held.haul, held.carried, {}
  local function award(text, n, points)
    lines[#lines + 1] = { text = text, n = n, points = pack.score(run, points) }
  end
  lines[1] = {
    text = "You found {n} {n|coin|coins}, with a longest chain of {links}.",
    n = haul.coins,
    links = haul.longest,
  }
  if is_swept(run) then award("You left no gold behind: +{points}", nil, FOR_A_SWEEP) end
  -- In a gold hunt, to dash for each exit earns nothing.
  if haul.coins < haul.need then return lines end
  award("For clearing the floor: +{points}", nil, FOR_A_FLOOR)
  local seconds = math.ceil((pack.time_left(held) or 0) / 60) -- as the clock shows them
  if seconds > 0 then
    award("{n} {n|second|seconds} to spare: +{points}", seconds, FOR_A_SECOND * seconds)
  end
  carried.streak = haul.wounds == 0 and not haul.robbed and carried.streak + 1 or 0
  if carried.streak > 0 then
    local points = haul.points * STREAK_SHARE * math.min(carried.streak, LONGEST_STREAK)
    award("Untouched for {n} {n|floor|floors}: +{points}", carried.streak, points)
  end
  return lines
end

return mw.rule({
  id = "depths_tally",
  state = { lines = {} },
  events = { "depths_leave" },
  endings = {
    exit = { won = "You climb out into the daylight, and the gold is yours." },
    depths_rich = { won = "You carried out all the gold that you came for." },
  },

  on_clear = function(self, run, event)
    local held = pack.of(run)
    local carried, haul = held.carried, held.haul
    local lines = reckon(run, held)
    local interest = pack.rank(held, "purse") * math.min(carried.purse // 3, MOST_INTEREST)
    if interest > 0 then
      lines[#lines + 1] = { text = "The bank adds {n} {n|coin|coins}.", n = interest }
    end
    carried.purse = carried.purse + interest + haul.coins - (held.target and 0 or haul.need)
    if held.target and carried.purse >= held.target then run:win(event.player, "depths_rich") end
    lines[#lines + 1] = pack.wealth(held)
    self.state.lines, carried.shopping = lines, true
    haul.coins = not held.target and haul.need or 0 -- the rest shows in the purse now
    run:emit("depths_leave", {})
  end,

  summary = function(self, run)
    local held, lines = pack.of(run), self.state.lines
    -- After the last floor the purse buys nothing.
    if run.outcome == "won" and not held.target then
      return { table.unpack(lines, 1, #lines - 1) }
    end
    if run.outcome ~= "lost" then return lines end
    local short = held.haul.need - held.haul.coins
    if held.target then return pack.wealth(held) end
    local lack = { text = "The exit needed {count} more {count|coin|coins}.", count = short }
    return short > 0 and lack or nil
  end,
})
