-- A guest that runs text as a mod's file.

local sandbox = require("lib.sandbox")

local plugin = {}

local env = sandbox.environment({ seal = sandbox.seal, view = sandbox.view }, "sample")

function plugin.run(text, ...)
  return sandbox.load(text, "mods/sample/init.lua", env)(...)
end

function plugin.run_at(path, text)
  return sandbox.load(text, path, env)()
end

---Runs text as another mod's file.
function plugin.run_other(text)
  return sandbox.load(text, "mods/other.lua", sandbox.environment({}, "other"))()
end

---Runs text as the engine's own code.
function plugin.run_trusted(text, ...)
  return assert(load(text, "=scripts/trusted.lua"))(...)
end

function plugin.echo(...)
  return ...
end

return plugin
