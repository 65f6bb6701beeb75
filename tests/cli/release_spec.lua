-- Holds this build to what each release gave, hashes included.

local cli = require("support.cli")
local releases = require("support.releases")
local scratch = require("support.scratch")

local UNSEEN = { SDL_VIDEODRIVER = "dummy", SDL_AUDIODRIVER = "dummy" }

for _, commit in ipairs(releases.list()) do
  describe("release " .. commit, function()
    local folder, answers = releases.unpack(commit), releases.answers(commit)

    local function run(line, call)
      call = call or {}
      call.cwd, call.env = folder, UNSEEN
      if not line:find("crypt") and not line:find("--data", 1, true) then call.mods = "mods" end
      for word in line:gmatch("%S+") do
        call[#call + 1] = word
      end
      return cli.ok(call)
    end

    for i = 1, #answers, scratch.sanitized and 5 or 1 do
      local answer = answers[i]
      it(answer.line, function()
        assert.equal(answer.output, run(answer.line).stdout)
      end)
    end

    it("has a game that opens its menu, plays, packs and fuses", function()
      local result = run("sim crypt --bot --data game").stdout
      assert.equal("", run("play --data game --ticks 5 --window 320x240").stderr)
      assert.equal("", run("play crypt --bot --data game --ticks 30 --window 320x240").stderr)
      run("pack game -o crypt.zip")
      assert.equal(result, run("sim crypt --bot --data crypt.zip").stdout)
      run("pack game -o crypt --fuse")
      assert.equal(result, run("sim crypt --bot", { executable = folder .. "/crypt" }).stdout)
    end)

    it("has mods that pass check", function()
      assert.is_true(run("check mods/probe --seeds 1..1 --json").json.ok)
    end)

    it("has a data folder that is played on", function()
      local user = scratch.folder()
      assert(os.execute(("cp -r %s/user/. %s"):format(scratch.quote(folder), scratch.quote(user))))
      local played = run("play tally --seed 1 --ticks 40 --window 320x240", { user = user })
      assert.matches("^wins now\t3\n", played.stderr)
    end)
  end)
end
