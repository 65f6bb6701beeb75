local files = require("native.files")
local mods = require("host.mods")
local scratch = require("support.scratch")
local system = require("native.system")
local versions = require("lib.versions")
local zip = require("support.zip")

---Options for a mods folder that has a mod for each { name = the inside of its manifest }.
local function folder_of(manifests, more)
  local contents = more or {}
  for name, fields in pairs(manifests) do
    contents[name .. "/init.lua"], contents[name .. "/mod.lua"] = "", "return {" .. fields .. "}"
  end
  return { mods = scratch.folder(contents), user = scratch.folder() }
end

---The ids that load, in order; the reason for each origin that does not; the plugins by id.
local function discover(options)
  local plugins, skipped = mods.discover(options)
  local ids, reasons, by_id = {}, {}, {}
  for _, plugin in ipairs(plugins) do
    by_id[plugin.id] = plugin
    if not plugin.bundled then ids[#ids + 1] = plugin.id end
  end
  for _, mod in ipairs(skipped) do
    reasons[mod.origin] = mod.disabled and "disabled" or mod.problem.message
  end
  return table.concat(ids, " "), reasons, by_id
end

describe("versions", function()
  it("compare by number, with previews before the release", function()
    local rising = { "0.9", "1.0-beta.9", "1.0-beta.10", "1.0", "v1.2", "1.2.1", "1.10", "2" }
    for i, a in ipairs(rising) do
      for j, b in ipairs(rising) do
        assert.equal(i == j and 0 or i < j and -1 or 1, versions.compare(a, b), a .. " " .. b)
      end
    end
    assert.equal(0, versions.compare("1.2", "1.2.0+build"))
  end)

  it("meet requirements", function()
    for text, met in pairs({ a = true, ["a>=1.2, <2"] = true, ["a > 1.2"] = false }) do
      assert.equal(met, versions.meets("1.2.0", versions.requirement(text)), text)
    end
    assert.is_nil(versions.requirement("a => 1"))
    assert.is_nil(versions.requirement("a >= 1..2"))
  end)
end)

describe("discovery", function()
  it("finds files, folders and zips, and passes over what is no mod", function()
    local ids, reasons, by_id = discover(folder_of({ b = "" }, {
      ["My Tweak (1).LUA"] = "",
      ["a.zip"] = zip.build({ { "README" }, { "a-main/init.lua" } }),
      ["README.md"] = "",
      ["._a.zip"] = "",
      [".git/HEAD"] = "",
    }))
    assert.equal("a b my_tweak", ids)
    assert.same({}, reasons)
    assert.is_nil(by_id.my_tweak.root)
    assert.equal("", files.read(by_id.my_tweak.entry))
    assert.equal("mods/a.zip/a-main/init.lua", by_id.a.entry)
    assert.is_true(by_id.dungeon.bundled)
  end)

  it("says what is wrong with what was meant as a mod", function()
    local _, reasons = discover(folder_of({}, {
      ["a.rar"] = "",
      ["b.lua.txt"] = "",
      ["c/main.lua"] = "",
      ["d/one/init.lua"] = "",
      ["d/two/init.lua"] = "",
    }))
    assert.matches("a .rar archive is not supported", reasons["a.rar"])
    assert.matches("ends in .lua or .zip", reasons["b.lua.txt"])
    assert.matches("needs an init.lua", reasons.c)
    assert.matches("several mods", reasons.d)
  end)

  it("loads by id, except that dependencies go first", function()
    local ids, _, by_id = discover(folder_of({
      a = 'depends = { "d >= 1.2", "dungeon" }',
      b = 'optional = { "c", "absent" }',
      c = "",
      d = 'version = "1.10"',
    }))
    assert.equal("c b d a", ids)
    assert.same({ "d", "dungeon" }, by_id.a.depends)
    assert.same({ { "c" }, { "c" } }, { by_id.b.depends, by_id.b.optional })
  end)

  it("names a cycle, and what waits on it", function()
    local ids, reasons = discover(folder_of({
      a = 'depends = { "b" }',
      b = 'depends = { "c" }',
      c = 'depends = { "b" }',
      d = 'optional = { "b" }',
      e = 'depends = { "e" }',
    }))
    assert.equal("d", ids)
    assert.equal('it depends on "b", which did not load', reasons.a)
    assert.equal("its dependencies form a cycle: b -> c -> b", reasons.b)
    assert.equal(reasons.b, reasons.c)
    assert.matches("cycle: e %-> e", reasons.e)
  end)

  it("breaks a cycle at an optional step, and nowhere else", function()
    local ids, reasons = discover(folder_of({
      a = 'optional = { "c" }',
      b = 'optional = { "c" }',
      c = 'optional = { "b" }',
      d = 'depends = { "e" }',
      e = 'depends = { "f" }',
      f = 'optional = { "d", "f" }',
    }))
    assert.same({ "b c a f e d", {} }, { ids, reasons })
  end)

  it("loads every mod of any tangle whose needs form no cycle, each after its needs", function()
    local random, names = require("plugins.random").new(7), { "a", "b", "c", "d", "e", "f" }
    for _ = 1, scratch.seeds(40) do
      local manifests, needs = {}, {}
      for i, id in ipairs(random:shuffle(names)) do
        needs[id] = i > 1 and random:chance(0.6) and names[random:int(i - 1)] or "dungeon"
        manifests[id] = ("depends = { %q }, optional = { %q, %q }"):format(
          needs[id],
          random:pick(names),
          random:pick(names)
        )
      end
      local plugins, skipped = mods.discover(folder_of(manifests))
      assert.same({}, skipped)
      local loaded = {}
      for _, plugin in ipairs(plugins) do
        if not plugin.bundled then assert.equal(needs[plugin.id], plugin.depends[1]) end
        for _, id in ipairs(plugin.depends) do
          assert.is_true(loaded[id])
        end
        loaded[plugin.id] = true
      end
    end
  end)

  it("names a missing or too old dependency", function()
    local _, reasons = discover(folder_of({
      a = 'depends = { "libary" }',
      b = 'depends = { "library >= 2" }',
      library = 'version = "1.0.0"',
    }))
    assert.equal('it depends on "libary", which is missing (did you mean "library"?)', reasons.a)
    assert.equal('it depends on "library >= 2", but library is version 1.0.0', reasons.b)
  end)

  it("skips the mod that declares a conflict, and only one of two that both do", function()
    local ids, reasons = discover(folder_of({
      a = 'conflicts = { "b" }',
      b = 'conflicts = { "a" }',
      c = 'conflicts = { "a" }',
      d = 'conflicts = { "a >= 1", "broken" }',
      broken = 'depends = { "absent" }',
    }))
    assert.equal("a d", ids)
    assert.matches('conflicts with "a"', reasons.c)
  end)

  it("takes the newest of two mods with one id, and never a bundled id", function()
    local _, reasons, by_id = discover(folder_of({
      first = 'id = "x", version = "1.9"',
      second = 'id = "x", version = "1.10"',
      dungeon = "",
    }))
    assert.equal("second", by_id.x.origin)
    assert.matches('duplicate id "x": .*second is used in place of .*first', reasons.first)
    assert.matches('duplicate id "dungeon"', reasons.dungeon)
  end)

  for fields, reason in pairs({
    ["api = 2, novelty = true"] = "needs api 2",
    ['depend = { "a" }'] = 'did you mean "depends"',
    ['depends = "a"'] = "must be a list",
    ['depends = { "a 1.2" }'] = "write each entry like",
    ["version = 1.10"] = "must be a string",
    ['version = "one"'] = 'like "1.2.0"',
    ['id = "../x"'] = "one word",
    ['id = io.open("x")'] = "io",
    ["id = = 1"] = "unexpected symbol",
    ["id = (function() while true do end end)()"] = ".",
  }) do
    it("refuses the manifest " .. fields, function()
      local plugins, skipped = mods.discover(folder_of({ bad = fields, good = "" }))
      assert.equal("good", plugins[#plugins].id)
      assert.matches(reason, skipped[1].problem.message)
      assert.equal("mods/bad/mod.lua", skipped[1].problem.file)
    end)
  end

  it("remembers what is disabled, unless that mod is asked for by path", function()
    local options = folder_of({ a = 'depends = { "b" }', b = "" })
    assert(mods.set_enabled(options, "b", false))
    local ids, reasons = discover(options)
    assert.equal("", ids)
    assert.same({ a = 'it depends on "b", which is disabled', b = "disabled" }, reasons)

    local chosen = { mods = options.mods, user = options.user, mod_path = options.mods .. "/b/" }
    assert.equal("b a", (discover(chosen)))
    assert(mods.set_enabled(options, "b", true))
    assert.equal("b a", (discover(options)))
  end)

  it("looks beside a mod that is given by path for what it depends on, and nothing else", function()
    local beside = folder_of({ a = 'depends = { "b" }', b = 'depends = { "c" }', d = "" }, {
      ["c.lua"] = "",
    })
    local options = folder_of({})
    options.mod_path = beside.mods .. "/a"
    assert.equal("c b a", (discover(options)))
  end)

  it("sees a zip replaced, and a mod removed", function()
    local options = folder_of({}, { ["a.zip"] = zip.build({ { "init.lua", "old" } }) })
    discover(options)
    local before = mods.stamp(options)
    scratch.write(options.mods .. "/a.zip", zip.build({ { "init.lua", "newer" } }))
    assert.not_equal(before, mods.stamp(options))
    discover(options)
    assert.equal("newer", files.read("mods/a.zip/init.lua"))
    os.remove(options.mods .. "/a.zip")
    assert.equal("", (discover(options)))
    assert.is_nil(files.kind("mods/a.zip"))
  end)
end)

describe("installing", function()
  it("sets aside what has the same name or id", function()
    local options = folder_of({ old = 'id = "x"' }, { ["new/notes.txt"] = "mine" })
    local dropped = folder_of({ new = 'id = "x"' }, { ["new/a/b.lua"] = "B" }).mods .. "/new"
    mods.set_enabled(options, "x", false)

    assert.equal(2, #assert(mods.install(options, dropped)).replaced)
    assert.same({ "x", {} }, { table.unpack({ discover(options) }, 1, 2) })
    assert.equal("B", files.read("mods/new/a/b.lua"))
    assert.equal("mine", scratch.read(options.mods .. "/.replaced/new/notes.txt"))

    assert(mods.install(options, dropped))
    assert.same({ "2-new", "new", "old" }, system.list(options.mods .. "/.replaced"))
  end)

  it("leaves a mod that is already in place, and refuses a damaged one", function()
    local options = folder_of({}, { ["a.lua"] = "" })
    assert.same({}, mods.install(options, options.mods .. "/a.lua").replaced)
    assert.matches(
      "a.zip: .*damaged",
      select(2, mods.install(options, scratch.file("a.zip", "PK")))
    )
    assert.same({ "a.lua" }, system.list(options.mods))
  end)
end)
