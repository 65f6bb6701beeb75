-- The coins: where they lie, the chains that they make, and the quota that opens the exit.

local mw = require("mazewright")
local pack = require("backpack")
local site = require("site")

local CELLS_PER_COIN, TRAIL = 5, 3
local CHAIN_TICKS, LINKS_PER_STEP, MOST_FACTOR = 100, 3, 9
local POINTS, SPILT, SPILL_STEPS = 10, 3, 3
local SCALE = { 1, 1.122, 1.26, 1.335, 1.498, 1.682, 1.888, 2 } -- that a chain's notes climb

-- Any thing with a `worth` is gold. The sound is the chain's.
local COIN = mw.kind({
  id = "depths_coin",
  pickup = true,
  trusted = true,
  sprite = "coin",
  fields = { worth = 1 },
})

---@param held depths.Pack
---@param links integer
---@return integer
local function factor(held, links)
  return math.min(MOST_FACTOR, 1 + pack.rank(held, "gem") + links // LINKS_PER_STEP)
end

---@param held depths.Pack
---@return integer
local function missing(held)
  return math.max(0, (held.haul.need or 0) - held.haul.coins)
end

---The coins that can be had without going on the ice.
---@param run mw.Run
---@return Cell[]
local function sure_coins(run)
  local cells = {}
  for _, coin in ipairs(run:things(COIN)) do
    if not coin.extra then cells[#cells + 1] = coin.cell end
  end
  return cells
end

---Lays short trails, which lead the eye on and begin a chain.
---@param self mw.Rule
---@param run mw.Run
---@param count integer
local function scatter(self, run, count)
  local maze, open = run.maze, {}
  local cells = site.spare(run)
  for _, cell in ipairs(run.hand_made and {} or site.kept(run, { round = true })) do
    cells[#cells + 1] = cell
  end
  for _, cell in ipairs(cells) do
    open[cell] = true
  end
  for _, cell in ipairs(self.random:shuffle(cells)) do
    local beside = {}
    for _ = 1, open[cell] and math.min(count, TRAIL) or 0 do
      run:spawn(COIN, cell, { worth = 1 })
      open[cell], count = nil, count - 1
      local onward = nil
      for _, link in ipairs(maze:links(cell)) do
        if open[link] then
          onward, beside[#beside + 1] = link, link
        end
      end
      if not onward then break end
      cell = onward
    end
    for _, link in ipairs(beside) do
      open[link] = nil
    end
  end
end

---@param run mw.Run
---@param event mw.Event
local function attract(run, event)
  for _, cell in ipairs(run.maze:neighbours(event.cell)) do
    local coin = run:thing_at(cell, COIN)
    if coin then run:pick_up(coin, event.player) end
  end
end

return mw.rule({
  id = "depths_gold",
  legend = { C = COIN },
  state = { links = 0, breaks = 0 },
  events = { "depths_gain", "depths_spill", "depths_wound", "hint", "quota_met" },

  setup = function(self, run)
    local held = pack.of(run)
    for _, coin in ipairs(run:things("coin")) do -- of a hand-made level
      run:remove(coin)
      run:spawn(COIN, coin.cell, { worth = 1 })
    end
    for _, cell in ipairs(site.kept(run, { ice = true })) do
      if self.random:chance(0.4) then run:spawn(COIN, cell, { worth = 1, extra = true }) end
    end
    scatter(self, run, math.floor(run.maze.cells / CELLS_PER_COIN * held.terms.gold))
    held.haul.need = held.haul.need or math.ceil(#sure_coins(run) * held.terms.quota - 1e-9)
  end,

  on_enter = function(_, run, event)
    if pack.rank(pack.of(run), "magnet") > 0 then attract(run, event) end
  end,

  on_pickup = function(self, run, event)
    local state, held, worth = self.state, pack.of(run), event.thing.worth
    if not worth then return end
    local haul, was_short = held.haul, missing(held) > 0
    local spilt = event.thing.spilt -- which has been doubled and scored once already
    worth = haul.rich and not spilt and 2 * worth or worth
    state.links = (run.tick < state.breaks and state.links or 0) + (spilt and 0 or 1)
    state.span = CHAIN_TICKS + 45 * pack.rank(held, "charm")
    state.breaks = run.tick + state.span
    haul.coins, haul.longest = haul.coins + worth, math.max(haul.longest, state.links)
    if not spilt then pack.score(run, POINTS * worth * factor(held, state.links), event.cell) end
    run:emit("depths_gain", { cell = event.cell, links = state.links })
    if was_short and missing(held) == 0 and not held.target then
      run:emit("quota_met", { player = event.player, kind = COIN })
    end
  end,

  -- A hint may take all the score, but leaves no debt.
  on_hint = function(_, run)
    if run.score < 0 then run:add_score(-run.score, run:player(1).cell) end
  end,

  on_depths_wound = function(self)
    self.state.breaks = 0
  end,

  on_depths_spill = function(self, run, event)
    local haul, steps = pack.of(run).haul, run.maze:distances(run:player(event.player).cell)
    local near = {}
    for _, cell in ipairs(site.spare(run)) do
      if steps[cell] > 0 and steps[cell] <= SPILL_STEPS then near[#near + 1] = cell end
    end
    self.random:shuffle(near)
    for i = 1, math.min(SPILT, haul.coins, #near) do
      run:spawn(COIN, near[i], { worth = 1, spilt = true })
      haul.coins = haul.coins - 1
    end
    self.state.breaks, haul.robbed = 0, true
  end,

  -- A gold hunt has no quota: leave when you like.
  allows = function(_, run, action)
    local held = action.type == "exit" and pack.of(run)
    if not held or held.target or missing(held) == 0 then return true end
    local text = "The exit is barred: {count} more {count|coin|coins} needed"
    return false, { text = text, count = missing(held) }
  end,

  demands = function(_, run)
    local held = pack.of(run)
    if missing(held) == 0 then return nil end
    local cells = sure_coins(run)
    return { fetch = cells, count = math.min(#cells, missing(held)) }
  end,

  describe = function(_, run, level)
    local held = pack.of(run)
    level.quota = not held.target and held.haul.need or nil
  end,

  hud = function(self, run, ui)
    local held, state = pack.of(run), self.state
    local have, need, purse = held.haul.coins, held.haul.need, held.carried.purse
    -- Beside the tally or the shop there is little room, and they tell of the coins.
    if held.carried.shopping then return end
    if held.target then
      have, need = purse + have, held.target
    end
    ui:stat({
      label = "Coins",
      icon = "coin",
      value = { text = "{have} / {need}", have = math.min(have, need), need = need },
      progress = need > 0 and math.min(1, have / need) or 1,
    })
    if run.outcome ~= "running" then return end
    if not held.target then
      ui:stat({ label = "Purse", icon = "depths_purse", value = purse + math.max(0, have - need) })
    end
    local left = math.max(0, state.breaks - run.tick)
    local value = "×" .. factor(held, left > 0 and state.links or 0)
    local progress = left / (state.span or 1)
    ui:stat({ label = "Chain", icon = "depths_charm", value = value, progress = progress })
  end,

  effects = function(_, run, fx, event)
    if event.name == "depths_gain" then
      fx:sound("coin", { pitch = 0.85 * SCALE[math.max(1, math.min(#SCALE, event.links))] })
    elseif event.name == "depths_spill" then
      local x, y = run:position(event.player)
      fx:sound("squeak")
      fx:shake(0.3)
      fx:burst({ x, y }, { colour = "#ffd23a", count = 20, reach = 2 })
      fx:float({ x, y }, "Your coins!", "#ffb0a0")
    elseif event.name == "quota_met" then
      fx:sound("unlock")
      fx:burst({ run:position(1) }, { colour = "#ffd27a", count = 30, reach = 1.6 })
    end
  end,
})
