-- What the rules have to say of a level that has just ended.

local events = require("sim.events")
local schema = require("lib.schema")

local MOST_LINES = 12

---@param world World
---@return Text[]
return function(world)
  local lines = {}
  events.ask(world, "summary", function(_, answer)
    local several = type(answer) == "table" and answer.text == nil
    for _, line in ipairs(several and answer or { answer or nil }) do
      if #lines < MOST_LINES then
        lines[#lines + 1] = schema.expect(line, "text", "a line of a summary")
      end
    end
  end)
  return lines
end
