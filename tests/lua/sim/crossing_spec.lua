-- Actors on one-way passages, seams and portals.

local play = require("support.play")

local STYLES = { "glide", "hop", "cruise", "step", "free" }
local ENTERS = "on_enter = function(self, _, event) log(self, event.cell) end,"

---Plays in an open row of six cells, from the second, after `edit` has had its way with `maze`.
local function game_of(style, wrap, edit, fields, inputs)
  local setup = [[setup = function(_, run)
    local maze = run.maze
    for _, pair in ipairs(maze:passages()) do maze:unlink(pair[1], pair[2]) end
    for cell = 1, 6 do
      local right = maze:facing(cell, "right")
      if right then maze:link(cell, right) end
    end
    run:set_start(1, 2) %s end,]]
  return play.rule(setup:format(edit) .. fields, {
    before = 'mw.kind({ id = "rat" })',
    more = ('move = { style = "%s", speed = 6 }, maze = { size = { 6, 2 }, wrap = "%s" }'):format(
      style,
      wrap
    ),
    no_exit = edit:find("exit") == nil,
    inputs = inputs,
    bot = not inputs or nil,
    ticks = 600,
  })
end

local function held(style, direction, cells)
  if style == "step" then return ("1 %s/9 none/"):format(direction):rep(cells) end
  return ("%d %s/"):format(10 * cells, direction)
end

-- Logs each place at which the player is drawn more than a short way from the last.
local LEAPS = [[on_tick = function(self, run)
  for alpha = 0, 1, 0.25 do
    local x, last = run:position(1, alpha), self.state.x
    if last and math.abs(x - last) > 0.3 then
      log(self, math.floor(last + 0.5), math.floor(x + 0.5))
    end
    self.state.x = x
  end end,]]

for _, style in ipairs(STYLES) do
  describe("in " .. style .. ", a player", function()
    it("crosses a seam in a step's time, off one edge and in at the other", function()
      local game = game_of(style, "cylinder", "", ENTERS, held(style, "left", 3))
      assert.same({ "1 6 5", "left" }, { game.log, game.run.players[1].facing })
      assert.equal("0 6", game_of(style, "cylinder", "", LEAPS, held(style, "left", 3)).log)
    end)

    it("takes a portal, out of one cell and into the other", function()
      local edit, inputs =
        'maze:portal(1, 5, { direction = "left" })', held(style, "left", 3) .. "2 none"
      local game = game_of(style, "none", edit, ENTERS, inputs)
      assert.same({ "1 5 4", "left" }, { game.log, game.run.players[1].facing })
      assert.equal("0 5", game_of(style, "none", edit, LEAPS, inputs).log)
    end)

    it("never comes back through a one-way side or portal", function()
      for edit, cell in pairs({
        ["maze:link(2, 3, { one_way = true })"] = 3,
        ['maze:portal(2, 9, { one_way = true, direction = "right" })'] = 9,
      }) do
        local inputs = "8 right/1 left/1 none/60 left"
        assert.equal(cell, game_of(style, "none", edit, "", inputs).cell)
      end
    end)

    it("is led over them by the bot, and by naming a cell", function()
      local edit =
        [[maze:unlink(3, 4) maze:portal(5, 9, { direction = "up" }) run:spawn("exit", 9)]]
      local game = game_of(style, "cylinder", edit, [[on_start = function(_, run)
        for _, exit in ipairs(run:things("exit")) do
          if exit.cell ~= 9 then run:remove(exit) end
        end end,]] .. ENTERS)
      assert.same({ "1 6 5 9", "won" }, { game.log, game.outcome })
      edit = edit:gsub("run:spawn.*", "")
      assert.equal("1 6 5 9", game_of(style, "cylinder", edit, ENTERS, "200 goto:9").log)
    end)

    it("is chased over them", function()
      local edit = [[maze:unlink(3, 4) maze:portal(9, 5, { one_way = true }) run:spawn("rat", 9)]]
      local fields = 'creatures = true, drives = "rat", drive = function() return 2 end,' .. ENTERS
      assert.equal(
        "5 6 1 2",
        game_of(
          style,
          "cylinder",
          edit,
          fields,
          ("1 wait/9 none/"):rep(style == "step" and 6 or 12)
        ).log
      )
    end)
  end)
end

describe("a passage", function()
  it("takes as long as it is long", function()
    local edit = 'maze:portal(2, 9, { direction = "up", length = 3 })'
    local fields = "on_enter = function(self, run) log(self, run.tick) end"
    for _, style in ipairs({ "glide", "hop", "cruise", "free" }) do
      assert.equal("30", game_of(style, "none", edit, fields, "1 up/60 none").log)
    end
  end)

  it("can be turned back from, half way over a seam", function()
    local game = game_of("glide", "cylinder", "", ENTERS, "17 left/1 right/30 none")
    assert.equal("1", game.log)
  end)

  it("that leads back the way it came does not bounce a cruiser to and fro", function()
    local edit = 'maze:portal(2, 9, { direction = "up", back = "up" })'
    assert.equal("9", game_of("cruise", "none", edit, ENTERS, "1 up/90 none").log)
  end)

  it("round the maze ends a slide in step", function()
    local fields = ENTERS .. 'on_turn = function(_, run) run:slide(1, "right") end'
    assert.equal("3 4 5 6 1 2", game_of("step", "cylinder", "", fields, "1 wait").log)
  end)
end)
