--- The games that were left unfinished, one for each mode.
local Button = require("ui.widgets.button")
local Dialog = require("ui.widgets.dialog")
local Link = require("ui.widgets.link")
local Page = require("ui.widgets.page")
local bind = require("lib.bind")
local calendar = require("host.keeping.calendar")
local launch = require("screens.launch")
local library = require("screens.library")
local saves = require("host.keeping.saves")
local stack = require("screens.stack")
local text = require("lib.text")

local continue = {}

---@param save Save
---@param source string
---@return Text
local function whereabouts(save, source)
  return text.reword(library.mode_of(save.spec), { text = source, level = save.level })
end

--- Starts a new game, but asks first if that would replace a save with levels behind it.
---@param request Request
function continue.or_start(request)
  local save ---@type Save?
  for _, unfinished in ipairs((saves.list(library.options))) do
    if unfinished.spec.mode == request.mode then save = save or unfinished end
  end
  -- A campaign has kept those levels in its progress.
  if not save or save.level == (save.spec.number or 1) or save.key or request.draft then
    return launch.start(request)
  end
  stack.push(Dialog.new({
    title = "Start again?",
    text = whereabouts(save, "A new game replaces the one that you left on level {level}."),
    footer = {
      Button.of("Continue that one", launch.start, { save_game = save }),
      Button.of("New game", launch.start, request),
    },
  }))
end

---@param unfinished Save[]
---@return Screen
function continue.new(unfinished)
  local body = {}
  for i, save in ipairs(unfinished) do
    local date = save.time and calendar.date(save.time)
    body[i] = Link.new({
      label = save.title,
      detail = date and library.dated(date, save.spec),
      show = Link.saying(whereabouts(save, "Level {level}"), "muted"),
      action = bind(launch.start, { save_game = save }),
    })
  end
  return Page.new({ title = "Continue", body = body })
end

return continue
