-- The Lua side of fuzz.c. A target is `{ seeds = { bytes... }, test = function(bytes) }`.

local problem = require("lib.problem")
local sandbox = require("lib.sandbox")
local system = require("native.system")

local harness = {}

local target, scratch

function harness.start(options)
  scratch = options.folder .. ".input"
  target = require("fuzz.targets." .. options.target)
  for i, seed in ipairs(target.seeds) do
    assert(system.write_file(("%s/seed-%d"):format(options.folder, i), seed))
  end
end

function harness.test(bytes)
  local passed, found = xpcall(target.test, sandbox.problem, bytes)
  if not passed then error(problem.format(found), 0) end
end

---Shows `bytes` in the packaged filesystem at `path`, as a mod's file of that name would be.
function harness.mount(bytes, path)
  local real = scratch .. path:match("%.%w+$")
  assert(system.write_file(real, bytes))
  return system.mount(real, path)
end

---Calls a parser, which may refuse its input with a problem but must not trip over it.
function harness.parse(parser, ...)
  local parsed, found = xpcall(parser, function(raised)
    return type(raised) == "table" and raised or debug.traceback(raised)
  end, ...)
  assert(parsed or type(found) == "table", found)
  return parsed and found or nil
end

---Raises if a message for the user is one of Lua's own, which a reader has caught and passed on.
function harness.demand_plain(message)
  for _, words in ipairs({ "attempt to ", "bad argument", "integer representation", "'for' " }) do
    assert(not message:find(words, 1, true), message)
  end
end

return harness
