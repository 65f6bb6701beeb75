-- The frozen releases in tests/release/. Never remake one: every later build must agree with it.

local lfs = require("lfs")
local scratch = require("support.scratch")

local releases = {}

local ROOT = scratch.project .. "/tests/release/"

---The commit of each.
function releases.list()
  local commits = {}
  for name in lfs.dir(ROOT) do
    if name:find("^%x+$") then commits[#commits + 1] = name end
  end
  assert(commits[1], "there is no frozen release")
  return commits
end

---A new folder that holds a release's mods/, game/, stored/ and user/.
function releases.unpack(commit)
  local folder, from = scratch.folder(), scratch.quote(ROOT .. commit)
  local command =
    "cd %s && cmake -E tar xf %s/stored.tar.xz && cp -r %s/game . && cp -r %s/probes/. mods"
  assert(os.execute(command:format(scratch.quote(folder), from, from, from)))
  return folder
end

---What a release printed, as a list of { line, output }.
function releases.answers(commit)
  local answers = {}
  for line, output in scratch.read(ROOT .. commit .. "/answers.txt"):gmatch("%$ (.-)\n(.-\n)") do
    answers[#answers + 1] = { line = line, output = output }
  end
  return answers
end

return releases
