-- The engine's stand-ins for standard functions, held against the ones that Lua ships.

local stock = require("stock")

local function outcome(f, ...)
  local results = table.pack(pcall(f, ...))
  return results[1] and results or "error"
end

local function random_text(pieces, longest)
  local chosen = {}
  for i = 1, math.random(0, longest) do
    chosen[i] = pieces[math.random(#pieces)]
  end
  return table.concat(chosen)
end

-- luassert's own comparison is too slow for thousands of cases.
local function check_same(expected, actual, case)
  local encode = require("native.data").encode
  local function flatten(results)
    if type(results) ~= "table" then return results end
    local words = {}
    for i = 1, results.n or #results do
      words[i] = encode(results[i])
    end
    return table.concat(words)
  end
  if flatten(expected) ~= flatten(actual) then assert.same(expected, actual, case) end
end

before_each(function()
  math.randomseed(1)
end)

describe("string.rep", function()
  it("gives what the stock function does", function()
    for count = -1, 70 do
      local text, separator = random_text({ "a", "b", "\0" }, 3), random_text({ ",", "\0" }, 2)
      assert.equal(stock.string.rep(text, count, separator), text:rep(count, separator))
    end
    assert.has_error(function()
      return ("ab"):rep(math.maxinteger)
    end, "resulting string too large")
  end)
end)

describe("patterns", function()
  local LETTERS = { "a", "a", "b", "B", "1", " ", "(", ")", "]", "-", "%", "\0", "\xe9" }
  -- stylua: ignore
  local PIECES = {
    "a", "b", ".", "%a", "%A", "%d", "%s", "%S", "%w", "%p", "%u", "%x", "%z", "%%", "%(", "%q",
    "[ab]", "[^a]", "[a-c]", "[]a]", "[%d-]", "[^%s]", "*", "*", "+", "-", "?", "(", ")", "(.)",
    "(a*)", "()", "%1", "%2", "%0", "%b()", "%baa", "%b", "%f[%w]", "%f[^a]", "%f", "^", "$", "[",
    "]", "%", "\0",
  }

  local function all_matches(gmatch, ...)
    local found = {}
    for first, second in gmatch(...) do
      found[#found + 1] = { first, second or false }
    end
    return found
  end

  it("match as the stock ones do", function()
    local replacements = { "", "<%0>", "%1%%", "%2", "%", "%a", 7, { a = "x", b = false, B = {} } }
    replacements[#replacements + 1] = string.reverse
    for _ = 1, 10000 do
      local subject, pattern = random_text(LETTERS, 8), random_text(PIECES, 5)
      local start = math.random(3) == 1 and math.random(-10, 10) or nil
      local plain = math.random(8) == 1
      local replacement = replacements[math.random(#replacements)]
      local function results(library)
        return {
          outcome(library.find, subject, pattern, start, plain),
          outcome(library.match, subject, pattern, start),
          outcome(all_matches, library.gmatch, subject, pattern, start),
          outcome(library.gsub, subject, pattern, replacement, start),
        }
      end
      local expected, actual = results(stock.string), results(string)
      for i = 1, 4 do
        check_same(expected[i], actual[i], ("%d: %q in %q"):format(i, pattern, subject))
      end
    end
  end)

  it("refuse what would overflow the stack", function()
    assert.error_matches(function()
      return ("a"):rep(300):find(("a?"):rep(300))
    end, "too complex")
    assert.error_matches(function()
      return ("a"):find(("()"):rep(33))
    end, "too many captures")
  end)
end)

describe("the table library", function()
  it("inserts, removes and moves as the stock one does", function()
    for _ = 1, 2000 do
      local size = math.random(0, 4)
      local a, b, c = math.random(-1, 6), math.random(-1, 6), math.random(-1, 6)
      for _, call in ipairs({
        { "insert", a },
        { "insert", a, b },
        { "insert", a, b, c },
        { "remove" },
        { "remove", a },
        { "move", a, b, c },
      }) do
        local function result(library)
          local list = { table.unpack({ 10, 20, 30, 40 }, 1, size) }
          local ok, value = pcall(library[call[1]], list, table.unpack(call, 2))
          return table.pack(ok, ok and value ~= list and value, table.unpack(list, -1, 14))
        end
        check_same(result(stock.table), result(table), call[1])
      end
    end
  end)

  it("sorts stably", function()
    for _, size in ipairs({ 0, 1, 2, 3, 10, 500, 5000 }) do
      local items = {}
      for i = 1, size do
        items[i] = { rank = math.random(8), place = i }
      end
      local expected = { table.unpack(items) }
      stock.table.sort(expected, function(a, b)
        return a.rank * 1e6 + a.place < b.rank * 1e6 + b.place
      end)
      table.sort(items, function(a, b)
        return a.rank < b.rank
      end)
      check_same(expected, items)
    end
  end)

  it("loses no item when a comparison fails", function()
    local items = { 5, 4, 3, "x", 2, 1 }
    assert.error_matches(function()
      table.sort(items)
    end, "attempt to compare")
    table.sort(items, function(a, b)
      return tostring(a) < tostring(b)
    end)
    assert.same({ 1, 2, 3, 4, 5, "x" }, items)
  end)
end)

describe("maths", function()
  it("agrees with the C library to within rounding", function()
    for _ = 1, 3000 do
      local unit = math.random() * 2 - 1
      local wide = unit * 40
      -- stylua: ignore
      for _, call in ipairs({
        { "sin", wide }, { "cos", wide }, { "tan", unit }, { "asin", unit }, { "acos", unit },
        { "atan", wide }, { "atan", unit, wide }, { "exp", unit * 700 }, { "log", unit + 1 },
        { "log", stock.math.exp(wide), 10 }, { "log", unit + 1, 3 },
      }) do
        local expected = stock.math[call[1]](table.unpack(call, 2))
        local difference = math.abs(math[call[1]](table.unpack(call, 2)) - expected)
        if difference > 2e-15 * math.max(math.abs(expected), 0.1) then error(call[1]) end
      end
    end
  end)

  it("is exact where a double can be", function()
    local power = 1.0
    for n = 0, 22 do
      assert.same({ power, n }, { 10 ^ n, math.log(power, 10) })
      power = power * 10
    end
    assert.same({ 1024, -27, 0.125, 9, 2 }, { 2 ^ 10, (-3) ^ 3, 2 ^ -3, 81 ^ 0.5, 16 ^ 0.25 })
    assert.same({ 1, 0, 29 }, { math.exp(0), math.log(1), math.log(1 << 29, 2) })
  end)

  it("has a ^ of its own", function()
    -- glibc's is wrong in the last bit.
    assert.equal(0x1.5dba2a6f214b4p+14, 9.17 ^ 4.52)
  end)
end)
