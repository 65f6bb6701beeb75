-- The export for Linux: the executable with the archive appended, and the libraries beside it.

local problem = require("lib.problem")
local tables = require("lib.tables")

local ENGINE = "mazewright"

---@param export Export
---@return Files
---@return string program
return function(export)
  local entries = tables.merge(export.runtime_files)
  local engine = entries[ENGINE]
    or problem.raise(("%s is not a whole runtime: it has no %s"):format(export.runtime, ENGINE))
  entries[ENGINE] = nil
  entries[export.id] = engine .. export.zip(export.files)
  return entries, export.id
end
