-- Holds an executable to tests/catalogue/: what seeds generate, and how the bot's runs of them end.
-- `ask` makes a call of `cli`, and gives its JSON.

local assert = require("luassert")
local scratch = require("support.scratch")

local catalogue = {}

local UPDATE = os.getenv("MW_UPDATE") == "1"
local BLOCK, ALL_SEEDS = 50, 1000
local LETTERS = { start = "S", exit = "E", coin = "C", teleporter = "T", key = "K", gate = "G" }

-- Of a mode with `seeds`, a thousand are catalogued and that many are played; keygate and race have
-- theirs played in their own specs. A longer game has a few `runs` instead, each a seed and the
-- level to begin at.
catalogue.MODES = {
  { id = "dungeon", levels = { 1, 2, 3, 4, 5 }, seeds = 1000 },
  { id = "keygate", levels = { 1, 1, 1 }, seeds = 100 },
  { id = "race", levels = { 1, 1, 1 }, seeds = 50, rivals = true },
  { id = "depths", levels = { 1, 5, 12 }, runs = { { 1, 11 }, { 2, 1 }, { 3, 6 } } },
  {
    id = "burrows",
    levels = { 1, 8, 20 },
    runs = { { 1, 19 }, { 2, 1 }, { "daily-2031-07-04", 1 } },
  },
  {
    id = "trials",
    levels = { 1, 3, 5 },
    runs = { { 1, 1 }, { 2, 2 }, { 3, 3 }, { 4, 4 }, { 5, 5 } },
  },
  {
    id = "vault",
    levels = { 1, 18, 35 },
    runs = { { "daily-2031-07-04", 1 }, { "daily-2031-07-05", 1 }, { 1, 34 } },
  },
}

local function draw_square(level, lines)
  local width, height = level.size[1], level.size[2]
  local rows = {}
  for y = 1, 2 * height + 1 do
    rows[y] = {}
    for x = 1, 2 * width + 1 do
      rows[y][x] = (x % 2 == 0 and y % 2 == 0) and " " or "#"
    end
  end
  local function put(a, b, mark)
    rows[(a - 1) // width + (b - 1) // width + 2][(a - 1) % width + (b - 1) % width + 2] = mark
  end
  for _, link in ipairs(level.links) do
    put(link[1], link[2], " ")
  end
  for _, thing in ipairs(level.things) do
    put(thing.cell, thing.cell, LETTERS[thing.kind] or "*")
  end
  for _, row in ipairs(rows) do
    lines[#lines + 1] = table.concat(row)
  end
end

local function list_out(level, lines)
  for _, thing in ipairs(level.things) do
    lines[#lines + 1] = ("%s in %d"):format(thing.kind, thing.cell)
  end
  local first = #lines + 1
  for _, link in ipairs(level.links) do
    local line = first + (link[1] - 1) // 8
    for blank = #lines + 1, line do
      lines[blank] = "links"
    end
    lines[line] = ("%s %d-%d"):format(lines[line], link[1], link[2])
  end
end

---Holds `lines` against the start of a catalogue file.
local function compare(name, lines)
  local path = "tests/catalogue/" .. name
  if UPDATE then scratch.write(path, table.concat(lines, "\n") .. "\n") end
  local next_line = scratch.read(path):gmatch("([^\n]*)\n")
  for number, line in ipairs(lines) do
    assert.equal(next_line(), line, ("%s:%d"):format(path, number))
  end
end

function catalogue.hold_levels(mode, ask)
  local lines = {}
  for seed, nth in ipairs(mode.levels) do
    local level = ask({ "level", mode.id, "--seed", seed, "--number", nth })
    local limits = level.quota and (", quota %d, %d s"):format(level.quota, level.time_limit)
    lines[#lines + 1] = ("== seed %d, level %d%s"):format(seed, nth, limits or "")
    local describe_maze = level.shape == "square" and draw_square or list_out
    describe_maze(level, lines)
  end
  compare(mode.id .. "-levels.txt", lines)
end

local function hold_few(mode, ask)
  local lines = {}
  for i, run in ipairs(mode.runs) do
    local result = ask({ "sim", mode.id, "--seed", run[1], "--number", run[2], "--bot" })
    assert.equal("won", result.outcome)
    local line = "seed %s, from level %d: %d ticks, hash %s"
    lines[i] = line:format(run[1], run[2], result.ticks, result.hash)
  end
  compare(mode.id .. "-runs.txt", lines)
end

function catalogue.hold_runs(mode, ask)
  if mode.runs then return hold_few(mode, ask) end
  local seeds = UPDATE and ALL_SEEDS or tonumber(os.getenv("MW_SEEDS")) or scratch.seeds(mode.seeds)
  seeds = (seeds + BLOCK - 1) // BLOCK * BLOCK
  local call = { "check", mode.id, "--seeds", "1.." .. seeds, "--json", timeout = 3000 }
  local checked, lines = ask(call).modes[1], {}
  assert.equal(seeds, checked.won + (mode.rivals and checked.dead_heats or 0))
  for first = 1, seeds, BLOCK do
    local ticks, sum = 0, 0
    for seed = first, first + BLOCK - 1 do
      ticks, sum = ticks + checked.runs[seed].ticks, sum + tonumber(checked.runs[seed].hash, 16)
    end
    local line = "seeds %d..%d: %d ticks, sum of hashes %016x"
    lines[#lines + 1] = line:format(first, first + BLOCK - 1, ticks, sum)
  end
  compare(mode.id .. "-runs.txt", lines)
end

return catalogue
