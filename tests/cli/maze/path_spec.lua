local cli = require("support.cli")
local scratch = require("support.scratch")

local MAP = "type octile\nheight 3\nwidth 5\nmap\n..G@.\n.T.@.\nS..@.\n"

local function path(map, queries, ...)
  local folder = scratch.folder({ ["a.map"] = map, ["a.scen"] = queries })
  return cli.run({ "path", folder .. "/a.map", "--scen", folder .. "/a.scen", ... })
end

local function scenario(...)
  local lines = { "version 1" }
  for _, ends in ipairs({ ... }) do
    lines[#lines + 1] = ("0 my maps/a.map 5 3 %s 0"):format(ends)
  end
  return table.concat(lines, "\n")
end

describe("mazewright path", function()
  it("gives lengths and turning points, and cuts no corner", function()
    local queries = scenario("0 0 2 1", "0 0 4 0", "2 2 2 2", "1 1 0 0")
    assert.equal("3\n-1\n0\n-1\n", path(MAP, queries).stdout)
    assert.equal("3 0,0 2,0 2,1\n-1\n0 2,2\n-1\n", path(MAP, queries, "--points").stdout)
    local open = MAP:gsub("T", ".")
    assert.matches("^2%.828427%d* 0,0 2,2\n$", path(open, scenario("0 0 2 2"), "--points").stdout)
  end)

  it("crosses water from water, and never between water and land", function()
    local lake = "type octile\nheight 3\nwidth 5\nmap\n.WWW.\n.W.W.\n.....\n"
    local queries = scenario("1 1 3 1", "0 0 4 0", "0 0 1 0", "1 0 0 0")
    assert.equal("4\n8\n-1\n-1\n", path(lake, queries).stdout)
  end)

  it("scales the map to the size that its queries give", function()
    local queries = "version 1\n0 maps/a.map 10 9 2 2 2 6 0\n0 maps/a.map 10 9 5 0 8 0 0\n"
    assert.equal("6 2,2 1,2 1,6 2,6\n-1\n", path(MAP, queries, "--points").stdout)
  end)

  it("reads files with a BOM, CRLF, tabs and blank lines", function()
    local queries = scenario("0 0 2 1"):gsub(" ", "\t") .. "\r\n\r\n"
    assert.equal("3\n", path("\u{feff}" .. MAP:gsub("\n", "\r\n"):sub(1, -3), queries).stdout)
  end)

  for _, case in ipairs({
    { "", "", "a.map: line 1: a Moving AI map starts with" },
    { MAP:gsub("T", "?"), "", "line 6, column 2: unknown tile" },
    { MAP:gsub("T", ""), "", "line 6: this row has 4 tiles" },
    { MAP:gsub("3", "999999"), "", "the map ends after 3 rows" },
    { MAP .. ".....", "", "more rows than its height" },
    { MAP, scenario("0 0 1 0", "0 0 5 0"), "a.scen: line 3: 5,0 is off the map" },
    { MAP, scenario("0 0 1"), "line 2: a query is" },
    { MAP, "0 b.map 9 9 0 0 1 0 1", "for a 9x9 map" },
    { MAP, "0 a.map 10 6 0 0 1 0 1\n0 a.map 5 3 0 0 1 0 1", "line 2: this query is for a 5x3 map" },
    { MAP, "0 a.map 99999 99999 0 0 1 0 1", "a.map: " },
  }) do
    it("reports: " .. case[3], function()
      local result = path(case[1], case[2])
      assert.same({ 1, "" }, { result.status, result.stdout })
      assert.matches(case[3], result.stderr, 1, true)
    end)
  end

  it("gives the published lengths of a Moving AI map", function()
    local map = scratch.shared("movingai/den520d.map")
    if not map then return pending("needs the Moving AI maps") end
    local answers = cli.ok({ "path", map, "--scen", map .. ".scen" }).stdout:gmatch("%S+")
    for published in scratch.read(map .. ".scen"):gmatch("\t([%d.]+)\r?\n") do
      assert.near(tonumber(published), tonumber(answers()), 1e-5 * published)
    end
    assert.is_nil(answers())
  end)
end)
