-- Measures the solver on Microban: its speed on plain hooks, and its reach with the stock rules.
-- Arguments choose a part, `hooks` or `stock`. These variables may be set:
--
--   MW_PEER    another search to run beside it, which reads and prints as peer.lua does
--   MW_MOVES   a file of right answers, with a level's number and its fewest moves on each line
--   MW_LEVELS  the levels to search, such as "1..20 35"

package.path = "tests/?.lua;" .. package.path

local cli = require("support.cli")
local scratch = require("support.scratch")

local MICROBAN = "/usr/share/games/cavepacker/maps/microban01_%04d.sok"
local PEER = os.getenv("MW_PEER") or "tests/bench/solve/peer.lua"
local ROUNDS = 3
local LARGE = 300000 -- positions, beside which a search's fixed costs are small

local MODS = cli.mods({
  ["sokoban.lua"] = scratch.read("tests/bench/solve/sokoban.lua"),
  ["stock.lua"] = [[
    local mw = require("mazewright")
    mw.mode({ id = "stock", move = { style = "step" }, rules = { mw.rules.blocks() } })
  ]],
})

local function levels(default)
  local numbers = {}
  for first, last in (os.getenv("MW_LEVELS") or default):gmatch("(%d+)%.*(%d*)") do
    for number = tonumber(first), tonumber(last) or tonumber(first) do
      numbers[#numbers + 1] = number
    end
  end
  return numbers
end

---The answer of `solve`, with the `seconds` of CPU and the peak `bytes` of its whole process.
local function solve(mode, level, ...)
  local call = { cli.executable, "solve", mode, "--level", MICROBAN:format(level), ... }
  call.executable, call.mods, call.timeout = scratch.build .. "/measure", MODS, 900
  local result = cli.run(call)
  local answer = result.json or error(result.stderr, 0)
  local milliseconds, megabytes = result.stdout:match("(%S+) (%S+)\n$")
  answer.seconds, answer.bytes = milliseconds / 1000, megabytes * 2 ^ 20
  return answer
end

local function ask_peer(level)
  local words = { scratch.quote(arg[-1]), scratch.quote(PEER), "<", MICROBAN:format(level) }
  local output <close> = assert(io.popen(table.concat(words, " ")))
  local moves, _, rate = output:read("n", "n", "n")
  return moves, assert(rate, "the peer gave no answer")
end

local parts, wrong = {}, 0

local function expect(moves, answer, level)
  if answer.moves == moves and answer.fewest then return end
  wrong = wrong + 1
  local found = answer.moves or answer.verdict
  print(("  WRONG: level %d takes %d moves, not %s"):format(level, moves, answer.reason or found))
end

function parts.hooks()
  local modes = { "entering", "turning", "bumping" }
  print(("positions a second on plain hooks, start-up included (the best of %d)"):format(ROUNDS))
  print(("  level %9s %16s %16s %16s"):format("peer", table.unpack(modes)))
  for _, level in ipairs(levels("16 49 52 64")) do
    local peer, own = 0, {}
    for _ = 1, ROUNDS do
      local moves, rate = ask_peer(level)
      peer = math.max(peer, rate)
      for i, mode in ipairs(modes) do
        local answer = solve(mode, level)
        expect(moves, answer, level)
        own[i] = math.max(own[i] or 0, answer.positions / answer.seconds)
      end
    end
    for i, rate in ipairs(own) do
      own[i] = ("%8.0f = %.2fx"):format(rate, rate / peer)
    end
    print(("  %5d %9.0f %s"):format(level, peer, table.concat(own, " ")))
  end
end

local function right_answers()
  local path, moves = os.getenv("MW_MOVES"), {}
  for level, fewest in ("\n" .. (path and scratch.read(path) or "")):gmatch("\n(%d+) +(%d+)") do
    moves[tonumber(level)] = tonumber(fewest)
  end
  return moves
end

function parts.stock()
  local right, numbers = right_answers(), levels("1..155")
  local idle = solve("stock", 1, "--positions", 1).bytes
  local solved, compared, positions, seconds, bytes, worst = 0, 0, 0, 0, 0, 0
  print("Microban with the stock rules, within 1,000,000 positions each")
  print("  level   moves positions seconds  bytes each (the large and the unsolved)")
  for _, level in ipairs(numbers) do
    local answer = solve("stock", level)
    if answer.fewest then solved = solved + 1 end
    if right[level] and answer.verdict ~= "unknown" then
      compared = compared + 1
      expect(right[level], answer, level)
    end
    positions, seconds = positions + answer.positions, seconds + answer.seconds
    bytes = bytes + answer.bytes - idle
    if answer.positions >= LARGE or not answer.fewest then
      local each, found = (answer.bytes - idle) / answer.positions, answer.moves or answer.verdict
      worst = math.max(worst, each)
      print(
        ("  %5d %7s %9d %7.1f %6.0f"):format(level, found, answer.positions, answer.seconds, each)
      )
    end
  end
  print(("  %d of %d solved in the fewest moves"):format(solved, #numbers))
  print(("  %d answers compared with MW_MOVES"):format(compared))
  print(("  %d positions in %.0f s: %.0f a second"):format(positions, seconds, positions / seconds))
  print(("  %.0f bytes a position in all, and at most %.0f above"):format(bytes / positions, worst))
end

io.stdout:setvbuf("line")
for _, name in ipairs(arg[1] and arg or { "hooks", "stock" }) do
  assert(parts[name], "the parts are hooks and stock")()
end
scratch.clean()
os.exit(wrong == 0)
