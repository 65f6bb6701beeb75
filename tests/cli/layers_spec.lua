-- The lint that holds the scripts' folders to their order.

local cli = require("support.cli")
local scratch = require("support.scratch")

local MODULES = {
  "lib/tables.lua",
  "sim/things.lua",
  "sim/world/init.lua",
  "solve/proof.lua",
  "host/catalog.lua",
  "host/mods/order.lua",
  "modes/race/theme.lua",
  "rules/exit.lua",
}

---What the lint says of one file among a few empty modules.
local function lint(path, source)
  local files = { ["scripts/" .. path] = source }
  for _, module in ipairs(MODULES) do
    files["scripts/" .. module] = ""
  end
  return cli.run({
    scratch.project .. "/.ci/layers.lua",
    "scripts/" .. path,
    executable = arg[-1],
    cwd = scratch.folder(files),
    mods = false,
    user = false,
  })
end

describe("the layers' lint", function()
  for _, case in ipairs({
    { "sim/a.lua", 'local a = require("solve.proof")', "points back: solve/ comes after sim/" },
    { "sim/a.lua", "return function() return require 'solve.proof' end", "points back" },
    { "sim/a.lua", 'local a = "-- " .. require("solve.proof")', "points back" },
    { "sim/a.lua", 'require("solve." .. name)', "points back" },
    { "sim/a.lua", 'require("sim." .. name)', "points back: sim/world/" },
    { "host/mods/a.lua", 'require("host.catalog")', "points back: host/ comes after host/mods/" },
    { "host/a.lua", 'require("sim.things")', "crosses the sandbox" },
    { "sim/a.lua", 'require("host.catalog")', "crosses the sandbox" },
    { "ui/a.lua", 'require("sim.things")', "crosses the sandbox" },
    { "view/a.lua", 'require("native.system")', "crosses the sandbox" },
    { "sim/a.lua", "require(name)", "hides its module" },
    { "sim/a.lua", "pcall(require, name)", "hides its module" },
    { "sim/a.lua", 'require("sim.gone")', "names no module" },
    { "sim/a.lua", 'require("rules.exit")', "no layer" },
    { "sim/new/a.lua", "", "no place" },
    { "rules/a.lua", 'require("lib.tables")', "out of a mod's reach" },
    { "themes/a.lua", 'require("native.gfx")', "out of a mod's reach" },
    { "modes/maze/a.lua", 'require("theme")', "out of a mod's reach" },
  }) do
    it(("refuses %s in %s"):format(case[2], case[1]), function()
      local result = lint(case[1], case[2])
      assert.equal(1, result.status)
      assert.matches("scripts/" .. case[1] .. ":1: ", result.stderr, 1, true)
      assert.matches(case[3], result.stderr, 1, true)
    end)
  end

  for _, case in ipairs({
    { "solve/a.lua", 'require("sim.world") require("lib.tables") require("sim." .. name)' },
    { "host/a.lua", 'require("host.mods.order") require("native.system")' },
    { "modes/race/a.lua", 'require("mazewright") require("theme")' },
    { "sim/a.lua", '-- require("x")\n--[=[\nrequire("x") ]=] local a = [[require("x")]]' },
    { "sim/a.lua", [[local a = { require = 1, '\\', "\" require('x')" } return a.require]] },
  }) do
    it(("accepts %s in %s"):format(case[2], case[1]), function()
      local result = lint(case[1], case[2])
      assert.same({ 0, "" }, { result.status, result.stderr })
    end)
  end

  it("gives the line", function()
    assert.matches("a.lua:3: ", lint("sim/a.lua", '--[[\n]]\nrequire("solve.proof")').stderr)
  end)
end)
