-- Limits sight to a radius, which walls block.

local mw = require("mazewright")

---@param self mw.Rule
---@param run mw.Run
local function limit_sight(self, run)
  run:set_vision(self.options.radius, self.options.remember)
end

mw.rule({
  id = "fog",
  options = {
    radius = { type = "number", default = 4, min = 0, max = 64, label = "Sight radius" },
    remember = { default = false, label = "Remember seen cells" },
  },

  setup = limit_sight,
  retune = limit_sight,
})
