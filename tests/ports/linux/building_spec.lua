-- Building the runtimes, and installing them.

local cli = require("support.cli")
local corridor = require("support.corridor")
local runtimes = require("support.runtimes")
local scratch = require("support.scratch")

local DOWNLOAD_FAILED = 75

local function run(call)
  call.mods, call.user, call.timeout = false, false, 280
  return cli.run(call)
end

---An environment in which these programs are shell scripts of ours.
local function with_programs(scripts)
  local folder = scratch.folder()
  for name, body in pairs(scripts) do
    local path = scratch.write(folder .. "/" .. name, "#!/bin/sh\n" .. body)
    assert(os.execute("chmod +x " .. scratch.quote(path)))
  end
  return { PATH = folder .. ":" .. os.getenv("PATH"), XDG_CACHE_HOME = scratch.folder() }
end

local function libraries(env)
  return run({ "linux", "libraries", executable = "game/ports/build.sh", env = env })
end

describe("the libraries", function()
  it("are built once, whatever the checkout", function()
    local checkout = scratch.folder({ ["game/.keep"] = "" })
    run({ "-r", "game/ports", checkout .. "/game", executable = "cp" })
    local again = run({ "linux", "libraries", executable = checkout .. "/game/ports/build.sh" })
    assert.same({ 0, "" }, { again.status, again.stderr })
  end)

  it("tell a download that fails from a build that fails", function()
    local offline = libraries(with_programs({ ["apt-get"] = "echo 'no route' >&2; exit 100" }))
    assert.equal(DOWNLOAD_FAILED, offline.status)
    assert.matches("no route.*could not build lua5.4", offline.stderr)

    local broken = libraries(with_programs({ ["apt-get"] = "", ["dpkg-source"] = "exit 2" }))
    assert.equal(1, broken.status)
  end)
end)

describe("continuous integration", function()
  local function with_ports_ending(status)
    local script = ('#!/bin/sh\n[ "$1" != ports ] || exit %d'):format(status)
    local checkout = scratch.folder({ [".ci/run"] = scratch.read(".ci/run"), run = script })
    run({ "+x", checkout .. "/run", executable = "chmod" })
    return run({ checkout .. "/.ci/run", executable = "bash" })
  end

  it("skips the ports, loudly, for a failed download alone", function()
    local skipped = with_ports_ending(DOWNLOAD_FAILED)
    assert.equal(0, skipped.status)
    assert.matches("SKIPPED", skipped.stderr)
    assert.same({ 0, 1 }, { with_ports_ending(0).status, with_ports_ending(8).status })
  end)
end)

it("an installed game exports what the built one does", function()
  local prefix, source = scratch.folder(), corridor.source()
  assert.equal(
    0,
    run({ "--install", scratch.build, "--prefix", prefix, executable = "cmake" }).status
  )
  for _, target in ipairs(runtimes.targets) do
    local zip = scratch.folder() .. "/game.zip"
    cli.ok({
      "pack",
      source,
      "--target",
      target,
      "-o",
      zip,
      executable = prefix .. "/bin/mazewright",
    })
    assert.is_true(scratch.read(zip) == scratch.read(runtimes.pack(target, source)), target)
  end
end)
