local data = require("native.data")
local gfx = require("native.gfx")
local png = require("support.png")
local stage = require("support.stage")
local text = require("lib.text")
local window = require("native.window")

local LETTERS = {
  ["ff0000"] = "r",
  ["00ff00"] = "g",
  ["0000ff"] = "b",
  ["ffffff"] = "w",
  ["ffff00"] = "y",
  ["000000"] = ".",
}

---A mode that shows the sprite "s" in a row, 20 pixels square in each of `poses`.
local function showing(fields, poses, files, theme)
  local source = [[mw.sprite({ id = "s", file = "s.png", anchor = { 0, 0 }, %s })
    mw.theme({ id = "t", extends = "stone", %s overlay = function(_, _, view)
      view:rect(0, 0, view.width, view.height, "#000000")
      for i, pose in ipairs({ %s }) do
        pose.size = 20
        view:sprite("s", 20 * i - 20, 200, pose)
      end
    end })
    mw.mode({ id = "test", theme = "t", rules = { rules.exit() } })]]
  gfx.forget()
  return stage.play(source:format(fields, theme or "", poses), { files = files }):draw()
end

local function letter_at(x, y)
  return LETTERS[("%02x%02x%02x"):format(window.pixel(x, 200 + y))] or "?"
end

---The four pixels about the middle of each sprite, where any smoothing would show.
local function middles(count)
  local words = {}
  for i = 1, count do
    local x = 20 * i - 11
    words[i] = letter_at(x, 9) .. letter_at(x + 1, 9) .. letter_at(x, 10) .. letter_at(x + 1, 10)
  end
  return table.concat(words, " ")
end

local QUARTERS = { ["s.png"] = png.of({ "rg", "b." }) }

describe("pixel art", function()
  it("is asked for by a sprite, or else by its theme", function()
    for _, case in ipairs({
      { "", "", "????" },
      { "pixel_art = true", "", "rgb." },
      { "", "pixel_art = true,", "rgb." },
      { "pixel_art = false", "pixel_art = true,", "????" },
    }) do
      local _ <close> = showing(case[1], "{}", QUARTERS, case[2])
      assert.equal(case[3], middles(1))
    end
  end)

  it("stays hard when mirrored, as a pattern, when huge, and in a theme that extends", function()
    local _ <close> = stage
      .play(
        [[mw.sprite({ id = "s", file = "s.png" })
      mw.theme({ id = "hard", extends = "stone", pixel_art = true })
      mw.theme({ id = "t", extends = "hard", overlay = function(_, _, view)
        view:rect(0, 0, view.width, view.height, "#000000")
        view:sprite("s", 300, 300, { size = 9000 })
        view:rect(0, 200, 40, 20, "#000000")
        view:sprite("s", 10, 210, { size = 20, flip = true })
        view:rect(20, 200, 20, 20, { pattern = "s", size = 20 })
      end })
      mw.mode({ id = "test", theme = "t", rules = { rules.exit() } })]],
        { files = QUARTERS }
      )
      :draw()
    assert.equal("gr.b rgb.", middles(2))
    assert.equal("rg", letter_at(296, 50) .. letter_at(304, 50))
  end)
end)

describe("a sheet", function()
  it("may have a margin and spacing", function()
    local sheet = png.of({
      "wwwwwwww",
      "wrgwwbbw",
      "wb.wwbrw",
      "wwwwwwww",
      "wwwwwwww",
      "wggwwyyw",
      "wggwwy.w",
      "wwwwwwww",
    })
    local fields = "columns = 2, rows = 2, margin = 1, spacing = 2, pixel_art = true"
    local poses = "{ frame = 1 }, { frame = 2 }, { frame = 3 }, { frame = 4 }"
    local _ <close> = showing(fields, poses, { ["s.png"] = sheet })
    assert.equal("rgb. bbbr gggg yyy.", middles(4))
  end)

  it("is still drawn if it does not divide evenly", function()
    local play <close> = showing("columns = 2", "{ frame = 2 }", { ["s.png"] = png.of({ "rgb" }) })
    assert.equal("gggg", middles(1))
    assert.same({}, play.session.notices)
  end)
end)

