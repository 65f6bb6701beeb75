-- Scent goes through the air: its distances count tiles, and know nothing of walls or tunnels.

---@alias Air fun(from: Cell): integer[]

---Gives the distances from any cell of a maze, each worked out once.
---@param maze Maze
---@return Air
return function(maze)
  local around, known = {}, {}
  return function(from)
    if known[from] then return known[from] end
    local distances, queue = { [from] = 0 }, { from }
    for _, cell in ipairs(queue) do
      around[cell] = around[cell] or maze:neighbours(cell)
      for _, other in ipairs(around[cell]) do
        if not distances[other] then
          distances[other], queue[#queue + 1] = distances[cell] + 1, other
        end
      end
    end
    known[from] = distances
    return distances
  end
end
