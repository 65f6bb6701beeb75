-- The puzzle of the day. Pieces are dealt at random; then two tiles at a time change places, and
-- the change is kept unless the solver finds the puzzle shorter for it.

local mw = require("mazewright")

local PLAIN = { "start", "exit", "block", "goal", "wall", "wall", "wall", "wall" }
local TWISTS = {
  { "switch", "shutter", "shutter" },
  { "plate", "door" },
  { "glass_key", "lock" },
  { "ice", "ice", "ice", "ice" },
}
local ONE_TRY = 500 -- positions, which one block on this floor seldom needs
local PATIENCE = 15000 -- positions, after which the longest so far will do

---Lays out a tile on each of the cells.
---@param run mw.Run
---@param cells Cell[]
---@param tiles string[]
local function lay(run, cells, tiles)
  for _, thing in ipairs(run:things()) do
    run:remove(thing)
  end
  for i, cell in ipairs(cells) do
    run.maze:set_floor(cell, true)
    if tiles[i] == "start" then run:set_start(1, cell) end
  end
  for i, tile in ipairs(tiles) do
    if tile == "wall" then
      run.maze:set_floor(cells[i], false)
    elseif tile ~= "floor" and tile ~= "start" then
      run:spawn(tile, cells[i])
    end
  end
end

---@param list string[]
---@param more string[]?
---@return string[]
local function joined(list, more)
  local all = { table.unpack(list) }
  return table.move(more or {}, 1, #(more or {}), #all + 1, all)
end

---@param random mw.Random
---@param tiles string[]
---@return string[]
local function swapped(random, tiles)
  local a, b = 1, 1
  while tiles[a] == tiles[b] do
    a, b = random:int(1, #tiles), random:int(1, #tiles)
  end
  local other = joined(tiles)
  other[a], other[b] = tiles[b], tiles[a]
  return other
end

---@param tiles string[]
---@param plain table<string, string> What takes the place of a kind.
---@return string[]
local function replaced(tiles, plain)
  local other = {}
  for i, tile in ipairs(tiles) do
    other[i] = plain[tile] or tile
  end
  return other
end

return mw.rule({
  id = "vault_daily",
  options = { moves = { default = 22, min = 1, max = 60, hidden = true } },
  trusted = true,

  setup = function(self, run)
    local cells, twist, spent = {}, self.random:pick(TWISTS), 0
    for cell = 1, run.maze.cells do
      if run.maze:is_floor(cell) then cells[#cells + 1] = cell end
    end
    local function measure(tiles)
      lay(run, cells, tiles)
      local found = run:solve({ positions = ONE_TRY })
      spent = spent + found.positions + 30
      return found.moves or 0
    end

    local best, longest = joined(PLAIN, twist), 0
    for i = #best + 1, #cells do
      best[i] = "floor"
    end
    while longest == 0 or (longest < self.options.moves and spent < PATIENCE) do
      local tiles = longest == 0 and self.random:shuffle(best) or swapped(self.random, best)
      local moves = measure(tiles)
      if moves >= longest then
        best, longest = tiles, moves
      end
    end
    -- A twist would only mislead if floor or wall did as well, and so would a cell that is shut in.
    local function needs(stand_in)
      local plain = { [twist[2]] = stand_in }
      plain[twist[1]] = "floor"
      return measure(replaced(best, plain)) ~= longest
    end
    if needs("floor") and needs("wall") then lay(run, cells, best) end
    local steps = run.maze:distances(run:player(1).cell)
    for _, cell in ipairs(cells) do
      if steps[cell] < 0 and not run:thing_at(cell) then run.maze:set_floor(cell, false) end
    end
  end,
})
