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
local function remove(path)
  for _, name in ipairs(system.list(path) or {}) do
    remove(path .. "/" .. name)
  end
  system.remove(path)
end

---Has `write` make a file or tree under a hidden name, and then gives it its own. So a failure
---leaves no half, and none is ever loaded.
---@param home string
---@param name string
---@param write fun(staged: string)
function folders.stage(home, name, write)
  local staged = ("%s/.%016x.part"):format(home, system.entropy())
  local done, raised = pcall(function()
    write(staged)
    problem.must(system.rename(staged, home .. "/" .. name))
  end)
  if done then return end
  remove(staged)
  error(raised, 0)
end

return folders
