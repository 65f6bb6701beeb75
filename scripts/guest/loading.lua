-- Brings plugins into this guest.

local loader = require("plugins.loader")
local sources = require("plugins.sources")

local loading = { load = loader.load, unload = loader.unload }

---@param recorded table<string, string>? A replay's files.
function loading.begin(recorded)
  if recorded then sources.use(recorded) end
  loader.load_bundled()
end

return loading
