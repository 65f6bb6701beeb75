local levels = require("levels")
local support = require("support.levels")
local tables = require("lib.tables")
local write = require("levels.write")

local WALL, FLOOR = { wall = true }, {}
local LEGEND = tables.merge(support.LEGEND, {
  ["$"] = { { kind = "block" } },
  ["?"] = { { kind = "sign" } },
})

---In these tests "/" ends a line.
local function read(text, options)
  options = options or {}
  local legend = tables.merge(LEGEND, options.legend)
  return levels.read(text:gsub("/", "\n"), options.name or "a.txt", legend, options)
end

---The level in the game's own notation for its shape.
local function shown(text, options)
  local level = read(text, options)
  local legend = tables.merge(LEGEND, { x = { { kind = "goal" } } })
  local written = write.best(level, legend, { wrap = level.wrap })
  return (written.text:gsub("\n$", ""):gsub("\n\n", "/"):gsub("\n", "/"))
end

local function reads_as(expected, cases)
  for name, text in pairs(cases) do
    it("reads " .. name, function()
      assert.equal(expected, shown(text))
    end)
  end
end

local function refuses(cases)
  for text, expected in pairs(cases) do
    it(("refuses %q"):format(text), function()
      local ok, found = pcall(read, text)
      assert.is_false(ok)
      assert.matches(expected[1], found.message, 1, true)
      assert.same({ expected[2], expected[3] }, { found.line, found.column })
    end)
  end
end

