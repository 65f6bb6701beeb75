-- A wall whose two gaps, straight across from each other, go round it clockwise.

local mw = require("mazewright")
local rings = require("rings")

local WARNING = 40 -- ticks for which the next gap is open before the last one shuts
local CLEARANCE = 0.3 -- corridors: a gap waits for a runner who is this near the wall
local BRONZE = "#ffc64a"

---Whether a runner would be caught if the wall closed at a cell of the ring.
---@param run mw.Run
---@param cell Cell
---@param radius number The wall's.
---@param width number The gap's.
---@return boolean
local function is_in_gap(run, cell, radius, width)
  local gap_x, gap_y = run.maze:position(cell)
  for id = 1, run.players do
    local x, y = run:position(id)
    -- Either gap waits for either runner, so the two halves never differ.
    local aside = math.abs(x * gap_y - y * gap_x) / math.sqrt(gap_x * gap_x + gap_y * gap_y)
    local off = math.abs(math.sqrt(x * x + y * y) - radius)
    if off < CLEARANCE and aside < width / 2 + CLEARANCE then return true end
  end
  return false
end

return mw.rule({
  id = "turning_gap",
  options = {
    ring = { default = 3, min = 2, max = 20, hidden = true },
    seconds = { default = 1.7, min = 1, max = 10, hidden = true },
  },
  -- `cells` is half of the ring, and `open` has the places in it of the gaps, oldest first.
  state = { cells = {}, open = { 1 }, age = 0 },
  events = { "gap_turns" },

  setup = function(self, run)
    local ring = run.maze.shape == "polar" and rings.of(run.maze)[self.options.ring] or {}
    self.state.cells = table.move(ring, 1, #ring // 2, 1, {})
  end,

  on_tick = function(self, run)
    local state, maze = self.state, run.maze
    local cells, open = state.cells, state.open
    if not cells[1] then return end
    state.age = state.age + 1
    if state.age >= self.options.seconds * 60 and not open[3] then
      open[#open + 1], state.age = open[#open] % #cells + 1, 0
      rings.open(maze, cells[open[#open]], rings.inward(maze, cells[open[#open]]))
      run:emit("gap_turns")
    end
    if not (open[3] or open[2] and state.age >= WARNING) then return end
    local last, radius = cells[open[1]], rings.inner_radius(self.options.ring)
    if is_in_gap(run, last, radius, math.pi * radius / #cells) then return end
    table.remove(open, 1)
    for _, cell in ipairs({ last, rings.twin(maze, last) }) do
      maze:unlink(cell, rings.inward(maze, cell))
    end
  end,

  draw = function(self, _, view)
    local cells, open = self.state.cells, self.state.open
    if not cells[1] then return end
    local radius, step = rings.inner_radius(self.options.ring), math.pi / #cells
    for half = 0, 1 do
      local first = half * math.pi - math.pi / 2 + (open[1] - 1) * step
      local last = first + #open * step
      view:arc(0, 0, radius, last, first + math.pi, BRONZE, 0.09)
      -- Teeth, so that it is not told from the other walls by colour alone.
      for angle = last + step / 2, first + math.pi, step do
        local x, y = math.cos(angle), math.sin(angle)
        local out, inside, tip = radius + 0.12, radius - 0.12, 0.24
        view:polygon(
          { x * out, y * out, x * inside, y * inside, x * radius - y * tip, y * radius + x * tip },
          BRONZE
        )
      end
      if open[2] then
        local shut = step * math.min(1, self.state.age / WARNING)
        view:arc(0, 0, radius, first, first + shut, view:fade(BRONZE, 0.55), 0.05)
      end
    end
  end,

  effects = function(_, _, fx, event)
    if event.name == "gap_turns" then fx:sound("slide", { volume = 0.5, pitch = 0.7 }) end
  end,
})
