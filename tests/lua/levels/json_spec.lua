local data = require("native.data")
local native = require("native.maze")
local support = require("support.levels")
local tables = require("lib.tables")

describe("a JSON level", function()
  local function json_of(maze, things)
    local level = { format = 1, shape = maze.shape, size = maze.size, cells = maze.cells }
    return tables.merge(level, { links = maze:passages(), things = things })
  end

  local function parse(level)
    return support.parse(data.to_json(level), "a.JSON")
  end

  it("gives back a maze of any shape, which may be bare", function()
    for _, shape in ipairs(native.shapes) do
      local maze = native.generate({ shape = shape, size = 4, seed = 3 })
      local level = parse(json_of(maze))
      assert.same(maze:passages(), level.maze:passages())
      assert.is_nil(level.things)
    end
  end)

  it("gives back a text level, walls and all", function()
    local text = support.parse("#####\n#SKG#\n#C#E#\n#####")
    local level = parse(json_of(text.maze, text.things))
    assert.equal(support.draw(text), support.draw(level))
    assert.same(text.things, level.things)
    assert.same(text.maze:passages(), level.maze:passages())
  end)

  local START, EXIT = { kind = "start", cell = 1 }, { kind = "exit", cell = 3 }
  local SOUND = { format = 1, shape = "square", size = { 2, 2 }, links = { { 1, 3 } } }
  for reason, change in pairs({
    ["format 3"] = { format = 3 },
    ["octagon"] = { shape = "octagon" },
    ['"cells" is 5'] = { cells = 5 },
    ["cells 1 and 4, which are not neighbours"] = { links = { { 1, 4 } } },
    ["link 1 must be a whole number"] = { shape = "tiles", links = { { "1", "3" } } },
    ["link 1 must be a pair"] = { links = { 1, 2 } },
    ["thing 2 is at cell 9"] = { things = { START, { kind = "exit", cell = 9 } } },
    ["no start"] = { things = { EXIT } },
    ["cell 3: this exit is unreachable"] = { links = {}, things = { START, EXIT } },
    ["from 1 to"] = { shape = "tiles", size = { 1 << 40, 1 << 40 } },
  }) do
    it("is refused with: " .. reason, function()
      local found = support.refusal(data.to_json(tables.merge(SOUND, change)), "a.json")
      assert.matches(reason, found.message)
      assert.equal("a.json", found.file)
    end)
  end

  it("places a syntax error", function()
    local found = support.refusal('{\n"format": }', "a.json")
    assert.same({ 2, 11 }, { found.line, found.column })
  end)
end)
