-- Brings plugins into this guest.

local plugins = require("plugins")
local sources = require("plugins.sources")

local loading = { load = plugins.load, unload = plugins.unload }

---@param recorded table<string, string>? A replay's files.
function loading.begin(recorded)
  if recorded then sources.use(recorded) end
  plugins.load_bundled()
end

return loading
