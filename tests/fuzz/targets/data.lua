-- Snapshots, the files of the user's folder, and JSON.

local data = require("native.data")
local store = require("host.keeping.store")

local SAMPLE = { tick = 300, seed = "é", things = { { x = -0.5, out = true }, {} } }

local function test(bytes)
  local decoded, value = pcall(data.decode, bytes)
  if decoded then
    local canonical = data.encode(value)
    assert(data.encode(data.decode(canonical)) == canonical)
    local json = data.to_json(value)
    assert(json:find("\\u0000") or data.from_json(json) ~= nil, json)
  end
  data.from_json(bytes)
  store.decode("save", 1, bytes)
end

return {
  seeds = { data.encode(SAMPLE), data.to_json(SAMPLE), store.encode("save", 1, SAMPLE) },
  test = test,
}
