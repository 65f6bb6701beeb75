-- Gates that cut the exit off, and a key for each, tucked in a dead end on the near side.

local mw = require("mazewright")

local LAST_GATE_PERCENT = 70 -- of the way from the start to the exit
local NAMES = { "brass", "ruby", "sapphire", "jade", "violet", "rose" } -- as their sprites look

---Which steps of the route some other way leads round.
---@param maze Maze
---@param route Cell[]
---@return boolean[]
local function find_bypassed(maze, route)
  local regions, links, last_met = maze:components({ blocked = route }), {}, {}
  for i, cell in ipairs(route) do
    links[i] = maze:links(cell)
    for _, beside in ipairs(links[i]) do
      last_met[regions[beside]] = i
    end
  end
  last_met[0] = 0 -- the route itself

  local bypassed, rejoins = {}, 0
  for i = 1, #route do
    bypassed[i] = rejoins > i
    for _, beside in ipairs(links[i]) do
      rejoins = math.max(rejoins, last_met[regions[beside]])
    end
  end
  return bypassed
end

---The cell of the route, at `index` or failing that nearest before it, that the exit lies behind.
---@param maze Maze
---@param route Cell[]
---@param index integer
---@param after integer The index of the gate before.
---@return integer? index
---@return integer[] near Distances from the start, on its side of the gate alone.
local function find_cut(maze, route, index, after)
  local bypassed = nil -- worked out only in a maze that turns out to have loops
  for i = index, after + 1, -1 do
    if not (bypassed and bypassed[i]) then
      local near = maze:distances(route[1], { blocked = { route[i] } })
      if near[route[#route]] < 0 then return i, near end
      bypassed = bypassed or find_bypassed(maze, route)
    end
  end
  return nil, {}
end

---The free dead end that makes the longest errand of fetching a key.
---@param run mw.Run
---@param gate Cell
---@param near integer[]
---@param earlier integer[]? `near` for the gate before, behind which this key must lie.
---@return Cell?
local function find_hiding_place(run, gate, near, earlier)
  local from_gate, best, longest = run.maze:distances(gate), nil, -1
  for _, cell in ipairs(run:free_cells(run.maze:dead_ends())) do
    local errand = near[cell] + from_gate[cell]
    if near[cell] > 0 and (not earlier or earlier[cell] < 0) and errand > longest then
      best, longest = cell, errand
    end
  end
  return best
end

---@param run mw.Run
---@param count integer
---@return boolean placed
local function place(run, count)
  local maze, start = run.maze, run:player(1).cell
  local route = maze:path(start, run:cells("exit")[1] or (maze:farthest(start))) or { start }
  local after, earlier = 1, nil
  for pair = 1, count do
    local steps = (#route - 1) * LAST_GATE_PERCENT * pair // (100 * count)
    local index, near = find_cut(maze, route, steps + 1, after)
    local key = index and find_hiding_place(run, route[index], near, earlier)
    if not index or not key then return false end
    run:spawn("gate", route[index], { pair = pair })
    run:spawn("key", key, { pair = pair })
    after, earlier = index, near
  end
  return true
end

---@param text string
---@param pair integer
---@return Text
local function about(text, pair)
  return { text = text, name = { text = NAMES[(pair - 1) % #NAMES + 1] } }
end

---@param self mw.Rule
---@param thing mw.Thing
---@return boolean
local function has_key_for(self, thing)
  return self.state.keys[tostring(thing.pair)] == true
end

---@param self mw.Rule
---@param run mw.Run
---@return Text
local function next_goal(self, run)
  for _, gate in ipairs(run:things("gate")) do
    if not gate.open then
      return about(
        has_key_for(self, gate) and "Open the {name} gate." or "Find the {name} key.",
        gate.pair or 1
      )
    end
  end
  return "Reach the exit."
end

mw.rule({
  id = "key_gate",
  options = {
    pairs = { default = 1, min = 1, max = #NAMES, label = "Keys and gates", hidden = "hand_made" },
  },
  state = { keys = {}, told = {} },
  legend = { K = "key", G = "gate" },
  events = { "gate_open" },
  creatures = { "allows" },
  trusted = true,

  setup = function(self, run)
    if run.hand_made then return end
    for _, gate in ipairs(run:things("gate")) do
      if gate.pair == 1 then error("pair 1 is taken: use key_gate once, and raise its pairs") end
    end
    if not place(run, self.options.pairs) then
      local reason = "there is no dead end to hide a key in: raise maze.size, or lower %s.pairs"
      run:reject_maze(reason:format(self.name))
    end
  end,

  allows = function(self, run, action)
    local gate = action.type == "move" and action.thing and run:thing_at(action.cell, "gate")
    if not gate or gate.open or (action.player and has_key_for(self, gate)) then return true end
    return false, about("The {name} gate is locked", gate.pair or 1)
  end,

  on_pickup = function(self, run, event)
    if event.kind ~= "key" then return end
    local pair = event.thing.pair or 1
    self.state.keys[tostring(pair)] = true
    run:dialog({ title = about("You found the {name} key", pair), text = next_goal(self, run) })
  end,

  on_bump = function(self, run, event)
    local gate = not event.wall and run:thing_at(event.cell, "gate")
    if not gate or gate.open or has_key_for(self, gate) then return end
    local pair = gate.pair or 1
    if self.state.told[tostring(pair)] then
      return run:say(about("The {name} gate is locked", pair))
    end
    self.state.told[tostring(pair)] = true
    run:dialog({
      title = about("The {name} gate is locked", pair),
      text = about("Find the {name} key.", pair),
    })
  end,

  on_enter = function(self, run, event)
    local gate = event.thing and run:thing_at(event.cell, "gate")
    if not gate or gate.open then return end
    gate.open = true
    run:emit("gate_open", { player = event.player, cell = event.cell, thing = gate })
    run:dialog({
      title = about("The {name} gate lifts", gate.pair or 1),
      text = next_goal(self, run),
    })
  end,

  demands = function(self, run)
    local locks, barred = {}, {}
    for _, gate in ipairs(run:things("gate")) do
      local shut, before = not gate.open and not has_key_for(self, gate), #locks
      for _, key in ipairs(shut and run:things("key") or {}) do
        if key.pair == gate.pair then locks[#locks + 1] = { cell = gate.cell, key = key.cell } end
      end
      if shut and #locks == before then barred[#barred + 1] = gate.cell end
    end
    return { locks = locks, barred = barred[1] and barred }
  end,

  summary = function(self, run)
    for _, key in ipairs(run.outcome == "lost" and run:things("key") or {}) do
      if not has_key_for(self, key) then
        return about("You missed the {name} key.", key.pair or 1)
      end
    end
  end,

  hud = function(self, run, ui)
    local gates, listed, open = run:things("gate"), false, 0
    for i, gate in ipairs(gates) do
      local pair, held = gate.pair or 1, has_key_for(self, gate)
      open = open + (gate.open and 1 or 0)
      -- One pair at a time, or a long chain would cover the board.
      if not listed and (not gate.open or i == #gates) then
        listed = true
        ui:goal(about("Find the {name} key.", pair), held)
        ui:goal(about("Open the {name} gate.", pair), gate.open == true)
      end
      if held and not gate.open then
        ui:item({ sprite = "key_" .. (pair - 1) % #NAMES + 1, label = about("{name} key", pair) })
      end
    end
    if gates[2] then
      ui:goal({ text = "Gates open: {open} of {all}", open = open, all = #gates }, open == #gates)
    end
    ui:goal("Reach the exit.", run.outcome == "won")
  end,

  effects = function(_, _, fx, event)
    if event.name == "gate_open" then fx:sound("gate") end
    if event.name == "bump" and event.kind == "gate" then fx:sound("locked") end
  end,
})
