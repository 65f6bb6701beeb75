local cli = require("support.cli")
local corridor = require("support.corridor")
local runtimes = require("support.runtimes")
local scratch = require("support.scratch")
local window = require("support.window")

local function output(program, ...)
  return cli.ok({ executable = program, mods = false, user = false, ... }).stdout
end

describe("the export for Linux", function()
  local source, folder

  lazy_setup(function()
    source = corridor.source()
    folder = runtimes.export("linux", source)
  end)

  it("is the game, PhysicsFS, and the notices of what is in them", function()
    assert.equal("corridor\nlibphysfs.so.1\nnotices.txt\n", output("ls", folder))
    local notices = scratch.read(folder .. "/notices.txt")
    for _, holder in ipairs({ "Lua.org", "Lantinga", "Ryan C. Gordon", "Xiph", "Dieter Baron" }) do
      assert.is_truthy(notices:find(holder, 1, true), holder)
    end
  end)

  it("is the same bytes each time", function()
    local first, second = runtimes.pack("linux", source), runtimes.pack("linux", corridor.source())
    assert.is_true(scratch.read(first) == scratch.read(second))
  end)

  it("asks for nothing newer than glibc 2.34", function()
    local symbols = output("objdump", "-T", folder .. "/corridor", folder .. "/libphysfs.so.1")
    assert.matches("GLIBC_2.34", symbols)
    for minor, name in symbols:gmatch("GLIBC_2%.(%d+)%S* +(%S+)") do
      assert.is_true(tonumber(minor) <= 34, name)
    end
  end)

  it("plays in a chroot that holds only libc and libm", function()
    local chroot = scratch.launcher("env PATH=/usr/sbin:/sbin:/usr/bin:/bin chroot")
    if cli.run({ "/", "true", executable = chroot, mods = false, user = false }).status == 125 then
      io.stderr:write("\n!!!!!!!! SKIPPED: this user may not chroot !!!!!!!!\n")
      return pending("this user may not chroot")
    end
    local root = scratch.folder({ ["proc/self/.keep"] = "" })
    runtimes.export("linux", source, root .. "/game")
    local libraries = "/lib/x86_64-linux-gnu/"
    local loader = "/lib64/ld-linux-x86-64.so.2"
    output(
      "cp",
      "--parents",
      "-L",
      loader,
      libraries .. "libc.so.6",
      libraries .. "libm.so.6",
      root
    )
    -- All that the loader asks of /proc, to find the library beside the game.
    output("ln", "-s", "/game/corridor", root .. "/proc/self/exe")

    local function inside(...)
      local env = { HOME = "/home", XDG_DATA_HOME = false, SDL_VIDEODRIVER = "dummy" }
      return {
        executable = chroot,
        env = env,
        mods = false,
        user = false,
        root,
        "/game/corridor",
        ...,
      }
    end
    local outside = { "sim", "corridor", "--seed", 1, "--bot", executable = folder .. "/corridor" }
    assert.same(cli.json(outside), cli.json(inside("sim", "corridor", "--seed", 1, "--bot")))
    local played =
      cli.ok(inside("play", "corridor", "--bot", "--ticks", 60, "--screenshot", "/a.png"))
    assert.matches("level 1, cell 8.", played.stderr)
    assert.is_true(tonumber(output("identify", "-format", "%k", root .. "/a.png")) > 100)
  end)

  it("plays Ogg music", function()
    local display <close> = window.display()
    assert.is_true(runtimes.await_music("linux", display))
  end)

  it("is played with keys in a real window, and continued after a restart", function()
    local display <close> = window.display()
    local env = { XDG_DATA_HOME = scratch.folder() }
    corridor.play_through(function()
      return display:play({
        executable = folder .. "/corridor",
        env = env,
        mods = false,
        user = false,
      })
    end, scratch.build .. "/ports/linux.png")
    assert.is_true(scratch.exists(env.XDG_DATA_HOME .. "/corridor"))
  end)
end)
