-- Every runtime must play the very game that the native build does.

local catalogue = require("support.catalogue")
local cli = require("support.cli")
local runtimes = require("support.runtimes")
local scratch = require("support.scratch")
local wine = require("support.wine")

-- What a C library, or the size of a long or a pointer, could make differ. Two things do, as
-- docs/safety.md says: the sign of a formatted NaN, and a subnormal number in hexadecimal.
local ARITHMETIC = [[
local mw = require("mazewright")
local function setup()
  local numbers = { 0.1, 0.5, 2.5, -0.0, 1 / 3, 1e15, 1e100, 2 ^ 53, 2 ^ 63, 3e-308, 1e308 }
  for i = 1, 40 do numbers[#numbers + 1] = math.sin(i) * 10 ^ (i % 23 - 11) end
  for _, x in ipairs(numbers) do
    print(x, ("%.17g %.0f %.2f %e %g %a %q"):format(x, x, x, x, x, x, x))
    print(("%.17g %.17g"):format(x % 0.7, x // 0.7), tonumber(("%.17g"):format(x)) == x)
    for _, name in ipairs({ "sqrt", "exp", "log", "cos", "tan", "atan", "floor", "modf" }) do
      print(name, ("%q"):format((math[name](math.abs(x)))))
    end
  end
  print(0 / 0, -(0 / 0), 5e-324, ("%f %g %5.1f %q"):format(1 / 0, -1 / 0, 1 / 0, 0 / 0))
  print(tonumber("0x.8p1"), tonumber("1e400"), tonumber("2.2250738585072011e-308"))
  print(math.mininteger, ("%x %5d %c"):format(-1, 1 << 40, 65), (1 << 62) // 3, 1 << 40 == 2 ^ 40)
  print(("é"):upper(), ("é"):find("%a"), "a" < "B", "é" < "z", ("abc"):sub(-(1 << 40), 1 << 40))
  for _, format in ipairs({ "l", "L", "T", "j", "i", "n", "!bl", "!bd", "!bXi16" }) do
    print(format, pcall(string.packsize, format))
  end
  print(#string.pack("ss2", "", ""), string.unpack("sl", string.pack("sl", "text", -1 << 40)))
end
mw.mode({ id = "sums", rules = { mw.rules.exit(), mw.rule({ id = "sums", setup = setup })() } })
]]

local everywhere = { "native", table.unpack(runtimes.targets) }

if runtimes.targets.windows then
  lazy_setup(wine.start)
  lazy_teardown(wine.stop)
end

for _, target in ipairs(runtimes.targets) do
  describe("the runtime for " .. target, function()
    local function ask(call)
      return cli.json(runtimes.on(target, call))
    end

    for _, mode in ipairs(catalogue.MODES) do
      it("gives the levels and the hashes in the catalogue of " .. mode.id, function()
        catalogue.hold_levels(mode, ask)
        catalogue.hold_runs(mode, ask)
      end)
    end

    it("computes and spells numbers as the native build does", function()
      local mods = cli.mods({ ["sums.lua"] = ARITHMETIC })
      local function printed(where)
        local lines = {}
        local call = runtimes.on(where, { "sim", "sums", "--ticks", 0, mods = mods })
        for line in cli.ok(call).stderr:gmatch("[^\n]+") do
          lines[#lines + 1] = line
        end
        return lines
      end
      local expected, actual = printed("native"), printed(target)
      assert.is_true(#expected > 500)
      for number, line in ipairs(expected) do
        assert.equal(line, actual[number])
      end
    end)

    it("exports the same mazes", function()
      for _, case in ipairs({ "polar svg", "hex json", "triangle png", "square analysis" }) do
        local shape, format = case:match("(%a+) (%a+)")
        local function made(where)
          local call =
            { "maze", "--shape", shape, "--seed", "7", "--braid", 30, "--format", format }
          local bytes = cli.ok(runtimes.on(where, call)).stdout
          if format ~= "png" then return bytes end
          -- Without zlib the same pixels are compressed otherwise.
          local identify =
            { "-format", "%#", scratch.file("maze.png", bytes), executable = "identify" }
          identify.mods, identify.user = false, false
          return cli.ok(identify).stdout
        end
        assert.is_true(made("native") == made(target), case)
      end
    end)
  end)
end

for _, recorder in ipairs(everywhere) do
  describe("what was played on " .. recorder, function()
    local function play(mode, ...)
      local call = { "sim", mode, "--seed", "é" .. recorder, "--bot", ... }
      return cli.json(runtimes.on(recorder, call))
    end

    for _, mode in ipairs(catalogue.MODES) do
      it(("verifies everywhere, as a replay of %s"):format(mode.id), function()
        local replay = scratch.folder() .. "/run.replay"
        local first = mode.runs and mode.levels[#mode.levels] or 1 -- of a long game, only the end
        local hash = play(mode.id, "--number", first, "--record", replay).hash
        for _, verifier in ipairs(everywhere) do
          local result = cli.json(runtimes.on(verifier, { "replay", replay, "--verify" }))
          assert.equal(hash, result.hash, verifier)
        end
      end)
    end

    it("goes on everywhere from its save, to the same end", function()
      local save = scratch.folder() .. "/run.save"
      local hash = play("dungeon", "--ticks", 600).hash
      play("dungeon", "--ticks", 300, "--save", save)
      for _, resumer in ipairs(everywhere) do
        local call = { "sim", "--resume", save, "--bot", "--ticks", 600 }
        assert.equal(hash, cli.json(runtimes.on(resumer, call)).hash, resumer)
      end
    end)
  end)
end
