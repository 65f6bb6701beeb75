--- Plays the level that is being edited. Nothing is kept of such a run, and the key that began it
--- goes back to the editor from anywhere in it.
local Play = require("screens.play")
local actions = require("screens.editor.actions")
local bind = require("lib.bind")
local failure = require("screens.failure")
local gfx = require("native.gfx")
local guests = require("screens.editor.guests")
local library = require("screens.library")
local navigation = require("screens.navigation")
local paint = require("ui.paint")
local problem = require("lib.problem")
local session = require("host.session")
local stack = require("screens.stack")

local rehearsal = {}

local WAY_BACK = "Back to the editor"
local NARROW = 780 -- units

--- The button that goes back: beside the one that pauses, or under it if the HUD needs the room.
---@param play Play
---@return Box box, string? key
local function way_back(play)
  local pause, device = play.pointer.pause, navigation.device
  local key = device ~= "touch"
    and actions.key_label(actions.ALL.play, device == "pad" and navigation.pad or nil)
  local width = paint.measure("Edit", "label") + 32 + (key and paint.keycap_width(key) + 6 or 0)
  local box = { x = pause.x - width - 8, y = pause.y, w = width, h = pause.h }
  if pause.x < NARROW then
    box.x, box.y = pause.x + pause.w - width, pause.y + pause.h + 16
  end
  return box, key or nil
end

---@param play Play
local function draw(play)
  Play.draw(play)
  local box, key = way_back(play)
  gfx.push()
  gfx.fade(0.85)
  paint.plate(box, 0)
  local indent = key and paint.keycap(key, box.x + 10, box.y + box.h / 2 - 1) + 6 or 0
  box.x, box.w = box.x + indent, box.w - indent
  paint.line("Edit", box, "label", { align = "centre" })
  gfx.pop()
end

---@param editor Editor
---@return Play
local function open(editor)
  local document = editor.document
  local started = session.start(library.catalog, guests.request(document.mode, document:level()))
  local again = bind(rehearsal.start, editor)
  local function leave()
    local status = started.status
    if status.outcome == "won" and not started.tainted then editor.referee:witness(status.ticks) end
    stack.behind_curtain(bind(stack.reset, editor))
  end
  local play = Play.new(started, { again = again, anew = again, next_round = again, leave = leave })
  play.exits.leave_label, play.match, play.draw = WAY_BACK, nil, draw

  ---@param event ScreenEvent
  local function asks_to_leave(event)
    return event.type == "press" and not event.repeated and actions.of(event) == actions.ALL.play
  end
  function play.overhear(_, event)
    if asks_to_leave(event) then return leave() end
    Play.overhear(play, event)
  end
  function play.handle(_, event)
    local tapped = event.type == "tap" and paint.contains((way_back(play)), event)
    if tapped or asks_to_leave(event) then return leave() end
    Play.handle(play, event)
  end
  return play
end

---@param editor Editor
function rehearsal.start(editor)
  stack.behind_curtain(function()
    local opened, result = pcall(open, editor)
    stack.reset(opened and result or editor)
    if opened then return end
    stack.push(failure.report(problem.from(result), { { label = "Back", action = stack.pop } }))
  end)
end

return rehearsal
