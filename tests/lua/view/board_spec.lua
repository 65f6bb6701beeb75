local stage = require("support.stage")
local window = require("native.window")

local STILL = { reduced_motion = true }

-- The start is cell 9. Cell 11 is along its corridor, and cell 23 behind the wall.
local HOOK = { ["hook.txt"] = "#######\n#S    #\n##### #\n# CE  #\n#######\n" }

local function hook(more)
  return ([[
    mw.mode({ id = "test", maze = { file = "hook.txt" }, rules = { rules.exit(), %s } })
  ]]):format(more)
end

describe("the board", function()
  it("lights what a torch sees, less with distance, and nothing behind a wall", function()
    local play <close> = stage.play(hook("rules.fog()"), { files = HOOK })
    play:draw()
    local red, _, blue = play:colour_of(10)
    assert.is_true(red > 150 and red > blue + 40)
    assert.is_true(play:brightness_of(12) < play:brightness_of(10) - 60)
    assert.is_true(play:brightness_of(23) < 60)
    assert.is_true(play:brightness_of(24) < 60, "the coin shows through the wall")
  end)

  it("lights a thin wall, but no strip of the floor beyond it", function()
    local asked = { mode = "dungeon", seed = "7", set = { "maze.size=6x5" }, size = { 1280, 720 } }
    local play <close> = stage.play("", asked):draw(1)
    -- The start is cell 23, and a wall parts it from 24.
    local wall, y = play:pixel_of(23)
    local corridor = play:pixel_of(24) - wall
    while play.session:view("cell_at", wall, y) == 23 do
      wall = wall + 1
    end
    assert.is_true(window.pixel(wall, y) > 70)
    assert.is_true(window.pixel(wall + corridor // 5, y) < 45)
  end)

  it("shows a ghost even in the dark, but only in its own maze", function()
    local play <close> = stage.play(hook("rules.fog()"), { files = HOOK })
    local ghost = play.session:ask("ghosts.locate")
    ghost.player.cell = 23
    play.session:ask("ghosts.show", ghost, 1)
    assert.is_true(play:draw():brightness_of(23) > 150)
    ghost.maze = "another"
    play.session:ask("ghosts.show", ghost, 1)
    assert.is_true(play:draw():brightness_of(23) < 60)
  end)

  it("keeps seen cells dimly lit only if the fog remembers", function()
    local function brightness(remember)
      local fog = ("rules.fog({ radius = 2, remember = %s })"):format(remember)
      local play <close> = stage.play(hook(fog), { files = HOOK })
      return play
        :tick(45, { direction = "right" })
        :tick(25, { direction = "down" })
        :draw()
        :brightness_of(11)
    end
    local remembered, forgotten = brightness(true), brightness(false)
    assert.is_true(remembered > forgotten + 40 and remembered < 300)
  end)

  for _, shape in ipairs({ "square", "hex", "polar", "triangle" }) do
    it("shows the whole of a small " .. shape .. " maze, wide or tall", function()
      local source = 'mw.mode({ id = "test", maze = { shape = "%s", size = 3 }, rules = {} })'
      for _, size in ipairs({ { 640, 480 }, { 400, 700 } }) do
        local play <close> = stage.play(source:format(shape), { size = size })
        play:draw()
        for along = 0, 1, 0.1 do
          assert.is_nil(play.session:view("cell_at", 0, along * size[2]))
          assert.is_nil(play.session:view("cell_at", along * size[1], size[2]))
        end
        assert.is_true(play:brightness_of(2) > 2 * select(3, window.pixel(1, size[2] - 1)))
      end
    end)
  end

  it("draws a restored run as it draws an unbroken one", function()
    local options = { mode = "dungeon", bot = true, set = { "fog.remember=true" }, style = STILL }
    local play <close> = stage.play("", options)
    for _ = 1, 12 do
      play:tick(25):draw(0.5)
    end
    local unbroken = play:draw(60):draw(60):picture()
    assert.equal(unbroken, play:restore():draw(126):picture())
  end)

  it("paints again where a wall has changed", function()
    local source = [[
      local breach = mw.rule({
        id = "breach",
        on_tick = function(_, run) run.maze:set_floor(17, true) end,
      })
    ]] .. hook("breach()")
    local play <close> = stage.play(source, { files = HOOK, style = STILL })
    local before = play:draw():brightness_of(17)
    assert.is_true(play:tick(1):draw():brightness_of(17) > before + 150)
    assert.equal(play:picture(), play:restore():draw():picture())
  end)

  it("leaves the run as it would be with no window", function()
    local watched <close> = stage.play("", { mode = "dungeon", bot = true })
    for _ = 1, 20 do
      watched:tick(15):draw(0.25)
    end
    local unwatched <close> = stage.play("", { mode = "dungeon", bot = true })
    unwatched.session:run(300)
    assert.equal(unwatched.session:result().hash, watched.session:result().hash)
  end)

  it("draws a token for a kind with no sprite, and nothing for one that declines", function()
    local function picture(kind)
      local source = kind
        .. [[
        local put = mw.rule({ id = "put", setup = function(_, run) run:spawn("odd", 11) end })
      ]]
        .. hook("put()")
      local play <close> = stage.play(source, { files = HOOK })
      return play:draw():picture()
    end
    local bare <close> = stage.play(hook(""), { files = HOOK })
    local empty = bare:draw():picture()
    assert.not_equal(empty, picture('mw.kind({ id = "odd" })'))
    assert.equal(empty, picture('mw.kind({ id = "odd", sprite = function() end })'))
  end)

  it("shakes and flashes, unless the player wants reduced motion", function()
    local source = [[
      local quake = mw.rule({
        id = "quake",
        events = { "quake" },
        on_tick = function(_, run) run:emit("quake") end,
        effects = function(_, _, fx) fx:shake(1) fx:flash("#ffffff") end,
      })
    ]] .. hook("quake()")
    local function disturbed(style)
      local play <close> = stage.play(source, { files = HOOK, style = style })
      local calm = play:draw():brightness_of(16)
      return play:tick(1):draw(0.02):brightness_of(16) ~= calm
    end
    assert.is_true(disturbed({}))
    assert.is_false(disturbed(STILL))
  end)

  it("floats words clear of the player, from wherever they start", function()
    local function seen(words)
      local source = ([[
        local cry = mw.rule({
          id = "cry",
          events = { "cry" },
          on_tick = function(_, run) run:emit("cry") end,
          effects = function(_, run, fx)
            local x, y = run:position(1)
            for drop = 0, 8 do %s end
          end,
        })
      ]]):format(words) .. hook("cry()")
      local play <close> = stage.play(source, { files = HOOK, style = STILL })
      local start = require("support.play").inside(play.session).run.players[1].cell
      return { play:draw():tick(1):draw(0.02):colour_of(start) }, play:picture()
    end
    local bare, silent = seen("")
    local player, loud = seen([[fx:float({ x, y + drop / 5 }, "Stunned!")]])
    assert.same(bare, player)
    assert.not_equal(silent, loud)
  end)

  it("floats one sum for points that come together", function()
    local function picture(scoring)
      local rule = ('mw.rule({ id = "r", on_tick = function(_, run) %s end })()'):format(scoring)
      local play <close> = stage.play(hook(rule), { files = HOOK, style = STILL })
      return play:draw(1):tick(1):draw(0.02):picture()
    end
    local sum = picture("run:add_score(-40, 11)")
    assert.equal(sum, picture("run:add_score(-100, 11) run:add_score(60, 11)"))
    assert.not_equal(sum, picture("run:add_score(-40, 13)"))
  end)

  it("stops saying that the exit is barred at the next pickup", function()
    local function picture(says)
      local rule = ([[rules.quota(), mw.rule({ id = "r", on_tick = function(_, run)
        if run.tick == 1 and %s then run:move(1, 25) end
        if run.tick == 2 then run:move(1, 9) end
        if run.tick == 3 then run:move(1, 24) end
      end })()]]):format(says)
      local play <close> = stage.play(hook(rule), { files = HOOK, style = STILL })
      return play:draw(1):tick(4):draw(0.1):draw(1.5):picture()
    end
    assert.is_true(picture(false) == picture(true))
  end)

  it("answers a click on a cell to which no way is known", function()
    local play <close> = stage.play(hook("rules.fog()"), { files = HOOK, style = STILL })
    local silent = play:draw(1):draw(0.02):picture()
    assert.equal(silent, play:draw(0.02):picture())
    play.session:view("mark", 23)
    assert.not_equal(silent, play:draw(0.02):picture())
  end)

  it("draws white walls on a dark floor for high contrast", function()
    local play <close> = stage.play(hook(""), { files = HOOK, style = { high_contrast = true } })
    local x, floor = play:draw():pixel_of(11)
    local _, solid = play:pixel_of(18)
    local brightest = 0
    for y = floor, solid do
      brightest = math.max(brightest, (window.pixel(x, y)))
    end
    assert.equal(255, brightest)
    assert.is_true(play:brightness_of(11) < 150)
  end)
end)
