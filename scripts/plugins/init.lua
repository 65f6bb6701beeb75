-- What every declaration shares: it is made while its plugin loads, and checked once that is done.

local context = require("plugins.context")
local problem = require("lib.problem")
local sandbox = require("lib.sandbox")
local sources = require("plugins.sources")

local plugins = {}

---@class Plugin
---@field id string
---@field bundled boolean?
---@field root string? Its packaged folder; a single file has none.
---@field installed_root string? For a replay's plugin: where the same mod is today.
---@field entry string
---@field origin string Its name as the user knows it.
---@field depends string[] The plugins that it may use.
---@field optional string[]? Those of them that it can do without.
---@field mebibytes integer? In a guest: the memory that loading it took, if that was much.

---@type { check: function, site: table }[]?
local deferred = nil -- while a plugin's files are running

---@param plugin Plugin? The one whose files are about to run, or nil to give up on it.
function plugins.begin(plugin)
  context.plugin, deferred = plugin, plugin and {}
end

---Raises unless a plugin is loading. What is declared later would not survive a save.
---@param what string
function plugins.declaring(what)
  if not context.plugin then
    problem.raise(what .. " belongs at the top of a file, not inside a hook")
  end
end

---Runs `check` once the loading plugin has declared everything, so that the order of its
---declarations is free; after loading, at once. A problem is blamed on `site`, by default the line
---that is running now.
---@param check function
---@param site table?
function plugins.defer(check, site)
  if not deferred then return check() end
  deferred[#deferred + 1] = { check = check, site = site or sandbox.site() }
end

---@param found Problem
---@param site Site
---@return Problem
local function placed(found, site)
  found.file, found.line, found.traceback = site.file, site.line, nil
  local number = 0
  for line in (sources.read[site.file] or ""):gmatch("([^\n]*)\n?") do
    number = number + 1
    if number == site.line then found.source = line end
  end
  return found
end

---Runs the checks that have been deferred.
function plugins.settle()
  local checks = assert(deferred)
  deferred = nil
  for _, waiting in ipairs(checks) do
    local ok, found = xpcall(waiting.check, sandbox.problem)
    if not ok then
      local own = found.file and not problem.is_engines(found.file)
      error(own and found or placed(found, waiting.site), 0)
    end
  end
end

return plugins
