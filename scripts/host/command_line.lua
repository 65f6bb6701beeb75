-- Words as a command that can be pasted into a shell.

---@param words string[]
---@return string
return function(words)
  local quoted = {}
  for i, word in ipairs(words) do
    quoted[i] = word:find("^[%w_./:=,+-]+$") and word or "'" .. word:gsub("'", [['\'']]) .. "'"
  end
  return table.concat(quoted, " ")
end
