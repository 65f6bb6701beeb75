-- The export for Linux: the executable with the archive appended, and the libraries beside it.

local tables = require("lib.tables")

---@param export Export
---@return Files
---@return string program
return function(export)
  local program = export.take("mazewright") .. export.zip(export.files)
  return tables.merge(export.runtime_files, { [export.id] = program }), export.id
end
