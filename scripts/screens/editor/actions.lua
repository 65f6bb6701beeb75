--- All that can be done in the editor by a button or a key.
local failure = require("screens.failure")
local input = require("native.input")
local stack = require("screens.stack")
local system = require("native.system")
local tables = require("lib.tables")

local actions = {}

---@class EditorAction
---@field label Text
---@field keys string[] what is printed on them, in lower case, with "ctrl " and "shift " before it
---@field button? Control a pad's
---@field run fun(editor: Editor)
---@field enabled? fun(editor: Editor): any
---@field active? fun(editor: Editor): any
---@field repeats? boolean while its key is held

local ZOOM = 1.4

---@type Tool[]
actions.TOOLS = { "pencil", "box", "fill", "select", "pan" }

---@param name Tool
---@param label Text
---@param key string
---@return EditorAction
local function tool(name, label, key)
  return {
    label = label,
    keys = { key },
    run = function(editor)
      editor.hand:take_tool(name)
    end,
    active = function(editor)
      return editor.hand.tool == name
    end,
    enabled = function(editor)
      return editor.hand.brush.area or not (name == "box" or name == "fill")
    end,
  }
end

---@param factor number
---@return fun(editor: Editor)
local function zoom(factor)
  return function(editor)
    editor.camera:zoom(factor, editor.gestures.cursor)
  end
end

---@param step -1|1
---@return fun(editor: Editor)
local function next_brush(step)
  return function(editor)
    local all = editor.brushes
    editor:take_brush(all[(tables.index(all, editor.hand.brush) + step - 1) % #all + 1])
  end
end

---@type table<string, EditorAction>
local ALL = {
  pencil = tool("pencil", "Draw", "b"),
  box = tool("box", "Rectangle", "r"),
  fill = tool("fill", "Fill", "f"),
  select = tool("select", "Select and move", "m"),
  pan = tool("pan", "Look around", "h"),
  closer = {
    label = "Zoom in",
    keys = { "+", "=" },
    button = "pad:righttrigger+",
    run = zoom(ZOOM),
  },
  farther = {
    label = "Zoom out",
    keys = { "-" },
    button = "pad:lefttrigger+",
    run = zoom(1 / ZOOM),
  },
  earlier = {
    label = "Previous brush",
    keys = { "q" },
    button = "pad:leftshoulder",
    run = next_brush(-1),
  },
  later = {
    label = "Next brush",
    keys = { "e" },
    button = "pad:rightshoulder",
    run = next_brush(1),
  },
}
actions.ALL = ALL

ALL.next_tool = {
  label = "Next tool",
  keys = { "t" },
  button = "pad:b",
  run = function(editor)
    local at = tables.index(actions.TOOLS, editor.hand.tool)
    repeat
      at = at % #actions.TOOLS + 1
    until ALL[actions.TOOLS[at]].enabled(editor)
    editor.hand:take_tool(actions.TOOLS[at])
  end,
}

ALL.menu = {
  label = "Menu",
  keys = { "escape" },
  button = "pad:start",
  run = function(editor)
    stack.push(require("screens.editor.menu").new(editor))
  end,
}

ALL.play = {
  label = "Play",
  keys = { "tab" },
  button = "pad:back",
  run = function(editor)
    editor:play()
  end,
}

ALL.undo = {
  label = "Undo",
  keys = { "ctrl z", "z" },
  button = "pad:x",
  repeats = true,
  run = function(editor)
    editor.document:undo()
  end,
  enabled = function(editor)
    return editor.document:can_undo()
  end,
}

ALL.redo = {
  label = "Redo",
  keys = { "ctrl y", "ctrl shift z", "y" },
  button = "pad:y",
  repeats = true,
  run = function(editor)
    editor.document:redo()
  end,
  enabled = function(editor)
    return editor.document:can_redo()
  end,
}

ALL.fit = {
  label = "Show the whole level",
  keys = { "home", "0" },
  run = function(editor)
    editor.camera:fit()
  end,
}

ALL.way = {
  label = "Show the way",
  keys = { "v" },
  button = "pad:leftstick",
  run = function(editor)
    editor.shows_way = not editor.shows_way
  end,
  active = function(editor)
    return editor.shows_way
  end,
}

ALL.carve = {
  label = "Carve a maze",
  keys = { "c" },
  run = function(editor)
    editor.hand:carve(system.entropy())
  end,
}

ALL.clear = {
  label = "Clear",
  keys = { "delete", "backspace" },
  run = function(editor)
    editor.hand:clear()
  end,
  enabled = function(editor)
    return editor.hand.selection
  end,
}

ALL.all = {
  label = "Select all",
  keys = { "ctrl a" },
  run = function(editor)
    editor.hand:select_all()
  end,
}

---@param name string a function of `saving`
---@return fun(editor: Editor)
local function saver(name)
  return function(editor)
    failure.attempt(require("screens.editor.work.saving")[name], editor.document)
  end
end

ALL.save = { label = "Save", keys = { "ctrl s" }, run = saver("save") }
ALL.save_as = { label = "Save as a file", keys = { "ctrl shift s" }, run = saver("save_as") }

ALL.open = {
  label = "Open",
  keys = { "ctrl o" },
  run = function(editor)
    require("screens.editor.opening").choose(editor.document.mode)
  end,
}

ALL.pack = {
  label = "Pack of levels",
  keys = { "p" },
  run = function(editor)
    stack.push(require("screens.editor.work.pack_page").new(editor.document))
  end,
}

---@param label Text
---@param key string
---@param step -1|1
---@return EditorAction
local function next_level(label, key, step)
  return {
    label = label,
    keys = { key },
    run = function(editor)
      editor.document:turn_to(editor.document.current + step)
    end,
    enabled = function(editor)
      return editor.document.levels[editor.document.current + step]
    end,
  }
end

ALL.level_before = next_level("Previous level", "pageup", -1)
ALL.level_after = next_level("Next level", "pagedown", 1)

local by_chord = {} ---@type table<string, EditorAction>
for _, action in pairs(ALL) do
  for _, chord in ipairs(tables.join(action.keys, { action.button })) do
    by_chord[chord] = action
  end
end

--- The action of a press. A letter goes by what is printed on its key, whatever the keyboard.
---@param event ScreenEvent
---@return EditorAction?
function actions.of(event)
  if event.pad > 0 then return by_chord[event.control] end
  local name, printed =
    event.control:gsub("^key:", ""):gsub("^Keypad ", ""), input.label(event.control)
  if printed and printed:find("^[%a+-]$") then name = printed end
  local chord = (event.ctrl and "ctrl " or "") .. name:lower()
  return event.shift and by_chord[chord:gsub(" ", " shift ")] or by_chord[chord]
end

--- What to press for an action.
---@param action EditorAction
---@param pad? integer
---@return string?
function actions.key_label(action, pad)
  if pad then return action.button and input.label(action.button, pad) end
  return (action.keys[1]:gsub("escape", "esc"):gsub("%f[%l]%l", string.upper):gsub(" ", "+"))
end

return actions
