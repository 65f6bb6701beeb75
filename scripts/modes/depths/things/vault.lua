-- A barred room of gems, and its key a long way off. Nobody has to open it.

local mw = require("mazewright")
local site = require("site")

local GEMS, WORTH = 3, 3
local GEM = mw.kind({
  id = "depths_gem",
  pickup = true,
  trusted = true,
  sprite = "depths_gem",
  fields = { worth = WORTH },
})
local KEY = mw.kind({ id = "depths_key", pickup = true, sprite = "key_1", sound = "key" })
local GATE = mw.kind({ id = "depths_gate", solid = true, sprite = "gate_1" })

---A gate and the cells behind it, in as straight a line from `door` as can be, so that the gems are
---seen through the bars.
---@param run mw.Run
---@param door Cell
---@param gate Cell
---@return Cell[]?
local function room_behind(run, door, gate)
  local maze, cells, taken = run.maze, { gate }, { [gate] = true }
  local heading = maze:direction(door, gate)
  while heading and not site.use(run, cells[#cells]) do
    if #cells > GEMS then return cells end
    local onward = maze:facing(cells[#cells], heading)
    if not onward or taken[onward] or not maze:is_floor(onward) then return nil end
    cells[#cells + 1], taken[onward] = onward, true
  end
  return nil
end

---@param self mw.Rule
---@param run mw.Run
---@param lesson boolean
---@return Cell? door
---@return Cell[] room
local function find_room(self, run, lesson)
  local doors = lesson and site.landing(run) or self.random:shuffle(site.spare(run))
  for i = #doors, 1, -1 do
    for _, gate in ipairs(run.maze:neighbours(doors[i])) do
      local room = room_behind(run, doors[i], gate)
      if room then return doors[i], room end
    end
  end
  return nil, {}
end

return mw.rule({
  id = "depths_vault",
  legend = { J = GEM, Y = KEY, H = GATE },
  events = { "gate_open" },

  setup = site.furnish(function(self, run, _, lesson)
    local door, room = find_room(self, run, lesson)
    if not door then return end
    site.hollow(run.maze, room, true)
    site.keep(run, room, "vault")
    run.maze:link(door, room[1])
    site.mend(run, self.random)
    local hidden = site.farthest(run, door, run.maze:dead_ends()) or site.farthest(run, door)
    if not hidden then return run:reject_maze("there is no room for a key: raise maze.size") end
    run:spawn(KEY, hidden, { glints = "#8fe8ff" })
    run:spawn(GATE, room[1])
    for i = 2, #room do
      run:spawn(GEM, room[i], { worth = WORTH })
    end
  end),

  on_pickup = function(self, _, event)
    if event.kind == KEY then self.state.has_key = true end
  end,

  on_enter = function(self, run, event)
    for _, cell in ipairs(self.state.has_key and run.maze:links(event.cell) or {}) do
      local gate = run:thing_at(cell, GATE)
      if gate then
        self.state.has_key = nil
        run:remove(gate)
        return run:emit("gate_open", { player = event.player, cell = cell })
      end
    end
  end,

  hud = function(self, _, ui)
    if self.state.has_key then ui:item({ sprite = "key_1" }) end
  end,

  -- With the key in hand, the gate shines through the dark.
  draw = function(self, run, view)
    local gate = self.state.has_key and run:things(GATE)[1]
    if not gate or view:shows(gate.cell) then return end
    local x, y = run.maze:position(gate.cell)
    view:sprite("gate_1", x, y, { alpha = 0.45 })
  end,

  effects = function(_, _, fx, event)
    if event.name == "gate_open" then
      fx:sound("gate")
      fx:burst(event.cell, { count = 20 })
    elseif event.name == "bump" and event.kind == GATE then
      fx:sound("locked")
    end
  end,
})
