-- Makes a misspelt field an error that names the nearest right one.

local problem = require("lib.problem")
local schema = require("lib.schema")
local spelling = require("lib.spelling")
local tables = require("lib.tables")

---@generic T: table
---@param fields T
---@param what string Names the table in the message.
---@param allowed table<string, any>? Names that may be missing.
---@return T fields
return function(fields, what, allowed)
  return setmetatable(fields, {
    __metatable = false,
    __index = function(_, key)
      if allowed and allowed[key] then return nil end
      local hint = spelling.hint(key, tables.names(tables.merge(fields, allowed)))
      problem.raise(("%s has no field %s%s"):format(what, schema.show(key), hint))
    end,
  })
end
