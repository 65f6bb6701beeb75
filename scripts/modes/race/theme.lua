-- The race's look: Greek pottery, in terracotta and black.

local mw = require("mazewright")

local arena = require("arena")
local ending = require("ending")
local runners = require("runners")
local scoreboard = require("scoreboard")
local style = require("style")

local BACKDROP_ASPECT = 16 / 9

for seat = 1, 2 do
  mw.sprite({
    id = "runner_" .. seat,
    file = ("sprites/runner_%d.png"):format(seat),
    columns = 9,
    facings = { "up", "up-right", "right", "down-right", "down" },
    animations = { walk = { 1, 8 }, idle = { 9, 9 } },
    fps = 13,
    size = 1.45,
    anchor = { 0.5, 0.87 },
  })
end
for _, id in ipairs({ "portrait_1", "portrait_2", "minotaur_portrait" }) do
  mw.sprite({
    id = id,
    file = ("sprites/%s.png"):format(id),
    columns = 11,
    animations = { walk = { 1, 8 }, idle = { 9, 9 }, cheer = { 10, 10 }, flail = { 11, 11 } },
    fps = 13,
    anchor = { 0.5, 0.96 },
  })
end
mw.sprite({ id = "bull", file = "sprites/bull.png" })
mw.sprite({ id = "race_backdrop", file = "pictures/race_backdrop.png" })
mw.sound({ id = "fanfare", file = "sounds/win.ogg" })

mw.theme({
  id = "pottery",
  music = { "music/race.ogg", "music/race_hasapiko.ogg", "music/race_tsamiko.ogg" },
  colours = { panel = style.BLACK, edge = style.CLAY, text = style.WHITE, accent = style.SEATS[1] },
  sounds = { win = false, lose = false },
  camera = { style = "fit", margin = arena.MARGIN, top = 0 },

  background = function(_self, _run, view)
    -- Its borders always meet the window's top and bottom, so a wide window needs more copies.
    local width = 2 * math.ceil(view.height * BACKDROP_ASPECT / 2)
    local copies = math.ceil((view.width / width - 1) / 2)
    for copy = -copies, copies do
      local pose = { size = width, height = view.height, flip = copy % 2 ~= 0 }
      view:sprite("race_backdrop", view.width // 2 + copy * width, view.height / 2, pose)
    end
  end,

  terrain = function(_self, run, view, area)
    arena.paint(run, view, area)
  end,

  floor = runners.draw_threads,

  passage = function(_self, _run, view, passage)
    if passage.kind == "seam" then arena.cut_border(view, passage) end
    view:passage(passage)
  end,

  thing = function(_self, _run, view, thing, x, y)
    -- The exit is part of the painting.
    if thing.kind ~= "exit" and thing.kind ~= "start" then view:thing(thing, x, y) end
  end,

  player = runners.draw,

  overlay = function(self, run, view, hud)
    scoreboard.draw(run, view, hud)
    runners.draw_tags(self, run, view)
    arena.draw_call(self, run, view, hud)
  end,

  effects = function(_self, run, fx, event)
    if event.name == "enter" then
      fx:sound("step", { pitch = event.player % 2 == 1 and 0.9 or 1.15 })
    elseif event.name == "ending" and run.reason == "exit" then
      fx:sound("fanfare")
      for _, winner in ipairs(run:winners()) do
        fx:burst(
          { run:position(winner) },
          { colour = style.SEATS[winner], count = 40, reach = 2.5 }
        )
      end
    end
  end,

  scene_length = function(_self, run)
    return ending.length(run)
  end,

  scene = ending.draw,
})
