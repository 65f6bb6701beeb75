-- A process for the store's spec to kill, starve and race. It adds 1 to a stored count TIMES times:
--
--     spec_host tests/support/store_writer.lua USER_FOLDER TIMES

local file = require("host.keeping.store").file({ user = arg[1] }, "saves/count")
for _ = 1, tonumber(arg[2]) do
  local count
  local ok, message = file:update(function(stored)
    count = stored and stored.count + 1 or 1
    return { count = count, ballast = ("x"):rep(100000) }
  end)
  io.stdout:write(ok and count or message, "\n"):flush()
end
