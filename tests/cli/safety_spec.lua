local cli = require("support.cli")
local scratch = require("support.scratch")

-- A mod whose mode "bad:game" has one rule. The rule's fields are on line 3.
local function mod(fields)
  return cli.mods({
    ["bad/init.lua"] = table.concat({
      'local mw = require("mazewright")',
      'local rule = mw.rule({ id = "rule", events = { "ping" },',
      fields,
      '}) mw.mode({ id = "game", rules = { mw.rules.exit(), rule() } })',
    }, "\n"),
    ["secret.txt"] = "#####\n#S.E#\n#####\n",
  })
end

local function sim(mode, mods)
  return cli.run({ "sim", mode, "--bot", "--ticks", "20", mods = mods })
end

local function on_tick(body)
  return "on_tick = function(self, run) " .. body .. " end,"
end

describe("a mod", function()
  for name, case in pairs({
    ["printing in an endless loop"] = { on_tick("while true do print(run) end"), "CPU time" },
    ["endless recursion by tail calls"] = {
      on_tick("run:allows({})") .. "allows = function(_, run, act) return run:allows(act) end",
      "stack overflow",
    },
    ["an event storm, even one that it catches"] = {
      on_tick("run:emit('ping')") .. "on_ping = function(_, run) pcall(run.emit, run, 'ping') end",
      "events in one tick",
    },
    ["endless new mazes"] = { "setup = function(_, run) run:new_maze() end", "each new maze" },
    ["a hook's bad answer"] = { "demands = function() return { count = 'x' } end", "count" },
    ["writing to the run"] = { on_tick("run.score = 5"), "read-only" },
    ["writing to the maze's methods"] = { on_tick("getmetatable(run.maze).link = nil"), "index" },
    ["writing to the bundled rules"] = { on_tick("mw.rules.exit = nil"), "read-only" },
    ["requiring the engine"] = { on_tick("require('native.files')"), "no module" },
    ["requiring a path"] = { on_tick("require('../../scripts/guest')"), "no module" },
    ["opening a file"] = { on_tick("io.open('secret.txt')"), "global 'io'" },
  }) do
    it("is stopped at its own line for " .. name, function()
      local result = sim("bad:game", mod(case[1]))
      assert.same({ 1, "" }, { result.status, result.stdout })
      assert.matches(
        "mod bad: mods/bad/init.lua:3: [^\n]*" .. case[2]:gsub("%-", "%%-"),
        result.stderr
      )
      assert.is_true(#result.stderr < 300000)
    end)
  end

  it("leaves the other modes as they were if it blows up while loading", function()
    local result = sim("dungeon", mod("[('x'):rep(2e9)] = 1"))
    assert.matches("mod bad: mods/bad/init.lua:3: [^\n]*memory", result.stderr)
    assert.same({ 0, sim("dungeon").stdout }, { result.status, result.stdout })
  end)

  it("cannot change the game by changing its own libraries", function()
    local vandal = [[
      for _, library in ipairs({ string, table, math, require("mazewright"), _G }) do
        for name in pairs(library) do library[name] = false end
      end]]
    local result = sim("dungeon", cli.mods({ ["a.lua"] = vandal }))
    assert.same({ "", sim("dungeon").stdout }, { result.stderr, result.stdout })
  end)

  it("can catch the engine's errors as messages", function()
    local result = sim("bad:game", mod(on_tick("print('> ' .. select(2, pcall(require, 'x')))")))
    assert.matches('^> there is no module "x"', result.stderr)
  end)

  it("gives one hash in every launch, whatever it does with tables", function()
    local mods = mod(on_tick([[
      local set, list = {}, {}
      for i = 1, 600 do set[i % 2 == 0 and "k" .. i or {}] = i end
      for _, i in pairs(set) do list[#list + 1] = i end
      table.sort(list, function(a, b) return a % 3 < b % 3 end)
      self.state.seen = table.concat(list, " ") .. tostring(set) .. math.random(1000)]]))
    local first = sim("bad:game", mods)
    assert.matches('"hash"', first.stdout)
    for _ = 1, 2 do
      assert.equal(first.stdout, sim("bad:game", mods).stdout)
    end
  end)
end)

describe("a guest", function()
  it("writes numbers alike in every locale", function()
    local folder = scratch.folder({
      comma = 'LC_NUMERIC\ndecimal_point ","\nthousands_sep ""\ngrouping -1\nEND LC_NUMERIC\n',
      ["probe.lua"] = [[
        if not os.setlocale("xx", "numeric") then return end
        local guest = require("native.guest").new("guests.plugin")
        io.write(tostring(0.5), " ", select(2, guest:call("run", "return tostring(0.5)")))]],
    })
    os.execute(("cd %s && localedef -c -i comma ./xx 2>/dev/null"):format(scratch.quote(folder)))
    local host = scratch.build .. "/tests/spec_host"
    local shown = cli.ok({ folder .. "/probe.lua", executable = host, env = { LOCPATH = folder } })
    if shown.stdout == "" then return pending("localedef could not make a locale") end
    assert.equal("0,5 0.5", shown.stdout)
  end)

  it("has time and memory for a maze of a million cells", function()
    if scratch.sanitized then return pending("the sanitizers make it several times slower") end
    local call = { "sim", "dungeon", "--set", "maze.size=1000", "--bot", "--ticks", "30" }
    assert.equal(30, cli.json(call).ticks)
  end)
end)
