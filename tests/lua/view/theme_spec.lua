local stage = require("support.stage")
local window = require("native.window")

local ROOM = { ["room.txt"] = "#####\n#SCE#\n#####\n" }

---A mode of three cells under a theme with these fields.
local function themed(fields, rule)
  return ([[
    mw.theme({ id = "own", %s })
    local own = mw.rule({ id = "own", %s })
    mw.mode({
      id = "test", theme = "own", maze = { file = "room.txt" }, rules = { rules.exit(), own() },
    })
  ]]):format(fields, rule or "")
end

local function picture(source, style)
  local play <close> = stage.play(source, { files = ROOM, style = style })
  return play:draw():picture()
end

local function failure(source)
  local play <close> = stage.play(source, { files = ROOM })
  return assert(play:try_draw(), "nothing failed")
end

describe("a stage's theme", function()
  local SOURCE = [[
    local function flat(id, colour)
      mw.theme({ id = id, floor = function(_, _, view) view:rect(-9, -9, 99, 99, colour) end })
    end
    flat("red", "#ff0000") flat("blue", "#0000ff")
    local hurry = mw.rule({ id = "hurry", on_tick = function(_, run) run:clear_level() end })
    mw.mode({
      id = "test", theme = "red", rules = { hurry() }, stages = { {}, { theme = %q }, {} },
    })
  ]]

  it("takes the mode's place for that level alone", function()
    local play <close> = stage.play(SOURCE:format("blue"))
    for _, expected in ipairs({ { 255, 0, 0 }, { 0, 0, 255 }, { 255, 0, 0 } }) do
      local red, green, blue = play:draw(1):draw(1):colour_of(54)
      assert.same(expected, { red, green, blue })
      play:tick(1)
    end
  end)

  it("must exist", function()
    local found = stage.catalog(SOURCE:format("bleu")).mods[1].problem
    assert.matches('did you mean "test:blue"', found.message)
  end)
end)

describe("declaring", function()
  local COIN = 'id = "a", file = "sprites/coin.png"'
  local MISTAKES = {
    { "mw.sprite({ " .. COIN .. ", colums = 2 })", 'did you mean "columns"' },
    { "mw.sprite({ " .. COIN .. ", columns = 0 })", "from 1 to 256" },
    { "mw.sprite({ " .. COIN .. ", animations = { walk = { 1, 2 } } })", "last frame" },
    { "mw.sprite({ " .. COIN .. ', facings = { "rihgt" } })', 'did you mean "right"' },
    { 'mw.sprite({ id = "a", file = "../other/a.png" })', "leads out of the mod" },
    { 'mw.sound({ id = "a", file = "gone.ogg" })', 'no file "gone.ogg"' },
    { 'mw.theme({ id = "a", extends = "stoen" })', 'did you mean "stone"' },
    { 'mw.theme({ id = "a", colours = { edge = "red" } })', "must be a colour" },
    { 'mw.theme({ id = "a", camera = { span = 0 } })', "from 3 to 60" },
    { 'mw.theme({ id = "a", sprites = { coin = "gem" } })', 'no sprite "gem"' },
    { 'mw.replace({ sprite = "coin", sound = "coin", with = "star" })', "one of" },
  }
  for _, case in ipairs(MISTAKES) do
    it("explains " .. case[1], function()
      local found = stage.catalog("\n" .. case[1]).mods[1].problem
      assert.matches(case[2], found.message, 1, true)
      assert.equal(2, found.line)
    end)
  end
end)

