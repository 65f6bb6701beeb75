-- Compares what seeds generate, and how the bot's runs of them end, with tests/catalogue/. Every
-- compiler and optimisation level must agree with the same files. After a change that is meant,
-- MW_UPDATE=1 rewrites them, and the diff shows what it did.

local catalogue = require("support.catalogue")
local cli = require("support.cli")

for _, mode in ipairs(catalogue.MODES) do
  describe(mode.id, function()
    it("generates the levels in the catalogue", function()
      catalogue.hold_levels(mode, cli.json)
    end)

    it("is finished by the bot on every seed, with the hashes in the catalogue", function()
      catalogue.hold_runs(mode, cli.json)
    end)
  end)
end
