local guests = require("native.guest")

describe("a guest", function()
  local guest
  before_each(function()
    guest = guests.new("guests.plugin")
  end)
  after_each(function()
    guest:close()
  end)

  local function problem_of(...)
    local ok, problem = guest:call(...)
    assert.is_false(ok)
    return problem
  end

  it("takes and gives copies of plain data, nils and shared tables included", function()
    local shared = { 1.5, "a\0b" }
    local results = table.pack(guest:call("echo", nil, { a = shared, b = shared }, false, nil))
    assert.same({ true, nil, { a = shared, b = shared }, false, n = 5 }, results)
    assert.is_not.equal(shared, results[3].a)
  end)

  it("lets nothing else cross", function()
    assert.error_matches(function()
      guest:call("echo", { hook = print })
    end, "argument.hook is a function")
    assert.matches("result.f is a function", problem_of("run", "return { f = type }").message)
  end)

  it("keeps its state between calls, apart from other guests", function()
    guest:call("run", "counter = 1")
    assert.same({ true, 1 }, { guest:call("run", "return counter") })
    local other <close> = guests.new("guests.plugin")
    assert.is_false((other:call("run", "return counter")))
  end)

  it("has none of the host's modules", function()
    for _, name in ipairs({ "guest", "system", "input", "window" }) do
      local problem = problem_of("run_trusted", "require(...)", "native." .. name)
      assert.matches("not found", problem.message)
    end
  end)

  it("reports an error with its mod, file, line, source and traceback", function()
    local problem = problem_of("run", "local function f()\n  return 1 + {}\nend\nf()")
    assert.equal("attempt to perform arithmetic on a table value", problem.message)
    assert.same(
      { 1, "sample", "mods/sample/init.lua", 2, "  return 1 + {}" },
      { problem.status, problem.mod, problem.file, problem.line, problem.source }
    )
    assert.matches("^mods/sample/init.lua:2: in f\nmods/sample/init.lua:4", problem.traceback)
  end)

  for name, text in pairs({
    ["a syntax error"] = "\nlocal = 1",
    ["an error without a position"] = "\nerror('no', 0)",
    ["an error meant for the caller"] = "local function f() error('no', 2) end\nf()",
    ["an error that is not text"] = "\nerror({})",
    ["an error inside the engine"] = "\nseal(1)",
    ["an error in a coroutine"] = "local f = coroutine.wrap(function()\nerror('no') end)\nf()",
  }) do
    it("places " .. name, function()
      local long = "mods/" .. ("long/"):rep(20) .. "init.lua"
      for _, path in ipairs({ "mods/a b.zip/init.lua", long }) do
        local problem = problem_of("run_at", path, text)
        assert.same({ "sample", path, 2 }, { problem.mod, problem.file, problem.line })
        assert.is_nil(problem.message:find("init.lua", 1, true))
      end
    end)
  end

  it("passes a raised problem on, less fields of the wrong type", function()
    local text = "error({ message = 'm', status = 2, hint = 'h', line = 'x', file = 3 })"
    assert.same({ message = "m", status = 2, hint = "h" }, problem_of("run_trusted", text))
    assert.equal(1, problem_of("run", "error({ message = 'm', status = 0 })").status)
  end)

  it("never runs a stale compilation", function()
    assert.same({ true, 1 }, { guest:call("run", "return 1") })
    assert.same({ true, 2 }, { guest:call("run", "return 2") })
    assert.same({ true, 2 }, { guest:call("run", "return 2") })
  end)

  it("says when a function or module is missing, or it is closed", function()
    assert.matches('no function "nothing"', problem_of("nothing").message)
    local _, problem = guests.new("no.such"):call("f")
    assert.matches("scripts/no/such.lua", problem.message)
    guest:close()
    assert.error_matches(function()
      guest:call("echo")
    end, "closed")
  end)
end)
