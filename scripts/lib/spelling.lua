-- Finds the name that was probably meant.

local spelling = { nearest = require("native.data").nearest }

---Words to end a message with: ' (did you mean "x"?)', or nothing.
---@param word any
---@param names string[]
---@return string
function spelling.hint(word, names)
  local nearest = spelling.nearest(word, names)
  return nearest and (' (did you mean "%s"?)'):format(nearest) or ""
end

---Like `hint`, but lists all the names when none is near.
---@param word any
---@param names string[]
---@return string
function spelling.choices(word, names)
  local hint = spelling.hint(word, names)
  if hint ~= "" or #names == 0 then return hint end
  return " (choose from: " .. table.concat(names, ", ") .. ")"
end

return spelling
