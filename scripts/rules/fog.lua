-- Limits sight to a radius, which walls block.

local mw = require("mazewright")

mw.rule({
  id = "fog",
  options = {
    radius = { type = "number", default = 4, min = 0, max = 64, label = "Sight radius" },
    remember = { default = false, label = "Remember seen cells" },
  },

  setup = function(self, run)
    run:set_vision(self.options.radius, self.options.remember)
  end,
})
