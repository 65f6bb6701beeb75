-- Follows docs/tutorial.md step by step.

local cli = require("support.cli")
local scratch = require("support.scratch")

local page = scratch.read("docs/tutorial.md")

describe("the tutorial", function()
  local mods = cli.mods()
  local folder = mods .. "/heist"

  it("has code that plays at each step, and commands that work", function()
    local source, steps = nil, 0
    for language, block in page:gmatch("```(%a+)\n(.-)```") do
      if language == "sh" then
        for line in block:gmatch("mazewright ([^\n]+)") do
          local call = { mods = mods, cwd = scratch.folder() }
          for word in line:gsub("^play (%a+)", "sim %1 --ticks 1"):gmatch("%S+") do
            call[#call + 1] = word == "FOLDER" and folder or word
          end
          cli.ok(call)
        end
      else
        -- A block is the whole file, more rules for its list, or something to go above the mode.
        local place = block:find("^    ") and source:find("  },\n}%)\n$")
          or source and source:find("mw.mode(", 1, true)
        source = source and source:sub(1, place - 1) .. block .. source:sub(place) or block
        scratch.write(folder .. "/init.lua", source)
        assert.equal("won", cli.json({ "sim", "heist", "--bot", mods = mods }).outcome)
        steps = steps + 1
      end
    end
    assert.equal(5, steps)
  end)

  it("ends with a diamond that counts, and an alarm that can be too short", function()
    assert.is_true(cli.json({ "sim", "heist", "--bot", mods = mods }).score > 500)
    local hurried = cli.json({ "sim", "heist", "--bot", "--set", "alarm.seconds=5", mods = mods })
    assert.equal("timeout", hurried.reason)
  end)
end)
