--- Takes up edits to the game's own screens and widgets while it runs from loose files.
local files = require("native.files")
local sandbox = require("lib.sandbox")
local system = require("native.system")
local tables = require("lib.tables")

local live = {}

local LOOK_EVERY = 0.2 -- seconds

--- Modules that hold the state of the running program, which loading them again would lose.
local STATEFUL = tables.set({
  "screens.app",
  "screens.bindings",
  "screens.library",
  "screens.live",
  "screens.navigation",
  "screens.preferences",
  "screens.stack",
  "ui.motion",
  "ui.style",
})

local loaded = debug.getregistry()._LOADED
local stamps = {} ---@type table<string, integer>
local looked = 0

--- Runs a module's file again, and puts what it defines into the table that everyone holds.
---@param name string
---@return Problem? problem and then the last good code stays
local function reload(name)
  local old = loaded[name]
  loaded[name] = nil
  local done, new = xpcall(require, sandbox.problem, name)
  loaded[name] = old
  if not done then return new end
  tables.assign(old, new)
  return nil
end

--- Loads again each screen or widget whose file has changed. It is cheap to call often.
---@return boolean changed
---@return Problem? problem
function live.update()
  if system.clock() - looked < LOOK_EVERY then return false end
  looked = system.clock()

  local changed, found = false, nil
  for _, name in ipairs(tables.names(loaded)) do
    if (name:find("^screens%.") or name:find("^ui%.")) and not STATEFUL[name] then
      local stamp = files.stamp(("scripts/%s.lua"):format((name:gsub("%.", "/"))))
      if stamp ~= (stamps[name] or stamp) then
        changed, found = true, reload(name) or found
      end
      stamps[name] = stamp
    end
  end
  return changed, found
end

return live
