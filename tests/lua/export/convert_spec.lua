-- Converts with this build, and plays the result with the one that has no XML or Zstandard.

local cli = require("support.cli")
local convert = require("host.export.convert")
local data = require("native.data")
local export = require("host.export")
local native_files = require("native.files")
local scratch = require("support.scratch")
local support = require("support.levels")
local system = require("native.system")
local tables = require("lib.tables")

local PLAIN = scratch.build .. "/plain/mazewright"

local function map(name)
  return scratch.read("tests/lua/levels/maps/" .. name)
end

local function edited(name, from, to)
  local text, count = map(name):gsub(from, to, 1)
  assert.equal(1, count)
  return text
end

---A level's every fact, with 2.0 unlike 2.
local function facts(files, name)
  local level = support.parse(files[name], name, function(path)
    return files[path]
  end)
  return data.encode({ support.draw(level), level.things, level.title })
end

local function mod(name, text)
  return {
    ["m/init.lua"] = ([[local mw = require("mazewright")
      mw.mode({ id = "m", title = "M", maze = { file = "maps/%s" },
      rules = { mw.rules.exit() } })]]):format(name),
    ["m/maps/" .. name] = text or map(name),
    ["m/maps/tiles.tsx"] = map("tiles.tsx"),
  }
end

---A game that has a mod's files as a mode of its own.
local function game(files)
  local folder = scratch.folder()
  assert(
    os.execute(
      ('cp -r scripts %s && ln -s "$PWD/assets" %s'):format(
        scratch.quote(folder),
        scratch.quote(folder)
      )
    )
  )
  for name, bytes in pairs(files) do
    scratch.write(folder .. "/scripts/modes/" .. name, bytes)
  end
  return folder
end

local function refusal(files)
  local ok, found = pcall(convert, files)
  assert.is_false(ok)
  return found.file .. ": " .. found.message
end

