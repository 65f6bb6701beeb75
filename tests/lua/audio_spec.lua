local audio = require("native.audio")
local files = require("native.files")

describe("native.audio", function()
  after_each(audio.close)

  it("succeeds in silence until it is opened", function()
    assert.is_true(audio.play("no/such.ogg"))
    assert.is_true(audio.music("no/such.ogg"))
    assert.is_false(audio.has_device())
  end)

  it("names a bad file once it is open", function()
    audio.open()
    for _, play in ipairs({ audio.play, audio.music }) do
      local played, message = play("scripts/lib/problem.lua")
      assert.is_nil(played)
      assert.matches("problem.lua: this is not a WAV or Ogg Vorbis file", message, 1, true)
    end
  end)

  it("tells which piece is playing", function()
    audio.open()
    assert.same({ false }, { audio.has_rested() })
    audio.music("assets/music/race.ogg")
    assert.same({ false, "assets/music/race.ogg" }, { audio.has_rested() })
  end)

  it("takes any number, and nothing else, for a voice", function()
    audio.open()
    local step = "assets/sounds/step.ogg"
    assert.is_true(audio.play(step, { volume = 0 / 0, pan = math.huge, pitch = -1 }))
    assert.error_matches(function()
      audio.play(step, { pitch = "high" })
    end, "pitch must be a number")
  end)

  it("accepts each of the game's own sounds", function()
    for folder, use in pairs({ ["assets/sounds"] = "effect", ["assets/music"] = "music" }) do
      local names = assert(files.list(folder))
      assert.is_true(#names >= 4)
      for _, name in ipairs(names) do
        assert(audio.check(folder .. "/" .. name, use))
      end
    end
  end)
end)
