--- The row that shows a run's seed and code, and copies the code for a friend.
local Link = require("ui.widgets.link")
local Note = require("ui.widgets.note")
local codes = require("core.keeping.codes")
local input = require("native.input")
local notices = require("screens.notices")
local text = require("core.text")

local share = {}

---@param spec RunSpec
---@return Widget
function share.row(spec)
  local seed, code = { text = "Seed {seed}", seed = spec.seed }, codes.write(spec)
  if not code then
    return Note.new({ label = seed, role = "small", tone = "muted", align = "centre" })
  end
  return Link.new({
    label = seed,
    detail = text.plain(code),
    show = function()
      return "Copy code", "muted"
    end,
    action = function()
      input.copy(code)
      notices.show("Copied. A friend can paste it under “Play a shared code”.")
    end,
  })
end

return share
