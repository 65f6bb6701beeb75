-- Straight lanes of ice, cut through the walls: short cuts that cannot be left before their end.

local mw = require("mazewright")
local site = require("site")

local SHORTEST, LONGEST, SPEED = 3, 6, 13
local HEADINGS = { "up", "right", "down", "left" }

---Whether a cell is so clear of other lanes and the border that it can be walked round.
---@param run mw.Run
---@param cell Cell
---@return boolean
local function can_freeze(run, cell)
  local around = site.around(run.maze, cell)
  for _, near in ipairs(around) do
    local use = site.use(run, near)
    if use and (near == cell or use ~= "landing") then return false end
  end
  return #around == 9 and not run:thing_at(cell)
end

---@param run mw.Run
---@param from Cell
---@param heading Direction
---@return boolean laid
local function lay(run, from, heading)
  local maze, lane = run.maze, {}
  local cell = maze:facing(from, heading)
  while cell and #lane < LONGEST and can_freeze(run, cell) do
    lane[#lane + 1], cell = cell, maze:facing(cell, heading)
  end
  if #lane < SHORTEST or not cell then return false end
  for _, frozen in ipairs(lane) do
    maze:link(from, frozen)
    run:spawn("ice", frozen)
    from = frozen
  end
  maze:link(from, cell)
  site.keep(run, lane, "ice")
  return true
end

---@param self mw.Rule
---@param run mw.Run
---@param cells Cell[] At which lanes may begin.
---@param count integer
local function lay_from(self, run, cells, count)
  for _, cell in ipairs(cells) do
    for _, heading in ipairs(self.random:shuffle({ table.unpack(HEADINGS) })) do
      if count == 0 then return end
      if lay(run, cell, heading) then count = count - 1 end
    end
  end
end

return mw.rule({
  id = "depths_lanes",
  events = { "depths_thaw" },

  setup = site.furnish(function(self, run, count, lesson)
    if run.maze.shape ~= "square" then return end
    if lesson then lay_from(self, run, site.landing(run), 1) end
    lay_from(self, run, self.random:shuffle(site.spare(run)), count)
    site.mend(run, self.random)
  end),

  on_enter = function(_, run, event)
    if run:thing_at(event.cell, "ice") then
      run:set_speed(event.player, SPEED)
    elseif run:thing_at(event.from, "ice") then
      run:emit("depths_thaw", { player = event.player })
    end
  end,

  demands = function(_, run)
    return { avoid = run:cells("ice") }
  end,
})
