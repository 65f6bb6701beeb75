-- The four regions. The Minotaur's floors are the furnace with music of their own.

local backdrops = require("look.backdrops")
local mw = require("mazewright")
local terrain = require("look.terrain")

require("look.sprites")

---Has a region's traps drawn as its own sort.
---@param sort string
---@return table<string, string>
local function traps(sort)
  local stem = "depths_" .. sort
  return {
    depths_trap = stem,
    depths_trap_ready = stem .. "_ready",
    depths_trap_up = stem .. "_up",
  }
end

mw.theme({
  id = "depths_cellars",
  extends = "stone",
  music = { "music/depths_cellars.ogg", "music/dungeon.ogg" },
  camera = { bottom = 48 },
  terrain = terrain({
    floor = { pattern = "floor", size = 3.5 },
    face = { pattern = "wall_face", size = 2 },
    top = { pattern = "wall_top", size = 2 },
    scenery = { 25, 26 },
  }),
})

mw.theme({
  id = "depths_garden",
  extends = "depths_cellars",
  music = "music/depths_garden.ogg",
  colours = { ink = "#0c2418", rim = "#78c868", panel = "#0f1f18e6", edge = "#3f6a48" },
  light = { torch = "#fff6d0", memory = "#305048" },
  background = backdrops.garden,
  terrain = terrain({
    floor = { pattern = "depths_moss", size = 2.6 },
    face = { pattern = "depths_hedge", size = 0.7, tint = "#789088" },
    top = { pattern = "depths_hedge", size = 0.7 },
    scenery = { 27, 28, 28 },
    round = true,
  }),
})

mw.theme({
  id = "depths_glacier",
  extends = "depths_cellars",
  music = "music/depths_glacier.ogg",
  colours = { ink = "#1c3868", rim = "#ffffff", panel = "#101a30e6", edge = "#44648c" },
  light = { torch = "#e8f0ff", memory = "#304068" },
  sprites = traps("icicles"),
  background = backdrops.glacier,
  thing = function(_, run, view, thing, x, y)
    -- The terrain has the ice.
    if thing ~= run:thing_at(thing.cell, "ice") then view:thing(thing, x, y) end
  end,
  terrain = terrain({
    floor = { pattern = "depths_snow", size = 2.6 },
    face = { pattern = "depths_floe", size = 0.8, tint = "#6890d0" },
    top = { pattern = "depths_floe", size = 1.3 },
    scenery = { 29, 30 },
    carpet = "#b88c50", -- or the bat would be lost on it
  }),
})

mw.theme({
  id = "depths_furnace",
  extends = "depths_cellars",
  music = "music/depths_furnace.ogg",
  colours = { ink = "#140810", rim = "#ff8a3a", panel = "#200f10e6", edge = "#7c4030" },
  light = { torch = "#ffe0c8", memory = "#583038" },
  sprites = traps("vent"),
  background = backdrops.furnace,
  terrain = terrain({
    floor = { pattern = "depths_basalt", size = 2.6 },
    face = { pattern = "wall_face", size = 2, tint = "#c05050" },
    top = { pattern = "wall_top", size = 2, tint = "#686078" },
    scenery = { 31, 32 },
  }),
})

mw.theme({ id = "depths_lair", extends = "depths_furnace", music = "music/depths_hunt.ogg" })
