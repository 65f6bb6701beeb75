-- Keeps Lua's collector from holding up a frame.

local collector = {}

local MINOR, MAJOR = 10, 400 -- per cent of growth

---For work that makes large, short-lived values. The usual collector answers each of those with a
---whole cycle, which takes half a frame.
function collector.go_by_age()
  if collectgarbage("generational", MINOR, MAJOR) == "generational" then return end
  collectgarbage("step") -- or the first would wait as long as a whole cycle does
end

function collector.as_usual()
  collectgarbage("incremental")
end

return collector
