-- engine/platform/windows, through the commands and through scripts that stand in for one.

local cli = require("support.cli")
local runtimes = require("support.runtimes")
local scratch = require("support.scratch")
local wine = require("support.wine")

local MODE = [[
local mw = require("mazewright")
local rule = mw.rule({ id = "rule", on_tick = function() %s end })
mw.mode({ id = "game", rules = { mw.rules.exit(), rule() } })
]]

local SCRIPT = [[
local system, workers = require("native.system"), require("native.workers")
local function print(...)
  local words = table.pack(...)
  for i = 1, words.n do words[i] = tostring(words[i]) end
  system.write(table.concat(words, "\t") .. "\n")
end
return function(options) %s return 0 end
]]

local function windows(call)
  return runtimes.on("windows", call)
end

---A call that runs Lua with the engine's own powers, in a new folder or in `cwd`.
local function script(body, cwd)
  local source = SCRIPT:format(body)
  local data = scratch.folder({ ["scripts/commands/sim.lua"] = source })
  return windows({ "sim", data = data, cwd = cwd or scratch.folder() })
end

lazy_setup(wine.start)
lazy_teardown(wine.stop)

describe("on Windows, a path", function()
  it("may have a drive, backslashes and any letters", function()
    local home = scratch.folder({
      ["Ünï 迷宮/моды/bad/init.lua"] = MODE:format(""),
      ["Ünï 迷宮/уровень.txt"] = "#####\n#S.E#\n#####\n",
    }) .. "/Ünï 迷宮"
    local function call(spell, replay)
      local level, mods = spell(home .. "/уровень.txt"), spell(home .. "/моды/")
      local seed, path = [[🐀 \"a\]], spell(home .. "/" .. replay)
      return {
        "sim",
        "game",
        "--seed",
        seed,
        "--bot",
        "--level",
        level,
        "--record",
        path,
        mods = mods,
      }
    end
    assert.same(cli.json(call(tostring, "a")), cli.json(windows(call(wine.path, "запись"))))
    cli.ok({ "replay", home .. "/запись", "--verify", mods = home .. "/моды" })
  end)

  it("names a mod by its last part", function()
    local home = scratch.folder({ ["mods/heist/init.lua"] = MODE:format("") })
    for _, path in ipairs({ wine.path(home .. "/mods/heist"), [[.\mods\heist\]] }) do
      local checked = cli.json(windows({ "check", path, "--seeds", 1, "--json", cwd = home }))
      assert.equal("heist:game", checked.modes[1].mode)
    end
  end)

  it("may be longer than 260 characters", function()
    local mods = scratch.folder() .. ("/" .. ("long"):rep(20)):rep(4)
    cli.ok(windows({ "new", "heist", mods = wine.path(mods) }))
    assert.is_true(scratch.exists(mods .. "/heist/init.lua"))
    assert.matches("heist", cli.ok(windows({ "mods", mods = wine.path(mods) })).stdout)
  end)

  it("comes back from the system with slashes, and is named in an error", function()
    local home = scratch.folder({ ["é/file"] = "" })
    local call = script(
      [[local kind = system.kind
        print(system.resolve("é\\.\\file"), system.data_home(), kind("C:"), kind("NUL"))
        print(system.read_file("é/none"))
        print(system.read_file("é"))
        print(system.make_folder("é/file/inner"))]],
      home
    )
    call.env = { APPDATA = false }
    local lines = cli.ok(call).stdout:gmatch("[^\n]+")
    assert.matches(("^Z:%s/é/file\tC:/users/.*/Roaming\tfolder\tother$"):format(home), lines())
    assert.equal("nil\tcannot read é/none: File not found", lines())
    assert.equal("nil\tcannot read é: it is a folder", lines())
    assert.matches("^nil\tcannot make the folder é/file/inner: %u", lines())
  end)
end)

describe("on Windows, writing a file", function()
  it("shows a reader all of the old bytes or all of the new", function()
    local home, size = scratch.folder({ save = "" }), 1 << 20
    local writer = script(
      ([[for i = 1, 40 do assert(system.write_file("save", string.char(i):rep(%d))) end
        assert(system.write_file("done", ""))]]):format(size),
      home
    )
    local process <close> = assert(io.popen(cli.command(writer) .. " 2>&1"))
    local deadline = os.time() + 120
    repeat
      local done, bytes = scratch.exists(home .. "/done"), scratch.read(home .. "/save")
      assert.is_true(bytes == bytes:sub(1, 1):rep(size))
      assert.is_true(os.time() < deadline)
    until done
    assert.equal("", process:read("a"))
    assert.equal(40, scratch.read(home .. "/save"):byte())
  end)

  it("keeps the old bytes, and leaves no litter, if it fails", function()
    local home = scratch.folder({ save = "old" })
    local call = script(
      [[
      local held <close> = assert(system.lock("save"))
      print(system.write_file("save", "new"))
      print(table.unpack(system.list(".")))]],
      home
    )
    assert.matches("^nil\tcannot write save: .*\nsave\n$", cli.ok(call).stdout)
    assert.equal("old", scratch.read(home .. "/save"))
  end)

  it("waits for the lock of another copy, and then says so", function()
    local call = script([[
      if options.seed then return system.lock("lock") and 5 or 6 end
      local function other()
        return system.run(system.executable(), "sim", "--seed", "1", "--data", options.data)
      end
      do
        local held <close> = assert(system.lock("lock"))
        print(other())
      end
      print(other())]])
    assert.equal("6\n5\n", cli.ok(call).stdout)
  end)
end)

describe("on Windows, the watchdog", function()
  it("stops an endless loop, at its line", function()
    local mods = cli.mods({ ["bad.lua"] = MODE:format("while true do pcall(next, {}) end") })
    local result = cli.run(windows({ "sim", "game", "--bot", mods = mods }))
    assert.equal(1, result.status)
    assert.matches("bad.lua:2: [^\n]*CPU time", result.stderr)
  end)

  it("ends the process for a single step that never ends", function()
    local call = script('require("native.guest").new("stall"):call("run")')
    -- Lua runs a finalizer with its hooks off, which is why a mod may have none.
    scratch.write(
      call.data .. "/scripts/stall.lua",
      [[return { run = function()
        setmetatable({}, { __gc = function() while true do end end })
        while true do local _ = {} end
      end }]]
    )
    call.timeout = 600
    local result = cli.run(call)
    assert.equal(1, result.status)
    assert.matches("^mazewright: .*a script could not be stopped", result.stderr)
  end)
end)

describe("on Windows, child processes", function()
  it("are as many as the cores", function()
    local shell <close> = assert(io.popen("getconf _NPROCESSORS_ONLN"))
    assert.equal(shell:read("a"), cli.ok(script("print(workers.cores())")).stdout)
  end)

  it("get their arguments as they were given", function()
    local call = script([[
      if options.seed then system.write("<" .. options.seed .. ">") return 0 end
      local game = system.executable()
      for _, word in ipairs({ "", " a b ", '"', "\\", 'a\\"b\\\\', "%PATH% *", "é🐀" }) do
        local child = workers.start(game, "sim", "--seed", word, "--data", options.data)
        print(select(2, workers.read(child)) == "<" .. word .. ">", workers.read(child))
      end]])
    assert.equal(("true\t1\n"):rep(7), cli.ok(call).stdout)
  end)

  it("share out a check, with the same answer", function()
    local mods = scratch.folder({ ["м о/a.lua"] = MODE:format("") }) .. "/м о/"
    local function call(jobs, folder)
      return { "check", "game", "--seeds", "1..24", "--jobs", jobs, "--json", mods = folder }
    end
    assert.same(cli.json(call(1, mods)), cli.json(windows(call(3, wine.path(mods)))))
  end)
end)
