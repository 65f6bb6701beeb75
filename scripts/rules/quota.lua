-- Keeps the exit shut until a share of the maze's coins has been collected.

local mw = require("mazewright")

---@param self mw.Rule
---@param run mw.Run
---@return integer
local function needed(self, run)
  -- A rule earlier in the list may ask before `on_start` has counted.
  local total = self.state.total or #run:things(self.options.kind)
  return (total * self.options.percent + 99) // 100 -- rounded up
end

---@param self mw.Rule
---@param run mw.Run
---@return integer
local function missing(self, run)
  return math.max(0, needed(self, run) - self.state.collected)
end

---@param self mw.Rule
---@return boolean
local function counts_coins(self)
  return self.options.kind == "coin"
end

mw.rule({
  id = "quota",
  options = {
    percent = { default = 90, min = 0, max = 100, label = "Coins needed (%)" },
    kind = { type = "kind", default = "coin" },
  },
  state = { collected = 0 },
  events = { "quota_met" },
  trusted = true,

  on_start = function(self, run)
    self.state.total = #run:things(self.options.kind)
  end,

  retune = function(self, run)
    self.state.total = self.state.collected + #run:things(self.options.kind)
  end,

  -- Whatever is counted can be collected, even if its kind is no pickup.
  on_enter = function(self, run, event)
    local thing = event.thing and run:thing_at(event.cell, self.options.kind)
    if thing then run:pick_up(thing, event.player) end
  end,

  on_pickup = function(self, run, event)
    if event.kind ~= self.options.kind then return end
    self.state.collected = self.state.collected + 1
    if self.state.collected == needed(self, run) then
      run:emit("quota_met", { player = event.player, kind = event.kind })
    end
  end,

  allows = function(self, run, action)
    if action.type ~= "exit" or missing(self, run) == 0 then return true end
    local text = counts_coins(self) and "The exit is barred: {count} more {count|coin|coins} needed"
      or "The exit is barred: {count} more to collect"
    return false, { text = text, count = missing(self, run) }
  end,

  demands = function(self, run)
    local count = missing(self, run)
    return count > 0 and { fetch = run:cells(self.options.kind), count = count } or nil
  end,

  describe = function(self, run, level)
    level.quota = (level.quota or 0) + needed(self, run)
  end,

  summary = function(self, run)
    local have, all, short = self.state.collected, self.state.total or 0, missing(self, run)
    if all == 0 then return nil end
    local text = counts_coins(self) and "You found {have} of {all} {all|coin|coins}."
      or "You collected {have} of {all}."
    local lack = { text = "The exit needed {count} more.", count = short }
    return { { text = text, have = have, all = all }, short > 0 and lack or nil }
  end,

  hud = function(self, run, ui)
    local have, need = self.state.collected, needed(self, run)
    ui:stat({
      label = counts_coins(self) and "Coins" or "Collected",
      kind = self.options.kind,
      value = { text = "{have} / {need}", have = have, need = need },
      progress = need > 0 and math.min(1, have / need) or 1,
    })
    if need > 0 and missing(self, run) == 0 and run:allows({ type = "exit", player = 1 }) then
      ui:hint("The exit is open")
    elseif have == 0 and need > 0 and run.level == 1 and counts_coins(self) then
      ui:hint({ text = "The exit needs {count} {count|coin|coins}", count = need })
    end
  end,

  effects = function(self, _, fx, event)
    if event.name == "quota_met" and event.kind == self.options.kind then fx:sound("unlock") end
  end,
})
