-- Hides a key, and chooses which other tiles lie face down. No tile is among them that would make
-- the rat guess: wherever the ways to it and to the key part, the scent has told the two apart.

local hiding = {}

local SHORTLIST = 10 -- places for a key that are weighed in full

---One key's part of a board.
---@class KeyErrand
---@field maze Maze
---@field air Air
---@field from Cell Where its scent is first met.
---@field gate Cell
---@field cells Cell[] The free ones of its chamber.
---@field waste integer The steps that guessing must cost.
---@field walks table<Cell, integer[]> Steps from a cell, as far as they have been asked for.

---@param errand KeyErrand
---@param cell Cell
---@return integer[]
local function walk(errand, cell)
  errand.walks[cell] = errand.walks[cell] or errand.maze:distances(cell)
  return errand.walks[cell]
end

---For how many readings another tile smells just like the key's, by whichever shortest way the rat
---goes to the key; nil if it would have to choose between them before it could know.
---@param errand KeyErrand
---@param key Cell
---@param decoy Cell
---@param cell Cell
---@return integer?
local function doubt(errand, key, decoy, cell)
  local air = errand.air(cell)
  if air[key] ~= air[decoy] then return 0 end
  local here, longest = walk(errand, cell), 0
  for _, ahead in ipairs(errand.maze:links(cell)) do
    local there = walk(errand, ahead)
    if there[key] < here[key] then
      local more = there[decoy] < here[decoy] and doubt(errand, key, decoy, ahead)
      if not more then return nil end
      longest = math.max(longest, more)
    end
  end
  return longest + 1
end

---How much there is to work out about a tile: nothing if the first reading rules it out, or if
---to mistake it for the key's would cost nothing; and most if it is in doubt right up to the fork.
---@param errand KeyErrand
---@param key Cell
---@param decoy Cell
---@param readings integer For which it is in doubt.
---@return number
local function lure(errand, key, decoy, readings)
  local steps = walk(errand, errand.from)
  local shared = (steps[key] + steps[decoy] - walk(errand, key)[decoy]) / 2
  if steps[decoy] - shared < 2 then return 0 end
  return math.sqrt(readings) * (1 + 4 / math.max(1, 1 + shared - readings))
end

---The tiles that may lie face down beside a key's, the most misleading first.
---@param errand KeyErrand
---@param key Cell
---@return { cell: Cell, lure: number, order: integer }[]
local function decoys_for(errand, key)
  local decoys = {}
  for order, cell in ipairs(errand.cells) do
    local readings = cell ~= key and doubt(errand, key, cell, errand.from)
    if readings then
      decoys[#decoys + 1] = { cell = cell, lure = lure(errand, key, cell, readings), order = order }
    end
  end
  table.sort(decoys, function(a, b)
    if a.lure ~= b.lure then return a.lure > b.lure end
    return a.order < b.order
  end)
  return decoys
end

---@param maze Maze
---@param path Cell[]
---@return boolean
local function takes_tunnel(maze, path)
  for i = 2, #path do
    if select(5, maze:passage(path[i - 1], path[i])) == "portal" then return true end
  end
  return false
end

---The places for a key: out of the way to the gate, and not so near that it is found by chance.
---@param errand KeyErrand
---@return Cell[]
local function shortlist(errand)
  local there, back = walk(errand, errand.from), walk(errand, errand.gate)
  local air, places, tunnelled = errand.air(errand.from), {}, {}
  local has_tunnel, nearest = errand.maze:portals()[1], 4 + #errand.cells // 24
  for _, cell in ipairs(errand.cells) do
    if
      air[cell] >= 2
      and there[cell] >= nearest
      and there[cell] + back[cell] > there[errand.gate] + 3
    then
      places[#places + 1] = cell
      if has_tunnel and takes_tunnel(errand.maze, errand.maze:path(errand.from, cell) or {}) then
        tunnelled[#tunnelled + 1] = cell
      end
    end
  end
  places = tunnelled[1] and tunnelled or places
  return table.move(places, 1, SHORTLIST, 1, {})
end

---The steps that a rat with no nose would waste, trying always the nearest face-down tile.
---@param errand KeyErrand
---@param hidden Hidden
---@return integer
local function wasted_by_guessing(errand, hidden)
  local left, at, total = { hidden.key, table.unpack(hidden.decoys) }, errand.from, 0
  while at ~= hidden.key do
    local steps, nearest = walk(errand, at), 1
    for i, cell in ipairs(left) do
      if steps[cell] < steps[left[nearest]] then nearest = i end
    end
    at = table.remove(left, nearest)
    total = total + steps[at]
  end
  return total - walk(errand, errand.from)[hidden.key]
end

---@class Hidden
---@field key Cell
---@field decoys Cell[]
---@field rivals integer How many of them the first reading leaves in doubt, down other ways.
---@field tunnelled boolean The way to the key is through a tunnel.

---Of a few places for the key, takes the one that leaves the most to work out.
---@param errand KeyErrand
---@param count integer How many tiles are to lie face down.
---@return Hidden?
function hiding.choose(errand, count)
  local best, most = nil, -1
  for _, key in ipairs(shortlist(errand)) do
    local decoys = decoys_for(errand, key)
    local hidden, interest = { key = key, decoys = {}, rivals = 0 }, 0
    for i = 1, math.min(#decoys, count - 1) do
      hidden.decoys[i], interest = decoys[i].cell, interest + decoys[i].lure
      hidden.rivals = hidden.rivals + (decoys[i].lure > 0 and 1 or 0)
    end
    if interest > most and wasted_by_guessing(errand, hidden) >= errand.waste then
      best, most = hidden, interest
    end
  end
  if not best then return nil end
  best.tunnelled = takes_tunnel(errand.maze, errand.maze:path(errand.from, best.key) or {})
  return best
end

return hiding
