local cli = require("support.cli")
local scratch = require("support.scratch")

-- A game whose `sim` command has this body.
local function game(body)
  return scratch.folder({
    ["scripts/commands/sim.lua"] = "return function(options)\n" .. body .. "\nend",
    ["assets/empty"] = "",
  })
end

describe("the command line", function()
  it("describes the program and each command", function()
    local overview = cli.ok({ "--help" }).stdout
    for _, word in ipairs({ "play %[MODE%]", "sim %[MODE%]", "%-%-seed TEXT", "%-%-mods DIR" }) do
      assert.matches(word, overview)
    end
    assert.matches("^Usage: mazewright level MODE.*%-%-number N", cli.ok({ "level", "-h" }).stdout)
    assert.equal(cli.ok({ "sim", "--help" }).stdout, cli.ok({ "help", "sim" }).stdout)
    assert.matches("^mazewright %d+%.%d+%.%d+\n$", cli.ok({ "--version" }).stdout)
  end)

  for _, case in ipairs({
    { "smi", says = 'unknown command "smi" (did you mean "sim"?)' },
    { "level", says = "level needs a MODE" },
    { "sim", "a", "b", says = 'did not expect "b"' },
    { "sim", "a", "--sede=1", says = 'no option "--sede" (did you mean "--seed"?)' },
    { "sim", "a", "-bot", says = '(did you mean "--bot"?)' },
    { "sim", "a", "--seed", says = "--seed needs a value" },
    { "sim", "a", "--bot=1", says = "--bot takes no value" },
    { "sim", "a", "--ticks", "-1", says = "whole number" },
    { "sim", "a", "--ticks", "1.5", says = "whole number" },
    { "sim", "a", "--ticks", "99999999999999999999", says = "whole number" },
    { "sim", "a", "--window", "640", says = "--window takes WxH" },
    { "--bot", "sim", "a", says = "options follow the command" },
  }) do
    it("refuses " .. table.concat(case, " "), function()
      local result = cli.run(case)
      assert.same({ 2, "" }, { result.status, result.stdout })
      assert.matches(case.says, result.stderr, 1, true)
    end)
  end

  it("hands a Lua command its options", function()
    local data = game('require("native.system").write(require("native.data").to_json(options))')
    -- stylua: ignore
    local options = cli.json({
      "sim", "--seed", "1", "--seed=-7", "--set", "a=b", "--set=c=d", "--bot", "heist",
      "--ticks", "0", "--window", "640x480", data = data, mods = false, user = false,
    })
    assert.same({
      target = "heist",
      seed = "-7",
      set = { "a=b", "c=d" },
      bot = true,
      ticks = 0,
      window = { 640, 480 },
      data = data,
    }, options)
  end)

  it("ends with the status that a Lua command returns or raises", function()
    assert.equal(1, cli.run({ "sim", "a", data = game("return 1") }).status)
    local raised = cli.run({ "sim", "a", data = game("error({ message = 'no', status = 2 })") })
    assert.same({ 2, "no\n" }, { raised.status, raised.stderr })
  end)

  it("places a misspelt global in the game's own scripts", function()
    local result = cli.run({ "sim", "a", data = game("return optoins") })
    assert.equal(1, result.status)
    assert.matches('sim.lua:2: unknown global "optoins"', result.stderr, 1, true)
  end)
end)
