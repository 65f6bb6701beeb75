-- Tells the player, once, of an asset that has had to be done without.

local media = require("media")
local problem = require("lib.problem")

local reports = {}

local NOTICE = "{place}: {file} cannot be used, so the game goes on without it."

-- A run gets a fresh guest at every retry, and a fresh catalog only when the mods are read again.
---@type table<Catalog|Session, table<string, true>>
local told = setmetatable({}, { __mode = "k" })

---Prints the faults that are news.
---@param catalog Catalog|Session
---@param faults MediaFault[]
---@param notices Text[] Gains words for the screen.
function reports.tell(catalog, faults, notices)
  told[catalog] = told[catalog] or {}
  for _, fault in ipairs(faults) do
    if not told[catalog][fault.message] then
      told[catalog][fault.message] = true
      print("warning: " .. problem.format(fault))
      local notice = {
        text = NOTICE,
        place = problem.place(fault) or fault.path:match("^(.*)/"),
        file = fault.path:match("[^/]*$"),
      }
      if not fault.harmless then table.insert(notices, notice) end
    end
  end
end

---The same, for a file that the menus could not use.
---@param catalog Catalog
---@param path string
---@return Text? notice
function reports.of_file(catalog, path)
  local notices = {}
  for _, asset in ipairs(require("host.asset_trial").declared(catalog)) do
    if asset.path == path then reports.tell(catalog, { (media.try(asset)) }, notices) end
  end
  return notices[1]
end

return reports