describe("converting for a runtime that lacks libraries", function()
  for _, name in ipairs({ "xml.tmx", "csv.tmx", "gzip.tmx", "zlib.tmx", "zstd.tmx", "zstd.tmj" }) do
    it("keeps the name and the hash of " .. name, function()
      local files = mod(name)
      local played = cli.json({ "sim", "m", "--bot", "--seed", 1, mods = cli.mods(files) })
      assert.equal("won", played.outcome)
      local mods = cli.mods(convert(files))
      local call = { "sim", "m", "--bot", "--seed", 1, mods = mods, executable = PLAIN }
      assert.same(played, cli.json(call))
    end)
  end

  it("keeps the type and every digit of a property", function()
    for _, value in ipairs({ "2.0", "2", "1e3", "-0.0", "0.1", "1e300", "9007199254740993" }) do
      local property = ('<property name="w" type="float" value="%s"/>%%0'):format(value)
      local text = edited("csv.tmx", '<property name="pair"', property)
      local files = { ["a.tmx"] = text, ["tiles.tsx"] = map("tiles.tsx") }
      assert.equal(facts(files, "a.tmx"), facts(convert(files), "a.tmx"), value)
    end
  end)

  it("reads a map however its text was saved and its name is spelt", function()
    local wide = { "\xff\xfe" }
    for _, code in utf8.codes((map("csv.tmx"):gsub("\n", "\r\n"))) do
      wide[#wide + 1] = string.pack("<I2", code)
    end
    local files = convert({ ["a.tmx"] = map("csv.tmx"), ["B.TMX"] = table.concat(wide) })
    assert.equal(files["a.tmx"], files["B.TMX"])
  end)

  it("unpacks layers within groups, in a map called .json", function()
    local text = edited("zstd.tmj", '"layers":%b[]', '"layers":[{"type":"group",%0}]')
    local files = { ["a.json"] = text, ["tiles.tsx"] = map("tiles.tsx") }
    assert.not_matches("zstd", convert(files)["a.json"])
    assert.equal(facts(files, "a.json"), facts(convert(files), "a.json"))
  end)

  it("still places a fault by the line of the original", function()
    local text = edited("csv.tmx", '"start"', '"strat"')
    local files = convert({ ["a.tmx"] = text, ["tiles.tsx"] = map("tiles.tsx") })
    local function read(path)
      return files[path]
    end
    assert.same(
      support.refusal(text, "a.tmx", read),
      support.refusal(files["a.tmx"], "a.tmx", read)
    )
  end)

  it("leaves alone what needs no library, and what it has converted", function()
    local files = convert({ ["a.tmx"] = map("zstd.tmx") })
    files["b.tmj"], files["c.txt"] = map("zlib.tmj"), map("csv.tmx")
    files["d.json"], files["e.json"] = '{"layers": ["zstd"]}', '"zstd" is no JSON'
    assert.same(files, convert(files))
  end)

  it("names a file that it cannot read", function()
    assert.matches("^m/a.tsx: this cannot be read as XML", refusal({ ["m/a.tsx"] = "<tileset" }))
    local damaged = edited("zstd.tmx", "KLUv", "AAAA")
    assert.equal('a.tmx: layer "Map": its data is damaged', refusal({ ["a.tmx"] = damaged }))
  end)

  for target, converts in pairs({ web = true, windows = true, linux = false }) do
    it(("is %s for an export to %s"):format(converts and "done" or "not done", target), function()
      local stand_in = scratch.file("target.lua", "return function(it) return it.files end")
      assert(system.mount(stand_in, ("scripts/host/export/%s.lua"):format(target)))
      local runtime = scratch.folder({ ["notices.txt"] = "" })
      local options = { system = target, output = runtime .. "/out.zip" }
      local given = { ["a.tmx"] = map("zstd.tmx") }
      export.write({ files = tables.merge(given) }, runtime, options)

      assert(system.mount(options.output, "out"))
      local expected = converts and convert(given) or given
      assert.equal(expected["a.tmx"], native_files.read("out/a.tmx"))
    end)
  end

  local function verify(recorded_on, verified_on)
    local replay = scratch.folder() .. "/a.replay"
    local played = cli.json(tables.merge(recorded_on, { "sim", "m", "--bot", "--record", replay }))
    return cli.run(tables.merge(verified_on, { "replay", replay, "--verify" })), played
  end

  it("lets a replay of the original verify on the converted, and the other way about", function()
    local full = { data = game(mod("zstd.tmx")) }
    local plain = { data = game(convert(mod("zstd.tmx"))), executable = PLAIN }
    for from, to in pairs({ [full] = plain, [plain] = full }) do
      local result, played = verify(from, to)
      assert.equal("", result.stderr)
      assert.equal(played.hash, result.json.hash)
    end
  end)

  it("does not play a replay on a map that has been edited since", function()
    local later = game(convert(mod("csv.tmx", edited("csv.tmx", "Caf", "Bar"))))
    local result = verify({ data = game(mod("csv.tmx")) }, { data = later, executable = PLAIN })
    assert.equal(1, result.status)
    assert.matches("csv.tmx.*reads only Tiled's JSON", result.stderr)
  end)
end)

describe("a build that lacks libraries", function()
  for message, level in pairs({
    ["a.tmx.*save maps as .tmj"] = { "a.tmx", map("csv.tmx") },
    ["tiles.tsx.*tilesets as .tsj"] = { "a.tmj", map("csv.tmj") },
    ['a.tmj.*layer "Map".*Zstandard.*CSV or zlib'] = {
      "a.tmj",
      edited("zstd.tmj", '"source"', '"x"'),
    },
  }) do
    it("refuses a level with: " .. message, function()
      local folder = scratch.folder({ [level[1]] = level[2], ["tiles.tsx"] = map("tiles.tsx") })
      local path = folder .. "/" .. level[1]
      local result = cli.run({ "sim", "keygate", "--level", path, "--bot", executable = PLAIN })
      assert.equal(1, result.status)
      assert.matches(message, result.stderr)
    end)
  end
end)
