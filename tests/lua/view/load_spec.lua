local open_guest = require("support.guest")
local scratch = require("support.scratch")
local stage = require("support.stage")
local window = require("native.window")

local MOD = [[
  local mw = require("mazewright")
  -- Each bump changes a passage, so two lines of play reach one revision with different walls.
  local dig = mw.rule({
    id = "dig",
    setup = function(_, run) run:set_start(1, 5) end,
    on_bump = function(_, run, event)
      local to = run.maze:facing(event.cell, event.direction)
      if event.direction == "up" then return run.maze:portal(5, 9) end
      run.maze:link(event.cell, to, { one_way = event.direction == "left" })
    end,
  })
  mw.generator({ id = "shut", carve = function() end })
  mw.mode({ id = "digs", maze = { size = 3, algorithm = "shut" }, rules = { dig() } })
]]

local call = open_guest("rewinder", scratch.folder({ ["trial.lua"] = MOD }))

---Loads a moment, lets all that passes do so, and compares the frame with a fresh view's.
local function check_after_load(name)
  call("go_to", { name = name })
  for _ = 1, 4 do
    window.begin_frame()
    call("draw", { seconds = 30 })
  end
  local picture = stage.picture()
  window.begin_frame()
  call("draw_afresh", {})
  assert.equal(stage.picture(), picture, name)
  return picture
end

describe("a frame after a load", function()
  before_each(function()
    assert(window.open({ offscreen = true, width = 480, height = 320 }))
    window.begin_frame()
  end)

  for what, options in pairs({
    ["torchlight that remembers"] = { mode = "dungeon", set = { "fog.remember=true" } },
    ["an endless board"] = { mode = "dungeon", set = { "maze.wrap=torus" } },
    ["another level"] = { mode = "dungeon", set = { "maze.size=4", "quota.percent=0" } },
    ["turning tiles"] = { mode = "keygate" },
    ["threads"] = { mode = "race" },
  }) do
    it("is that of a fresh view, with " .. what, function()
      call("start", options)
      for _, name in ipairs({ "early", "late" }) do
        call("play", { ticks = 200 })
        call("mark", { name = name })
      end
      assert.not_equal(check_after_load("early"), check_after_load("late"))
    end)
  end

  it("has the walls, arrows and portals of its own line of play", function()
    call("start", { mode = "trial:digs" })
    call("mark", { name = "start" })
    local lines, pictures = { "right", "left", "up" }, {}
    for _, direction in ipairs(lines) do
      call("go_to", { name = "start" })
      call("play", { ticks = 1, direction = direction })
      call("mark", { name = direction })
    end
    for _, name in ipairs({ "start", table.unpack(lines) }) do
      local picture = check_after_load(name)
      assert.is_nil(pictures[picture], name)
      pictures[picture] = true
    end
  end)
end)
