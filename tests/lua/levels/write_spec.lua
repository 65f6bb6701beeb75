local level = require("levels.level")
local levels = require("levels")
local native = require("native.maze")
local random = require("plugins.random")
local random_levels = require("support.random_levels")
local support = require("support.levels")
local tables = require("lib.tables")
local write = require("levels.write")

local LEGEND = tables.merge(support.LEGEND, {
  ["?"] = { { kind = "sign" } },
  ["$"] = { { kind = "block" } },
  ["*"] = { { kind = "goal" }, { kind = "block" } },
  x = { { kind = "goal" } },
  ["\u{2605}"] = { { kind = "key", pair = 2 } },
})

local TITLES, pick, floors_of = random_levels.TITLES, random_levels.pick, random_levels.floors_of

local function read(text, name, options)
  return levels.read(text:gsub("/", "\n"), name or "a.txt", LEGEND, options)
end

local function check_read_back(all, written, seed)
  local about = ("seed %d\n%s"):format(seed, written.text or written.losses[1].message)
  assert(written.text, about)
  for number, each in ipairs(all) do
    local options = { number = number, wrap = written.notation ~= "json" and each.wrap or nil }
    local back, source = levels.read(written.text, "a." .. written.extension, LEGEND, options)
    assert(level.same(each, back), about)
    assert.same({ #all, written.notation }, { source.count, source.notation }, about)
  end
end

describe("what is written reads back the same", function()
  it(
    "in JSON, whatever it is; and in any other notation that does not say what it loses",
    function()
      for seed = 1, 150 do
        local stream = random.new(seed)
        local all =
          { random_levels.wild(stream), seed % 5 == 0 and random_levels.wild(stream) or nil }
        for _, notation in ipairs(write.NOTATIONS) do
          local written = write.as(all, notation, LEGEND, { wrap = all[1].wrap })
          assert.is_true((written.text == nil) == (written.losses[1] ~= nil))
          if written.text or notation == "json" then check_read_back(all, written, seed) end
        end
      end
    end
  )

  for notation, make in pairs({
    text = function(stream, wrap)
      return random_levels.tiles(stream, nil, wrap)
    end,
    thin = function(stream, wrap)
      return random_levels.carved(stream, "square", wrap)
    end,
  }) do
    it("in " .. notation .. ", if the legend has its things", function()
      for seed = 1, 100 do
        local stream, all = random.new(seed), {}
        local wrap = pick(stream, { false, false, "cylinder", "torus" }) or nil
        for i = 1, stream:int(3) do
          all[i] = random_levels.furnished(stream, make(stream, wrap))
        end
        check_read_back(all, write.as(all, notation, LEGEND, { wrap = wrap }), seed)
      end
    end)
  end

  it("in Sokoban notation, if it is one walled room of blocks and goals", function()
    for seed = 1, 100 do
      local stream, all = random.new(seed), {}
      for i = 1, stream:int(3) do
        local drawn =
          native.generate({ size = 2 + stream:int(3), seed = seed, braid = 50 }):render("txt")
        local maze = level.maze((read((drawn:gsub(" ", ".")))))
        local free, things = floors_of(stream, maze), {}
        for n, kind in ipairs({ "start", "block", "block", "goal", "goal" }) do
          things[n] = { kind = kind, cell = free[n < 4 and n or pick(stream, { n, n - 3 })] }
        end
        all[i] = level.of(maze, things, pick(stream, TITLES) or nil)
      end
      check_read_back(all, write.as(all, "sokoban", LEGEND), seed)
    end
  end)
end)

describe("the best notation", function()
  for _, case in ipairs({
    { "; Hall//#####/#S>1#/#1?E#/#####//?: Hello/", "text" },
    { "+---+---+/| S > C |/+ ^ +---+/| KC|###|/+---+---+/", "thin" },
    { "; One//  ###/###.#/#+$$#/#####/", "sokoban" },
    {
      '{"format":1,"shape":"hex","size":[1],\n "links":[\n  [1,2]],\n'
        .. ' "things":[\n  {"kind":"coin","cell":2}]}\n',
      "json",
    },
  }) do
    it("is " .. case[2] .. " for what was read from that, as it was typed", function()
      local written = write.best(read(case[1]), LEGEND)
      assert.same({ case[1]:gsub("/", "\n"), case[2] }, { written.text, written.notation })
    end)
  end
end)

describe("a writer says what it cannot hold", function()
  local function losses(of, notation)
    local written, said = write.as(of, notation, LEGEND), {}
    assert.is_nil(written.text)
    for i, loss in ipairs(written.losses) do
      said[i] = ("%s (%s)"):format(loss.what, table.concat(loss.cells, " "))
    end
    return said
  end

  it("with the cells", function()
    local maze = native.tiles(8, 1, "........")
    maze:unlink(1, 2)
    maze:portal(5, 8, { length = 2 })
    local things = {
      { kind = "start", cell = 1 },
      { kind = "exit", cell = 2 },
      { kind = "key", cell = 3, pair = 3 },
      { kind = "coin", cell = 4 },
      { kind = "block", cell = 4 },
      { kind = "ghost", cell = 6 },
    }
    assert.same({
      "this title ()",
      "a thin wall (1 2)",
      "a portal (5 8)",
      'the field "pair" of a "key" (3)',
      'a "block" that shares its cell (4)',
      'a "ghost" (6)',
    }, losses(level.of(maze, things, "two\nlines"), "text"))
  end)

  it("of the shape", function()
    assert.same({ 'the shape "tiles" ()' }, losses(read("S.E"), "thin"))
    assert.same({ "wrapped edges ()" }, losses(read("S.E", nil, { wrap = "cylinder" }), "text"))
    assert.same({ "floor that is cut off (9)" }, losses(read("#####/#S#.#/#####"), "sokoban"))
  end)
end)
