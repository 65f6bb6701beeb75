local calendar = require("core.keeping.calendar")
local codes = require("core.keeping.codes")
local play = require("support.play")

describe("a shared code", function()
  it("holds any mode, seed and options", function()
    local spec = { mode = "a:b", seed = "één, 100% ", set = { "maze.size=3x4", "x.y=a,b" } }
    assert.same(spec, codes.read(" " .. codes.write(spec) .. "\n"))
  end)

  it("is refused after a slip in copying", function()
    local code = codes.write({ mode = "dungeon", seed = "481516", set = {} })
    assert.matches("slip", play.problem(codes.read, (code:gsub("48", "84"))).message)
  end)
end)

describe("the calendar", function()
  it("agrees with the C library", function()
    math.randomseed(1)
    for _ = 1, 300 do
      local time = math.random(0, 5000000000)
      assert.equal(
        os.date("!%Y-%m-%d %H%M%S", time),
        calendar.date(time) .. " " .. calendar.time(time)
      )
    end
  end)

  it("changes the daily seed at midnight, UTC", function()
    assert.equal("daily-2000-02-29", calendar.daily_seed(951868799))
    assert.equal("daily-2000-03-01", calendar.daily_seed(951868800))
  end)
end)
