-- Moves the exit as far from the landing as can be, once the floor has its shape. No way to or from
-- anywhere else depends on its cell, as stepping on it ends the floor.

local mw = require("mazewright")
local site = require("site")

---@param maze Maze
---@param start Cell
---@param cell Cell
---@return boolean
local function is_in_the_way(maze, start, cell)
  for _, backward in ipairs({ false, true }) do
    local with = maze:distances(start, { backward = backward })
    local without = maze:distances(start, { backward = backward, blocked = { cell } })
    for other = 1, maze.cells do
      if other ~= cell and with[other] >= 0 and without[other] < 0 then return true end
    end
  end
  return false
end

return mw.rule({
  id = "depths_stairs",

  setup = function(_, run)
    if run.hand_made then return end
    for _, cell in ipairs(site.from_afar(run, site.spare(run))) do
      if not is_in_the_way(run.maze, run:player(1).cell, cell) then
        return run:move(run:things("exit")[1], cell)
      end
    end
    run:reject_maze("there is no room for an exit: raise maze.size")
  end,
})
