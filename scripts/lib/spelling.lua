-- Finds the name that was probably meant.

local spelling = {}

local LONGEST = 64 -- anything longer is no typing slip, and would be slow to compare
local CUT_SHORT = 0.5 -- as edits: the start of a name is nearer to it than any slip is

---How many insertions, deletions, replacements and swaps turn `a` into `b`.
---@param a string
---@param b string
---@return integer
local function distance(a, b)
  local before, above = {}, {}
  for j = 0, #b do
    above[j] = j
  end
  for i = 1, #a do
    local row = { [0] = i }
    for j = 1, #b do
      local replace = above[j - 1] + (a:byte(i) == b:byte(j) and 0 or 1)
      row[j] = math.min(above[j] + 1, row[j - 1] + 1, replace)
      if i > 1 and j > 1 and a:byte(i) == b:byte(j - 1) and a:byte(i - 1) == b:byte(j) then
        row[j] = math.min(row[j], before[j - 2] + 1)
      end
    end
    before, above = above, row
  end
  return above[#b]
end

---The name nearest to `word`, if any is near. A name also matches by its part after "mod:".
---@param word any
---@param names string[]
---@return string?
function spelling.nearest(word, names)
  if type(word) ~= "string" or #word > LONGEST then return nil end
  word = word:lower()
  local best, least = nil, math.max(2, #word // 3) + 1
  for _, name in ipairs(names) do
    local plain = name:lower():sub(1, LONGEST)
    local edits = math.min(distance(word, plain), distance(word, plain:match("[^:]*$")))
    if #word >= 4 and plain:sub(1, #word) == word then edits = math.min(edits, CUT_SHORT) end
    if 2 * edits <= #word and (edits < least or (edits == least and best and name < best)) then
      best, least = name, edits
    end
  end
  return best
end

---Words to end a message with: ' (did you mean "x"?)', or nothing.
---@param word any
---@param names string[]
---@return string
function spelling.hint(word, names)
  local nearest = spelling.nearest(word, names)
  return nearest and (' (did you mean "%s"?)'):format(nearest) or ""
end

---Like `hint`, but lists all the names when none is near.
---@param word any
---@param names string[]
---@return string
function spelling.choices(word, names)
  local hint = spelling.hint(word, names)
  if hint ~= "" or #names == 0 then return hint end
  return " (choose from: " .. table.concat(names, ", ") .. ")"
end

return spelling
