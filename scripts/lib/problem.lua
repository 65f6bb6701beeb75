-- Failures as plain data, so that they can cross from a guest to the host and onto the screen.

---@class Problem
---@field message string
---@field status? integer The exit status: 1 for bad content (the default), 2 for wrong usage.
---@field mod? string
---@field file? string
---@field line? integer
---@field column? integer
---@field source? string The text of that line.
---@field traceback? string
---@field limit? "cpu"|"memory" The limit that stopped a guest.

local problem = {}

problem.BAD_CONTENT = 1
problem.WRONG_USAGE = 2

-- A mod that catches a problem with pcall can treat it as the message that it expects.
local AS_MESSAGE = {
  __metatable = false,
  __tostring = function(found)
    return found.message
  end,
  __concat = function(left, right)
    return (type(left) == "table" and left.message or left)
      .. (type(right) == "table" and right.message or right)
  end,
}

---Stops with a failure that the user can mend.
---@param message string
---@param status? integer
---@return any never So that `return problem.raise(...)` suits any function.
function problem.raise(message, status)
  error(setmetatable({ message = message, status = status or problem.BAD_CONTENT }, AS_MESSAGE), 0)
end

---Like `assert`, for a `nil, why` that the user can mend.
---@generic T
---@param result T?
---@param why string|Problem|nil
---@return T
function problem.must(result, why)
  if not result and type(why) == "table" then error(why, 0) end
  return result or problem.raise(tostring(why))
end

---Gives the results of a protected call, such as one to a guest, or raises its problem.
---@param ok boolean
---@param ... any
---@return any ...
function problem.relay(ok, ...)
  if not ok then error((...), 0) end
  return ...
end

---Makes a problem of whatever was raised.
---@param raised any
---@return Problem
function problem.from(raised)
  if type(raised) == "table" and type(rawget(raised, "message")) == "string" then return raised end
  return { message = tostring(raised), status = problem.BAD_CONTENT }
end

---Calls `action`. A problem that it raises gains `details`, unless it has a place of its own.
---@param details table Fields of a problem.
---@param action function
---@return any ... What `action` returns.
function problem.with(details, action, ...)
  local results = table.pack(pcall(action, ...))
  if results[1] then return table.unpack(results, 2, results.n) end

  local found = problem.from(results[2])
  local placed = found.file ~= nil
  -- A native function that refuses a file's contents names the line that called it.
  if details.file then found.message = found.message:gsub("^scripts/[%w_/]+%.lua:%d+: ", "") end
  for field, value in pairs(details) do
    if not placed or field == "status" or field == "mod" then found[field] = value end
  end
  error(found, 0)
end

local OF_PLUGINS = { modes = true, rules = true, themes = true }

---Whether a packaged file is the engine's own, and no plugin's.
---@param path string
---@return boolean
function problem.is_engines(path)
  local folder = path:match("^scripts/([^/]+)/")
  return folder ~= nil and not OF_PLUGINS[folder]
end

---The file, line and column, as far as they are known.
---@param found Problem
---@return string?
function problem.place(found)
  if not found.file then return nil end
  return table.concat({ found.file, found.line, found.line and found.column }, ":")
end

---The whole report, as a terminal shows it.
---@param raised any
---@return string
function problem.format(raised)
  local found = problem.from(raised)
  local heading, place = found.message, problem.place(found)
  -- A name without an ending, such as "in", may be among the message's words by chance.
  local named = place and found.file:find("[./]") and heading:find(found.file, 1, true)
  if place and not named then heading = place .. ": " .. heading end
  if found.mod then heading = ("mod %s: %s"):format(found.mod, heading) end

  local lines = { heading }
  if found.source and found.line then
    lines[#lines + 1] = ("%6d | %s"):format(found.line, found.source)
  end
  lines[#lines + 1] = found.traceback
  return table.concat(lines, "\n")
end

return problem
