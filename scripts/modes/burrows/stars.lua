-- Counts the steps, and gives stars for coming near the fewest that there can be.

local mw = require("mazewright")

local SLIP = 2 -- one step the wrong way, and back
local TWO_STARS = 1.5 -- times the fewest

---@param self mw.Rule
---@param run mw.Run
---@return integer steps
---@return integer stars What they are worth.
---@return integer[] limits The most steps for each number of stars.
local function standing(self, run)
  local steps, par = run:player(1).steps + self.state.paid, self.state.par
  local limits = { [2] = math.ceil(par * TWO_STARS) + SLIP, [3] = par + SLIP }
  return steps, steps <= limits[3] and 3 or steps <= limits[2] and 2 or 1, limits
end

return mw.rule({
  id = "burrows_stars",
  state = { par = 0, paid = 0 },
  endings = { exit = { won = "Home, and the cheese is waiting." } },
  trusted = true,

  on_start = function(self, run)
    local from = run:player(1).cell
    for _, kind in ipairs({ "key", "exit" }) do
      for _, cell in ipairs(run:cells(kind)) do
        self.state.par, from = self.state.par + (run:distance(from, cell) or 0), cell
      end
    end
  end,

  on_detour = function(self, _, event)
    self.state.par = self.state.par + event.steps
  end,

  on_sniff = function(self, _, event)
    self.state.paid = self.state.paid + event.steps
  end,

  on_clear = function(self, run)
    local _, stars, limits = standing(self, run)
    local words = "Another star within {most} steps"
    run:award(stars, stars < 3 and { text = words, most = limits[stars + 1] } or nil)
  end,

  summary = function(self, run)
    if run.outcome == "lost" then return nil end
    local steps, par = standing(self, run), self.state.par
    local words = steps > par and "You took {steps} steps. The fewest are {par}."
    return { text = words or "{steps} steps, and not one wasted.", steps = steps, par = par }
  end,

  hud = function(self, run, ui)
    local steps, stars, limits = standing(self, run)
    ui:stat({ label = "Steps", icon = "steps", value = steps })
    if stars == 1 then return end
    ui:stat({
      label = stars == 3 and "Three stars" or "Two stars",
      icon = "star",
      value = { text = "within {most}", most = limits[stars] },
      progress = steps / limits[stars],
    })
  end,
})
