local calendar = require("host.keeping.calendar")
local codes = require("host.keeping.codes")
local play = require("support.play")

describe("a shared code", function()
  it("holds any mode, seed and options", function()
    local spec = { mode = "a:b", seed = "één, 100% ", set = { "maze.size=3x4", "x.y=a,b" } }
    assert.same(spec, codes.read(" " .. codes.write(spec) .. "\n"))
  end)

  it("holds the level that a run starts at", function()
    local spec = { mode = "dungeon", seed = "number=2", set = { "quota.percent=5" }, number = 12 }
    assert.same(spec, codes.read(codes.write(spec)))
    spec.set, spec.number = {}, nil
    assert.same(spec, codes.read(codes.write(spec)))
  end)

  it("is refused after any one character is changed, added or left out, or two swap", function()
    local specs = {
      { mode = "dungeon", seed = "408080", set = {} },
      { mode = "a:b", seed = "12", set = { "maze.size=3x4", "x.y=10" } },
    }
    for seed = 1, 8 do
      specs[#specs + 1] = { mode = "race", seed = tostring(seed * 104729), set = {} }
    end
    for _, spec in ipairs(specs) do
      local code = codes.write(spec)
      local function try(slipped)
        local same = slipped:sub(1, -5) .. slipped:sub(-4):lower() == code
        assert(same or not pcall(codes.read, slipped), slipped .. " passes for " .. code)
      end
      for i = 1, #code do
        local before, here, after = code:sub(1, i - 1), code:sub(i, i), code:sub(i + 1)
        try(before .. after)
        for byte = 33, 126 do
          try(before .. string.char(byte) .. after)
          try(before .. here .. string.char(byte) .. after)
        end
        for j = 1, #after do
          try(before .. after:sub(j, j) .. after:sub(1, j - 1) .. here .. after:sub(j + 1))
        end
      end
    end
    assert.matches("slip", play.problem(codes.read, "dungeon,408081,0000").message)
  end)

  it("is still read with a check of two digits", function()
    assert.same({ mode = "dungeon", seed = "408080", set = {} }, codes.read("dungeon,408080,b1"))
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
