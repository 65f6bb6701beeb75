-- What is declared has an id, and a full name: "mod:id", or the id alone if it is bundled.

local problem = require("lib.problem")
local schema = require("lib.schema")

local naming = {}

---A full name without its mod.
---@param name string
---@return string
function naming.bare(name)
  return name:match("[^:]*$")
end

---Whether a packaged file is one of a plugin's.
---@param plugin Plugin
---@param path string
---@return boolean
function naming.is_file_of(plugin, path)
  local folder = plugin.root and plugin.root .. "/"
  return path == plugin.entry or (folder ~= nil and path:sub(1, #folder) == folder)
end

---Raises unless `id` could be typed on a command line.
---@param id any
---@param what string
function naming.check_id(id, what)
  schema.expect(id, "string", what)
  if #id > 64 or not id:find("^[%w_][%w_%-]*$") then
    local rule = "%s must be 1 to 64 letters, digits, _ or -, not %s"
    problem.raise(rule:format(what, schema.show(id)))
  end
end

---Picks from `names` the one that `name` means where any unique bare name serves.
---@param name string
---@param names string[]
---@param what string
---@return string?
function naming.match(name, names, what)
  local matches = {}
  for _, candidate in ipairs(names) do
    if candidate == name then return name end
    if naming.bare(candidate) == name then matches[#matches + 1] = candidate end
  end
  if #matches > 1 then
    local choices = table.concat(matches, " or ")
    problem.raise(('more than one %s is called "%s": say %s'):format(what, name, choices), 2)
  end
  return matches[1]
end

return naming
