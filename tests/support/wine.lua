-- Runs Windows programs under Wine, in a prefix of the build folder's. One spec has it at a time.
--
--   wine.start()                                     -- in setup; wine.stop() in teardown
--   cli.ok({ "--version", executable = wine.launcher(path) })

local scratch = require("support.scratch")

local wine = {}

local PREFIX = scratch.build .. "/ports/wine"

-- The overrides keep Wine from offering downloads, and from adding to the desktop's menus.
local ENVIRONMENT = table.concat({
  "env -u WAYLAND_DISPLAY -u WINEARCH LC_ALL=C.UTF-8 WINEDEBUG=-all",
  "WINEPREFIX=" .. scratch.quote(PREFIX),
  "WINEDLLOVERRIDES=mscoree,mshtml,winemenubuilder.exe=",
}, " ")

local display = "DISPLAY="

local function run(command)
  return os.execute(("%s %s %s </dev/null >/dev/null 2>&1"):format(ENVIRONMENT, display, command))
end

---Ends the prefix's server, and with it every program there.
function wine.stop()
  run("wineserver --kill")
  run("wineserver --wait")
end

---Starts Wine's own services, which would otherwise hold the first program's output open. They end
---by themselves, after as long as a test may take, if it dies without stopping them.
---@param screen? table from `window.display`
function wine.start(screen)
  display = "DISPLAY=" .. (screen and screen.name or "")
  wine.stop()
  scratch.write(PREFIX .. "/.keep", "")
  assert(run("wineserver --persistent=1500"), "Wine's server did not start")
  assert(run("wineboot"), "Wine did not start")
end

---A script that runs the program with its own arguments, after any further `words`.
function wine.launcher(program, ...)
  return scratch.launcher(("%s %s wine"):format(ENVIRONMENT, display), program, ...)
end

---A path as Windows spells it.
function wine.path(path)
  return "Z:" .. path:gsub("/", "\\")
end

---Where the folder %APPDATA% really is.
function wine.appdata()
  local pattern = scratch.quote(PREFIX) .. "/drive_c/users/*/AppData/Roaming"
  local shell <close> = assert(io.popen(("ls -d %s | grep -v /Public/"):format(pattern)))
  return assert(shell:read("l"))
end

return wine
