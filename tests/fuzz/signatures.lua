-- Reads the native modules' type files, so that a binding is fuzzed as soon as it is documented.

local files = require("native.files")
local tables = require("lib.tables")

local signatures = {}

-- "a|b" as a list, less any "?" and the words that follow it.
local function alternatives(annotation)
  local list = {}
  for name in annotation:gsub(", ", ","):gsub(": ", ":"):match("%S+"):gmatch("[^|?]+") do
    list[#list + 1] = name
  end
  return list
end

---Gives `functions`, a list of { module, owner (the class of a method), name, parameters };
---`classes`, each a table of its fields' types; `aliases`; and `methods`, one by which to know each
---class of handle. A type is a list of alternatives.
function signatures.read(modules)
  local api = { functions = {}, classes = {}, aliases = {}, methods = {} }
  for _, module in ipairs(modules) do
    local parameters, class = {}, nil
    for line in assert(files.text("scripts/types/" .. module .. ".lua")):gmatch("[^\n]+") do
      local tag, name, rest = line:match("^%-%-%-@(%a+) ([%w_.]+)[?:]? ?(.*)")
      local owner, separator, called = line:match("^function ([%w_]+)([.:])([%w_]+)")
      if tag == "param" then
        parameters[#parameters + 1] = alternatives(rest)
      elseif tag == "alias" and rest ~= "" then
        api.aliases[name] = alternatives(rest)
      elseif tag == "class" then
        class, api.classes[name] = name, tables.merge(api.classes[rest])
      elseif tag == "field" then
        api.classes[class][name] = alternatives(rest)
      elseif called then
        owner = separator == ":" and owner or nil
        if owner then api.methods[owner] = called end
        table.insert(
          api.functions,
          { module = module, owner = owner, name = called, parameters = parameters }
        )
        parameters = {}
      end
    end
  end
  return api
end

return signatures
