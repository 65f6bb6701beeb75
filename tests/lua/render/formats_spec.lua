local gfx = require("native.gfx")
local png = require("support.png")
local scratch = require("support.scratch")
local system = require("native.system")
local window = require("native.window")

local BACKDROP = "#204060"
local mounts = 0

local function mount(bytes)
  mounts = mounts + 1
  assert(system.mount(scratch.folder({ picture = bytes }), "mods/formats" .. mounts))
  return "mods/formats" .. mounts .. "/picture"
end

---Draws a file at its own size, and returns that.
local function show(bytes)
  local path = mount(bytes)
  gfx.rect(0, 0, 64, 64, BACKDROP)
  gfx.draw(path, 0, 0)
  return gfx.image_size(path)
end

local function first_row(bytes)
  local colours = {}
  for x = 1, show(bytes) do
    colours[x] = ("#%02x%02x%02x"):format(window.pixel(x - 1, 0))
  end
  return colours
end

local function refusal(bytes)
  local width, message = gfx.image_size(mount(bytes))
  assert.is_nil(width)
  return message
end

local function output_of(command)
  local process <close> = assert(io.popen(command))
  return process:read("a")
end

---Red and green over blue and white, each 16 pixels wide and 8 high.
local function jpeg(options, transcoding)
  local quarters = scratch.quote(scratch.file("quarters.png", png.of({ "rg", "bw" })))
  local command = ("convert %s -sample 32x16! -quality 98 %s JPEG:-"):format(quarters, options)
  return output_of(command .. (transcoding and " | jpegtran " .. transcoding or ""))
end

local LETTERS = { [4] = "r", [2] = "g", [1] = "b", [7] = "w" }

---The colours of a picture's quarters, row by row, and its size.
local function quarters(bytes)
  local width, height = show(bytes)
  local letters = ""
  for i = 0, 3 do
    local bits = 0
    for _, value in ipairs({
      window.pixel(width * (1 + i % 2 * 2) // 4, height * (1 + i // 2 * 2) // 4),
    }) do
      assert.is_true(value < 24 or value > 231)
      bits = 2 * bits + value // 128
    end
    letters = letters .. (LETTERS[bits] or "?")
  end
  return ("%s %dx%d"):format(letters, width, height)
end

local function segment(marker, bytes)
  return (">BBI2"):pack(0xff, marker, #bytes + 2) .. bytes
end

local function exif(order, orientation)
  local entries = (order .. "I2I2I4I4 I2I2I4I2I2"):pack(0x100, 4, 1, 6, 0x112, 3, 1, orientation, 0)
  return (order == "<" and "II" or "MM") .. (order .. "I2I4I2"):pack(42, 8, 2) .. entries
end

describe("a picture file", function()
  before_each(function()
    assert(window.open({ offscreen = true, width = 64, height = 64 }))
  end)

  it("keeps a PNG's transparent colour, at every depth", function()
    local function keyed(colour_type, depth, row, key)
      return first_row(png.build(2, colour_type, depth, { row }, png.chunk("tRNS", key)))
    end
    assert.same({ BACKDROP, "#ffffff" }, keyed(0, 1, "\x40", "\0\0"))
    assert.same({ BACKDROP, "#aaaaaa" }, keyed(0, 2, "\x60", "\0\1"))
    assert.same({ BACKDROP, "#888888" }, keyed(0, 4, "\x38", "\0\3"))
    assert.same({ BACKDROP, "#808080" }, keyed(0, 8, "\x11\x80", "\0\x11"))
    assert.same({ BACKDROP, "#808080" }, keyed(0, 16, "\x80\x01\x80\x80", "\x80\x01"))
    assert.same({ BACKDROP, "#040506" }, keyed(2, 8, "\1\2\3\4\5\6", "\0\1\0\2\0\3"))
    assert.same({ BACKDROP, "#616365" }, keyed(2, 16, "abcdefaaccee", "abcdef"))
    assert.same({ BACKDROP, "#707070" }, first_row(png.build(2, 4, 16, { "aa\0\0pp\xff\xff" })))
  end)

  it("passes over the slips in a PNG that other programs do", function()
    local red = { "#ff0000" }
    assert.same(red, first_row(png.of({ "r" }, png.chunk("tRNS", "\0\0"))))
    assert.same(red, first_row(png.of({ "r" }, "\0\0\0\1tEXtx????")))
    assert.same(red, first_row(png.of({ "r" }):sub(1, -13)))
    assert.same(red, first_row(png.of({ "r" }, png.chunk("IDAT", ""))))
    local beyond_palette = png.build(2, 3, 8, { "\0\200" }, png.chunk("PLTE", "\xff\0\0"))
    assert.same({ "#ff0000", "#000000" }, first_row(beyond_palette))
  end)

  it("is refused if a PNG's pixels have changed since it was written", function()
    assert.matches("checksum", refusal((png.of({ "r" }):gsub("\0\xff\0\0\xff", "\0\xfe\0\0\xff"))))
  end)

  it("has the same colours in every sort of JPEG", function()
    local sorts = { "", "-interlace JPEG", "-sampling-factor 2x2", "-colorspace CMYK" }
    for _, options in ipairs(sorts) do
      local bytes = jpeg(options)
      assert.equal("rgbw 32x16", quarters(bytes), options)
      assert.is_true(bytes == gfx.portable(bytes), options)
    end
    assert.equal("rgbw 32x16", quarters(jpeg("", "-restart 1B")))
  end)

  it("may be a JPEG that needs libjpeg, and can be made into one that does not", function()
    for i, bytes in ipairs({
      jpeg("", "-arithmetic"),
      jpeg("-colorspace CMYK", "-arithmetic"),
      jpeg(""):sub(1, -3),
      (jpeg(""):gsub("\xff\xda", "junk%0")),
    }) do
      assert.equal("rgbw 32x16", quarters(bytes), i)
      assert.matches("^\x89PNG", gfx.portable(bytes))
      assert.equal("rgbw 32x16", quarters(gfx.portable(bytes)), i)
    end
  end)

  it("is refused if a JPEG has a table too long, before its pixels or after", function()
    local long, good = segment(0xc4, "\x13" .. ("\xff"):rep(16 + 16 * 255)), jpeg("-interlace JPEG")
    assert.matches("damaged", refusal(good:sub(1, 2) .. long .. good:sub(3)))
    assert.matches("damaged", refusal(good:sub(1, -3) .. long .. good:sub(-2)))
  end)

  it("is turned upright as its EXIF says", function()
    local plain = jpeg("")
    local UPRIGHT = { "rgbw", "grwb", "wbgr", "bwrg", "rbgw", "brwg", "wgbr", "gwrb", "rgbw" }
    for orientation, letters in ipairs(UPRIGHT) do
      local size = orientation >= 5 and orientation <= 8 and " 16x32" or " 32x16"
      for _, order in ipairs({ "<", ">" }) do
        local tag = exif(order, orientation)
        local tagged = plain:sub(1, 2) .. segment(0xe1, "Exif\0\0" .. tag) .. plain:sub(3)
        assert.equal(letters .. size, quarters(tagged))
        assert.equal(letters .. " 2x2", quarters(png.of({ "rg", "bw" }, png.chunk("eXIf", tag))))
      end
    end
  end)
end)
