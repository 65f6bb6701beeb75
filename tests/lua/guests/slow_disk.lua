-- Loads the bundled rules and themes where one look at the disk outlasts a script's time limit.

local loader = require("plugins.loader")
local sandbox = require("lib.sandbox")
local sources = require("plugins.sources")

local function load(recorded)
  local exists = sources.exists
  function sources.exists(path)
    sources.exists = exists
    local done = sandbox.clock() + 1.6
    repeat
    until sandbox.clock() > done
    return exists(path)
  end
  if recorded then sources.use(recorded) end
  loader.load_bundled()
  return sources.read
end

return { load = load }
