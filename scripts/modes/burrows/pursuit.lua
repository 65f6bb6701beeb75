-- How a cat hunts, and the search for a way home past it.

local pursuit = {}

local MOST_POSITIONS = 1500

---A board as the cats know it. They fit neither into a tunnel's mouth nor through the last gate.
---@class CatGround
---@field maze Maze
---@field holes Cell[]
---@field safe table<Cell, true> The same.
---@field links table<Cell, Cell[]>
---@field toward table<Cell, integer[]> A cat's steps to a cell.

---@param run mw.Run
---@return CatGround
function pursuit.ground(run)
  local gates, safe = run:cells("gate"), {}
  local holes = { gates[#gates] }
  for _, portal in ipairs(run.maze:portals()) do
    table.move({ portal.from, portal.to }, 1, 2, #holes + 1, holes)
  end
  for _, cell in ipairs(holes) do
    safe[cell] = true
  end
  return { maze = run.maze, holes = holes, safe = safe, links = {}, toward = {} }
end

---@param ground CatGround
---@param cell Cell
---@return Cell[]
local function links(ground, cell)
  ground.links[cell] = ground.links[cell] or ground.maze:links(cell)
  return ground.links[cell]
end

---Where a cat goes when the rat has come to a cell: a step along the shortest way, if it has one.
---@param ground CatGround
---@param cat Cell
---@param rat Cell
---@return Cell
function pursuit.step(ground, cat, rat)
  if ground.safe[rat] then return cat end
  local steps = ground.toward[rat] or ground.maze:distances(rat, { blocked = ground.holes })
  ground.toward[rat] = steps
  for _, cell in ipairs(steps[cat] > 0 and links(ground, cat) or {}) do
    if steps[cell] == steps[cat] - 1 then return cell end
  end
  return cat
end

---@class Chase
---@field rat Cell
---@field cats Cell[]
---@field before Chase?

---@param ground CatGround
---@param chase Chase
---@param rat Cell
---@return Chase? after Nil if the step cannot be taken, or is the rat's last.
---@return integer key
local function advance(ground, chase, rat)
  local cats, key = {}, rat
  for i, cat in ipairs(chase.cats) do
    cats[i] = pursuit.step(ground, cat, rat)
    if cat == rat or cats[i] == rat then return nil, 0 end
    key = key * (ground.maze.cells + 1) + cats[i]
  end
  return { rat = rat, cats = cats, before = chase }, key
end

---Whether a step would be the rat's last, while it has one that would not.
---@param ground CatGround
---@param chase Chase
---@param to Cell
---@return boolean
function pursuit.is_blunder(ground, chase, to)
  for _, other in ipairs(advance(ground, chase, to) and {} or links(ground, chase.rat)) do
    if advance(ground, chase, other) then return true end
  end
  return false
end

---The shortest way to a goal on which the rat is not caught, without the cell that it is in.
---@param ground CatGround
---@param rat Cell
---@param cats Cell[]
---@param goal Cell
---@return Cell[]?
function pursuit.escape(ground, rat, cats, goal)
  local queue, seen = { { rat = rat, cats = cats } }, {} ---@type Chase[], table<integer, true>
  for i, chase in ipairs(queue) do
    if chase.rat == goal then
      local way = {}
      while chase.before do
        table.insert(way, 1, chase.rat)
        chase = chase.before --[[@as Chase]]
      end
      return way
    end
    if i > MOST_POSITIONS then break end
    for _, cell in ipairs(links(ground, chase.rat)) do
      local after, key = advance(ground, chase, cell)
      if after and not seen[key] then
        seen[key], queue[#queue + 1] = true, after
      end
    end
  end
  return nil
end

return pursuit
