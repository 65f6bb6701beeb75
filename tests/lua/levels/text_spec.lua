local levels = require("levels")
local support = require("support.levels")

local draw, parse, refusal = support.draw, support.parse, support.refusal

describe("a text level", function()
  local MAP = "#####\n#S.C#\n#.#E#\n#####\n"

  for name, text in pairs({
    ["as it is"] = MAP,
    ["with spaces for floor"] = MAP:gsub("%.", " "),
    ["with ragged lines"] = "#####\n#S.C\n#.#E#\n###",
    ["with trailing spaces and tabs"] = MAP:gsub("\n", "  \t\n"),
    ["with blank lines"] = "\n \n" .. MAP:gsub("\n", "\n\n"),
    ["in lower case"] = MAP:lower(),
    ["indented"] = MAP:gsub("[^\n]+", "\t  %0"),
    ["with no-break spaces"] = MAP:gsub("%.", "\u{a0}"),
  }) do
    it("reads the same " .. name, function()
      assert.equal("#####/#S.C#/#.#E#/#####/", draw(parse(text)))
    end)
  end

  for above, title in pairs({
    ["The Vault\n=========\nby me\n"] = "The Vault",
    ["Level #1.\n"] = "Level #1.",
    ["# Test"] = "Test",
    ["# test"] = "test",
    ["### Level 1 ###"] = "Level 1",
    ["TEST"] = "TEST",
    ["Get set..."] = "Get set...",
    ["; Café"] = "Café",
  }) do
    it("may stand under " .. title, function()
      local level = parse(above .. "\n" .. MAP)
      assert.same({ title, draw(parse(MAP)) }, { level.title, draw(level) })
    end)
  end

  it("needs no border", function()
    assert.equal("SCE/", draw(parse("SCE")))
    assert.equal("S.E/.#./", draw(parse("S E\n.#.")))
  end)

  it("has no floor in the margin of an uneven outline", function()
    assert.equal("#####/###S#/#E..#/#####/", draw(parse("  ###\n###S#\n#E  #\n#####")))
  end)

  it("numbers the starts", function()
    assert.same({
      { kind = "start", cell = 1, player = 1 },
      { kind = "key", cell = 2 },
      { kind = "gate", cell = 3 },
      { kind = "exit", cell = 4 },
      { kind = "start", cell = 5, player = 2 },
    }, parse("SKGES").things)
  end)

  it("takes a mode's legend, exact case first, and can do without an exit", function()
    local legend = {
      S = support.LEGEND.S,
      C = support.LEGEND.C,
      c = { { kind = "crate", heavy = true }, { kind = "goal" } },
      ["\u{2605}"] = { { kind = "star" } },
    }
    assert.same({
      { kind = "start", cell = 1, player = 1 },
      { kind = "coin", cell = 2 },
      { kind = "crate", cell = 3, heavy = true },
      { kind = "goal", cell = 3 },
      { kind = "star", cell = 4 },
    }, levels.parse("sCc\u{2605}.", "a.txt", legend).things)
  end)

  for text, expected in pairs({
    ["Title\n\n#####\n#S\u{e9}E#"] = { 'unknown character "\u{e9}"', 4, 3 },
    ["##x##\n#S.E#"] = { 'unknown character "x"', 1, 3 },
    ["S.?.E\n#####"] = { 'unknown character "?"', 1, 3 },
    ["SE\n" .. (("C"):rep(60000) .. "\n"):rep(3)] = { "at most 100000 things", 3, 39999 },
    ["JJJJJ\nJS EJ\nJJJJJ"] = { 'unknown character "J"', 1, 1 },
    ["#####\n#S\tE#"] = { "a tab", 2, 3 },
    ["\n  ####\n  #.E#"] = { "no start", 2, 3 },
    ["####\n#S.#"] = { "no exit", 1, 1 },
    ["Title\n #####\n #S#E#"] = { "exit is unreachable", 3, 5 },
    ["#SE#S#"] = { "unreachable from this start", 1, 5 },
    [" \n"] = { "empty", 1, 1 },
  }) do
    it("reports " .. expected[1] .. " with its place", function()
      local found = refusal(text)
      assert.matches(expected[1], found.message, 1, true)
      assert.same({ "a.txt", expected[2], expected[3] }, { found.file, found.line, found.column })
    end)
  end

  it("refuses a map over the limit before building it", function()
    assert.matches("limit", refusal(("#"):rep(3000) .. ("\n#"):rep(3000)).message)
  end)
end)
