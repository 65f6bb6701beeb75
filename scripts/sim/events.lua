-- Calls the hooks of a world's rules, and queues the events between them.

local context = require("plugins.context")
local problem = require("lib.problem")
local sandbox = require("lib.sandbox")

local events = {}

---An event that the rules have heard.
---@class Happening
---@field name string Its full name.
---@field fields table
---@field setting Setting? That of its maze, if the same step went on to another.

local MOST_IN_A_TICK = 20000
local NONE = {}

---Calls one hook of every rule that has it, in the order of the mode's list.
---@param world World
---@param key string
---@param argument any
function events.call(world, key, argument)
  local listeners, run = world.listeners[key] or NONE, world.run
  for i = 1, #listeners do
    local rule = listeners[i]
    local hook = rule.hooks[key]
    context.rule, context.hook = rule, hook
    hook(rule.self, run, argument)
  end
  context.hook = nil
end

---Calls a hook that may only read the run. `heard` gets each rule's answers, and stops the round by
---returning true.
---@param world World
---@param key string
---@param heard (fun(rule: RuleInstance, answer: any): boolean?)?
---@param ... any
---@return boolean stopped
---@return any detail The second answer of the rule that stopped it.
function events.ask(world, key, heard, ...)
  local listeners = world.listeners[key]
  if not listeners then return false end
  local asker, was_reading, revision = context.rule, context.reading, world.maze.revision
  local outer, stopped = context.hook, false
  local answer, detail
  context.reading, context.tick, context.peeked = key, world.state.tick, nil
  for i = 1, #listeners do
    local rule = listeners[i]
    context.rule, context.hook, context.draws = rule, rule.hooks[key], 0
    answer, detail = rule.hooks[key](rule.self, world.run, ...)
    if world.maze.revision ~= revision then
      local message = '"%s" of rule %s changed the maze, but may only read it'
      problem.raise(message:format(key, rule.name))
    end
    stopped = heard and heard(rule, answer) or false
    if stopped then break end
  end
  context.rule, context.hook, context.reading = asker, outer, was_reading
  return stopped, stopped and detail or nil
end

local function refuses(_, answer)
  return answer == false
end

---Whether every rule allows an action.
---@param world World
---@param action mw.Action
---@param hook string? If not "allows".
---@return boolean allowed
---@return Text? reason
function events.allows(world, action, hook)
  local refused, reason = events.ask(world, hook or "allows", refuses, action)
  return not refused, reason
end

---Queues an event.
---@param world World
---@param name string Its full name.
---@param event table
function events.raise(world, name, event)
  world.raised = world.raised + 1
  if world.raised > MOST_IN_A_TICK then
    local message = 'more than %d events in one tick, the last being "%s": does a hook raise the '
      .. "event that calls it?"
    world.storm = sandbox.problem({ message = message:format(MOST_IN_A_TICK, name) })
    error(world.storm, 0)
  end
  local queue = world.queue
  queue[#queue + 1] = name
  queue[#queue + 1] = event
end

---Takes back the events of a name that have yet to be delivered.
---@param world World
---@param name string
---@param into table[]
function events.withdraw(world, name, into)
  local queue, first = world.queue, #into + 1
  for i = #queue - 1, 1, -2 do
    if queue[i] == true then return end -- delivered, like all before it
    if queue[i] == name then
      table.remove(queue, i)
      table.insert(into, first, table.remove(queue, i))
    end
  end
end

---Delivers the queued events, and any that their hooks raise.
---@param world World
function events.flush(world)
  local queue, next_index = world.queue, 1
  if not queue[1] then return end
  local happened = world.happened
  while queue[next_index] do
    local name, event = queue[next_index], queue[next_index + 1]
    queue[next_index], next_index = true, next_index + 2
    if event.thing then event.kind = event.kind or event.thing.kind end
    events.call(world, "on_" .. name, event)
    if world.storm then error(world.storm, 0) end -- even if the hook caught it
    happened[#happened + 1] = { name = name, fields = event }
  end
  for i = #queue, 1, -1 do
    queue[i] = nil
  end
end

return events
