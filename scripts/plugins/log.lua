-- What plugins print. It goes to standard error, and the latest is kept for the console.

local sandbox = require("lib.sandbox")

local log = { silent = false }

local MOST_LINES, LONGEST_LINE = 200, 2000

local lines = {} ---@type string[]

---The `print` of plugins.
---@param ... any
function log.print(...)
  if log.silent then return end
  local words = table.pack(...)
  for i = 1, words.n do
    words[i] = sandbox.tostring(words[i])
  end
  local line = table.concat(words, "\t")
  print(line)
  if #lines == MOST_LINES then table.remove(lines, 1) end
  lines[#lines + 1] = line:sub(1, LONGEST_LINE)
end

---The lines since this was last called.
---@return string[]
function log.take()
  local taken = lines
  lines = {}
  return taken
end

return log
