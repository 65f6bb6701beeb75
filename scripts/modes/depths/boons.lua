-- Between floors, three boons, of which the purse may buy one.

local mw = require("mazewright")
local pack = require("backpack")

---@class depths.Boon
---@field id string
---@field text Text
---@field prices integer[] For each rank.
---@field icon string? Unless it is the depths' own sprite of that id.

---@type depths.Boon[]
local BOONS = {
  { id = "boots", text = "Boots{rank}: run faster", prices = { 4, 9, 15 } },
  { id = "lantern", text = "Lantern{rank}: see gold from farther", prices = { 3, 8 } },
  {
    id = "hourglass",
    text = "Hourglass{rank}: ten seconds a floor",
    prices = { 3, 7, 12, 18, 26 },
  },
  {
    id = "heart",
    text = "Heart{rank}: take one more blow",
    prices = { 4, 10, 18 },
    icon = "heart",
  },
  { id = "charm", text = "Charm{rank}: chains last longer", prices = { 2, 7, 13 } },
  { id = "chalk", text = "Chalk: map all that you see", prices = { 9 } },
  { id = "magnet", text = "Magnet: pull coins through walls", prices = { 14 } },
  { id = "pickaxe", text = "Pickaxe{rank}: break two walls a floor", prices = { 5, 14 } },
  { id = "purse", text = "Bank: unspent coins grow by a third", prices = { 5 }, icon = "coin" },
  { id = "gem", text = "Ruby{rank}: chains begin higher", prices = { 6, 16 } },
}

local RANKS = { "", " II", " III", " IV", " V" }
local OFFERED, DIALOG = 3, "depths_boons"
local STRIDE = 0.08 -- of the usual speed, for each pair of boots
local ICON, ROW = 30, 4

---@param held depths.Pack
---@param boon depths.Boon
---@return integer? price Nil once it has no higher rank.
local function price(held, boon)
  return boon.prices[pack.rank(held, boon.id) + 1]
end

---@param run mw.Run
local function lace_boots(_, run)
  run:set_speed(1, run.speed * (1 + STRIDE * pack.rank(pack.of(run), "boots")))
end

---The first is one that the purse can buy, if any is.
---@param held depths.Pack
---@param random mw.Random
---@return integer[] places In `BOONS`.
local function choose_offer(held, random)
  local stock = {}
  for index, boon in ipairs(BOONS) do
    stock[#stock + 1] = price(held, boon) and index or nil
  end
  for i, index in ipairs(random:shuffle(stock)) do
    if price(held, BOONS[index]) <= held.carried.purse then
      stock[1], stock[i] = index, stock[1]
      break
    end
  end
  return table.move(stock, 1, math.min(OFFERED, #stock), 1, {})
end

---@param self mw.Rule
---@param run mw.Run
---@param words Text
local function ask(self, run, words)
  local held, offer, choices, default = pack.of(run), self.state.offer, {}, nil
  local purse = held.carried.purse
  for i, index in ipairs(offer) do
    local cost = price(held, BOONS[index])
    local text = cost <= purse and "{boon} ({n} {n|coin|coins})" or "{boon} ({n}: too dear)"
    local rank = RANKS[pack.rank(held, BOONS[index].id) + 1]
    choices[i] = { text = text, boon = { text = BOONS[index].text, rank = rank }, n = cost }
    -- In a gold hunt, each coin that is spent must be found again.
    default = default or (cost <= purse and not held.target and i) or nil
  end
  choices[#choices + 1] = "Keep my coins"
  run:dialog({
    id = DIALOG,
    title = "Buy a boon",
    text = words,
    choices = choices,
    default = default or #choices,
  })
end

return mw.rule({
  id = "depths_boons",
  state = { offer = {} },
  events = { "depths_boon", "depths_thaw" },

  on_start = function(self, run)
    lace_boots(self, run)
    local held = pack.of(run)
    if not held.carried.shopping then return end
    self.state.offer = choose_offer(held, self.random)
    local first = BOONS[self.state.offer[1]]
    if first and price(held, first) <= held.carried.purse then
      ask(self, run, pack.wealth(held))
    else
      held.carried.shopping = nil
    end
  end,

  on_choice = function(self, run, event)
    if event.dialog ~= DIALOG then return end
    local held, boon = pack.of(run), BOONS[self.state.offer[event.choice]]
    local carried, cost = held.carried, boon and price(held, boon) or 0
    if cost > carried.purse then
      local within = {}
      for _, index in ipairs(self.state.offer) do
        within[#within + 1] = price(held, BOONS[index]) <= carried.purse and index or nil
      end
      self.state.offer = within
      local text = "That needs {n} more {n|coin|coins}. Gather more than the exit asks."
      return ask(self, run, { text = text, n = cost - carried.purse })
    end
    carried.purse, carried.shopping = carried.purse - cost, nil
    if not boon then return end
    carried.boons[boon.id] = pack.rank(held, boon.id) + 1
    run:emit("depths_boon", { boon = boon.id })
  end,

  on_depths_boon = lace_boots,
  on_depths_thaw = lace_boots,

  hud = function(_, run, ui)
    local held, owned = pack.of(run), {}
    for _, boon in ipairs(BOONS) do
      if pack.rank(held, boon.id) > 0 then owned[#owned + 1] = boon end
    end
    if not owned[1] then return end
    local function draw(view)
      for i, boon in ipairs(owned) do
        local id = boon.id
        local x, y = ICON * ((i - 1) % ROW + 0.5), ICON * ((i - 1) // ROW + 0.5)
        view:sprite(boon.icon or ("depths_" .. id), x, y, { size = ICON - 2 })
        if pack.rank(held, id) > 1 then
          local look = { font = "bold", size = 12, colour = "#ffffff", shadow = "#000000" }
          view:text(tostring(pack.rank(held, id)), x + 7, y + 1, look)
        end
      end
    end
    local width, height = ICON * math.min(ROW, #owned), ICON * ((#owned - 1) // ROW + 1)
    ui:widget({ width = width, height = height, draw = draw })
  end,

  effects = function(_, run, fx, event)
    if event.name ~= "depths_boon" then return end
    fx:sound("key")
    fx:burst({ run:position(1) }, { colour = "#9fe8ff", count = 24, reach = 1.2 })
  end,
})
