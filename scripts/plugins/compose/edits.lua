-- An edit is a change to a mode's maze, movement and rules. A mode's own definition, each of its
-- stages, each patch and each `--set` are all edits, applied in that order.

local data = require("native.data")
local layout = require("plugins.compose.layout")
local options = require("plugins.options")
local problem = require("lib.problem")
local naming = require("lib.naming")
local registry = require("plugins.registry")
local schema = require("lib.schema")
local spelling = require("lib.spelling")
local tables = require("lib.tables")
local uses = require("plugins.uses")

local edits = {}

---@class Edit
---@field plugin Plugin? Nil for the command line.
---@field site Site? Where a mode or a patch is declared.
---@field maze table?
---@field move table?
---@field rules Use[] Added, or put in place of those with the same name.
---@field add Use[]
---@field remove string[]
---@field set table<string, table>
---@field places Place[]? Of a stage.

---The options of `move`. Each style is a file in sim/movement/.
---@type table<string, mw.Option>
edits.MOVE = {
  style = { type = "choice", choices = { "glide", "hop", "step", "free", "cruise" } },
  speed = { type = "number", min = 0.1, max = 600 },
}

edits.FIELDS = { maze = "table?", move = "table?", set = "table?", add = "list?", remove = "list?" }

---@param def table
---@param plugin Plugin?
---@param what string
---@return Edit
function edits.read(def, plugin, what)
  local set = data.copy(def.set or {}, "set")
  for _, name in ipairs(tables.names(set)) do
    schema.expect(set[name], "table", ("set.%s"):format(name))
  end
  local maze = (def.maze or set.maze) and layout.check(tables.merge(def.maze, set.maze), plugin)
  local move = options.check_all(edits.MOVE, tables.merge(def.move, set.move), "move")
  set.maze, set.move = nil, nil

  local remove = {}
  for i, name in ipairs(def.remove or {}) do
    remove[i] = schema.expect(name, "string", "each name to remove")
  end
  return {
    plugin = plugin,
    maze = maze,
    move = move,
    rules = uses.open(def.rules, "the rules of " .. what),
    add = uses.open(def.add, "the rules that " .. what .. " adds"),
    remove = remove,
    set = set,
  }
end

---Where the rule that `plugin` calls `name` stands in `list`.
---@param list Use[]
---@param name string
---@param plugin Plugin?
---@return integer?
function edits.locate(list, name, plugin)
  local names = tables.pluck(list, "name")
  return tables.index(names, registry.qualify(plugin, name))
    or tables.index(names, naming.match(name, names, "rule"))
end

---Like `locate`, but gives the use itself, or raises with the nearest name.
---@param list Use[]
---@param name string
---@param plugin Plugin?
---@param mode Mode
---@return Use
function edits.find(list, name, plugin, mode)
  local use = list[edits.locate(list, name, plugin)]
  if not use then
    local hint =
      spelling.choices(name, tables.append(tables.pluck(list, "name"), { "maze", "move" }))
    problem.raise(('%s has no rule "%s"%s'):format(mode.name, name, hint))
  end
  return use
end

---@param list Use[]
---@param added Use[]
---@param replaceable string[] Names whose place a new rule may take, once.
local function insert(list, added, replaceable)
  local places = {}
  for place, use in ipairs(list) do
    places[use.name] = place
  end
  for _, use in ipairs(added) do
    local place = places[use.name]
    local free = tables.index(replaceable, use.name)
    if place and not free then
      local message = 'the rule "%s" is there twice: give one a name, as in %s({ name = "second" })'
      problem.raise(message:format(use.name, naming.bare(use.rule.name)))
    end
    if free then table.remove(replaceable, free) end
    place = place or #list + 1
    list[place], places[use.name] = use, place
  end
end

---Changes `draft` by `edit`. A name that is not in the draft is passed over, because it may be in
---another stage: `recipe.validate` finds those that are in none.
---@param draft Recipe
---@param edit Edit
function edits.apply(draft, edit)
  if edit.maze then draft.maze = layout.combine(draft.maze, edit.maze) end
  draft.move = tables.merge(draft.move, edit.move)

  local list = draft.uses
  for _, name in ipairs(edit.remove) do
    local place = edits.locate(list, name, edit.plugin)
    if place then table.remove(list, place) end
  end
  if edit.rules[1] then insert(list, edit.rules, tables.pluck(list, "name")) end
  if edit.add[1] then insert(list, edit.add, {}) end

  for _, name in ipairs(tables.names(edit.set)) do
    local place = edits.locate(list, name, edit.plugin)
    if place then
      local use = list[place]
      local values = options.check_all(use.rule.options, edit.set[name], use.name, edit.plugin)
      list[place] = { rule = use.rule, name = use.name, values = tables.merge(use.values, values) }
    end
  end
end

return edits
