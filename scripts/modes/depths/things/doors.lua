-- One-way doors. Each is a new gap in a wall, or a passage that a loop leads back round.

local mw = require("mazewright")
local site = require("site")

local SHORTEST, LONGEST = 6, 19 -- cells of the way back

---@param run mw.Run
---@param from Cell
---@param to Cell
---@param closed Cell[]
---@return boolean hung
local function hang(run, from, to, closed)
  local maze = run.maze
  if site.use(run, to) or not maze:is_floor(to) then return false end
  local wanted = { blocked = closed, least = SHORTEST, most = LONGEST }
  if not site.loop(maze, from, to, wanted) then return false end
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

  setup = site.furnish(function(self, run, count, lesson)
    if lesson then hang_from(run, site.landing(run), 1) end
    hang_from(run, self.random:shuffle(site.spare(run)), count)
  end),
})
