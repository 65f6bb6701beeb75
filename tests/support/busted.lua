-- Runs the specs named on the command line, from the project's folder, and then removes their
-- temporary files. Specs find the modules beside this file as "support.NAME".

package.path = "tests/?.lua;" .. package.path

-- busted ends a failed run by closing the state, which closes this too.
local _ <close> = setmetatable({}, { __close = require("support.scratch").clean })

require("busted.runner")({ standalone = false, output = "plainTerminal" })
