-- Reads a game.lua, in which an author says what the game is.

local data = require("native.data")
local entries = require("ui.title_entries")
local files = require("native.files")
local problem = require("lib.problem")
local sandbox = require("lib.sandbox")
local schema = require("lib.schema")
local style = require("ui.style")
local tables = require("lib.tables")

local game_file = {}

---@class GameFile
---@field id string?
---@field title string?
---@field tagline string?
---@field version string?
---@field author string?
---@field credits (string|string[])[]? Lines, and lists of a heading and its lines.
---@field picture string? This, `music` and `icon` are named as a mod names an asset.
---@field music string|false|nil
---@field icon string?
---@field skin string|table<string, string>|nil Colours, or the id of an `mw.skin`.
---@field menu string[]?
---@field screens table<string, string>? The `mw.screen` that stands in for each of the engine's.
---@field console boolean?
---@field modes string[]?
---@field uses string[]? Loaded, and not offered.

local FIELDS = {
  id = "string?",
  title = "string?",
  tagline = "string?",
  version = "string?",
  author = "string?",
  credits = "list?",
  picture = "string?",
  music = "string|boolean?",
  icon = "string?",
  skin = "string|table?",
  menu = "list?",
  screens = "table?",
  console = "boolean?",
  modes = "list?",
  uses = "list?",
}

local SCREENS = { title = "string?", modes = "string?", help = "string?", about = "string?" }

---@param list any[]?
---@param what string
local function check_names(list, what)
  for i, name in ipairs(list or {}) do
    schema.expect(name, "string", ('each of "%s"'):format(what))
    if tables.index(list or {}, name) < i then
      problem.raise(('"%s" has "%s" twice'):format(what, name))
    end
  end
end

---Raises unless `given` is as a game.lua may return it.
---@param given any
---@return GameFile
local function check(given)
  if type(given) ~= "table" then
    problem.raise('it must return a table, as in: return { title = "The Crypt" }')
  end
  schema.check(given, FIELDS, "the game")
  if given.id and not given.id:find("^%w[%w_%-]*$") then
    problem.raise('the game\'s "id" may hold only letters, digits, "_" and "-"')
  end
  if given.music == true then problem.raise('"music" must be a file, or false for silence') end
  for _, field in ipairs({ "menu", "modes", "uses" }) do
    check_names(given[field], field)
  end
  for _, credit in ipairs(given.credits or {}) do
    schema.expect(credit, "string|list", 'each of "credits"')
    for _, line in ipairs(type(credit) == "table" and credit or {}) do
      schema.expect(line, "string", 'each line of "credits"')
    end
  end
  for _, name in ipairs(given.menu or {}) do
    entries.check(name)
  end
  if given.menu and not given.menu[1] then
    problem.raise('"menu" needs an entry, such as "play"')
  end
  if type(given.skin) == "table" then style.check_colours(given.skin) end
  schema.check(given.screens or {}, SCREENS, '"screens"')
  return given
end

---@param path string In the packaged filesystem.
---@return GameFile
function game_file.read(path)
  local text = problem.must(files.text(path))
  local chunk = sandbox.load(text, path, sandbox.environment({ print = print }))
  local ran, given = xpcall(chunk, sandbox.problem)
  if not ran then
    given.traceback = nil
    error(given, 0)
  end
  return problem.with({ file = path }, check, given)
end

---An id for a game that gives itself none: "The Crypt" is "the-crypt".
---@param name string
---@return string
function game_file.id_from(name)
  if name:find("^%w[%w_%-]*$") then return name:lower() end
  local id = name:lower():gsub("'", ""):gsub("%W+", "-"):match("^%-?(.-)%-?$")
  if id ~= "" and not name:find("[\128-\255]") then return id end
  -- Names that differ only in what was dropped must not share their saves.
  return ("%s-%06x"):format(id ~= "" and id or "game", data.hash(name) >> 40)
end

return game_file
