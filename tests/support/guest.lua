-- Opens a file of tests/lua/guests in a guest that has loaded the game and a folder of mods.

local guests = require("native.guest")
local mods = require("host.mods")
local scratch = require("support.scratch")

---@return fun(method: string, ...): any
return function(name, folder)
  local guest = guests.new("guests." .. name)
  local function ask(...)
    local ok, answer = guest:call(...)
    if not ok then error(require("lib.problem").format(answer), 2) end
    return answer
  end

  ask("begin")
  for _, plugin in ipairs((mods.discover({ mods = folder, user = scratch.folder() }))) do
    ask("load", plugin)
  end
  return ask
end
