-- The Hungarian method. Each row in turn takes a column, displacing the cheapest chain of owners.

local HUGE = math.maxinteger

---The least sum of costs with which each row gets a column of its own.
---@param costs integer[][] By row, then by column. One that is missing is 0.
---@param columns integer No fewer than the rows.
---@return integer
return function(costs, columns)
  local price, owner, before, distance, settled, sum = {}, {}, {}, {}, {}, 0
  for column = 1, columns do
    price[column], owner[column], before[column], settled[column] = 0, false, 0, 0
  end
  for newcomer = 1, #costs do
    local row, at, base = costs[newcomer], 0, 0
    repeat
      local least, nearest = HUGE, 0
      for column = 1, columns do
        if settled[column] ~= newcomer then
          local through = base + (row[column] or 0) + price[column]
          if at == 0 or through < distance[column] then
            distance[column], before[column] = through, at
          end
          if distance[column] < least then
            least, nearest = distance[column], column
          end
        end
      end
      at, row, settled[nearest] = nearest, owner[nearest], newcomer
      base = row and least - (row[at] or 0) - price[at]
    until not row

    -- The prices keep every owner content with what it has.
    local least = distance[at]
    for column = 1, columns do
      if settled[column] == newcomer then
        price[column] = price[column] + least - distance[column]
      end
    end
    while at ~= 0 do
      owner[at], at = owner[before[at]] or costs[newcomer], before[at]
    end
    sum = sum + least
  end
  return sum
end
