-- A time limit can only spoil a solution, and every solution is played with it in the end. So a
-- search sets it aside, as the Relaxed setting does.

local tables = require("lib.tables")

local clocks = {}

---Whether another rule hears an event of a rule's own making, such as the timer's warning.
---@param world World
---@param instance RuleInstance
---@return boolean
local function is_overheard(world, instance)
  for _, event in ipairs(instance.rule.events) do
    local hook = "on_" .. event
    if world.listeners[hook] and not instance.hooks[hook] then return true end
  end
  return false
end

---The time limits that do nothing else.
---@param world World
---@return RuleInstance[]
function clocks.find(world)
  local found = {}
  for _, instance in ipairs(world.rules) do
    local rule = instance.rule
    if rule.time_limit and rule.trusted and not is_overheard(world, instance) then
      found[#found + 1] = instance
    end
  end
  return found
end

---Silences some rules, in this maze and in any that is built meanwhile.
---@param world World
---@param stopped RuleInstance[]
---@return fun() restart
function clocks.stop(world, stopped)
  local listeners, all = world.listeners, tables.merge(world.listeners)
  for _, instance in ipairs(stopped) do
    instance.rule.hooks = {}
    for hook in pairs(instance.hooks) do
      local others = tables.append({}, listeners[hook])
      table.remove(others, tables.index(others, instance))
      listeners[hook] = others[1] and others
    end
  end
  return function()
    tables.assign(listeners, all)
    for _, instance in ipairs(stopped) do
      instance.rule.hooks = instance.hooks
    end
  end
end

return clocks
