-- The runtimes that `./run ports` has built, and exports made of them.

local cli = require("support.cli")
local scratch = require("support.scratch")
local wine = require("support.wine")

local runtimes = {}

local HOME = scratch.build .. "/runtimes"

local LAUNCHERS = {
  linux = function()
    return HOME .. "/linux/mazewright"
  end,
  windows = function()
    return wine.launcher(HOME .. "/windows/mazewright.exe")
  end,
  web = function()
    return scratch.launcher("node", scratch.project .. "/tests/ports/web/mazewright.mjs")
  end,
}

---The targets under test.
runtimes.targets = {}
for target in (os.getenv("MW_PORTS") or "linux windows web"):gmatch("%S+") do
  runtimes.targets[#runtimes.targets + 1], runtimes.targets[target] = target, true
end

---Has a call of `cli` go to a target's runtime, or stay with "native". Returns the call.
function runtimes.on(target, call)
  if target == "native" then return call end
  call.executable = LAUNCHERS[target]()
  call.data = call.data or scratch.build .. "/mazewright.zip"
  return call
end

---Opens Mazewright's own title on a target's runtime, and waits until its music is heard.
function runtimes.await_music(target, display)
  local mix = scratch.file("mix.raw", "")
  local env = { SDL_VIDEODRIVER = false, SDL_AUDIODRIVER = "disk", SDL_DISKAUDIOFILE = mix }
  local game <close> = display:play(runtimes.on(target, { "--window", "640x480", env = env }))
  return game:wait("music", function()
    return select(2, scratch.read(mix):gsub("[^\0]", "")) > 50000
  end)
end

---Exports a game or a mod. Returns the zip's path.
function runtimes.pack(target, source)
  local zip = scratch.folder() .. "/export.zip"
  cli.ok({ "pack", source, "--target", target, "-o", zip })
  return zip
end

---Exports it and unzips it, as a player would. Returns the folder.
function runtimes.export(target, source, folder)
  folder = folder or scratch.folder()
  local zip = runtimes.pack(target, source)
  assert(os.execute(("unzip -q %s -d %s"):format(scratch.quote(zip), scratch.quote(folder))))
  return folder
end

return runtimes
