-- Keeps Lua's collector from holding up a frame.

local collector = {}

local MINOR, MAJOR = 10, 400 -- per cent of growth

---For work within a frame. The usual collector does a whole cycle at once, which takes half of one.
function collector.go_by_age()
  if collectgarbage("generational", MINOR, MAJOR) == "generational" then return end
  collectgarbage("step") -- or the first would wait as long as a whole cycle does
end

function collector.as_usual()
  collectgarbage("incremental")
end

return collector
