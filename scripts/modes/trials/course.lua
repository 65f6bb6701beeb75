-- A labyrinth that is the same after half a turn, so that the two runners have one course.

local mw = require("mazewright")
local rings = require("rings")

local ROUND_FIRST = 0.45 -- the share of the walls along a ring that are opened before any gap
local STEPS_A_RING = { least = 2.8, most = 4 }
local RUN_UP = 3 -- cells of the outer lane, at most, before the best gap

---Opens walls in a random order unless that would close a loop, taking twins for one cell.
---@param maze Maze
---@param random mw.Random
---@param turning integer? The ring whose inner wall is left whole for a gap to go round in.
local function carve(maze, random, turning)
  local all, joined, early, late = rings.of(maze), {}, {}, {}
  local function group(cell)
    cell = math.min(cell, rings.twin(maze, cell))
    while joined[cell] do
      cell = joined[cell]
    end
    return cell
  end
  local function open(a, b, anyway)
    local first, second = group(a), group(b)
    if first ~= second then joined[first] = second end
    if first ~= second or anyway then rings.open(maze, a, b) end
  end

  for _, passage in ipairs(maze:passages()) do
    maze:unlink(passage[1], passage[2])
  end
  for ring, cells in ipairs(all) do
    for i = 1, #cells // 2 do
      if ring == #all or ring == turning then
        open(cells[i], cells[i + 1], true)
      else
        table.insert(random:chance(ROUND_FIRST) and early or late, { cells[i], cells[i + 1] })
      end
    end
  end
  for ring, cells in ipairs(all) do
    for i = 1, ring ~= turning and #cells // 2 or 0 do
      -- Few gaps leave long corridors, and dead ends worth avoiding.
      if random:chance(0.4) then late[#late + 1] = { cells[i], rings.inward(maze, cells[i]) } end
    end
  end
  for _, walls in ipairs({ early, late }) do
    for _, wall in ipairs(random:shuffle(walls)) do
      open(wall[1], wall[2])
    end
  end
end

return mw.rule({
  id = "twin_course",
  options = { turning = { type = "integer", min = 2, max = 20, hidden = true } },
  trusted = true,

  setup = function(self, run)
    local maze, turning = run.maze, self.options.turning
    if run.hand_made then return end
    local all = maze.shape == "polar" and rings.of(maze) or {}
    if #all < math.max(3, turning or 0) then
      local reason = "this course needs maze.shape=polar, and a maze.size of at least %d"
      return run:reject_maze(reason:format(math.max(3, turning or 0)), { tries = 1 })
    end
    carve(maze, self.random, turning)
    if turning then rings.open(maze, all[turning][1], rings.inward(maze, all[turning][1])) end

    local steps, start = maze:distances(1), nil
    for _, cell in ipairs(all[#all]) do
      local x, y = maze:position(cell)
      -- Each starts on the side of their own picture.
      local path = -x > math.abs(y) and steps[cell] > (steps[start] or 0) and maze:path(cell, 1)
      if path and (path[RUN_UP + 2] or 1) < all[#all][1] then start = cell end
    end
    local length = (steps[start] or 0) / #all
    if
      not start
      or select(2, maze:components()) > 1
      or length < STEPS_A_RING.least
      or length > STEPS_A_RING.most
    then
      return run:reject_maze("no course is of a good length: change maze.size")
    end
    for _, exit in ipairs(run:things("exit")) do
      run:remove(exit)
    end
    run:spawn("exit", 1)
    run:set_start(1, start)
    run:set_start(2, rings.twin(maze, start))
  end,
})