describe("a sheet from Aseprite", function()
  local COLOURS = "rgby"

  local function frame(x, duration)
    return { frame = { x = x, y = 0, w = 1, h = 1 }, duration = duration }
  end

  local function sheet(tags, durations)
    local frames = {}
    for i = 1, #COLOURS do
      frames[i] = frame(i - 1, durations and durations[i] or 100)
    end
    return data.to_json({ frames = frames, meta = { frameTags = tags } })
  end

  ---The colour of each pose.
  local function played(json, poses, fields)
    local files = { ["s.png"] = png.of({ COLOURS }), ["s.json"] = json }
    local _ <close> =
      showing('frames = "s.json",' .. (fields or ""), table.concat(poses, ","), files)
    return (middles(#poses):gsub("(.)... ?", "%1"))
  end

  local function tenths(animation, count)
    local poses = {}
    for i = 1, count do
      poses[i] = ('{ animation = "%s", time = %.2f }'):format(animation, i / 10 - 0.05)
    end
    return poses
  end

  it("plays each tag in its direction", function()
    for direction, colours in pairs({
      forward = "gbygbyg",
      reverse = "ybgybgy",
      pingpong = "gbybgby",
      pingpong_reverse = "ybgbybg",
    }) do
      local tags = { { name = "Big Hop", from = 1, to = 3, direction = direction } }
      assert.equal(colours, played(sheet(tags), tenths("big_hop", 7)))
    end
  end)

  it("shows each frame for its own time", function()
    assert.equal("rrrgbbyr", played(sheet({}, { 300, 100, 200, 100 }), tenths("idle", 8)))
  end)

  it("finds a tag for the facing", function()
    local tags = {}
    for i, name in ipairs({ "Idle", "walk", "walk_right", "idle_up" }) do
      tags[i] = { name = name, from = i - 1, to = i - 1 }
    end
    local poses = { "{}", '{ facing = "up" }', "{ frame = 6 }" }
    for _, facing in ipairs({ "down", "right", "left" }) do
      poses[#poses + 1] = ('{ animation = "walk", facing = "%s" }'):format(facing)
    end
    assert.equal("ryggbb", played(sheet(tags), poses, 'facings = { "down", "right", "up" }'))
  end)

  it("keeps the order of a hash, which is that of its numbers if it has them", function()
    local function hash(...)
      local members = {}
      for i, name in ipairs({ ... }) do
        members[i] = ('"%s": %s'):format(name, data.to_json(frame(i - 1)))
      end
      return '{ "frames": { ' .. table.concat(members, ", ") .. " } }"
    end
    assert.equal(
      "rgby",
      played(hash("walk 0", 'z \\"0\\"', "idle 0", "\\u00e9"), tenths("idle", 4))
    )
    assert.equal(
      "gybr",
      played(hash("a 11.ase", "a 1.ase", "a 10.ase", "a 2.ase"), tenths("idle", 4))
    )
  end)

  it("puts a trimmed frame back in its place", function()
    local function trimmed(packed, x, y)
      local kept = { x = x, y = y, w = 1, h = 1 }
      return { frame = packed, spriteSourceSize = kept, sourceSize = { w = 2, h = 2 } }
    end
    local frames = {
      trimmed({ x = 0, y = 0, w = 1, h = 1 }, 1, 0),
      trimmed({ x = 0, y = 0, w = 3, h = 3 }, 0, 1),
    }
    local files = {
      ["s.png"] = png.of({ "rww", "wgw", "www" }),
      ["s.json"] = data.to_json({ frames = frames }),
    }
    local poses = "{ frame = 1 }, { frame = 2 }, { frame = 1, flip = true }"
    local _ <close> = showing('frames = "s.json", pixel_art = true', poses, files)
    assert.equal(".r.. ..g. r...", middles(3))
  end)

  it("cannot have a grid too", function()
    local source = 'mw.sprite({ id = "s", file = "s", frames = "s", columns = 2 })'
    local found = stage.catalog(source, { s = "" }).mods[1].problem
    assert.matches('takes its "columns" from that file', found.message)
  end)
end)

describe("a sprite that cannot be read", function()
  local MODE = [[
    mw.theme({ id = "t", extends = "stone", overlay = function(_, _, view)
      view:sprite("coin", 100, 200, { size = 90 })
    end })
    mw.mode({ id = "test", theme = "t", rules = { rules.exit() } })]]

  it("gives way to what it replaced, and is reported once, at its line", function()
    local files = { ["bad.png"] = "GIF89a", ["good.png"] = png.of({ "g" }) }
    local good =
      'mw.sprite({ id = "a", file = "good.png" }) mw.replace({ sprite = "coin", with = "a" })'
    local bad =
      '\nmw.sprite({ id = "b", file = "bad.png" }) mw.replace({ sprite = "coin", with = "b" })'
    for _, before in ipairs({ "", good }) do
      local plain <close> = stage.play(before .. MODE, { files = files })
      local expected = plain:draw():picture()
      local play <close> = stage.play(before .. bad .. MODE, { files = files })
      assert.equal(expected, play:draw():picture())
      play:draw():restore():draw()
      assert.equal(1, #play.session.notices)
      assert.matches("init.lua:2: bad.png", text.format(play.session.notices[1]), 1, true)
    end
  end)

  it("is a plain counter if it replaced nothing", function()
    local play <close> = showing("columns = 4", "{ frame = 3 }", { ["s.png"] = "" })
    assert.equal("wwww", middles(1))
    assert.equal(1, #play.session.notices)
  end)
end)
