-- Where the player's files are. Nothing here makes a folder.

local game = require("host.game")
local problem = require("lib.problem")
local system = require("native.system")

local folders = {}

---The folder for saves, settings, records and replays.
---@param options { user: string? }
---@return string
function folders.user(options)
  if options.user then return options.user end
  return problem.must(system.data_home()) .. "/" .. game.id
end

---The folder that new mods go into.
---@param options { user: string?, mods: string? }
---@return string
function folders.own_mods(options)
  return options.mods or folders.user(options) .. "/mods"
end

---The folders that mods load from, the player's own first.
---@param options { user: string?, mods: string? }
---@return string[]
function folders.mods(options)
  local own, beside = folders.own_mods(options), system.game_folder() .. "/mods"
  if options.mods or system.resolve(own) == system.resolve(beside) then return { own } end
  return { own, beside }
end

---Removes a tree that the game has just written, and which therefore holds no link.
---@param path string
function folders.remove_staged(path)
  for _, name in ipairs(system.list(path) or {}) do
    folders.remove_staged(path .. "/" .. name)
  end
  system.remove(path)
end

return folders
