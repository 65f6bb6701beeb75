-- Freezes what a release gives. Run it once for each, from the project's folder:
--
--   MW_BUILD=OLD/build lua5.4 tests/release/freeze.lua OLD tests/release/COMMIT
--
-- OLD is a checkout of the release, with its tests built. COMMIT/ holds probes/ and game/. It gains
-- stored.tar.xz, with the files that the release wrote, and answers.txt, with what it printed.

package.path = "tests/?.lua;" .. package.path

local cli = require("support.cli")
local lfs = require("lfs")
local scratch = require("support.scratch")

local checkout, release = arg[1], lfs.currentdir() .. "/" .. arg[2]
local folder, answers = scratch.folder(), {}

local SEEDS = { "1", "2", "daily-2026-01-01" }
local MODES = "dungeon keygate race candle minotaur shifting ariadne crates treasure frost "
  .. "glide hop step free tally"
local VARIATIONS = {
  "glide --set all.ending=win",
  "glide --set all.ending=lose --set maze.algorithm=eller --set maze.rooms=1",
  "free --set all.ending=out --skill easy",
  "hop --set all.ending=clear --players 3",
  "treasure --players 4",
  "dungeon --skill explorer --set maze.shape=triangle --set levels.count=2",
  "keygate --set key_gate.pairs=3 --set maze.difficulty=40",
  "step --level mods/probe/yard.txt",
}

local function shell(command, ...)
  local words = { ... }
  for i, word in ipairs(words) do
    words[i] = scratch.quote(word)
  end
  local line = ("cd %s && " .. command):format(scratch.quote(folder), table.unpack(words))
  local process = assert(io.popen(line))
  local output = process:read("a")
  assert(process:close(), line)
  return output
end

local function run(line, ...)
  local call = { cwd = folder, mods = "mods", user = false }
  call.env =
    { SDL_VIDEODRIVER = "dummy", SDL_AUDIODRIVER = "dummy", XDG_DATA_HOME = scratch.folder() }
  for word in line:format(...):gmatch("%S+") do
    call[#call + 1] = word
  end
  return cli.ok(call).stdout
end

local function ask(line, ...)
  answers[#answers + 1] = ("$ %s\n%s"):format(line:format(...), run(line, ...))
end

-- The hashes do not depend on the art, and at its full size it would be most of the fixture.
shell("cp -r %s mods && cp -r %s/. mods", checkout .. "/mods", release .. "/probes")
shell(
  "cp -r %s . && cp -r %s %s game",
  release .. "/game",
  checkout .. "/scripts",
  checkout .. "/assets"
)
shell("rm -r game/assets/source && mkdir stored")
shell("mogrify -strip -scale 12.5%% -colors 16 mods/*/picture.png game/assets/*/*.png")
shell("find game -name '*.ogg' -exec cp %s {} ';'", checkout .. "/assets/sounds/tick.ogg")
scratch.write(
  folder .. "/walk.txt",
  "9 right\n1 none\n20 down\n0 choose:1\n40 goto:3\n30 up-left\n"
)

for mode in MODES:gmatch("%S+") do
  for _, seed in ipairs(SEEDS) do
    ask("sim %s --bot --seed %s --ticks 12000", mode, seed)
    ask("level %s --seed %s", mode, seed)
  end
  run("sim %s --bot --seed 4 --ticks 25 --save stored/%s.save", mode, mode)
  ask("sim --resume stored/%s.save --bot --ticks 900", mode)
  run("sim %s --bot --seed 5 --ticks 700 --record stored/%s.replay", mode, mode)
  ask("replay stored/%s.replay --verify", mode)
end
for _, variation in ipairs(VARIATIONS) do
  ask("sim %s --bot --ticks 12000", variation)
end
for _, mode in ipairs({ "glide", "hop", "free", "dungeon" }) do
  ask("sim %s --inputs walk.txt --screenshot frame.png --window 320x240", mode)
  ask("level %s --number 2", mode)
end
ask("sim step --bot --screenshot frame.png --window 320x240")
ask("sim --resume stored/glide.save --set all.pace=4 --bot")

local WRITE_CODES = [[local codes = require("host.keeping.codes")
  io.write(codes.write({ mode = "dungeon", seed = "408080", set = {} }), " ")
  io.write(codes.write({ mode = "keygate", seed = "één, 2", set = { "maze.size=3" } }), " ")
  io.write(codes.write({ mode = "glide", seed = "7", set = { "all.gems=1", "all.fog=no" } }))]]
local host, script = scratch.build .. "/tests/spec_host", scratch.file("codes.lua", WRITE_CODES)
for code in shell("cd %s && %s %s", checkout, host, script):gmatch("%S+") do
  ask("sim --code %s --bot --ticks 600", code)
end

shell("mkdir user && cp %s/*.json user", checkout .. "/tests/formats/1/user")
for _, game in ipairs({
  "tally --seed 1 --ticks 40",
  "tally --seed 2 --ticks 40",
  "dungeon --seed 6 --inputs walk.txt --ticks 90",
  "glide --seed 6 --inputs walk.txt --ticks 40",
  "race --seed 6 --bot --ticks 60",
}) do
  run("play %s --user user --window 320x240", game)
end
for path in shell("ls user/saves/* | grep -v bak"):gmatch("%S+") do
  ask("sim --resume %s --bot --ticks 900", path)
end
for path in shell("find user/replays -type f | sort"):gmatch("%S+") do
  ask("replay %s --verify", path)
end

shell("rm frame.png && mv mods examples && mkdir mods")
ask("sim crypt --bot --data game")
ask("sim keygate --bot --data game --screenshot frame.png --window 320x240")
shell("rm -r frame.png mods && mv examples mods")

shell("(cd %s && find probes game -type f) | sed s/^probes/mods/ | xargs rm", release)
shell(
  "tar --sort=name --owner=0 --group=0 --numeric-owner -c * | xz -9e >%s",
  release .. "/stored.tar.xz"
)
scratch.write(release .. "/answers.txt", table.concat(answers))
scratch.clean()
