-- The Hungarian method.

local HUGE = math.maxinteger

---The least sum of costs with which each row gets a column of its own.
---@param costs integer[][] By row, then by column.
---@param columns integer No fewer than the rows.
---@return integer
return function(costs, columns)
  local row_bonus, column_bonus, owner, before, slack, reached = {}, {}, {}, {}, {}, {}
  for column = 0, columns do
    column_bonus[column] = 0
  end
  for newcomer = 1, #costs do
    for column = 0, columns do
      slack[column], reached[column] = HUGE, false
    end
    owner[0], row_bonus[newcomer] = newcomer, 0
    -- Find the cheapest chain of owners to displace, which ends at a free column.
    local at = 0
    while owner[at] do
      local row, least, nearest = owner[at], HUGE, 0
      reached[at] = true
      for column = 1, columns do
        if not reached[column] then
          local cost = costs[row][column] - row_bonus[row] - column_bonus[column]
          if cost < slack[column] then
            slack[column], before[column] = cost, at
          end
          if slack[column] < least then
            least, nearest = slack[column], column
          end
        end
      end
      for column = 0, columns do
        if reached[column] then
          row_bonus[owner[column]] = row_bonus[owner[column]] + least
          column_bonus[column] = column_bonus[column] - least
        else
          slack[column] = slack[column] - least
        end
      end
      at = nearest
    end
    while at ~= 0 do
      owner[at], at = owner[before[at]], before[at]
    end
  end
  return -column_bonus[0]
end
