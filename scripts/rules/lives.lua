-- A player who is put out, by whatever rule, loses a life instead and goes back to the start.

local mw = require("mazewright")

local PAUSE_TICKS = 45 -- in which to see what happened, and where one is now

---@param self mw.Rule
---@param player integer
---@return integer
local function left(self, player)
  return self.options.count + (self.run_state.gained[tostring(player)] or 0)
end

---@param self mw.Rule
---@param player integer
---@param count integer
local function add(self, player, count)
  local gained, key = self.run_state.gained, tostring(player)
  gained[key] = (gained[key] or 0) + count
end

mw.rule({
  id = "lives",
  options = {
    count = { default = 3, min = 1, max = 99, label = "Lives" },
    grace = { type = "number", default = 2, min = 0, max = 60, hidden = true },
  },
  state = { starts = {}, safe_until = {} },
  run_state = { gained = {} },
  events = { "life_lost", "lives_add" },

  on_start = function(self, run)
    for n = 1, run.players do
      local player = run:player(n)
      self.state.starts[n], self.state.safe_until[n] = player.cell, 0
      -- In co-op, a new maze brings back those who were out.
      if not player.out and left(self, n) < 1 then add(self, n, 1 - left(self, n)) end
    end
  end,

  -- Beside the way in, since to be put back on it would be to take it.
  on_arrive = function(self, run, event)
    for n = 1, event.from and run.players or 0 do
      self.state.starts[n] = run:ways(n)[1] or run:player(n).cell
    end
  end,

  on_lives_add = function(self, _, event)
    add(self, event.player or 1, event.count or 1)
  end,

  on_eliminate = function(self, run, event)
    local n, state, timed = event.player, self.state, run.style ~= "step"
    if timed and run.tick < state.safe_until[n] then return run:revive(n) end
    add(self, n, -1)
    if left(self, n) < 1 then return end
    run:revive(n)
    run:move(n, state.starts[n])
    if timed then
      run:freeze(n, PAUSE_TICKS)
      state.safe_until[n] = run.tick + math.ceil(self.options.grace * 60)
    end
    run:emit("life_lost", { player = n, cell = event.cell, left = left(self, n) })
    run:say({ text = "{n} {n|life|lives} left", n = left(self, n) })
  end,

  hud = function(self, run, ui)
    for n = 1, run.players do
      local label = run.players > 1 and { text = "Lives of player {n}", n = n } or "Lives"
      local count = math.max(0, left(self, n))
      ui:stat({ label = label, icon = "heart", value = count, alert = count == 1 })
    end
  end,

  effects = function(_, _, fx, event)
    if event.name ~= "life_lost" then return end
    fx:sound("stun")
    fx:burst(event.cell, { colour = "#ff7a6a", count = 24, reach = 1.2 })
    fx:flash("#ff403040")
  end,
})
