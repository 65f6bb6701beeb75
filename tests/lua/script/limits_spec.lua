local guests = require("native.guest")

-- Seconds of CPU time. The usual limit would make these tests slow.
local BRIEF = 0.05

-- Each case has what must be blamed on its second line.
local ENDLESS = {
  ["a loop"] = "\nwhile true do end",
  ["a loop around pcall"] = "\nwhile true do pcall(function() while true do end end) end",
  ["a looping xpcall handler"] = "\nlocal function f() while true do end end xpcall(f, f)",
  ["a loop in a coroutine"] = "while true do coroutine.resume(coroutine.create(function()\n"
    .. "while true do end end)) end",
  ["a looping __close"] = "local function f()\nwhile true do end end\n"
    .. "co = coroutine.create(function() local _ <close> = setmetatable({}, { __close = f })\n"
    .. "local _ <close> = setmetatable({}, { __close = f }) coroutine.yield() end)\n"
    .. "coroutine.resume(co) coroutine.close(co)",
  ["a pattern that backtracks"] = "\nreturn ('x'):rep(200000):find('(.-)(.-)X')",
  ["a long plain search"] = "\nreturn ('x'):rep(2e6):find(('x'):rep(1e6) .. 'y', 1, true)",
  ["table.move over a huge range"] = "\ntable.move({}, 1, 1e15, 2)",
  ["table.insert with a huge length"] = "local t = { __len = function() return 1e15 end }\n"
    .. "table.insert(setmetatable(t, t), 1, 1)",
  ["a loop in C that calls only C"] = "local t = setmetatable({}, { __index = table.concat })\n"
    .. "table.concat(t, '', 1, 1e15)",
}

local GREEDY = {
  ["a growing table"] = "local t, s = {}, ('x'):rep(1e5)\nwhile true do t[#t + 1] = s .. #t end",
  ["a doubling string"] = "local s = 'x'\nwhile true do pcall(function() s = s .. s end) end",
  ["one huge string"] = "\npcall(string.rep, 'x', 2e9) return true",
  ["one huge concatenation"] = "local s = ('x'):rep(1e4):rep(1e4)\ns = s..s..s..s..s..s..s",
}

describe("a guest", function()
  local guest
  before_each(function()
    guest = guests.new("guests.plugin")
  end)
  after_each(function()
    guest:close()
  end)

  it("suspends a rationed coroutine anywhere, and no coroutine of its own", function()
    local ok, slices, sum = guest:call(
      "run_trusted",
      [[
      local work, slices = coroutine.create(function()
        local count = coroutine.wrap(function()
          for i = 1, 2000 do coroutine.yield(#("x"):rep(i)) end
        end)
        local sum = 0
        for _ = 1, 2000 do sum = sum + select(2, pcall(count)) end
        return sum
      end), 0
      while true do
        require("lib.sandbox").ration(work, 0)
        local _, sum = assert(coroutine.resume(work))
        slices = slices + 1
        if sum then return slices, sum end
      end
    ]]
    )
    assert.same({ true, 2001000 }, { ok, sum })
    assert.is_true(slices > 10)
  end)

  it("holds a rationed coroutine to the limit where it cannot be suspended", function()
    guest:limit(BRIEF)
    local ok, found = guest:call(
      "run_trusted",
      [[
      local work = coroutine.create(function()
        table.sort({ 1, 2 }, function() while true do end end)
      end)
      require("lib.sandbox").ration(work, 0)
      coroutine.resume(work)
    ]]
    )
    assert.same({ false, "cpu" }, { ok, found.limit })
  end)

  local function check_stopped(text, limit)
    local ok, problem = guest:call("run", text)
    assert.is_false(ok)
    assert.same(
      { limit, "sample", "mods/sample/init.lua", 2 },
      { problem.limit, problem.mod, problem.file, problem.line }
    )
    return problem
  end

  for name, text in pairs(ENDLESS) do
    it("is stopped in " .. name, function()
      guest:limit(BRIEF)
      assert.matches("CPU time", check_stopped(text, "cpu").message)
      assert.same({ true, 3 }, { guest:call("run", "return 1 + 2") })
    end)
  end

  it("is stopped in a file that takes too long to compile", function()
    guest:limit(BRIEF)
    local _, problem = guest:call("run", "local a return " .. ("a and "):rep(150000) .. "a")
    assert.same({ "cpu", "mods/sample/init.lua" }, { problem.limit, problem.file })
    assert.same({ true, 3 }, { guest:call("run", "return 1 + 2") })
  end)

  it("cannot close a coroutine that was stopped earlier", function()
    guest:limit(BRIEF)
    local text = "local function f()\nwhile true do end end\nco = coroutine.create(function()\n"
      .. "local _ <close> = setmetatable({}, { __close = f }) f() end) coroutine.resume(co)"
    check_stopped(text, "cpu")
    assert.same({ true, false }, { guest:call("run", "return (coroutine.close(co))") })
  end)

  for name, text in pairs(GREEDY) do
    it("is stopped by " .. name, function()
      guest:limit(10)
      assert.matches("256 MiB", check_stopped(text, "memory").message)
    end)
  end

  for name, text in pairs({
    ["Lua"] = "local function f()\nreturn 1 + f() end f()",
    ["metamethods"] = "_ = setmetatable({}, { __index = function(t, k)\nreturn t[k] end }).x",
    ["gsub"] = "local function f()\nreturn (('x'):gsub('.', f)) end f()",
    ["coroutines"] = "local function f()\ncoroutine.wrap(f)() end f()",
  }) do
    it("survives runaway recursion through " .. name, function()
      assert.matches("stack overflow", check_stopped(text, nil).message)
    end)
  end

  it("survives a long chain of coroutines that close one another", function()
    local text = [[local function hold(inner)
        local _ <close> = setmetatable({}, { __close = function() assert(close(inner)) end })
        coroutine.yield()
      end
      close = coroutine.close
      local last
      for _ = 1, 20000 do
        local outer = coroutine.create(hold)
        coroutine.resume(outer, last)
        last = outer
      end
      assert(close(last))]]
    assert.matches("too deeply", check_stopped(text, nil).message)
  end)

  it("repeats nothing at once", function()
    assert.same({ true, "" }, { guest:call("run", "return string.rep('', 1e12)") })
  end)

  it("may make any amount of garbage", function()
    guest:limit(10)
    local text = "local kept = ('x'):rep(1e4):rep(1e4) for i = 1, 6 do local _ = kept .. i end"
    assert.same({ true }, { guest:call("run", text) })
  end)

  it("gets grace for a vast maze alone", function()
    guest:limit(BRIEF)
    local text = [[
      local sandbox = require("lib.sandbox")
      sandbox.allow_for({ cells = ... })
      local finish = sandbox.clock() + 0.3
      -- Reading the clock is system time, which does not advance the watchdog's timer.
      while sandbox.clock() < finish do for _ = 1, 10000 do end end
    ]]
    assert.is_true(guest:call("run_trusted", text, 500 * 500))
    assert.equal("cpu", select(2, guest:call("run_trusted", text, 499 * 499)).limit)
  end)

  it("may run on while trusted code renews its budget", function()
    guest:limit(BRIEF)
    local text = [[
      local sandbox = require("lib.sandbox")
      local finish = sandbox.clock() + 0.3
      while sandbox.clock() < finish do sandbox.renew() end
    ]]
    assert.same({ true }, { guest:call("run_trusted", text) })
  end)
end)
