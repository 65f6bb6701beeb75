local Coder = require("host.keeping.coder")
local Level = require("levels.level")
local codes = require("host.keeping.codes")
local level_codes = require("host.keeping.level_codes")
local native = require("native.maze")
local random = require("plugins.random")
local random_levels = require("support.random_levels")

local function maze_level(size)
  local maze = native.generate({ shape = "square", size = size, seed = 1 })
  return Level.of(maze, { { kind = "start", cell = 1 }, { kind = "exit", cell = maze.cells } })
end

local function refusal(action, ...)
  local done, found = pcall(action, ...)
  assert.is_false(done)
  return found.message
end

describe("a level's code", function()
  it("gives back the same level, whatever it holds", function()
    for seed = 1, 250 do
      local level = random_levels.wild(random.new(seed))
      local code = codes.write_level("my mod:caves", level)
      local shared = codes.read(code)
      assert.matches("^[%w_%-%%:,~]+$", code)
      assert.equal("my mod:caves", shared.mode)
      assert(Level.same(level, shared.draft), "seed " .. seed)
    end
  end)

  it("of format 1 keeps its meaning", function()
    local count = 0
    for line in io.lines("tests/formats/1/level-codes.txt") do
      local code, json = line:match("^(%S+) (.*)$")
      local level = require("levels").read(json, "a.json", {})
      assert(Level.same(level, codes.read(code).draft), code)
      count = count + 1
    end
    assert.equal(11, count)
  end)

  it("takes under two bits for each cell of a maze", function()
    assert.is_true(#codes.write_level("dungeon", maze_level({ 12, 9 })) <= 72)
    assert.is_true(#level_codes.write(maze_level({ 100, 100 })) < 2500)
  end)

  it("is read across the line breaks of a mail", function()
    local code = codes.write_level("dungeon", maze_level({ 12, 9 }))
    assert.same(codes.read(code), codes.read((code:gsub(("."):rep(8), "%0\r\n "))))
  end)

  it("is refused with any character changed or left out, and when cut short", function()
    local code = codes.write_level("dungeon", maze_level({ 6, 5 }))
    for at = 1, #code do
      local before, after = code:sub(1, at - 1), code:sub(at + 1)
      local other = code:sub(at, at) == "1" and "2" or "1"
      for _, spoilt in ipairs({ before .. other .. after, before .. after, before }) do
        assert.matches("code", refusal(codes.read, spoilt))
      end
    end
    assert.matches("damaged or cut short", refusal(codes.read, code:sub(1, -12)))
  end)

  it("is not made for a level that is too large", function()
    assert.matches(
      "needs %d+ characters",
      refusal(codes.write_level, "a", maze_level({ 150, 150 }))
    )
    assert.matches("too large", refusal(codes.write_level, "a", maze_level({ 300, 300 })))
  end)

  it("from a newer version says so", function()
    assert.matches("newer version", refusal(level_codes.read, "\2abc"))
  end)

  it("of any bytes is a level within the limits, or is refused", function()
    local sound = level_codes.write(maze_level({ 5, 4 }))
    for seed = 1, 120 do
      local stream = random.new(seed)
      local bytes = sound:sub(1, stream:int(#sound))
        .. ("."):rep(stream:int(30)):gsub(".", function()
          return string.char(stream:int(256) - 1)
        end)
      local read, level = pcall(level_codes.read, bytes)
      if read then
        assert.is_true(Level.maze(level).cells <= level_codes.MOST_CELLS)
      else
        assert.equal("this code holds no level that can be opened", level.message)
      end
    end
  end)

  it("that promises a vast maze is refused", function()
    local coder = Coder.writer()
    coder:number("shape", 1)
    coder:number("side", 1000)
    coder:number("side", 1000)
    assert.matches("no level", refusal(level_codes.read, "\1" .. coder:finish()))
  end)
end)
