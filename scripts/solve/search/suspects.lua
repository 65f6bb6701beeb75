-- What mods' rules may do that no tap notices: keep state outside the run, and read the fields of
-- a thing, which they hold in their own hands. The stock rules are known to do neither.

local data = require("native.data")
local loader = require("plugins.loader")
local recipe = require("plugins.compose.recipe")
local sandbox = require("lib.sandbox")
local sources = require("plugins.sources")
local tables = require("lib.tables")
local watch = require("plugins.loader.watch")

---@class Suspects
---@field world World
---@field named table<string, string> For each of WORDS that a hook uses, the name of its rule.
---@field in_play boolean? One of them has a say in moves.
---@field names string[]
---@field has_changed table<string, fun(): boolean> By name.
local Suspects = {}
Suspects.__index = Suspects

local NO_SAY = tables.merge(
  require("plugins.hooks").SHOWING,
  tables.set({ "describe", "bot_input", "retune", "estimate", "hopeless", "on_clear", "on_ending" })
)
local SELDOM_SAY = tables.set({ "setup", "on_start", "demands" })

-- To read a field, a hook has to name it. To take one for read that is not costs only a proof.
local WORDS = { "facing", "id", "motion", "revision", "seed" }

---@param values table<any, true>
---@return string text The source of the functions among them.
local function source_of(values)
  local lines = {}
  for value in next, values do
    local about = type(value) == "function" and debug.getinfo(value, "S")
    local text, number = about and sources.read[about.source:sub(2)], 0
    for line in (text or ""):gmatch("[^\n]*") do
      number = number + 1
      if not about or number > about.lastlinedefined then break end
      if number >= about.linedefined then lines[#lines + 1] = line end
    end
  end
  return table.concat(lines, "\n")
end

---Whether a value can change unseen: a coroutine, or a view of the player that was kept.
---@param world World
---@param value any
---@return boolean
local function is_opaque(world, value)
  if type(value) == "function" then value = select(2, debug.getupvalue(value, 1)) end
  return type(value) == "thread" or sandbox.unwrap(value) == world.state.players[1]
end

local function always()
  return true
end

---@param self Suspects
---@param name string
---@param rule Rule
local function add(self, name, rule)
  local hooks = {}
  for key, hook in next, rule.hooks do
    if not NO_SAY[key] then
      hooks[#hooks + 1], self.in_play = hook, self.in_play or not SELDOM_SAY[key]
    end
  end
  local has_changed, reached = watch(hooks)
  if source_of(reached):find("%f[%w]require%s*[(\"']") then
    has_changed, reached = watch({ hooks, loader.belongings(rule.plugin) })
  end

  local text = source_of(reached)
  for _, word in ipairs(WORDS) do
    if text:find("[.\"']" .. word .. "%f[^%w_]") then self.named[word] = name end
  end
  for value in next, reached do
    if is_opaque(self.world, value) then has_changed = always end
  end
  self.has_changed[name] = has_changed
  table.insert(self.names, name)
end

---Begins to watch the rules of the level in play, in all of its places.
---@param world World
---@return Suspects
function Suspects.new(world)
  local self = setmetatable({ world = world, named = {}, names = {}, has_changed = {} }, Suspects)
  for _, place in ipairs(recipe.of_level(world.mode, world.state.level, world.settings)) do
    for _, use in ipairs(place.uses) do
      local is_stock = use.rule.plugin.entry:find("^scripts/")
      if not (is_stock or self.has_changed[use.name]) then add(self, use.name, use.rule) end
    end
  end
  return self
end

---@return string? name Of a rule that has changed something outside the run, or its own options.
function Suspects:culprit()
  for _, name in ipairs(self.names) do
    if self.has_changed[name]() then return name end
  end
  for _, instance in ipairs(self.world.rules) do
    local options = self.has_changed[instance.name] and instance.self.options
    if options and data.hash(data.encode(options)) ~= instance.options then return instance.name end
  end
  return nil
end

return Suspects