describe("thin-wall text", function()
  reads_as("+---+---+---+/| S     | E |/+---+   +   +/|           |/+---+---+---+", {
    ["two to a wall"] = "+--+--+--+/|S    | E|/+--+  +  +/|        |/+--+--+--+",
    ["one to a wall"] = "+-+-+-+/|S  |E|/+-+ + +/|     |/+-+-+-+",
    ["corners left out"] = "+-----+--+/|S    |E |/|--+  |  |/|        |/+--------+",
    ["inset walls"] = "+ - + - + - +/| S     | E |/+ - +   +   +/|           |/+ - + - + - +",
    ["micromouse"] = "o---o---o---o/| S     | G |/o---o   o   o/|           |/o---o---o---o",
    ["box drawing"] = "┌───┬─┐/│S  │E│/├─╴ ╵ │/│     │/└─────┘",
    ["double lines that just stop"] = "╔═══╦═╗/║A  ║B║/╠══ ║ ║/║     ║/╚═════╝",
    ["tall cells"] = "+--+--+--+/|S    |  |/|     |E |/+--+  +  +/|        |/|        |/+--+--+--+",
    ["an indent, double-spaced"] = "  +-+-+-+//  |S  |E|//  +-+ + +//  |     |//  +-+-+-+",
    ["uneven cells"] = "+--+-+---+/|S   | E |/+--+ +   +/|        |/|        |/+--+-+---+",
    ["two gaps as its ends"] = "+ +-+-+/|   |/+-+ + +/|     |/+-+-+-+",
    ["letters in the border"] = "+-+-+E+/S   | |/+-+ + +/|     |/+-+-+-+",
  })
  reads_as("+---+---+---+/|       |   |/+---+   +   +/|           |/+---+---+---+", {
    ["box drawing with no rows of cells"] = "┌───┬─┐/├─╴ ╵ │/└─────┘",
    ["box drawing that is all corners"] = "┌─┬┐/├╴╵│/└──┘",
  })

  it("has titles, several levels and words for signs", function()
    local text = "First/+-+-+/|S ?|/+-+-+/?: Hello/; Second/+-+/|S|/+ +/|E|/+-+"
    assert.equal("; First/+---+---+/| S   ? |/+---+---+/?: Hello", shown(text))
    assert.same({ 1, 2 }, read(text, { number = 2 }).size)
  end)

  it("lists a gap that leads nowhere", function()
    local skipped = read("+-+-+/|S E|/+-+ +/|/+-+-+").skipped
    assert.same({ 1, 4, true }, { #skipped, skipped[1].cell, skipped[1].harmless })
  end)

  it("is not a box round the title of another map", function()
    assert.matches("/###/#.#/###$", shown("+---+/| 1 |/+---+/###/#.#/###"))
  end)

  refuses({
    ["+--+--+/|S    |/+- +  +/|E    |/+--+--+"] = { "partly drawn", 3, 2 },
    ["+--+--+/|S    |/+--+  +/|E    |"] = { "no bottom edge", 4, 1 },
    ["+-xy--+/|S    |/+--+  +/|E    |/+--+--+"] = { "no top edge", 2, 1 },
    ["+--+--+/|S  | |/+--+--+"] = { "do not line up", 1, 1 },
    ["+-----+/|S   E|/+-----+"] = { "stand apart", 2, 6 },
    ["+--+--+/|S    |/+--E  +/|     |/+--+--+"] = { "on a corner", 3, 4 },
    ["+--+--+/|S C E|/+--+--+"] = { "between two cells", 2, 4 },
    ["+--+--+/|S    | E/+--+--+"] = { "outside the walls", 2, 9 },
    ["+--+--+/|S  j |/+--+--+"] = { 'unknown character "j"', 2, 5 },
  })
end)

describe("a grid of 0 and 1", function()
  reads_as("####/#..#/#.##", {
    ["with nothing between"] = "1111/1001/1011",
    ["indented"] = "  1111/  1001/  1011",
    ["with spaces"] = "1 1 1 1/1 0 0 1/1 0 1 1",
    ["with tabs"] = "1\t1\t1\t1/1\t0\t0\t1/1\t0\t1\t1",
    ["with semicolons and quotes"] = '"1";"1";"1";"1"/"1";"0";"0";"1"/"1";"0";"1";"1"',
    ["with bars"] = "1|1|1|1/1|0|0|1/1|0|1|1",
    ["with a comma after each"] = "1, 1, 1, 1,/1, 0, 0, 1,/1, 0, 1, 1",
    ["as decimals"] = "1.0 1.0 1.0 1.0/1.0 0.0 0.0 1.0/1.0e+00 0.0e+00 1.0e+00 1.0e+00",
    ["as a list in a program"] = "maze = [[1, 1, 1, 1],/  [1, 0, 0, 1],/  [1, 0, 1, 1]]",
    ["as an array in C"] = "{/ {1,1,1,1},/ {1,0,0,1},/ {1,0,1,1}/};",
    ["as JSON on one line"] = "[[1,1,1,1],[1,0,0,1],[1,0,1,1]]",
    ["as JSON, a number a line"] = ("[[1,1,1,1],[1,0,0,1],[1,0,1,1]]"):gsub(".", "%0/"),
    ["with a stray blank line"] = "1111//1001/1011",
  })
  reads_as("; Cave/####/#SE#/####", { ["a title and ends"] = "Cave,,,/1,1,1,1/1,S,E,1/1,1,1,1" })

  it(
    "has 0 for wall if the legend says so, or if it rings one cave, which it owns up to",
    function()
      assert.equal(
        "..../.##./.#..",
        shown("1,1,1,1/1,0,0,1/1,0,1,1", { legend = { ["0"] = WALL } })
      )
      assert.equal("####/#..#/####", shown("0000/0110/0000"))
      assert.matches("0 was taken", read("0000/0110/0000").skipped[1].message)
      assert.equal("...../.#.#./.....", shown("00000/01010/00000"))
    end
  )

  it("may be one of several", function()
    assert.equal("##/..", shown("111/101/111//11/00", { number = 2 }))
  end)

  refuses({
    ["1,1,1/1,2,1/1,1,1"] = { 'what "2" is', 2, 3 },
    ["1, 1, 1/1, 10, 1/1, 1, 1"] = { "one digit or letter", 2, 4 },
    ["7,7,7/1,0,1/1,1,1"] = { 'what "7" is', 1, 1 },
    ["NaN,1,1/1,0,1/1,1,1"] = { "one digit or letter", 1, 1 },
    ["1,1,1/1,,1/1,1,1"] = { "empty", 2, 3 },
    ["12/-1/10/-1/11/-1"] = { 'unknown character "-"', 2, 1 },
    ["1111/101/1111"] = { "has 3 cells, and the first has 4", 2, 3 },
  })
end)

describe("a map of tiles", function()
  reads_as("#####/#S.E#/#.###/#####", {
    ["X and O"] = "XXXXX/XSOEX/XOXXX/XXXXX",
    ["stars and noughts"] = "*****/*S0E*/*0***/*****",
    ["stars, A and B"] = "*****/*A B*/* ***/*****",
    ["blocks"] = "█████/█S·F█/█·███/█████",
    ["per cent signs, P and G"] = "%%%%%/%P G%/% %%%/%%%%%",
    ["X for the goal"] = "#####/#S X#/# ###/#####",
    ["dashes for floor"] = "#####/#S-E#/#-###/#####",
    ["spaced cells"] = "# # # # #/# S . E #/# . # # #/# # # # #",
    ["spaced cells with blank floor"] = "  # # # # #/  # S   E #/  #   # # #/  # # # # #",
    ["a spreadsheet"] = "#,#,#,#,#/#,S,,E,#/#,,#,#,#/#,#,#,#,#",
    ["words under it"] = "#####/#S.E#/#.###/#####//Drawn on a train.",
    ["a stray blank line"] = "#####/#S.E#//#.###/#####",
  })

  it("has other letters with no border", function()
    assert.equal("..#./S#../..E#", shown("OOXO/SXOO/OOEX"))
    assert.equal("..#./S#../..E#", shown("_ _ X _/S X _ _/_ _ G X"))
    assert.equal("...#/...#/#...", shown("000*/000*/*000"))
  end)

  it("keeps G for a gate, unless an exit is wanted and it has no key", function()
    local wanted = { goals = { exit = "exit" } }
    assert.equal("gate", read("S.G").things[2].kind)
    assert.equal("exit", read("S.G", wanted).things[2].kind)
    assert.equal("gate", read("SKG", wanted).things[3].kind)
  end)

  it("has the walls and floor that a legend names", function()
    local legend = { H = WALL, ["~"] = WALL, o = FLOOR }
    assert.equal(
      "; High Hall/####/#S.#/#.E#",
      shown("High Hall/HHHH/hSoH/~oE#", { legend = legend })
    )
  end)

  it("keeps spaces at its edge if its rows are equally long", function()
    assert.equal("S.../.#../...E", shown("S   / #  /   E"))
    assert.equal("S.../.#../...E", shown("S     / #    /   E  "))
    assert.equal("S###/.###/...E", shown("S / #/   E"))
    assert.equal("S../.../..E", shown("S  /   /  E"))
    assert.equal("####/#S##/#.E#/####", shown("### /#S##/#.E#/####"))
  end)

  it("keeps its corridors if it has only walls and spaces", function()
    assert.equal("#.##/#..#/##.#", shown("# ##/#  #/## #"))
  end)

  it("takes a first row that looks like words for what it is", function()
    assert.equal("S.CE/####", shown("S.CE/####"))
    assert.equal("SCC./...E", shown("Scc./...E"))
    assert.equal("..CC/####/S..E", shown("..CC/####/S..E"))
    assert.equal("S...E/##.##", shown("A   B/##.##"))
    assert.equal("#S#E#/#...#/#####", shown("#A#B#/#...#/#####"))
    assert.equal("; Test/####/#SE#", shown("Test//####/#SE#"))
    assert.equal("; Hall/####/#SE#", shown("Hall/####/#SE#"))
  end)

  for name, text in pairs({
    ["a blank line"] = "####/#SE#/####//#####/#E.S#/#####",
    ["a title"] = "One/####/#SE#/####//Level two/#####/#E.S#/#####",
    ["a blank line, with no starts"] = "####/#..#/####//#####/#...#/#####",
  }) do
    it("is one of two that are parted by " .. name, function()
      assert.same({ 4, 3 }, read(text, { number = 1 }).size)
      assert.same(
        { { 5, 3 }, {} },
        { read(text, { number = 2 }).size, read(text, { number = 1 }).skipped }
      )
      assert.matches("holds 2 levels", support.refusal((text:gsub("/", "\n"))).message)
    end)
  end

  it("is one map if a blank line cuts its two players apart", function()
    assert.same({ 4, 4 }, read("####/#SE#//#SE#/####").size)
  end)

  refuses({
    ["Test/####/#SE#/####"] = { "a title or the first row", 1, 1 },
    ["SETS//.S.E/.##."] = { "a title or the first row", 1, 1 },
    ["#j#j#/#S.E#/#####"] = { 'unknown character "j"', 1, 2 },
    ["S..E/.##.//S..E/...."] = { "a second level or more of the first", 4, 1 },
    ["#####/#PPP#/##E##"] = { 'unknown character "P"', 2, 2 },
    ["#####/#A.P#/##E##"] = { 'unknown character "A"', 2, 2 },
    ["# # # #/# S j #/# # # #"] = { 'unknown character "j"', 2, 5 },
    ["#####/#S.E#/XXXXX"] = { 'unknown character "X"', 3, 1 },
  })
end)

describe("a Sokoban file", function()
  local ONE, TWO = "#####/#@$.#/#####", "######/#@ $.#/######"
  for name, text in pairs({
    ["notes above"] = "; A set, by me//; First//%s//; Second//%s",
    ["notes below"] = "%s/; First//%s/; Second",
    ["bare words"] = "Level 1/'First'/%s//Level 2/'Second'/%s",
    ["fields below"] = "Title: A set//%s/Author: Me/Title: First//%s/Title: Second/Author: Me",
    ["fields above"] = "Title: First/Author: Me//%s//Title: Second/Author: Me//%s",
    ["comments"] = "%s/Title: First/Comment:/Like/#@$.#/Comment-End://%s/Title: Second",
    ["rules"] = "########/A set/########/First/%s//Second/%s",
  }) do
    it("has its levels and titles, with " .. name, function()
      local first, source = read(text:format(ONE, TWO))
      local second = read(text:format(ONE, TWO), { number = 2 })
      assert.same(
        { 2, "First", { 5, 3 }, "Second", { 6, 3 } },
        { source.count, first.title, first.size, second.title, second.size }
      )
    end)
  end

  it("is not cut by a stray blank line", function()
    assert.same({ 5, 4 }, read("#####/#@$.#//#   #/#####").size)
  end)
end)

describe("a file over its notation's limit", function()
  it("is refused before its maze is built", function()
    local wide = ("+-"):rep(150000) .. "+"
    assert.matches("at most 600000", select(2, pcall(read, wide .. "/|/" .. wide)).message)
    assert.matches(
      "at most 262144",
      select(2, pcall(read, (("1,"):rep(513) .. "/"):rep(512))).message
    )
  end)
end)

describe("another program's file", function()
  for text, name in pairs({
    ['{"__header__":{"app":"LDtk"},"levels":[]}'] = "LDtk",
    ['{"ogmoVersion":"3","layers":[]}'] = "Ogmo",
    ['{"name":"x"}'] = "no Tiled map, and no level",
    ["[gd_scene format=3]"] = "Godot",
    ["type octile/height 1/width 2/map/.@"] = "Moving AI",
    ['<?xml version="1.0"?>/<SokobanLevels>'] = ".slc",
    ["6#|#@2($.)#|6#"] = "run-length",
    [" ______/|__   |/|_____|"] = "underscores",
  }) do
    it("is refused as " .. name, function()
      assert.matches(name, select(2, pcall(read, text)).message, 1, true)
    end)
  end
end)

describe("level JSON", function()
  local LEVEL = '{"format":1,"shape":"square","size":[3,3],"links":[[1,2]],"things":[]%s}'

  it("is known whatever its file is called", function()
    assert.equal("json", select(2, read(LEVEL:format(""), { name = "a.lvl" })).notation)
  end)

  it("passes over the fields of format 2 in format 1", function()
    for _, field in ipairs({ "wrap", "one_way", "portals", "solid", "levels" }) do
      for _, value in ipairs({ '"torus"', "[[2,3]]", '[{"from":1,"to":9}]', "[5]", "true" }) do
        local stray = LEVEL:format((',"%s":%s'):format(field, value))
        assert.same((read(LEVEL:format(""))), (read(stray)))
      end
    end
  end)
end)

describe("shorthand", function()
  it("of underscores is thin walls", function()
    local full = shown("+-+ +-+/|   | |/+-+ + +/|     |/+-+-+ +")
    assert.equal(full, shown(" _   _/|_  | |/|_ _  |"))
    assert.equal(full, shown("___ ___\r/|_  | |\r/|____ |\r/"))
  end)

  it("of run lengths is Sokoban", function()
    local full = shown("Two/#############/#@ $$..     #/#############")
    assert.equal(full, shown("Two/13#|#@-2$2.5-#|13#"))
    assert.equal(full, shown("Two/13#/#@-2$2.5-#/13#"))
  end)

  it("leaves the digits of portals alone", function()
    assert.equal("#######/#S1#1E#/#######", shown("#######/#S1#1E#/#######"))
  end)
end)
