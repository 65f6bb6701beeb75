-- Keys under face-down tiles, the gates that they open, and the scent that leads to them.

local air_of = require("air")
local hiding = require("hiding")
local marks = require("marks")
local mw = require("mazewright")

local SNIFF =
  mw.action({ id = "burrows_sniff", label = "Sniff: 3 steps", keys = { "H" }, button = "y" })
local SNIFF_STEPS = 3
local LOOKS = 6 -- of keys

local COVER = mw.kind({ id = "tile_back", trusted = true, sprite = function() end })

---Hides each gate's key in the chamber before it.
---@param self mw.Rule
---@param run mw.Run
---@return boolean hidden
local function hide_keys(self, run)
  local maze, from, gates = run.maze, run:player(1).cell, run:cells("gate")
  local chambers, air, walks = maze:components({ blocked = gates }), air_of(maze), {}
  local free, tunnelled = self.random:shuffle(run:free_cells()), not maze:portals()[1]
  local mouths = {}
  for _, portal in ipairs(maze:portals()) do
    mouths[portal.from], mouths[portal.to] = true, true
  end

  for pair, gate in ipairs(gates) do
    local errand = { maze = maze, air = air, from = from, gate = gate, cells = {}, walks = walks }
    errand.waste = self.options.waste // #gates
    local chamber = chambers[maze:path(from, gate)[2]]
    for _, cell in ipairs(free) do
      if chambers[cell] == chamber and not mouths[cell] then table.insert(errand.cells, cell) end
    end
    local hidden = hiding.choose(errand, self.options.tiles)
    if not hidden or hidden.rivals < self.options.rivals then return false end
    run:spawn("key", hidden.key, { pair = pair })
    for _, cell in ipairs({ hidden.key, table.unpack(hidden.decoys) }) do
      run:spawn(COVER, cell, { face_down = true, pair = pair })
    end
    from, tunnelled = gate, tunnelled or hidden.tunnelled
  end
  return tunnelled
end

---@param self mw.Rule
---@param run mw.Run
---@param kind string
---@return mw.Thing? thing The key or the gate that is next.
local function next_of(self, run, kind)
  for _, thing in ipairs(run:things(kind)) do
    if thing.pair == self.state.pair then return thing end
  end
  return nil
end

---@param self mw.Rule
---@return string
local function key_sprite(self)
  return "key_" .. (self.state.pair - 1) % LOOKS + 1
end

---Turns over the tiles of this chamber that the readings rule out.
---@param self mw.Rule
---@param run mw.Run
---@param first integer The first of the readings to go by.
---@return integer turned
local function rule_out(self, run, first)
  local air, readings, turned = air_of(run.maze), self.state.readings, 0
  for _, cover in ipairs(run:things(COVER)) do
    local possible = not self.state.carried
    for i = first, cover.pair == self.state.pair and #readings or 0 do
      possible = possible and air(readings[i].cell)[cover.cell] == readings[i].tiles
    end
    if cover.pair == self.state.pair and not possible then
      run:remove(cover)
      turned = turned + 1
    end
  end
  return turned
end

