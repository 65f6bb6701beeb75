-- Reads a mod.lua. It is a mod's code, so this runs in a guest.

local files = require("native.files")
local problem = require("lib.problem")
local sandbox = require("lib.sandbox")
local schema = require("lib.schema")
local tables = require("lib.tables")
local versions = require("lib.versions")

---@class Manifest
---@field id? string
---@field title? string
---@field version? string
---@field description? string
---@field author? string
---@field needs Requirement[]
---@field optional Requirement[]
---@field conflicts Requirement[]

local manifest = {}

---The newest revision of the modding interface that this engine has.
manifest.API = 1

local FIELDS = {
  id = "string?",
  title = "string?",
  version = "string?",
  api = "integer?",
  description = "string?",
  author = "string?",
  license = "string?",
  url = "string?",
  depends = "list?",
  optional = "list?",
  conflicts = "list?",
}

local LONGEST = 200 -- bytes in a title or a requirement, and entries in a list

---@param given table
---@param field string
---@return Requirement[]
local function requirements(given, field)
  local list = {}
  for i, text in ipairs(given[field] or {}) do
    if i > LONGEST then problem.raise(('"%s" has over %d entries'):format(field, LONGEST)) end
    list[i] = type(text) == "string" and #text <= LONGEST and versions.requirement(text)
    if not list[i] then
      local advice = '"%s" holds %s; write each entry like "other" or "other >= 1.2"'
      problem.raise(advice:format(field, schema.show(text)))
    end
  end
  return list
end

---@param given any
---@return Manifest
local function check(given)
  if type(given) ~= "table" then
    problem.raise('the manifest must return a table, as in: return { id = "mine", api = 1 }')
  end
  -- Before the fields are checked, as a newer interface may well have more of them.
  if type(given.api) == "number" and given.api > manifest.API then
    local message = "it needs api %s, and this game has api %d; update the game"
    problem.raise(message:format(given.api, manifest.API))
  end
  schema.check(given, FIELDS, "the manifest")

  if given.api and given.api < 1 then problem.raise('"api" must be 1 or more') end
  if given.id and (#given.id > 64 or not given.id:find("^[%w_\128-\255][%w_%-\128-\255]*$")) then
    local message = 'the id %s must be one word of up to 64 letters, digits, "_" and "-"'
    problem.raise(message:format(schema.show(given.id)))
  end
  if given.version and not versions.is_valid(given.version) then
    problem.raise(('the version %s must be like "1.2.0"'):format(schema.show(given.version)))
  end
  if given.title and #given.title > LONGEST then
    problem.raise(("the title is over %d bytes long"):format(LONGEST))
  end

  return tables.merge(tables.pick(given, "id", "title", "version", "description", "author"), {
    needs = requirements(given, "depends"),
    optional = requirements(given, "optional"),
    conflicts = requirements(given, "conflicts"),
  })
end

---@param path string
---@return Manifest
function manifest.read(path)
  local text = problem.must(files.text(path))
  local given = sandbox.load(text, path, sandbox.environment({ print = print }))()

  -- A mod that is refused is still best known by the id that it gave itself.
  local id = type(given) == "table" and rawget(given, "id")
  local named = type(id) == "string" and id:find("^[%w_%-]+$") and #id <= 64 and id or nil
  return problem.with({ file = path, mod = named }, check, given)
end

return manifest
