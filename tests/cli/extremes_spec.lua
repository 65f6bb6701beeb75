-- Options at the ends of their ranges give a game or a reason, and never meet the watchdog.

local cli = require("support.cli")
local scratch = require("support.scratch")

local function sim(line)
  local call = { "sim", line:match("^%a+"), "--bot", "--ticks", "3" }
  for setting in line:gmatch("%S+=%S+") do
    table.move({ "--set", setting }, 1, 2, #call + 1, call)
  end
  return cli.run(call)
end

describe("extreme options", function()
  for _, line in ipairs({
    "keygate maze.rooms=300 maze.difficulty=1",
    "keygate maze.rooms=1000 maze.room_size=100 maze.difficulty=1000000",
    not scratch.sanitized and "race maze.size=70 maze.braid=100" or nil,
  }) do
    it("play: " .. line, function()
      local result = sim(line)
      assert.same({ 0, "" }, { result.status, result.stderr })
    end)
  end

  it("give up after the same number of mazes on every machine", function()
    if scratch.sanitized then return pending("too slow under the sanitizers") end
    local result = sim("dungeon coins.count=10000 maze.size=1 maze.rooms=1000 maze.difficulty=9")
    assert.matches("^none of 20 mazes would do", result.stderr)
  end)
end)

describe("a rule that rejects a maze", function()
  local function rejecting(arguments)
    local mods = cli.mods({
      ["a.lua"] = ([[local mw = require("mazewright")
        local r = mw.rule({ id = "r", setup = function(_, run) run:reject_maze(%s) end })
        mw.mode({ id = "m", rules = { r() } })]]):format(arguments),
    })
    return cli.run({ "sim", "m", mods = mods }).stderr
  end

  it("may ask for fewer tries", function()
    assert.matches("none of 10 mazes would do: no", rejecting('"no", { tries = 10 }'))
    assert.matches("a.lua:3: no\n", rejecting('"no", { tries = 1 }'))
    assert.matches("none of 200 mazes would do: no", rejecting('("go"):gsub("g", "n")'))
  end)
end)
