-- What the menus offer of a mode: only the choices that change something, less those it hides.

local data = require("native.data")
local problem = require("lib.problem")
local recipe = require("plugins.compose.recipe")
local sandbox = require("lib.sandbox")
local schema = require("lib.schema")
local sources = require("plugins.sources")
local spelling = require("lib.spelling")
local tables = require("lib.tables")

local offer = {}

---Whether a level is a file that places its own things, which a bare maze in JSON does not.
---@param level Recipe
---@return boolean
local function is_hand_made(level)
  local file = level.maze.file
  if not file or not file:lower():find("%.json$") then return file ~= nil end
  sandbox.renew()
  local read = data.from_json(sources.text(file) or "")
  return type(read) == "table" and (read.things or read.layers) ~= nil
end

---Whether a rule might roll dice or ask for a maze. That cannot be known without playing every
---game, so its plugin's words must tell. The engine's rules leave a hand-made level as it is, but
---for their creatures.
---@param rule Rule
---@return boolean
local function may_use_chance(rule)
  if rule.hooks.drive and rule.plugin.id == "scripts/rules" then return true end
  local home = rule.plugin.root and rule.plugin.root .. "/" or rule.plugin.entry
  if rule.plugin.id == "scripts/rules" then home = rule.site.file or "" end
  for path, text in pairs(sources.read) do
    if path:sub(1, #home) == home and not path:find("^scripts/rules/") then
      if text:find("[.:]random%f[%W]") or text:find(":new_maze") then return true end
    end
  end
  return false
end

---Raises unless each name in the mode's `hide` is something that the menus might offer.
---@param mode Mode
function offer.validate(mode)
  local known = { seed = true, maze = true }
  for _, option in ipairs(recipe.options(mode)) do
    known[option.key], known[option.key:match("^(.*)%.")] = true, true
  end
  for _, name in ipairs(mode.hide) do
    schema.expect(name, "string", 'each of "hide"')
    if not known[name] and not known[mode.plugin.id .. ":" .. name] then
      local hint = spelling.choices(name, tables.names(known))
      problem.raise(('the mode has no option "%s" to hide%s'):format(name, hint))
    end
  end
end

---@param mode Mode
---@return CatalogOption[] options
---@return true? seedless
function offer.of(mode)
  local hand_made, chancy, tried = true, false, {}
  for _, level in ipairs(recipe.known(mode)) do
    hand_made = hand_made and is_hand_made(level)
    for _, use in ipairs(hand_made and level.uses or {}) do
      chancy = chancy or (not tried[use.rule] and may_use_chance(use.rule))
      tried[use.rule] = true
    end
  end

  local staged = hand_made or type(mode.stages) == "table" or recipe.levels(mode) > 1
  local hide, options = tables.set(mode.hide or {}), recipe.options(mode)
  for _, option in ipairs(options) do
    local bare = option.key:match("[^:]*$")
    option.hidden = option.hidden == true
      or (option.hidden == "hand_made" and hand_made)
      or (option.hidden == "staged" and staged)
      or hide[option.key]
      or hide[option.key:match("^(.*)%.")]
      or hide[bare]
      or hide[bare:match("^(.*)%.")]
  end
  return options, hide["seed"] or (hand_made and not chancy) or nil
end

return offer
