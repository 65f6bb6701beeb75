-- A printed level as a graph, searched without any of the engine's code.

local Graph = {}
Graph.__index = Graph

function Graph.new(level)
  local self = setmetatable({ level = level, links = {} }, Graph)
  for cell = 1, level.cells do
    self.links[cell] = {}
  end
  for _, link in ipairs(level.links) do
    table.insert(self.links[link[1]], link[2])
    table.insert(self.links[link[2]], link[1])
  end
  for _, link in ipairs(level.one_way or {}) do
    table.insert(self.links[link[1]], link[2])
  end
  return self
end

---The cell of the thing of this kind, and of this pair if one is given.
function Graph:find(kind, pair)
  for _, thing in ipairs(self.level.things) do
    if thing.kind == kind and (not pair or thing.pair == pair) then return thing.cell end
  end
end

---Steps from `from` to each cell that can be reached without entering `blocked`, and the cell
---before each.
function Graph:distances(from, blocked)
  local steps, before, queue = { [from] = 0 }, {}, { from }
  for _, cell in ipairs(queue) do
    for _, other in ipairs(self.links[cell]) do
      if not steps[other] and other ~= blocked then
        steps[other], before[other], queue[#queue + 1] = steps[cell] + 1, cell, other
      end
    end
  end
  return steps, before
end

---A shortest way, without its first cell.
function Graph:path(from, to)
  local _, before = self:distances(to)
  local path = {}
  while from ~= to do
    from = before[from]
    path[#path + 1] = from
  end
  return path
end

return Graph
