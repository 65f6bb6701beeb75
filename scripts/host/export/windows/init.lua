-- The export for Windows: one executable, with the game's icon and name, and the archive appended.

local executable = require("host.export.windows.executable")
local problem = require("lib.problem")
local resources = require("host.export.windows.resources")
local tables = require("lib.tables")

local ENGINE = "mazewright.exe"

---@param export Export
---@return Files
---@return string program
return function(export)
  local program = export.id .. ".exe"
  local branded = executable.with_resources(export.take(ENGINE), resources(export, program))
    or problem.raise(("%s/%s is damaged; build it again"):format(export.runtime, ENGINE))
  local whole = branded .. export.zip(export.files)
  return tables.merge(export.runtime_files, { [program] = whole }), program
end
