-- One mod, saved in the ways that people really save things.

local cli = require("support.cli")
local lfs = require("lfs")
local scratch = require("support.scratch")
local zip = require("support.zip")

local MOD = {
  { "mod.lua", 'return { id = "tour", version = "2.1" }\n' },
  { "data/score.lua", "return { label = 'D\u{e9}j\u{e0} vu' }\n" },
  { "maps/entr\u{e9}e.txt", "Entr\u{e9}e\n#######\n#S.C.E#\n#######\n" },
  {
    "init.lua",
    [[
local mw = require("mazewright")
local note = mw.rule({ id = "note", state = { label = require("data.score").label } })
mw.mode({
  id = "tour",
  title = "Tour",
  maze = { file = "maps/entrée.txt" },
  rules = { mw.rules.exit(), mw.rules.coins(), note() },
})
]],
  },
}

local function recode(text, encode)
  return (
    text:gsub(utf8.charpattern, function(character)
      return encode(utf8.codepoint(character))
    end)
  )
end

---The mod's entries, with `rename` applied to each name and `resave` to each text.
local function changed(rename, resave)
  local entries = {}
  for i, entry in ipairs(MOD) do
    entries[i] =
      { rename and rename(entry[1]) or entry[1], resave and resave(entry[2]) or entry[2] }
  end
  return entries
end

local function replacing(from, to)
  return function(text)
    return (text:gsub(from, to))
  end
end

local function with(entries, more)
  for key, value in pairs(more) do
    entries[type(key) == "number" and #entries + 1 or key] = value
  end
  return entries
end

local function as_zip(entries)
  return cli.mods({ ["tour.zip"] = zip.build(entries) })
end

local function as_folder(entries)
  local files = {}
  for _, entry in ipairs(entries) do
    files["tour/" .. entry[1]] = entry[2]
  end
  return cli.mods(files)
end

local function walk(mods, mode)
  local inputs = scratch.file("inputs.txt", "200 right")
  return cli.run({ "sim", mode or "tour", "--inputs", inputs, mods = mods })
end

describe("a mod", function()
  local clean

  setup(function()
    clean = walk(as_folder(MOD))
    assert.equal("won", clean.json and clean.json.outcome, clean.stderr)
  end)

  for kind, entries in pairs({
    ["wrapped in folders"] = changed(replacing("^", "tour-2.1/tour/")),
    ["in upper case"] = changed(function(name)
      return name:upper():gsub("\u{e9}", "\u{c9}")
    end),
    ["from macOS"] = with(changed(replacing("\u{e9}", "e\u{301}")), {
      { "__MACOSX/._init.lua", "\0\5" },
      { ".DS_Store", "\0" },
    }),
    ["with a BOM and CRLF"] = changed(nil, function(text)
      return "\u{feff}" .. text:gsub("\n", "\r\n")
    end),
    ["in Windows-1252"] = changed(nil, function(text)
      return recode(text, string.char)
    end),
    ["in UTF-16"] = changed(nil, function(text)
      return recode("\u{feff}" .. text, function(code)
        return string.pack("<I2", code)
      end)
    end),
  }) do
    it(kind .. " gives the same run, zipped or not", function()
      assert.same(clean, walk(as_zip(entries)))
      assert.same(clean, walk(as_folder(entries)))
    end)
  end

  for kind, entries in pairs({
    ["backslashes"] = with(changed(replacing("/", "\\")), { { "maps\\" } }),
    ["./"] = changed(replacing("^", "./")),
    ["CP437 names"] = changed(replacing("\u{e9}", "\x82")),
    ["zip64"] = with(changed(), { zip64 = true }),
  }) do
    it("zipped with " .. kind .. " gives the same run", function()
      assert.same(clean, walk(as_zip(entries)))
    end)
  end

  local sound = zip.build(MOD)
  for cause, bytes in pairs({
    ["CRC"] = sound:gsub("2%.1", "2.3"),
    ["incomplete"] = sound:sub(1, #sound // 2),
    ["Deflate64"] = zip.build(with(changed(), { { "big", "x", method = 9 } })),
    ["password"] = zip.build(with(changed(), { { "secret", "x", flags = 1 } })),
  }) do
    it("is refused with the cause " .. cause .. ", and the game plays on", function()
      local mods = cli.mods({ ["tour.zip"] = bytes })
      local refused = walk(mods)
      assert.same({ 1, "" }, { refused.status, refused.stdout })
      assert.matches("tour%.zip[^\n]*" .. cause, refused.stderr)
      assert.equal(0, walk(mods, "dungeon").status)
    end)
  end

  it("loads from every archive in the outside collection, or is refused", function()
    local cases = scratch.shared("cases")
    if not cases then return pending("the outside collection of archives is not here") end
    local function play(folder)
      return cli.run({ "sim", "sample", "--inputs", cases .. "/walk-right.txt", mods = folder })
    end
    local expected = play(cases .. "/loads/folder")
    assert.equal("won", expected.json.outcome)
    for name in lfs.dir(cases .. "/loads") do
      if not name:find("^%.") then assert.same(expected, play(cases .. "/loads/" .. name), name) end
    end
    for name in lfs.dir(cases .. "/refused") do
      if not name:find("^%.") then assert.equal(1, play(cases .. "/refused/" .. name).status) end
    end
  end)
end)

describe("mazewright mods", function()
  it("lists mods in load order, then the rest with their reasons", function()
    local mods = cli.mods({
      ["a/init.lua"] = "",
      ["a/mod.lua"] = 'return { depends = { "tour >= 2" } }',
      ["tour.zip"] = zip.build(MOD),
      ["oops.lua"] = "\nerror('no\\nluck')",
    })
    assert.equal(
      "tour  2.1  tour.zip  loaded: tour:tour\n"
        .. "a     -    a         loaded\n"
        .. "oops  -    oops.lua  not loaded: mods/oops.lua:2: no luck\n",
      cli.ok({ "mods", mods = mods }).stdout
    )
  end)

  it("looks in the XDG data folder, or else under the home folder", function()
    local home = scratch.folder({
      [".local/share/mazewright/mods/homely.lua"] = "",
      ["xdg/mazewright/mods/chosen.lua"] = "",
    })
    local function listed(xdg)
      local env = { HOME = home, XDG_DATA_HOME = xdg }
      return cli.ok({ "mods", mods = false, user = false, env = env }).stdout
    end
    assert.matches("^homely ", listed(false))
    assert.matches("^chosen ", listed(home .. "/xdg"))
  end)
end)
