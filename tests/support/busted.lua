-- Runs the specs named on the command line, from the project's folder, and then removes their
-- temporary files. Specs find the modules beside this file as "support.NAME".

package.path = "tests/?.lua;" .. package.path

local scratch = require("support.scratch")
local passed, failure = pcall(require("busted.runner"), {
  standalone = false,
  output = "plainTerminal",
})
scratch.clean()
if not passed then error(failure or "some tests failed", 0) end
