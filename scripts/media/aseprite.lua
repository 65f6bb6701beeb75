-- Reads the JSON that Aseprite exports beside a sheet: where the frames lie, and how they play.

local data = require("native.data")
local problem = require("lib.problem")
local schema = require("lib.schema")
local tables = require("lib.tables")

local aseprite = {}

local LONGEST_SIDE = 4096
local USUAL_MILLISECONDS = 100
local DIRECTIONS = { "forward", "reverse", "pingpong", "pingpong_reverse" }

---The frames of the "hash" form, as a list. A table forgets their order, so it is taken from the
---text, unless they differ only by a number: some other tool may have sorted 10 before 2.
---@param frames table<string, any>
---@param text string
---@return any[]
local function in_order(frames, text)
  local names, ranks, stems, place = tables.names(frames), {}, {}, 0
  for _, name in ipairs(names) do
    local before, digits, after = name:match("^(.-)(%d+)(%D*)$")
    stems[digits and before .. "\0" .. after or name], ranks[name] = true, tonumber(digits or 0)
  end
  if #tables.names(stems) > 1 then
    local masked = text:gsub("\\.", "__")
    for from, to, colon in masked:gmatch('()"[^"]*"()%s*(:?)') do
      ---@cast from -string, +integer
      local key = colon == ":" and data.from_json("[" .. text:sub(from, to - 1) .. "]")
      place = place + 1
      if key and frames[key[1]] then ranks[key[1]] = place end
    end
  end
  table.sort(names, function(a, b)
    return ranks[a] < ranks[b]
  end)
  local list = {}
  for i, name in ipairs(names) do
    list[i] = frames[name]
  end
  return list
end

---@param frame table
---@param field string
---@param what string
---@return { x: integer, y: integer, w: integer, h: integer }?
local function box_of(frame, field, what)
  what = ('"%s" of %s'):format(field, what)
  local given, box = schema.expect(frame[field], field == "frame" and "table" or "table?", what), {}
  if not given then return nil end
  for _, name in ipairs(field == "sourceSize" and { "w", "h" } or { "x", "y", "w", "h" }) do
    box[name] = schema.whole(given[name], 0, LONGEST_SIDE, ('"%s" in %s'):format(name, what))
  end
  return box
end

---@param frame table
---@param what string
---@return Cut
local function cut_of(frame, what)
  if frame.rotated == true then problem.raise(what .. " is rotated; export it without rotation") end
  local packed = assert(box_of(frame, "frame", what))
  local kept = box_of(frame, "spriteSourceSize", what) or tables.merge(packed, { x = 0, y = 0 })
  local full = box_of(frame, "sourceSize", what) or { w = kept.x + kept.w, h = kept.y + kept.h }
  if full.w == 0 or full.h == 0 then problem.raise(what .. " has no size") end
  -- "Inner padding" counts toward the packed size alone.
  local width, height = math.min(packed.w, kept.w), math.min(packed.h, kept.h)
  return {
    x = packed.x + (packed.w - width) // 2,
    y = packed.y + (packed.h - height) // 2,
    width = width,
    height = height,
    left = kept.x,
    top = kept.y,
    full_width = full.w,
    full_height = full.h,
  }
end

---@param first integer
---@param last integer
---@param direction string
---@param milliseconds integer[] Of each frame.
---@return Animation
local function animation(first, last, direction, milliseconds)
  local frames, ends, total = {}, {}, 0
  local backward = direction:find("reverse") ~= nil
  for i = 0, last - first do
    frames[i + 1] = backward and last - i or first + i
  end
  for i = direction:find("pingpong") and #frames - 1 or 0, 2, -1 do
    frames[#frames + 1] = frames[i]
  end
  for i, frame in ipairs(frames) do
    total = total + milliseconds[frame]
    ends[i] = total
  end
  return { first = first, count = #ends, fps = 1000 * #ends / total, frames = frames, ends = ends }
end

---@param tags table[]
---@param milliseconds integer[]
---@return table<string, Animation>
local function animations(tags, milliseconds)
  local all, count = {}, #milliseconds
  for i, tag in ipairs(tags) do
    local what = "tag " .. i
    local name = schema.expect(schema.expect(tag, "table", what).name, "string", what .. "'s name")
    what = "the tag " .. schema.show(name)
    local from = schema.whole(tag.from, 0, count - 1, '"from" of ' .. what)
    local to = schema.whole(tag.to, from, count - 1, '"to" of ' .. what)
    local direction = schema.among(tag.direction or "forward", DIRECTIONS, what .. " cannot play")
    all[name] = all[name] or animation(from + 1, to + 1, direction, milliseconds)
  end
  -- An artist's "Walk Left" is a script's "walk_left".
  for _, tag in ipairs(tags) do
    local plain = tag.name:lower():gsub("[ -]", "_")
    all[plain] = all[plain] or all[tag.name]
  end
  all.idle = all.idle or tags[1] and all[tags[1].name]
  all.idle = all.idle or animation(1, count, "forward", milliseconds)
  return all
end

---@param value any
---@return any value Without the fields that are null, which mean the same as those left out.
local function without_nulls(value)
  for key, inner in pairs(type(value) == "table" and value or {}) do
    if inner == data.null and type(key) == "string" then value[key] = nil end
    without_nulls(inner)
  end
  return value
end

---Raises a problem if the text is no such file.
---@param text string
---@return Sheet
function aseprite.read(text)
  local root, message, line = data.from_json(text)
  if root == nil then problem.raise(("line %d is not JSON: %s"):format(line or 1, message)) end
  local frames = type(root) == "table" and without_nulls(root).frames or {}
  if type(frames) ~= "table" or not next(frames) then
    problem.raise('it lists no "frames"; use Export Sprite Sheet in Aseprite, with JSON Data on')
  end

  local cuts, milliseconds = {}, {}
  for i, frame in ipairs(frames[1] and frames or in_order(frames, text)) do
    local what = "frame " .. i
    schema.expect(frame, "table", what)
    cuts[i] = cut_of(frame, what)
    milliseconds[i] =
      schema.whole(frame.duration or USUAL_MILLISECONDS, 1, 65535, '"duration" of ' .. what)
  end
  local meta = schema.expect(root.meta, "table?", '"meta"') or {}
  local tags = schema.expect(meta.frameTags, "list?", '"frameTags"') or {}
  return { cuts = cuts, animations = animations(tags, milliseconds) }
end

return aseprite
