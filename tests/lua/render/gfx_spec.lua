local gfx = require("native.gfx")
local guests = require("native.guest")
local scratch = require("support.scratch")
local system = require("native.system")
local window = require("native.window")

local function colour_at(x, y)
  return ("#%02x%02x%02x"):format(window.pixel(x, y))
end

local mounts = 0

---Makes a picture file, and returns its path in the packaged filesystem and its real one.
local function mount(bytes)
  mounts = mounts + 1
  local file = scratch.file("picture.png", bytes)
  assert(system.mount(file:match("^(.*)/"), "mods/pictures" .. mounts))
  return "mods/pictures" .. mounts .. "/picture.png", file
end

---A PNG file of upright stripes, eight pixels square each.
local function stripes(...)
  assert(window.open({ offscreen = true, width = 8 * select("#", ...), height = 8 }))
  for i, colour in ipairs({ ... }) do
    gfx.rect(8 * i - 8, 0, 8, 8, colour)
  end
  local bytes = window.screenshot()
  assert(window.open({ offscreen = true, width = 100, height = 100 }))
  return bytes
end

describe("native.gfx", function()
  before_each(function()
    assert(window.open({ offscreen = true, width = 100, height = 100 }))
  end)

  it("transforms, clips and fades until the matching pop", function()
    gfx.push()
    gfx.translate(10, 10)
    gfx.scale(10)
    gfx.clip(0, 0, 2, 2)
    gfx.fade(0.5)
    gfx.rect(1, 1, 5, 5, "#ff0000")
    gfx.pop()
    gfx.rect(0, 0, 1, 1, 0x00ff00ff)
    assert.same({ "#00ff00", "#000000", "#800000", "#800000", "#000000" }, {
      colour_at(0, 0),
      colour_at(19, 19),
      colour_at(20, 20),
      colour_at(29, 29),
      colour_at(30, 30),
    })
  end)

  it("draws overlapping segments no darker, and gradients from end to end", function()
    gfx.segments({ 0, 50, 100, 50, 50, 0, 50, 100 }, "#ffffff80", 10)
    assert.equal(colour_at(10, 50), colour_at(50, 50))
    gfx.rect(0, 0, 100, 9, { "#ff0000", "#0000ff", linear = { 10, 0, 90, 0 } })
    assert.same({ "#ff0000", "#0000ff" }, { colour_at(5, 0), colour_at(95, 0) })
    assert.near(127, window.pixel(50, 0), 3)
  end)

  it("picks frames, flips, turns, tints and adds", function()
    local sheet = mount(stripes("#ff0000", "#00ff00", "#0000ff", "#ffffff"))
    gfx.draw(sheet, 0, 0, 40, 10, { columns = 2, frame = 4 })
    gfx.draw(sheet, 0, 10, 40, 10, { columns = 2, flip_x = true })
    gfx.draw(sheet, 90, 20, 64, 10, { rotation = math.pi / 2 })
    gfx.draw(sheet, 0, 30, nil, nil, { tint = "#808080" })
    gfx.draw(sheet, 8, 30, nil, nil, { add = true })
    assert.same({ "#0000ff", "#ffffff" }, { colour_at(5, 5), colour_at(35, 5) })
    assert.same({ "#00ff00", "#ff0000" }, { colour_at(5, 15), colour_at(35, 15) })
    assert.same({ "#ff0000", "#ffffff" }, { colour_at(85, 25), colour_at(85, 78) })
    assert.same({ "#800000", "#ff8000" }, { colour_at(4, 34), colour_at(12, 34) })
  end)

  it("draws a radial gradient alike in wide and in narrow strips", function()
    local paint = { "#ff000080", "#ff000080", "#00ff00", "#0000ff", radial = { 47.3, 52, 40 } }
    gfx.rect(0, 0, 100, 100, paint)
    local whole = window.screenshot()
    gfx.clear("#000000")
    gfx.rect(0, 0, 50, 100, paint)
    gfx.rect(50, 0, 50, 100, paint)
    assert.is_true(whole == window.screenshot())
  end)

  it("stretches and mirrors a canvas right up to its edges", function()
    local canvas = gfx.canvas(2, 2, "#ff0000")
    gfx.push(canvas)
    gfx.rect(1, 1, 1, 1, "#0000ff")
    gfx.pop()
    gfx.draw(canvas, 0, 0, 99, 99, { flip_x = true })
    assert.same(
      { "#ff0000", "#0000ff", "#ff0000", "#000000" },
      { colour_at(0, 0), colour_at(0, 98), colour_at(98, 98), colour_at(99, 99) }
    )
    assert.near(191, window.pixel(49, 49), 2)
  end)

  it("keeps the transparency of every sort of PNG", function()
    local sorts =
      { "PNG8:", "PNG32:", "PNG64:", "-define png:color-type=2 PNG:", "-type GrayscaleAlpha PNG:" }
    for _, sort in ipairs(sorts) do
      local file = scratch.folder() .. "/made.png"
      assert(os.execute(("convert -size 8x8 xc:white xc:none +append %s%s"):format(sort, file)))
      gfx.clear("#0000ff")
      gfx.draw(mount(scratch.read(file)), 0, 0)
      assert.same({ "#ffffff", "#0000ff" }, { colour_at(4, 4), colour_at(12, 4) }, sort)
    end
  end)

  it("loads an image again once it is forgotten", function()
    local path, file = mount(stripes("#ff0000"))
    gfx.draw(path, 0, 0, 20)
    scratch.write(file, stripes("#0000ff"))
    gfx.draw(path, 0, 0, 20)
    gfx.forget()
    gfx.draw(path, 20, 0, 20)
    assert.same({ "#ff0000", "#0000ff" }, { colour_at(5, 5), colour_at(25, 5) })
  end)

  it("refuses huge, damaged and foreign pictures by name", function()
    local png = stripes("#ff0000")
    for bytes, reason in pairs({
      [png:sub(1, 16) .. (">I4I4"):pack(30000, 30000) .. png:sub(25)] = "30000 by 30000 pixels",
      ["\xff\xd8\xff\xe0\0\2\xff\xc0\0\17\8\x20\0\0\9\3"] = "9 by 8192 pixels",
      ["\xff\xd8\xff\xd0\0\2\xff\xc0\0\17\8\0\9\0\9\3"] = "not a PNG or JPEG",
      [png:sub(1, 45)] = "damaged",
      ["<svg/>"] = "not a PNG or JPEG",
    }) do
      local path = mount(bytes)
      assert.matches(path .. " is " .. reason, select(2, gfx.image_size(path)), 1, true)
    end
  end)

  it("joins chunks of a pattern into the picture that one would be", function()
    local paint = { pattern = mount(stripes("#ff0000", "#00ff00")), size = 1.3 }
    local function scene(left)
      gfx.translate(-left, 0)
      gfx.scale(21)
      gfx.circle(2.4, 2.4, 2, paint)
    end
    scene(0)
    local whole = window.screenshot()
    window.begin_frame()
    for left = 0, 50, 50 do
      local chunk = gfx.canvas(50, 100, "#000000")
      gfx.push(chunk)
      scene(left)
      gfx.pop()
      gfx.draw(chunk, left, 0)
    end
    assert.is_true(whole == window.screenshot())
  end)

  it("lights only what is inside a torch's outline", function()
    gfx.clear("#ffffff")
    gfx.begin_light("#202020")
    gfx.light(30, 50, 60, "#dfa000", { 0, 0, 50, 0, 50, 100, 0, 100 })
    gfx.end_light()
    assert.near(255, window.pixel(30, 50), 3)
    assert.near(140, window.pixel(30, 17), 25)
    assert.equal("#202020", colour_at(58, 50))
  end)

  it("bounds canvases, and keeps one that is released while it is drawn on", function()
    local canvas = gfx.canvas(10, 10)
    gfx.push(canvas)
    assert.error_matches(function()
      gfx.draw(canvas, 0, 0)
    end, "on itself")
    canvas:release()
    gfx.clear("#ffffff")
    gfx.pop()
    assert.error_matches(function()
      gfx.draw(canvas, 0, 0)
    end, "released")

    local held = {}
    assert.error_matches(function()
      for i = 1, 9 do
        held[i] = gfx.canvas(4096, 4096)
      end
    end, "512 MB")
    held[1]:release()
    assert.is_userdata(gfx.canvas(4096, 4096))
  end)

  it("is not disturbed by a guest that fails in the middle of drawing", function()
    local guest = guests.new("guests.painter")
    assert.is_false((guest:call("fail_midway")))
    gfx.rect(0, 0, 9, 9, "#ff0000")
    window.begin_frame()
    assert.same({ true, 0 }, { guest:call("depth") })
    guest:close()
    assert.equal("#ff0000", colour_at(5, 5))
  end)

  it("gives up on a shape that would take minutes", function()
    local zigzag = {}
    for i = 1, 100000 do
      zigzag[2 * i - 1], zigzag[2 * i] = i % 2 * 100, i % 97
    end
    assert.error_matches(function()
      gfx.line(zigzag, "#ffffff", 1e6)
    end, "too intricate")
  end)

  it("survives any value in any place", function()
    local canvas, picture = gfx.canvas(9, 9), mount(stripes("#ff0000"))
    local line = { 0, 0, 1e300, 50, -9, 1e-9, 5, 5 }
    local calls = {
      rect = { 1, 1, 50, 50, { "#000000", "#ffffff", radial = { 0, 0, 0 } }, 5, 2 },
      ellipse = { 5, 5, 9, 9, { pattern = picture, size = 0 }, 2 },
      arc = { 5, 5, 9, 0, 2, "#ffffff", 2 },
      polygon = { { line, {} }, "#ffffff", 2 },
      segments = { line, "#ffffff", 2, "square" },
      light = { 5, 5, 9, "#ffffff", line, 1 },
      draw = { canvas, 5, 5, 9, 9, { rotation = 1, anchor_x = 1e9 } },
      text = { "Aé", 5, 5, { size = 1e9, width = 1e-9, lines = -1 } },
      clip = { 1, 1, 50, 50 },
      translate = { 1, 1 },
      scale = { 3 },
      begin_light = { "#000000" },
      end_light = { 2 },
    }
    local odd = { 0, -1, 1e-300, 1e300, -1e300, 0 / 0, math.huge, math.mininteger, "", {}, line }
    local names, refused = {}, 0
    for name in pairs(calls) do
      names[#names + 1] = name
    end
    table.sort(names)
    local seed = 1
    local function pick(count)
      seed = seed * 48271 % 2147483647
      return seed % count + 1
    end
    for trial = 1, 4000 do
      if trial % 12 == 0 then window.begin_frame() end
      local name = names[pick(#names)]
      local arguments = { table.unpack(calls[name]) }
      arguments[pick(#arguments + 1)] = odd[pick(#odd)]
      if not pcall(gfx[name], table.unpack(arguments)) then refused = refused + 1 end
    end
    assert.is_true(refused > 1000 and refused < 3000)
  end)
end)

describe("text", function()
  before_each(function()
    assert(window.open({ offscreen = true, width = 200, height = 60 }))
  end)

  local function picture_of(words, style)
    gfx.clear("#000000")
    gfx.text(words, 0, 0, style)
    return window.screenshot()
  end

  it("is kerned in every font", function()
    for _, font in ipairs({ "body", "bold", "title" }) do
      local style = { font = font, size = 100 }
      assert.is_true(
        gfx.measure("AV", style) < gfx.measure("A", style) + gfx.measure("V", style) - 2
      )
    end
  end)

  it("wraps between words, and inside one that is too long", function()
    local width = gfx.measure("one two")
    assert.same({ width, 40, 2 }, { gfx.measure("one two   one", { width = width }) })
    assert.equal(3, select(3, gfx.measure("a\n\nb")))
    local across, _, lines = gfx.measure(("m"):rep(20), { width = width })
    assert.is_true(across <= width and lines > 3)
    assert.equal(20, select(3, gfx.measure(("m"):rep(20), { width = 0.01 })))
  end)

  it("ends what is cut off with an ellipsis", function()
    local style = { width = gfx.measure("mmm…") + 1, lines = 1 }
    assert.is_true(picture_of("mmmmmmmm", style) == picture_of("mmm…"))
  end)

  it("is drawn afresh at each scale", function()
    local large = picture_of("Sharp", { size = 40 })
    gfx.scale(4)
    assert.is_true(large == picture_of("Sharp", { size = 10 }))
  end)

  it("shows each bad byte as a replacement character", function()
    local bad = "a\xff\xc0\x80\xed\xa0\x80b\xe2\x82"
    assert.is_true(picture_of(bad) == picture_of("a" .. ("\u{fffd}"):rep(6) .. "b\u{fffd}\u{fffd}"))
  end)

  it("finds Greek, Cyrillic and Chinese in some font", function()
    local missing = picture_of("\u{10ffff}")
    assert.is_true(picture_of("Θ") ~= missing and picture_of("Ж") ~= missing)
    if not scratch.exists("/usr/share/fonts/truetype/droid/DroidSansFallbackFull.ttf") then
      return pending("the Droid fallback font is not installed")
    end
    assert.is_true(picture_of("迷") ~= missing)
  end)
end)
