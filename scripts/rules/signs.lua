-- Signs, whose words are shown to a player who is on or beside one.

local mw = require("mazewright")

mw.kind({ id = "sign", sprite = "sign", trusted = true, exports = { "text" } })

---@param run mw.Run
---@param cell Cell
---@return mw.Thing?
local function sign_by(run, cell)
  local sign = run:thing_at(cell, "sign")
  for _, beside in ipairs(run.maze:links(cell)) do
    sign = sign or run:thing_at(beside, "sign")
  end
  return sign
end

mw.rule({
  id = "signs",
  legend = { ["?"] = "sign" },
  trusted = true,

  hud = function(_, run, ui)
    local shown = {}
    for n = 1, run.players do
      local sign = sign_by(run, run:player(n).cell)
      if sign and sign.text and not shown[sign] then
        shown[sign] = true
        ui:hint(sign.text)
      end
    end
  end,

  effects = function(_, run, fx, event)
    local sign = event.name == "enter" and sign_by(run, event.cell)
    if sign and sign ~= sign_by(run, event.from) then fx:sound("dialog", { volume = 0.4 }) end
  end,
})
