--- Which control does what. There are four sets of keys, one for each seat, and one set for pads.
local input = require("native.input")
local tables = require("lib.tables")

local bindings = {}

--- The controls of each action.
---@alias BindingSet table<string, Control[]>

bindings.KEY_SETS = { "keys1", "keys2", "keys3", "keys4" }

--- In the order in which their keys are named, as in W A S D.
bindings.STRAIGHT = { "up", "left", "down", "right" }

--- The actions that steer.
---@type { name: Direction, label: Text }[]
bindings.MOVES = {
  { name = "up", label = "Up" },
  { name = "left", label = "Left" },
  { name = "down", label = "Down" },
  { name = "right", label = "Right" },
  { name = "up-left", label = "Up and left" },
  { name = "up-right", label = "Up and right" },
  { name = "down-left", label = "Down and left" },
  { name = "down-right", label = "Down and right" },
}

--- Letting a turn pass is bound like an action, under a name that none can have.
---@type Action
bindings.WAIT =
  { name = "(wait)", label = "Wait a turn", keys = { "Space", ".", "U", "Keypad 0" }, button = "a" }

---@param ... string a key for each of the moves, in their order
---@return BindingSet
local function keys(...)
  local set = {}
  for i, key in ipairs({ ... }) do
    set[bindings.MOVES[i].name] = { "key:" .. key }
  end
  return set
end

---@type table<string, BindingSet>
local DEFAULTS = {
  keys1 = keys("W", "A", "S", "D", "Q", "E", "Z", "C"),
  keys2 = keys("Up", "Left", "Down", "Right"),
  keys3 = keys("I", "J", "K", "L"),
  keys4 = keys("Keypad 8", "Keypad 4", "Keypad 5", "Keypad 6"),
  pad = {
    up = { "pad:dpup", "pad:lefty-" },
    left = { "pad:dpleft", "pad:leftx-" },
    down = { "pad:dpdown", "pad:lefty+" },
    right = { "pad:dpright", "pad:leftx+" },
  },
}

--- What controls do in menus. These cannot be changed, so nobody can lock themselves out.
---@type table<Control, string>
bindings.COMMANDS = {
  ["key:Up"] = "up",
  ["key:W"] = "up",
  ["pad:dpup"] = "up",
  ["pad:lefty-"] = "up",
  ["key:Down"] = "down",
  ["key:S"] = "down",
  ["key:Tab"] = "down",
  ["pad:dpdown"] = "down",
  ["pad:lefty+"] = "down",
  ["key:Left"] = "left",
  ["key:A"] = "left",
  ["pad:dpleft"] = "left",
  ["pad:leftx-"] = "left",
  ["key:Right"] = "right",
  ["key:D"] = "right",
  ["pad:dpright"] = "right",
  ["pad:leftx+"] = "right",
  ["key:Return"] = "confirm",
  ["key:Keypad Enter"] = "confirm",
  ["key:Space"] = "confirm",
  ["pad:a"] = "confirm",
  ["key:Escape"] = "back",
  ["pad:b"] = "back",
}

--- The controls that pause a game. They cannot be given to an action.
bindings.PAUSE = tables.set({ "key:Escape", "key:Pause", "pad:start" })

--- The keys of the full screen and the modding tools, which cannot be given away either.
bindings.RESERVED = tables.set({ "key:F2", "key:F3", "key:F5", "key:F11", "key:`" })

local actions = {} ---@type table<string, Action>
local changes = {} ---@type table<string, table<string, Control>>

--- Takes up the actions that plugins declare, and what the player has changed.
---@param declared Action[]
---@param changed table<string, table<string, Control>> by set, then by action; "" for no control
function bindings.use(declared, changed)
  actions, changes = { [bindings.WAIT.name] = bindings.WAIT }, changed
  for _, action in ipairs(declared) do
    actions[action.name] = action
  end
end

--- What a move or an action is called.
---@param name string
---@return Text
function bindings.title(name)
  for _, move in ipairs(bindings.MOVES) do
    if move.name == name then return move.label end
  end
  return actions[name] and actions[name].label or name
end

---@param set string
---@param name string a move or an action
---@return Control[]
function bindings.controls(set, name)
  local changed, action = changes[set] and changes[set][name], actions[name]
  if changed then return { changed ~= "" and changed or nil } end
  if not action then return DEFAULTS[set][name] or {} end
  if set == "pad" then return { action.button and "pad:" .. action.button } end
  local key = action.keys[tables.index(bindings.KEY_SETS, set)]
  return { key and "key:" .. key }
end

--- What is printed on the controls of some actions.
---@param set string
---@param names string[]
---@param pad? integer
---@return string[]
function bindings.labels(set, names, pad)
  local labels = {}
  for _, name in ipairs(names) do
    for _, control in ipairs(bindings.controls(set, name)) do
      labels[#labels + 1] = input.label(control, pad)
    end
  end
  return labels
end

--- Gives a control to an action. What had it takes the action's old control in exchange, except
--- that two of the modes' actions may share one, as they may belong to different modes.
---@param set string
---@param name string
---@param control Control
---@return { set: string, name: string }[] displaced
function bindings.rebind(set, name, control)
  local function change(in_set, action, to)
    changes[in_set] = changes[in_set] or {}
    changes[in_set][action] = to
  end

  local rivals, displaced = actions[name] and {} or tables.names(actions), {}
  for _, move in ipairs(bindings.MOVES) do
    rivals[#rivals + 1] = move.name
  end
  local old = bindings.controls(set, name)[1] or ""
  for _, other in ipairs(set == "pad" and { set } or bindings.KEY_SETS) do
    for _, rival in ipairs(rivals) do
      local itself = other == set and rival == name
      if
        not itself
        and old ~= control
        and tables.index(bindings.controls(other, rival), control)
      then
        change(other, rival, old)
        displaced[#displaced + 1] = { set = other, name = rival }
      end
    end
  end
  change(set, name, control)
  return displaced
end

return bindings
