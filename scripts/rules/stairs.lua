-- Joins a level's places. Whatever has a `leads_to` takes the players there when one steps on it,
-- and a generated place gets stairs to those before and after it.

local mw = require("mazewright")

for _, id in ipairs({ "stairs_up", "stairs_down", "doorway" }) do
  mw.kind({ id = id, sprite = id, trusted = true, exports = { "leads_to", "pair" } })
end

---The number of each place, and those before and after this one.
---@param run mw.Run
---@return table<mw.PlaceId, integer> order
---@return mw.PlaceId? above
---@return mw.PlaceId? below
local function survey(run)
  local places, order = run:places(), {}
  for number, id in ipairs(places) do
    order[id] = number
  end
  local here = order[run.place] or 0
  return order, places[here - 1], places[here + 1]
end

---Hand-made stairs need not say where they lead.
---@param run mw.Run
local function connect(_, run)
  local _, above, below = survey(run)
  for kind, id in pairs({ stairs_up = above, stairs_down = below }) do
    for _, stairs in ipairs(run:things(kind)) do
      stairs.leads_to = stairs.leads_to or id
    end
  end
end

---The farthest free cell, by choice one with none farther beside it, which is in nobody's way.
---@param run mw.Run
---@return Cell
local function far_corner(run)
  local steps, best, best_worth = run.maze:distances(run:player(1).cell), nil, 0
  for _, cell in ipairs(run:free_cells()) do
    local is_corner = steps[cell] > 0
    for _, beside in ipairs(run.maze:links(cell)) do
      is_corner = is_corner and steps[beside] <= steps[cell]
    end
    local worth = steps[cell] + (is_corner and #steps or 0)
    if worth > best_worth then
      best, best_worth = cell, worth
    end
  end
  return best or error("there is no free cell for the stairs: raise maze.size")
end

---@param run mw.Run
---@param kind string? All of which come.
---@return mw.Thing[]
local function followers(run, kind)
  local coming = {}
  for _, thing in ipairs(run:things()) do
    if thing.follows or thing.kind == kind then coming[#coming + 1] = thing end
  end
  return coming
end

mw.rule({
  id = "stairs",
  options = { to = { type = "table" }, bring = { type = "kind" } },

  setup = connect,
  retune = connect,

  -- Not in `setup`: the maze must be braided, and its exit placed.
  on_start = function(self, run)
    if run.hand_made then return end
    local order, above, below = survey(run)
    for _, id in ipairs(self.options.to or { above or below, above and below }) do
      if not order[id] then error(("%s.to has %q, which is no place"):format(self.name, id)) end
      local up = order[id] < order[run.place]
      local cell = up and not run:things("stairs_up")[1] and run:player(1).cell or far_corner(run)
      run:spawn(up and "stairs_up" or "stairs_down", cell, { leads_to = id })
    end
  end,

  on_enter = function(self, run, event)
    local bring = self.options.bring
    for _, thing in ipairs(event.thing and run:things(nil, event.cell) or {}) do
      if thing.leads_to then return run:go_to(thing, { with = followers(run, bring) }) end
    end
  end,

  effects = function(_, _, fx, event)
    if event.name == "arrive" then fx:sound("stairs") end
  end,
})
