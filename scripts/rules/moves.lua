-- Counts the moves against par, the fewest that there can be, and gives stars for coming near it.

local mw = require("mazewright")

local TWO_STARS = 1.5 -- times par
local VAST = 5000 -- cells; to search more would keep the player waiting for seconds

mw.rule({
  id = "moves",
  options = { positions = { default = 20000, min = 1, max = 500000, hidden = true } },
  aids = { "moves" },
  tallies = { "par" },
  trusted = true,

  on_start = function(self, run)
    if run:moves() > 0 then return end -- a later maze of the same level
    local par, untouched = run:stage().par, run:player(1).steps == 0 -- unlike in an older save
    if untouched and not par and run.maze.cells <= VAST then
      par = run:solve({ positions = self.options.positions }).moves
    end
    self.run_state.par = par
  end,

  on_clear = function(self, run)
    local moves, par = run:moves(), self.run_state.par
    if not par or moves <= par then return run:award(3) end
    local near = math.ceil(par * TWO_STARS)
    local needed = moves <= near and par or near
    local words = "{count} {count|move|moves} for the next star"
    run:award(moves <= near and 2 or 1, { text = words, count = needed })
  end,

  summary = function(self, run)
    local text, par = "{count} {count|move|moves}, against a par of {par}.", self.run_state.par
    return par and run.outcome ~= "lost" and { text = text, count = run:moves(), par = par } or nil
  end,

  hud = function(self, run, ui)
    local moves, par = run:moves(), self.run_state.par
    ui:stat({ label = "Moves", icon = "steps", value = moves })
    if not par then return end
    local over = { text = "{par}  (+{over})", par = par, over = moves - par }
    ui:stat({ label = "Par", icon = "star", value = moves > par and over or par })
  end,
})