---Notes how far the key is from a tile.
---@param self mw.Rule
---@param run mw.Run
---@param cell Cell
local function take_reading(self, run, cell)
  local key, readings = next_of(self, run, "key"), self.state.readings
  if not key then return end
  for i = #readings, 1, -1 do
    if readings[i].cell == cell then table.remove(readings, i) end
  end
  readings[#readings + 1] = { cell = cell, tiles = air_of(run.maze)(key.cell)[cell] }
end

return mw.rule({
  id = "scent",
  options = {
    tiles = { default = 8, min = 1, max = 100, hidden = true },
    rivals = { default = 1, min = 0, max = 20, hidden = true },
    waste = { default = 4, min = 0, max = 100, hidden = true },
    shows = { default = "ring", choices = { "answers", "ring", "numbers" }, hidden = true },
  },
  -- `pair` is that of the next gate to open, and `readings` are of its key, oldest first.
  state = { pair = 1, readings = {} },
  legend = { K = "key", G = "gate" },
  events = { "gate_open", "sniff" },
  trusted = true,

  setup = function(self, run)
    if run.hand_made or hide_keys(self, run) then return end
    run:reject_maze("there is nowhere to hide a key: raise maze.size")
  end,

  on_start = function(self, run)
    take_reading(self, run, run:player(1).cell)
  end,

  allows = function(self, run, action)
    local gate = action.type == "move" and action.thing and run:thing_at(action.cell, "gate")
    if not gate or gate.open or (self.state.carried and gate.pair == self.state.pair) then
      return true
    end
    return false, "Locked. Its key is under a face-down tile."
  end,

  on_bump = function(_, run, event)
    if event.kind == "gate" then run:say(event.reason) end
  end,

  on_pickup = function(self, run, event)
    if event.kind ~= "key" then return end
    self.state.carried, self.state.readings = true, {}
    rule_out(self, run, 1)
  end,

  on_enter = function(self, run, event)
    local state, cover = self.state, run:thing_at(event.cell, COVER)
    local gate = run:thing_at(event.cell, "gate")
    if cover then run:remove(cover) end
    if gate and not gate.open then
      gate.open, state.pair, state.carried = true, state.pair + 1, nil
      run:emit("gate_open", { player = event.player, cell = event.cell, thing = gate })
    end
    take_reading(self, run, event.cell)
    if self.options.shows == "answers" and state.readings[2] then
      rule_out(self, run, #state.readings - 1)
    end
  end,

  on_action = function(self, run, event)
    if event.action ~= SNIFF then return end
    local readings = self.state.readings
    -- It would only charge for what the ring shows already.
    if self.options.shows ~= "numbers" and #readings == 1 then
      return run:say("Take a step first.")
    end
    if rule_out(self, run, 1) == 0 then return run:say("There is nothing more to rule out.") end
    run:emit("sniff", { steps = SNIFF_STEPS })
  end,

  demands = function(self, run)
    local locks = {}
    for _, key in ipairs(run:things("key")) do
      for _, gate in ipairs(run:things("gate")) do
        if gate.pair == key.pair then locks[#locks + 1] = { cell = gate.cell, key = key.cell } end
      end
    end
    return { locks = locks }
  end,

  hud = function(self, run, ui)
    local readings, gate = self.state.readings, next_of(self, run, "gate")
    local sprite = key_sprite(self)
    if readings[1] then
      local away = { text = "{count} {count|tile|tiles} away", count = readings[#readings].tiles }
      ui:stat({ label = "The key", icon = sprite, value = away })
    elseif self.state.carried then
      ui:stat({ label = "The key", icon = sprite, value = "In your paws" })
    end
    local goal = self.state.carried and "Open the gate." or gate and "Sniff out the key."
    ui:goal(goal or "Reach the burrow.")
  end,

  draw = function(self, run, view)
    local readings = self.state.readings
    if not readings[1] then return end
    if self.options.shows ~= "numbers" then marks.ring(run, view, readings[#readings], COVER) end
    for i = 1, #readings - 1 do
      marks.stamp(run, view, readings[i])
    end
  end,

  draw_over = function(self, run, view)
    local readings = self.state.readings
    local x, y = run:position(1, view.alpha)
    if run.outcome == "running" and not run:player(1).motion then marks.ways(run, view) end
    if self.state.carried then view:sprite(key_sprite(self), x + 0.33, y + 0.1, { size = 0.7 }) end
    if not readings[1] then return end
    -- The start's mark, or a gate, would hide the first of them.
    if readings[2] and run:thing_at(readings[1].cell) then marks.stamp(run, view, readings[1]) end
    marks.thought(view, readings[#readings].tiles, x, y)
  end,

  effects = function(self, _, fx, event)
    local reading = self.state.readings[#self.state.readings]
    if event.name == "enter" and reading then
      fx:sound("tick", { volume = 0.35, pitch = math.max(0.6, 1.9 * 0.89 ^ reading.tiles) })
    end
    if event.name == "sniff" then fx:sound("hint") end
    if event.name == "gate_open" then fx:sound("gate") end
    if event.name == "bump" and event.kind == "gate" then fx:sound("locked") end
  end,
})
