local Catalog = require("host.catalog")
local guests = require("native.guest")
local mods = require("host.mods")
local play = require("support.play")
local problem = require("lib.problem")
local scratch = require("support.scratch")

local MW = 'local mw = require("mazewright"); '

-- The catalog of these mods, and the problem of each that did not load.
local function load(files)
  local catalog, problems =
    Catalog.load({ mods = scratch.folder(files), user = scratch.folder() }), {}
  for _, mod in ipairs(catalog.mods) do
    problems[mod.id] = mod.problem and problem.format(mod.problem):match("[^\n]*")
  end
  return catalog, problems
end

describe("a mode that is missing", function()
  local MODE = 'mw.mode({ id = "%s", rules = { mw.rules.exit() } }) '

  -- The status and the words with which `name` is refused, beside one mod.
  local function refusal(source, name, disabled)
    local options =
      { mods = scratch.folder({ ["mine.lua"] = MW .. source }), user = scratch.folder() }
    if disabled then assert(mods.set_enabled(options, "mine", false)) end
    local catalog = Catalog.load(options)
    local found = play.problem(catalog.find, catalog, name)
    return found.status .. " " .. found.message:gsub(" %(choose from.-%)", "")
  end

  it("is traced to a broken mod that declared it, however it spelt the id", function()
    local source = 'mw.mode({ id = "gro" .. "tto", rules = { mw.rules.exit() } }) error("no")'
    assert.equal(
      '1 "grotto" cannot be played, because mine.lua did not load',
      refusal(source, "grotto")
    )
  end)

  it("is traced to a mod of its name", function()
    assert.equal('1 "mine" cannot be played, because mine.lua did not load', refusal("(", "mine"))
    assert.matches(
      '^1 "mine:grotto" is in a mod that is turned off',
      refusal("", "mine:grotto", true)
    )
  end)

  it("may be in any mod that never ran, whatever its text", function()
    local maybe = 'there is no mode "grotto"; it may be in mine.lua, which '
    for _, source in ipairs({ MODE:format("grotto") .. "(", '-- id = "grotto"\n(', "(" }) do
      assert.equal("1 " .. maybe .. "did not load", refusal(source, "grotto"))
    end
    assert.equal(
      "2 " .. maybe .. "is turned off under Mods",
      refusal(MODE:format("grotto"), "grotto", true)
    )
  end)

  it("names both the nearest mode and a broken mod", function()
    assert.equal(
      '1 there is no mode "race2" (did you mean "race"?); it may be in mine.lua, which did not '
        .. "load",
      refusal(MODE:format("race2") .. "(", "race2")
    )
  end)
end)

describe("broken mods", function()
  it("do not each cost a reload of the others", function()
    local files, new, made = {}, guests.new, 0
    for i = 10, 39 do
      files[i .. ".lua"] = MW
        .. 'mw.mode({ id = "m", extends = "race" })'
        .. (i % 3 == 0 and "oops()" or "")
    end
    function guests.new(...)
      made = made + 1
      return new(...)
    end
    finally(function()
      guests.new = new
    end)
    assert.equal(20, #load(files).modes - #play.catalog().modes)
    assert.is_true(made <= 3, made .. " guests")
  end)

  it("leave no patch or declaration to trip the next", function()
    local patch = MW .. 'mw.patch("keygate", { add = { mw.rules.timer() } })'
    local catalog, problems = load({
      ["a.lua"] = patch .. 'mw.mode({ id = "lost", extends = "race", remove = { "nothing" } })',
      ["b.lua"] = patch,
    })
    assert.same({ "a" }, require("lib.tables").names(problems))
    assert.same({ "b" }, catalog:find("keygate").mods)
    assert.matches("a.lua did not load", play.problem(catalog.find, catalog, "lost").message)
  end)

  it("leave nothing in a dependency", function()
    local needs, take = 'return { depends = { "a" } }', 'require("a:init").take(); '
    local _, problems = load({
      ["a/init.lua"] = "local gone; return { take = function() assert(not gone); gone = true end }",
      ["b/mod.lua"] = needs,
      ["b/init.lua"] = take .. 'error("mine")',
      ["c/mod.lua"] = needs,
      ["c/init.lua"] = take .. 'error("my own")',
      ["d/mod.lua"] = needs,
      ["d/init.lua"] = take,
    })
    assert.same(
      { b = "mod b: mods/b/init.lua:1: mine", c = "mod c: mods/c/init.lua:1: my own" },
      problems
    )
  end)

  it("leave no memory in use", function()
    local heavy = MW
      .. "local kept = {}; for i = 1, 150 do kept[i] = ('x'):rep(1 << 20) end "
      .. "mw.rule({ id = 'r', setup = function() return kept end }); "
    local _, problems = load({ ["a.lua"] = heavy .. "error('mine')", ["b.lua"] = heavy })
    assert.same({ a = "mod a: mods/a.lua:1: mine" }, problems)
  end)

  it("include one that fails only when its mode is listed", function()
    local _, problems = load({
      ["a.lua"] = MW .. [[local calls = 0
        mw.mode({ id = "m", extends = "keygate", stages = function(level)
          calls = calls + (level == 1 and 1 or 0)
          assert(calls < 3, "worn out")
        end })]],
    })
    assert.same({ a = "mod a: mods/a.lua:4: worn out" }, problems)
  end)
end)

describe("a first line that begins with #", function()
  it("is skipped in every file of a mod, and still counts", function()
    local _, problems = load({
      ["a/mod.lua"] = "#!/usr/bin/env lua\r\nreturn {}",
      ["a/init.lua"] = "\239\187\191#!/usr/bin/env lua\nrequire('part')",
      ["a/part.lua"] = "# a remark\n\nerror('here')",
      ["b.lua"] = "#!no more than this",
      ["c.lua"] = "#!lua\n" .. string.dump(load),
    })
    assert.equal("mod a: mods/a/part.lua:3: here", problems.a)
    assert.is_nil(problems.b)
    assert.matches("c.lua:2: unexpected symbol", problems.c)
  end)
end)

describe("listing the modes", function()
  it("loads nothing that only a run needs", function()
    local guest <close> = guests.new("guests.listing")
    local loaded = " "
      .. table.concat(problem.relay(guest:call("list", play.catalog().plugins)), " ")
    assert.matches(" guest.catalog", loaded, 1, true)
    for _, start in ipairs({ " sim", " solve", " view", " guest.run", " guest.driver" }) do
      assert.not_matches(start, loaded, 1, true)
    end
  end)
end)

describe("a catalog that an export has printed", function()
  local files = require("native.files")

  -- What `load` gives when the game holds its own catalog, and how many guests that took.
  local function load_printed(mod_files)
    local printed, kind, read, new = load({}):printed(), files.kind, files.read, guests.new
    local opened = 0
    finally(function()
      files.kind, files.read, guests.new = kind, read, new
    end)
    function files.kind(path)
      return path == Catalog.PRINTED and "file" or kind(path)
    end
    function files.read(path)
      return path == Catalog.PRINTED and printed or read(path)
    end
    function guests.new(...)
      opened = opened + 1
      return new(...)
    end
    return load(mod_files), opened
  end

  it("says all that loading the plugins would, with no guest", function()
    local loaded = load({})
    local printed, opened = load_printed({})
    assert.equal(0, opened)
    printed.options = loaded.options
    assert.same(loaded, printed)
  end)

  it("is set aside once the player adds a mod", function()
    local mode = 'mw.mode({ id = "grotto", rules = { mw.rules.exit() } })'
    assert.equal("mine:grotto", load_printed({ ["mine.lua"] = MW .. mode }):find("grotto").id)
  end)
end)
