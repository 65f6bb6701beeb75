-- Folds what a rule hears and is told into its state, so that the run's hash covers it.
local notes = {}

local function words(value)
  if type(value) ~= "table" then return tostring(value) end
  local parts = {}
  for key, item in pairs(value) do
    parts[#parts + 1] = key .. "=" .. words(item)
  end
  return table.concat(parts, ",")
end

function notes.take(self, topic, ...)
  local kept = self.run_state
  for _, byte in utf8.codes(topic .. words({ ... })) do
    kept.sum = (kept.sum * 31 + byte) % 1000000007
  end
  kept.topics[topic] = (kept.topics[topic] or 0) + 1
end

return notes
