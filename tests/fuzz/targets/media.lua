-- The pictures and sounds of a mod.

local audio = require("native.audio")
local files = require("native.files")
local gfx = require("native.gfx")
local harness = require("fuzz.harness")
local window = require("native.window")

assert(window.open({ offscreen = true, width = 16, height = 16 }))

local function test(bytes)
  assert(harness.mount(bytes, "mods/sample.png"))
  gfx.forget()
  if gfx.image_size("mods/sample.png") then gfx.draw("mods/sample.png", 0, 0, 9, 9) end
  audio.check("mods/sample.png", "effect")
  audio.check("mods/sample.png", "music")
end

local WAV = "RIFF,\0\0\0WAVEfmt " .. ("<I4I2I2I4I4I2I2"):pack(16, 1, 1, 22050, 44100, 2, 16)

return {
  seeds = {
    window.screenshot(),
    WAV .. "data\8\0\0\0abcdefgh",
    assert(files.read("assets/sounds/step.ogg")),
  },
  test = test,
}