describe("a theme", function()
  it("looks like the one it extends, but for what it changes", function()
    local stone = picture((themed(""):gsub('theme = "own", ', "")))
    assert.equal(stone, picture(themed('extends = "stone"')))
    assert.not_equal(stone, picture(themed('extends = "stone", colours = { floor = "#80ff80" }')))
  end)

  it("swaps a sprite as mw.replace does for every mode", function()
    local swapped = picture(themed('sprites = { coin = "heart" }'))
    assert.not_equal(picture(themed("")), swapped)
    assert.equal(swapped, picture('mw.replace({ sprite = "coin", with = "heart" })' .. themed("")))
  end)

  it("can be replaced, even by one of the same name", function()
    local source = [[
      mw.theme({ id = "stone", ground = "#123456" })
      mw.replace({ theme = "stone", with = "stone" })
    ]]
    local play <close> = stage.play(source, { mode = "dungeon" })
    play:draw()
    assert.same({ 0x12, 0x34, 0x56 }, { window.pixel(2, 470) })
  end)

  it("can take over a part of the HUD", function()
    local stat = 'hud = function(_, _, ui) ui:stat({ label = "Mood", value = 7 }) end'
    local dropping = "overlay = function(_, _, _, hud) hud.stats = {} end"
    assert.not_equal(picture(themed("")), picture(themed("", stat)))
    assert.equal(picture(themed("")), picture(themed(dropping, stat)))
  end)

  it("plays an ending scene until it is over or skipped", function()
    local source = themed([[
      scene_length = function() return 2 end,
      scene = function(_, _, view) view:rect(0, 0, view.width, view.height, "#00ff00") end,
    ]])
    for _, skip in ipairs({ false, true }) do
      local play <close> = stage.play(source, { files = ROOM })
      play:tick(40, { direction = "right" }):draw(1):tick(1)
      assert.is_true(play.session.status.scene)
      assert.same({ 0, 255, 0 }, { window.pixel(5, 5) })
      if skip then play.session:view("skip") end
      play:draw(skip and 0 or 1.5):tick(1)
      assert.is_false(play.session.status.scene)
      assert.same({ 0, 0, 0 }, { window.pixel(5, 5) })
    end
  end)

  it("cannot change the run", function()
    local found = failure(themed("floor = function(_, run) run:add_score(1) end"))
    assert.matches("may only read", found.message)
    assert.same({ "test", 1 }, { found.mod, found.line })
  end)

  it("names sprites, never files", function()
    local paint = '{ pattern = "assets/icon.png", size = 1 }'
    local found =
      failure(themed("floor = function(_, _, view) view:circle(0, 0, 1, " .. paint .. ") end"))
    assert.matches("there is no sprite", found.message)
  end)
end)

describe("the HUD", function()
  local CALLS = {
    'ui:stat({ label = "A", value = 1, kind = "coin", progress = 2, alert = true })',
    'ui:goal("A", true)',
    'ui:item({ sprite = "key_2", label = "A" })',
    'ui:banner({ text = "{n} left", n = 3 })',
    'ui:hint("A")',
    'ui:widget({ width = 9, height = 9, draw = function(view) view:sprite("star", 4, 4) end })',
  }

  it("shows each sort of thing differently, and larger for larger text", function()
    local seen = { [picture(themed(""))] = true }
    for _, call in ipairs(CALLS) do
      for _, size in ipairs({ 1, 1.4 }) do
        local shown =
          picture(themed("", "hud = function(_, _, ui) " .. call .. " end"), { text_size = size })
        assert.is_nil(seen[shown], call)
        seen[shown] = true
      end
    end
  end)

  it("blames a wrong call on the rule's line", function()
    local found = failure(themed("", 'hud = function(_, _, ui) ui:stat({ lable = "A" }) end'))
    assert.matches('did you mean "label"', found.message)
    assert.equal(2, found.line)
  end)

  it("names the call that was meant", function()
    local found = failure(themed("", 'hud = function(_, _, ui) ui:baner("A") end'))
    assert.matches('did you mean "banner"', found.message)
  end)

  it("names the field that was meant in a pose or a text's style", function()
    for call, meant in pairs({
      ['sprite("coin", 0, 0, { rotaton = 1 })'] = '"rotation"',
      ['text("A", 0, 0, { color = 0xffffffff })'] = '"colour"',
      ['measure("A", { sise = 9 })'] = '"size"',
    }) do
      local draw = ("draw = function(_, _, view) view:%s end"):format(call)
      assert.matches("did you mean " .. meant, failure(themed("", draw)).message, 1, true)
    end
  end)

  it("shows a message for a while", function()
    local say = 'on_tick = function(_, run) if run.tick == 1 then run:say("Hello") end end'
    local play <close> =
      stage.play(themed('sprites = { hero_1 = "star", coin = "star" }', say), { files = ROOM })
    local quiet = play:draw():picture()
    assert.not_equal(quiet, play:tick(1):draw(1):picture())
    assert.equal(quiet, play:draw(3):picture())
  end)
end)
