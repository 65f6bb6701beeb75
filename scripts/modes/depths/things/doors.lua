-- One-way doors. Each is a new gap in a wall, or a passage that a loop leads back round.

local mw = require("mazewright")
local site = require("site")

local LEAST_DETOUR, MOST_DETOUR = 5, 18 -- steps of the way back

---@param run mw.Run
---@param from Cell
---@param to Cell
---@param closed Cell[]
---@return boolean hung
local function hang(run, from, to, closed)
  local maze = run.maze
  if site.use(run, to) or not maze:is_floor(to) then return false end
  local was_open = maze:linked(from, to)
  maze:unlink(from, to)
  local back = #(maze:path(to, from, { blocked = closed }) or {}) - 1
  if back < LEAST_DETOUR or back > MOST_DETOUR then
    if was_open then maze:link(from, to) end
    return false
  end
  maze:link(from, to, { one_way = true })
  site.keep(run, { to }, "door")
  if not site.use(run, from) then site.keep(run, { from }, "door") end
  return true
end

---@param run mw.Run
---@param cells Cell[]
---@param count integer
local function hang_from(run, cells, count)
  local closed = site.closed(run)
  for _, cell in ipairs(cells) do
    for _, beside in ipairs(site.use(run, cell) ~= "door" and run.maze:neighbours(cell) or {}) do
      if count == 0 then return end
      if hang(run, cell, beside, closed) then
        count = count - 1
        break
      end
    end
  end
end

return mw.rule({
  id = "depths_doors",

  setup = function(self, run)
    if site.count(self, run) == 0 then return end
    if site.teaches(self, run) then hang_from(run, site.landing(run), 1) end
    hang_from(run, self.random:shuffle(site.spare(run)), site.count(self, run))
  end,
})
