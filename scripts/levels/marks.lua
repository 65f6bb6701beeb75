-- Arrows and portals. A legend or a map places them like things, but they have no kind, and they
-- change the maze.

local directions = require("lib.directions")
local problem = require("lib.problem")
local schema = require("lib.schema")
local tables = require("lib.tables")

---@class LevelMark
---@field cell Cell
---@field arrow? Direction The way out of the cell by which there is no coming back.
---@field portal? string|integer A name that it shares with its partner.
---@field one_way? boolean Its partner does not lead back.
---@field direction? Direction That takes the portal.
---@field length? number

local marks = {}

local ARROW = { arrow = "string" }
local PORTAL =
  { portal = "string|integer", one_way = "boolean?", direction = "string?", length = "number?" }

---What characters mean in text where the legend does not say.
---@type Legend
marks.STOCK = {
  ["<"] = { { arrow = "left" } },
  [">"] = { { arrow = "right" } },
  ["^"] = { { arrow = "up" } },
  ["v"] = { { arrow = "down" } },
}
for digit = 1, 9 do
  marks.STOCK[tostring(digit)] = { { portal = digit } }
end

---@param entry any Of a legend.
---@return boolean
function marks.is(entry)
  return type(entry) == "table" and not entry.kind and (entry.arrow or entry.portal) ~= nil
end

---@param mark table
---@param what string
function marks.check(mark, what)
  schema.check(mark, mark.arrow and ARROW or PORTAL, what)
  local direction = mark.arrow or mark.direction
  if direction then schema.among(direction, directions.NAMES, what .. " cannot point") end
end

---@param maze Maze
---@param mark LevelMark
local function lay_arrow(maze, mark)
  local to = maze:facing(mark.cell, mark.arrow)
    or problem.raise("this arrow points off the map; turn it, or wrap the maze")
  if not maze:is_floor(to) then
    problem.raise("this arrow points into a wall; turn it, or open the way")
  elseif not maze:linked(mark.cell, to) then
    problem.raise("this arrow and the next point at each other; turn one")
  end
  maze:link(mark.cell, to, { one_way = true })
end

---@param maze Maze
---@param pair LevelMark[] All the ends of one name.
local function lay_portal(maze, pair)
  local from, to, name = pair[1], pair[2], "portal " .. schema.show(pair[1].portal)
  if not to then
    problem.raise(name .. " has no partner; put a second where it should lead")
  elseif pair[3] then
    problem.raise(("%s has %d ends, and may have only two"):format(name, #pair))
  elseif from.one_way and to.one_way then
    problem.raise(("both ends of %s are one-way; mark only the way in"):format(name))
  elseif to.one_way then
    from, to = to, from
  end
  maze:portal(from.cell, to.cell, {
    one_way = from.one_way,
    direction = from.direction,
    back = not from.one_way and to.direction or nil,
    length = from.length or to.length,
  })
end

---@param maze Maze
---@param mark LevelMark
local function check_placed(maze, mark)
  local noun, own = mark.arrow and "this arrow" or "this portal", tables.merge(mark)
  own.cell = nil
  marks.check(own, noun)
  if not maze:is_floor(mark.cell) then problem.raise(noun .. " is inside a wall; move it") end
end

---Takes the marks out of a draft's things, and makes their passages.
---@param draft LevelDraft
---@return LevelSkip[] skipped Those that make none.
function marks.lay(draft)
  local maze, things, portals, named, skipped = draft.maze, {}, {}, {}, {}
  local function try(cell, action, subject)
    local done, raised = pcall(action, maze, subject)
    if not done then
      table.insert(skipped, { cell = cell, message = problem.from(raised).message })
    end
    return done
  end

  for _, each in ipairs(draft.things) do
    if each.kind then
      things[#things + 1] = each
    elseif try(each.cell, check_placed, each) then
      local name = tostring(each.portal)
      if each.arrow then
        try(each.cell, lay_arrow, each)
      elseif named[name] then
        table.insert(named[name], each)
      else
        named[name] = { each }
        portals[#portals + 1] = named[name]
      end
    end
  end
  for _, pair in ipairs(portals) do
    try(pair[#pair].cell, lay_portal, pair)
  end
  draft.things = things
  return skipped
end

return marks
