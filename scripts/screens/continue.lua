--- The games that were left unfinished, one for each mode.
local Link = require("ui.widgets.link")
local Page = require("ui.page")
local launch = require("screens.launch")

local continue = {}

---@param save Save
function continue.start(save)
  launch.start({ save_game = save })
end

---@param saves Save[]
---@return Screen
function continue.new(saves)
  local body = {}
  for i, save in ipairs(saves) do
    body[i] = Link.new({
      label = save.title,
      show = function()
        return { text = "Level {level}", level = save.level }, "muted"
      end,
      action = function()
        continue.start(save)
      end,
    })
  end
  return Page.new({ title = "Continue", body = body })
end

return continue
