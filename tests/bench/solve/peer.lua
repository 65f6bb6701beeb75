-- A breadth-first search that knows only Sokoban. It reads a level on standard input, and prints
-- the fewest moves, the positions that it met, and how many it met a second.

local rows, width = {}, 0
for row in io.read("a"):gmatch("[^\n]+") do
  if row:find("^ *#") then
    rows[#rows + 1], width = row, math.max(width, #row)
  end
end

-- Floor is numbered from the player, at 0, so that a set of crates is the bits of an integer.
local index, count, crates, goals = {}, 0, 0, 0
local function flood(x, y)
  local tile = rows[y]:sub(x, x)
  if tile == "#" or index[y * width + x] then return end
  assert(count < 56, "the level is too large")
  index[y * width + x] = count
  if tile == "$" or tile == "*" then crates = crates | 1 << count end
  if tile == "." or tile == "*" or tile == "+" then goals = goals | 1 << count end
  count = count + 1
  flood(x - 1, y)
  flood(x + 1, y)
  flood(x, y - 1)
  flood(x, y + 1)
end
for y, row in ipairs(rows) do
  local x = row:find("[@+]")
  if x then flood(x, y) end
end

local ways = {}
for place, here in pairs(index) do
  ways[here] = {}
  for _, step in ipairs({ -width, 1, width, -1 }) do
    local to = index[place + step]
    if to then table.insert(ways[here], { to = to, beyond = index[place + 2 * step] }) end
  end
end

local queue, moves, size = { crates << 6 }, { [crates << 6] = 0 }, 1
for _, position in ipairs(queue) do
  for _, way in ipairs(ways[position & 63]) do
    local after = position >> 6
    if after >> way.to & 1 == 1 then
      local free = way.beyond and after >> way.beyond & 1 == 0
      after = free and after ~ 1 << way.to | 1 << way.beyond
    end
    if after == goals then return print(moves[position] + 1, size, size // os.clock()) end
    after = after and after << 6 | way.to
    if after and not moves[after] then
      size = size + 1
      queue[size], moves[after] = after, moves[position] + 1
    end
  end
end
error("the level has no solution")
