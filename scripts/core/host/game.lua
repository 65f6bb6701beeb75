-- Which game this is. A game built on the engine says so in scripts/game.lua.

local files = require("native.files")
local problem = require("core.problem")
local schema = require("core.schema")
local system = require("native.system")

local PATH = "scripts/game.lua"
local FIELDS = { id = "string?", title = "string?", modes = "list?" }

---@return table
local function declared()
  if not files.kind(PATH) then return {} end
  local given = schema.check(require("game"), FIELDS, "the game")
  if given.id and not given.id:find("^%w[%w_%-]*$") then
    problem.raise('the game\'s "id" may hold only letters, digits, "_" and "-"')
  end
  for _, mode in ipairs(given.modes or {}) do
    if files.kind("scripts/modes/" .. schema.expect(mode, "string", "a mode")) ~= "folder" then
      problem.raise(('the game lists the mode "%s", which is not in scripts/modes/'):format(mode))
    end
  end
  return given
end

---@return string[]
local function all_modes()
  local modes = {}
  for _, name in ipairs(files.list("scripts/modes") or {}) do
    if files.kind(("scripts/modes/%s/init.lua"):format(name)) then modes[#modes + 1] = name end
  end
  return modes
end

local given = problem.with({ file = PATH }, declared)

-- A fused game that gives no name goes by its file's, and so never shares another game's saves.
local own_name = system.is_fused() and (system.executable() or ""):match("[^/]+$") or nil

---@class Game
---@field id string Names the user's folder.
---@field title string For the window and the title screen.
---@field modes string[] The folders of scripts/modes/ to load, in the menu's order.
local game = {
  id = given.id or own_name or "mazewright",
  title = given.title or own_name or "Mazewright",
  modes = given.modes or all_modes(),
}

return game
