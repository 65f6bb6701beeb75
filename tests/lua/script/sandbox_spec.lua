local guests = require("native.guest")

local guest
before_each(function()
  guest = guests.new("guests.plugin")
end)
after_each(function()
  guest:close()
end)

local function run(text)
  local results = table.pack(guest:call("run", text))
  assert(results[1], results[1] or results[2].message)
  return table.unpack(results, 2, results.n)
end

local function failure(text)
  local ok, problem = guest:call("run", text)
  assert.is_false(ok)
  return problem.message
end

describe("a plugin's globals", function()
  it("are exactly these", function()
    local names = run("local t = {} for k in pairs(_G) do t[#t + 1] = k end return t")
    assert.equal(
      "_G _VERSION assert coroutine error getmetatable ipairs math next pairs pcall rawequal "
        .. "rawget rawlen rawset seal select setmetatable string table tonumber tostring type "
        .. "utf8 view xpcall",
      table.concat(names, " ")
    )
    assert.is_nil(run("return io or os or debug or package or load or collectgarbage"))
    assert.is_nil(run("return string.dump or ('').dump or math.random or math.randomseed"))
  end)

  it("are its own", function()
    run("mine = 1 string.upper = nil table.insert = nil math.pi = 3 pairs = nil")
    local text = "return string.upper('a'), ('b'):upper(), math.pi > 3, rawget(_G, 'mine')"
    assert.same({ true, "A", "B", true }, { guest:call("run_other", text) })
  end)

  it("hide the metatables of strings and of themselves", function()
    assert.same({ false, false }, { run("return getmetatable(''), getmetatable(_G)") })
    assert.matches("protected", failure("setmetatable(_G, nil)"))
  end)

  it("catch a misspelling", function()
    assert.equal('unknown global "tostrng" (did you mean "tostring"?)', failure("tostrng(1)"))
    assert.matches(
      'assignment to unknown global "totl" (did you mean "total"?)',
      failure("total = 0 local function f() totl = 1 end f()"),
      1,
      true
    )
    assert.equal(2, run("later = nil local function f() later = later or 2 end f() return later"))
  end)

  it("load no bytecode", function()
    assert.matches("compiled Lua", failure(string.dump(load("return 1"))))
  end)
end)

describe("seals and views", function()
  it("can be read in every way", function()
    local text = [[
      local v = view({ 1, 2, inner = { x = 3 } })
      local keys = {}
      for k in pairs(v) do keys[#keys + 1] = k end
      for k in next, seal({ a = 1 }) do keys[#keys + 1] = k end
      for _, item in ipairs(v) do keys[#keys + 1] = item end
      return table.concat(keys, " "), #v, v.inner.x, v.inner == v.inner, table.concat(v, "+")
    ]]
    assert.same({ "1 2 inner a 1 2", 2, 3, true, "1+2" }, { run(text) })
  end)

  for _, attack in ipairs({
    "seal(t).x = 2",
    "rawset(seal(t), 'x', 2)",
    "setmetatable(seal(t), {})",
    "getmetatable(seal(t)).__index.x = 2",
    "select(2, pairs(seal(t))).x = 2",
    "table.insert(view(t).inner, 1)",
    "table.sort(view(t).inner)",
    "table.move({ 5 }, 1, 1, 1, view(t).inner)",
    "for _, inner in pairs(view(t)) do inner[1] = 5 end",
    "select(2, next(view(t)))[1] = 5",
  }) do
    it("withstand " .. attack, function()
      run("t = { inner = { 2, 1 } }")
      failure(attack)
      assert.same({ inner = { 2, 1 } }, run("return t"))
    end)
  end
end)

describe("a plugin cannot see", function()
  local ORDER = [=[
    local names, keys = {}, { 1, 2, 40, -3, 0, 0.5, "", "B", "a", "ab", false, true }
    for i = 1, 40 do
      local makers = { function() return {} end, function() return function() return i end end,
        function() return coroutine.create(type) end, function() return seal({}) end }
      keys[#keys + 1] = makers[i % 4 + 1]()
    end
    local second, first = { id = 2 }, { id = 1 }
    table.move({ first, second }, 1, 2, #keys + 1, keys)
    for i = #keys, 1, -1 do names[keys[i]] = i end
    local by_pairs, by_next = {}, {}
    for _, i in pairs(names) do by_pairs[#by_pairs + 1] = i end
    for key, i in next, names do by_next[#by_next + 1], names[key] = i, nil end
    return by_pairs, by_next, next(names)
  ]=]

  it("the layout of a table", function()
    local expected = {}
    for i = 1, 54 do
      expected[i] = i
    end
    assert.same({ expected, expected }, { run(ORDER) })
  end)

  it("a stale order after a traversal was abandoned", function()
    local text = [[
      local t = { a = 1, c = 1, e = 1 }
      next(t, next(t))
      t.b = 1
      local seen = ""
      for key in next, t do
        for inner in next, t do seen = seen .. inner end
        seen = seen .. key:upper()
      end
      return seen
    ]]
    assert.equal("abceAabceBabceCabceE", run(text))
  end)

  it("an address, or the sign of a NaN", function()
    local text = [[
      local named = setmetatable({}, { __tostring = function() return "named" end })
      return tostring({}), tostring(type), tostring(-(0 / 0)), tostring(0 / 0),
        ("%d%% %s %5s %s"):format(1, coroutine.running(), seal({}), named)
    ]]
    assert.same({ "table", "function", "nan", "nan", "1% thread userdata named" }, { run(text) })
    assert.matches("%p is not available", failure("return ('%-9p'):format('')"), 1, true)
  end)

  it("the collector", function()
    local text = [[
      local cache = setmetatable({ {} }, { __mode = "v" })
      for _ = 1, 200000 do local _ = {} end
      return #cache
    ]]
    assert.equal(1, run(text))
    assert.matches("__gc is not available", failure("setmetatable({}, { __gc = type })"))
  end)
end)

describe("ordinary Lua", function()
  it("has errors, metatables and coroutines", function()
    local text = [[
      local log = {}
      local function note(...) for _, word in ipairs({ ... }) do log[#log + 1] = word end end
      local function closer(word)
        return setmetatable({}, { __close = function() note(word) end })
      end
      note(xpcall(error, function(e) return e .. "!" end, "raised", 0))
      for word in coroutine.wrap(function() xpcall(coroutine.yield, type, "yielded") end) do
        note(word)
      end
      local paused = coroutine.create(function(a) local _ <close> = closer("closed")
        note(coroutine.yield(a + 1)) coroutine.yield() end)
      note(coroutine.resume(paused, 1))
      coroutine.resume(paused, "sent")
      note(coroutine.close(paused), coroutine.resume(paused))
      note(pcall(coroutine.wrap(function() local _ <close> = closer("unwound") error(7) end)))
      for k in pairs(setmetatable({}, { __pairs = function() return ipairs({ 1 }) end })) do
        note(k)
      end
      return log
    ]]
    -- stylua: ignore
    assert.same({
      false, "raised!", "yielded", true, 2, "sent", "closed", true, false,
      "cannot resume dead coroutine", "unwound", false, 7, 1,
    }, run(text))
  end)
end)
