-- Identifies the rules that a run is played by, so that records compare like with like.

local data = require("native.data")
local problem = require("lib.problem")
local recipe = require("plugins.compose.recipe")
local tables = require("lib.tables")

local ruleset = {}

local MOST_LEVELS = 20

---@param made Recipe
---@return string
local function summary(made)
  local maze, rules = tables.merge(made.maze), {}
  for i, use in ipairs(made.uses) do
    rules[i] = { use.name, data.encode(tables.merge(use.rule.defaults, use.values)) }
  end
  maze.file, maze.plugin = maze.file and maze.file:sub(#maze.plugin.root + 1), nil
  local place = made.place and made.place.id
  return data.encode({ maze = maze, move = made.move, rules = rules, place = place })
end

---Changes with any maze option, rule or rule's option, and not with how a rule is written: an
---update to the game must not wipe the records.
---@param world World
---@return string
function ruleset.fingerprint(world)
  local spec, levels = world.spec, {}
  for level = 1, world.mode.stages and math.min(world.state.levels, MOST_LEVELS) or 1 do
    for _, made in ipairs(recipe.of_level(world.mode, level, world.settings)) do
      levels[#levels + 1] = summary(made)
    end
  end
  local whole = {
    mode = spec.mode,
    players = #spec.seats,
    level = spec.level and spec.level.text,
    number = spec.number or (spec.level and spec.level.number),
    relaxed = spec.relaxed,
    levels = levels,
  }
  return ("%016x"):format(data.hash(data.encode(whole)))
end

---The plugins that a mode is made of, or changed by.
---@param mode Mode
---@return table<Plugin, true>
function ruleset.plugins(mode)
  local found = recipe.plugins(mode)
  for _, edit in ipairs(tables.join(mode.edits, mode.patches)) do
    found[edit.plugin] = true
  end
  return found
end

---The ids of those that are mods.
---@param mode Mode
---@return string[]
function ruleset.mods(mode)
  local ids = {}
  for plugin in next, ruleset.plugins(mode) do
    if not plugin.bundled then ids[plugin.id] = true end
  end
  return tables.names(ids)
end

---Adds to a problem the mods that patch `mode`, but for the one that is blamed already.
---@param found Problem
---@param mode Mode
function ruleset.name_patches(found, mode)
  local named, list = { [found.mod or false] = true }, {}
  for _, patch in ipairs(mode.patches) do
    local id = patch.plugin.id
    if not patch.plugin.bundled and not named[id] then
      named[id], list[#list + 1] = true, ("%s (%s)"):format(id, problem.place(patch.site) or "")
    end
  end
  if not list[1] then return end
  local words = "%s; %s is patched by the %s %s"
  local noun = list[2] and "mods" or "mod"
  found.message = words:format(found.message, mode.name, noun, table.concat(list, ", "))
end

return ruleset
