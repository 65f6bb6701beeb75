local cli = require("support.cli")
local corridor = require("support.corridor")
local runtimes = require("support.runtimes")
local scratch = require("support.scratch")
local window = require("support.window")
local wine = require("support.wine")

-- What every Windows since 7 has.
local SYSTEM = [[ advapi32 bcrypt gdi32 imm32 kernel32 msvcrt ole32 oleaut32 setupapi shell32
  user32 version winmm ]]

local function run(program, ...)
  return cli.run({ executable = program, mods = false, user = false, ... })
end

describe("the export for Windows", function()
  local display, source, folder, game, probe

  lazy_setup(function()
    source = corridor.source()
    folder = runtimes.export("windows", source, scratch.folder() .. "/Jeux d'été 迷宮")
    game = folder .. "/corridor.exe"

    local program = scratch.folder() .. "/probe.exe"
    local built = run(
      "x86_64-w64-mingw32-gcc",
      "tests/ports/windows/probe.c",
      "-o",
      program,
      "-lgdi32",
      "-lversion"
    )
    assert.equal(0, built.status, built.stderr)
    display = window.display()
    wine.start(display)
    probe = wine.launcher(program)
  end)

  lazy_teardown(function()
    wine.stop()
    display:close()
  end)

  local function play(call)
    call.executable, call.env = wine.launcher(game), { SDL_VIDEODRIVER = false }
    return display:play(call)
  end

  it("is one program, and the notices of what is in it", function()
    assert.equal("corridor.exe\nnotices.txt\n", run("ls", folder).stdout)
    local notices = scratch.read(folder .. "/notices.txt")
    for _, holder in ipairs({ "Lua.org", "Lantinga", "Adler", "mingw-w64", "Dieter Baron" }) do
      assert.is_truthy(notices:find(holder, 1, true), holder)
    end
  end)

  it("is the same bytes each time", function()
    local first, again = runtimes.pack("windows", source), corridor.source()
    assert.is_true(scratch.read(first) == scratch.read(runtimes.pack("windows", again)))
  end)

  it("opens no console, and needs only the system's own DLLs", function()
    local headers = run("x86_64-w64-mingw32-objdump", "-p", game).stdout
    assert.matches("Subsystem%s+00000002%s+%(Windows GUI%)", headers)
    assert.matches("DLL Name: KERNEL32", headers)
    for name in headers:gmatch("DLL Name: (%S+)%.dll") do
      assert.matches("%s" .. name:lower() .. "%s", SYSTEM)
    end
  end)

  it("has the game's icon at every size", function()
    for _, side in ipairs({ 16, 32, 48, 256 }) do
      local corners = run(probe, "icon", wine.path(game), side).stdout
      assert.equal("ffff0000 ff00ff00 800000ff 00000000", corners)
    end
  end)

  it("has the game's title, version and author", function()
    local expected =
      { FileDescription = corridor.TITLE, ProductVersion = "1.2", CompanyName = "Zoë 🐀" }
    for name, text in pairs(expected) do
      assert.equal(text, run(probe, "text", wine.path(game), name).stdout)
    end
  end)

  it("prints in the console that it is run from, and leaves that as it was", function()
    local function shown(words)
      local result = run(probe, "console", ('"%s" %s'):format(wine.path(game), words))
      assert.equal(0, result.status)
      return result.stdout
    end
    assert.equal(cli.ok({ "--version" }).stdout .. "\n\n", shown("--version"))
    assert.matches('^mazewright: unknown command "жé"[^\n]*\nTry', shown("жé"))
  end)

  it("runs with nowhere to print", function()
    local line = ('"%s" sim corridor --bot --user %s'):format(wine.path(game), scratch.folder())
    assert.equal(0, run(probe, "detached", line).status)
  end)

  it("is played with keys, and continued after a restart from %APPDATA%", function()
    local saved = wine.appdata() .. "/corridor"
    run("rm", "-rf", saved)
    corridor.play_through(function()
      return play({ "--window", "640x480", mods = false, user = false })
    end, scratch.build .. "/ports/windows.png")
    assert.is_true(scratch.exists(saved))
  end)

  it("plays Ogg music", function()
    assert.is_true(runtimes.await_music("windows", display))
  end)

  it("takes up a mod's edit as it plays", function()
    local mod = [[
      local mw = require("mazewright")
      local greeter = mw.rule({ id = "greeter", state = { said = "" }, on_tick = function(self)
        if self.state.said ~= "hello" then print("hello") end
        self.state.said = "hello"
      end })
      mw.patch("corridor", { add = { greeter() } })]]
    local mods = scratch.folder({ ["模组/greeter/init.lua"] = mod }) .. "/模组"
    local playing <close> = play({ "corridor", "--window", "640x480", mods = wine.path(mods) })
    -- Wine loses the keys that come before the game's first frame.
    playing:wait("the run to start", function()
      return playing:press("x"):stderr():find("hello")
    end)
    scratch.write(mods .. "/greeter/init.lua", (mod:gsub("hello", "salut")))
    playing:await_stderr("salut")
    assert.equal(0, playing:press("alt+F4"):finish().status)
  end)
end)

it("a damaged runtime for Windows is refused by name", function()
  local whole = scratch.read(scratch.build .. "/runtimes/windows/mazewright.exe")
  for _, bytes in ipairs({ "", "MZ", whole:sub(1, 5000), whole:sub(1, -2) }) do
    local home =
      scratch.folder({ ["windows/mazewright.exe"] = bytes, ["windows/notices.txt"] = "" })
    local zip = scratch.folder() .. "/game.zip"
    local result =
      cli.run({ "pack", corridor.source(), "--target", "windows", "--runtimes", home, "-o", zip })
    assert.matches("windows/mazewright.exe is damaged", result.stderr)
    assert.same({ 1, false }, { result.status, scratch.exists(zip) })
  end
end)
