-- Runs the executable as a user would, apart from the real user's mods and saves.
--
--   local mods = cli.mods({ ["tweak.lua"] = "..." })
--   local result = cli.json({ "sim", "dungeon", "--bot", mods = mods })

local json = require("dkjson")
local scratch = require("support.scratch")

local cli = {}

cli.executable = scratch.build .. "/mazewright"

---A mods folder holding these files: { ["heist/init.lua"] = text }.
cli.mods = scratch.folder

local ENVIRONMENT = {
  -- A sanitizer's finding must not pass for the exit status of bad content.
  ASAN_OPTIONS = "exitcode=99",
  UBSAN_OPTIONS = "exitcode=99",
  -- Or SDL would join the desktop's message bus, or start one, and never free the connection.
  DBUS_SESSION_BUS_ADDRESS = "disabled:",
}

---The shell command for a call. Beside its words, a call may have:
---  mods, user  the folders to pass; by default new, empty ones; false to pass none
---  data        what to pass as --data
---  env         more environment variables; false unsets one
---  cwd         the folder to run in
---  executable  another program to run
---  timeout     the seconds after which to kill it; by default 120
function cli.command(call)
  local words = { "env" }
  local settings = {}
  for _, variables in ipairs({ ENVIRONMENT, call.env or {} }) do
    for name, value in pairs(variables) do
      table.insert(value and settings or words, value and name .. "=" .. value or "-u" .. name)
    end
  end
  table.move(settings, 1, #settings, #words + 1, words)

  -- Without --foreground a signal is passed on twice, and the second may land during shutdown.
  local seconds = call.timeout or 120
  local program = { "timeout", "--foreground", "-k5", seconds, call.executable or cli.executable }
  table.move(program, 1, #program, #words + 1, words)
  table.move(call, 1, #call, #words + 1, words)
  for _, option in ipairs({ "mods", "user", "data" }) do
    local folder = call[option]
    if folder == nil and option ~= "data" then folder = scratch.folder() end
    if folder then table.move({ "--" .. option, folder }, 1, 2, #words + 1, words) end
  end

  for i, word in ipairs(words) do
    words[i] = scratch.quote(word)
  end
  return ("cd %s && exec %s"):format(scratch.quote(call.cwd or "."), table.concat(words, " "))
end

---Makes a call and waits. Returns { status, stdout, stderr, json }, with `json` set if the output
---is JSON, whose nulls are left out. A death by signal has the status 128 plus its number.
function cli.run(call)
  local errors = scratch.folder() .. "/stderr"
  local command = ("%s </dev/null 2>%s"):format(cli.command(call), scratch.quote(errors))
  local process = assert(io.popen(command))
  local stdout = process:read("a")
  local _, ending, code = process:close()
  return {
    status = ending == "signal" and 128 + code or code,
    stdout = stdout,
    stderr = scratch.read(errors),
    json = stdout:find("^[{[]") and json.decode(stdout, 1, nil, nil) or nil,
  }
end

---Makes a call that must succeed. Returns what `run` does.
function cli.ok(call)
  local result = cli.run(call)
  if result.status ~= 0 then
    error(("%s: status %d\n%s"):format(table.concat(call, " "), result.status, result.stderr), 2)
  end
  return result
end

---Makes a call that must succeed and print JSON. Returns the value.
function cli.json(call)
  local result = cli.ok(call)
  return result.json or error("the output is not JSON: " .. result.stdout, 2)
end

return cli
