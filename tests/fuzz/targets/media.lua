-- The pictures and sounds of a mod.

local aseprite = require("media.aseprite")
local audio = require("native.audio")
local files = require("native.files")
local gfx = require("native.gfx")
local harness = require("fuzz.harness")
local window = require("native.window")

assert(window.open({ offscreen = true, width = 16, height = 16 }))

local function crc32(bytes)
  local value = 0xffffffff
  for i = 1, #bytes do
    value = value ~ bytes:byte(i)
    for _ = 1, 8 do
      value = (value >> 1) ~ (value & 1) * 0xedb88320
    end
  end
  return value ~ 0xffffffff
end

---Mends a PNG's checksums, or no change to it would get as far as the decoder.
local function with_checksums(bytes)
  local parts, at = { bytes:sub(1, 8) }, 9
  while bytes:find("^\x89PNG") and at + 11 + ((">I4"):unpack(bytes .. "past", at)) <= #bytes do
    local stop = at + 7 + (">I4"):unpack(bytes, at)
    parts[#parts + 1] = bytes:sub(at, stop) .. (">I4"):pack(crc32(bytes:sub(at + 4, stop)))
    at = stop + 5
  end
  return table.concat(parts) .. bytes:sub(at)
end

local function test(bytes)
  if bytes:find("^{") then return harness.parse(aseprite.read, bytes) end
  if #bytes > 8 then bytes = with_checksums(bytes) end
  assert(harness.mount(bytes, "mods/sample.png"))
  gfx.forget()
  if gfx.image_size("mods/sample.png") then gfx.draw("mods/sample.png", 0, 0, 9, 9) end
  audio.check("mods/sample.png", "effect")
  audio.check("mods/sample.png", "music")
end

local WAV = "RIFF,\0\0\0WAVEfmt " .. ("<I4I2I2I4I4I2I2"):pack(16, 1, 1, 22050, 44100, 2, 16)

local LOOPS = "smpl" .. ("<s4"):pack(("\0"):rep(28) .. "\1" .. ("\0"):rep(31))

local function segment(marker, bytes)
  return (">BBI2"):pack(0xff, marker, #bytes + 2) .. bytes
end

local JPEG = "\xff\xd8"
  .. segment(0xe1, "Exif\0\0MM\0*\0\0\0\8\0\1\1\18\0\3\0\0\0\1\0\6\0\0")
  .. segment(0xdb, "\0" .. ("\9"):rep(64))
  .. segment(0xc0, "\8\0\9\0\9\1\1\17\0")
  .. segment(0xc4, "\0\1\1" .. ("\0"):rep(14) .. "\0\3")
  .. segment(0xc4, "\16\1\1" .. ("\0"):rep(14) .. "\0\3")
  .. segment(0xda, "\1\1\0\0\63\0")
  .. "\xb8\x03\xff\xd9"

local FRAMES = [[{"frames":{"a":{"frame":{"x":0,"y":0,"w":2,"h":2},"duration":50},"b 1":{"frame":
  {"x":2,"y":0,"w":1,"h":1},"spriteSourceSize":{"x":1,"y":1,"w":1,"h":1},"sourceSize":{"w":2,"h":2}
  }},"meta":{"frameTags":[{"name":"Walk","from":0,"to":1,"direction":"pingpong"}]}}]]

return {
  seeds = {
    window.screenshot(),
    JPEG,
    FRAMES,
    WAV .. "data\8\0\0\0abcdefgh" .. LOOPS,
    assert(files.read("assets/sounds/step.ogg")),
  },
  test = test,
}
