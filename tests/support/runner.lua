-- Opens tests/lua/guests/runner.lua in a guest that has loaded the game and, if given, one mod.

local data = require("native.data")
local open_guest = require("support.guest")
local scratch = require("support.scratch")

---@return fun(method: string, options: table): table
return function(mod_source)
  local ask = open_guest("runner", scratch.folder({ ["trial.lua"] = mod_source }))

  -- Plain data cannot mix a list with named fields, so the stretches of input travel apart.
  return function(method, options)
    local named = {}
    for key, value in pairs(options) do
      if type(key) == "string" then named[key] = value end
    end
    local stretches = {}
    for i, stretch in ipairs(options) do
      stretches[i] = { stretch[1], data.copy(stretch[2]), data.copy(stretch[3] or {}) }
    end
    return ask(method, named, stretches)
  end
end
