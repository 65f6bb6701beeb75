-- The engine's pattern matcher. An input is a pattern, a subject and a replacement, a line each.

local function test(bytes)
  local pattern, subject, replacement = bytes:match("^([^\n]*)\n?([^\n]*)\n?(.*)")
  -- Short, because backtracking takes time that is exponential in the pattern's length.
  pattern, subject = pattern:sub(1, 16), subject:sub(1, 12)
  local valid, first, last = pcall(string.find, subject, pattern)
  assert(not (valid and first) or (first >= 1 and last >= first - 1 and last <= #subject))
  pcall(string.gsub, subject, pattern, replacement)
  pcall(subject:gmatch(pattern, -3))
end

return {
  seeds = {
    "(%a+)=(.-)()$\nkey=value\n%2%1",
    "%f[%w][^]-a]*\nab c]\n%0",
    "^(%b())%1?\n(a)(a)\n%%",
  },
  test = test,
}
