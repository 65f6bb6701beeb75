local cli = require("support.cli")
local scratch = require("support.scratch")

---Runs a shell command, in which each %s is a quoted word, and returns its output.
local function shell(command, ...)
  local words = { ... }
  for i, word in ipairs(words) do
    words[i] = scratch.quote(word)
  end
  local process = assert(io.popen(command:format(table.unpack(words)) .. " 2>&1"))
  local output = process:read("a")
  assert(process:close(), output)
  return output
end

---Plays from an installation that has been moved, and that cannot be written to.
local function play_from(installed)
  local prefix, home = scratch.folder() .. "/mes jeux pr\u{e9}f\u{e9}r\u{e9}s", scratch.folder()
  shell("mv %s %s && chmod -R a-w %s", installed, prefix, prefix)
  for _, file in ipairs({
    "applications/mazewright.desktop",
    "icons/hicolor/256x256/apps/mazewright.png",
    "man/man6/mazewright.6",
  }) do
    assert.is_true(scratch.exists(prefix .. "/share/" .. file), file)
  end

  local function game(...)
    local words = scratch.unprivileged()
    words[#words + 1] = prefix .. "/bin/mazewright"
    table.move({ ... }, 1, select("#", ...), #words + 1, words)
    words.executable, words.cwd, words.mods, words.user = table.remove(words, 1), home, false, false
    words.env = { HOME = home, XDG_DATA_HOME = false }
    return cli.ok(words)
  end
  local result = game("sim", "dungeon", "--bot", "--ticks", "60", "--screenshot", "shot.png")
  assert.equal(60, result.json.ticks)
  assert.is_true(scratch.exists(home .. "/shot.png"))
  assert.matches("minotaur +[^\n]* loaded", game("mods").stdout)
end

describe("an installation", function()
  if scratch.sanitized then return pending("only the plain build is installed") end

  it("from cmake --install plays wherever it is moved", function()
    local prefix = scratch.folder() .. "/prefix"
    shell("cmake --install %s --prefix %s", scratch.build, prefix)
    play_from(prefix)
  end)

  it("from the .tar.gz plays wherever it is unpacked", function()
    local folder = scratch.folder()
    shell("cd %s && cpack -G TGZ -B %s", scratch.build, folder)
    shell("cd %s && mkdir out && tar -xf *.tar.gz -C out --strip-components=1", folder)
    play_from(folder .. "/out")
  end)

  it("from the .deb depends on each library that the game links", function()
    if not os.execute("command -v dpkg-shlibdeps >/dev/null") then return pending("needs dpkg") end
    local folder = scratch.folder()
    shell("cd %s && cpack -G DEB -B %s", scratch.build, folder)
    local depends = shell("dpkg-deb --field %s/*.deb Depends", folder)
    for _, name in ipairs({ "sdl2-2", "jpeg", "sdl2-mixer", "lua5.4", "physfs", "zip" }) do
      assert.matches("lib" .. name, depends, 1, true)
    end
    shell("cd %s && dpkg-deb --extract *.deb out", folder)
    play_from(folder .. "/out/usr")
  end)
end)

describe("the man page", function()
  it("has every command", function()
    local page, count = scratch.read("game/package/mazewright.6"), 0
    local help = cli.ok({ "--help", mods = false, user = false }).stdout
    for command in help:gmatch("\n  (%l+) ") do
      assert.matches("\n%.B[IR]? " .. command .. "%s", page)
      count = count + 1
    end
    assert.is_true(count >= 5)
  end)
end)
