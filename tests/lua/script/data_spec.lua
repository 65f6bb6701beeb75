local data = require("native.data")
local sandbox = require("lib.sandbox")

local function random_value(depth)
  local kind = math.random(depth < 4 and 7 or 5)
  if kind == 1 then return math.random(2) == 1 end
  if kind == 2 then return math.random(-200, 200) end
  if kind == 3 then return math.random(0) end
  if kind == 4 then return (math.random() - 0.5) * 10 ^ math.random(-20, 20) end
  if kind == 5 then return utf8.char(math.random(0, 0x2000), math.random(0, 127)) end
  local value = {}
  for i = 1, math.random(0, 5) do
    value[kind == 6 and i or "key" .. math.random(99)] = random_value(depth + 1)
  end
  return value
end

describe("plain data", function()
  it("survives encoding exactly", function()
    math.randomseed(1)
    for _ = 1, 500 do
      local value = random_value(0)
      assert.same(value, data.decode(data.encode(value)))
    end
    local copy = data.copy({ 1, 1.0, -0.0, math.mininteger, math.maxinteger })
    assert.equal("1 1.0 -0.0 -9223372036854775808 9223372036854775807", table.concat(copy, " "))
  end)

  it("has bytes and a hash that never change", function()
    local bytes = data.encode({ b = { true, false, 5, -1, 300, 0.5 }, a = "é", [""] = {} })
    assert.equal("\7\3\0\6\0\1a\5\2é\1b\6\6\2\1\x85\3\1\3\xd8\4\4\0\0\0\0\0\0\xe0\x3f", bytes)
    assert.equal("af63dc4c8601ec8c", ("%016x"):format(data.hash("a")))
  end)

  it("has the same bytes whatever the order of insertion", function()
    local up, down = {}, {}
    for i = 1, 200 do
      up["k" .. i], down["k" .. 201 - i] = i, 201 - i
    end
    assert.equal(data.encode(up), data.encode(down))
  end)

  local shared, deep = {}, {}
  for _ = 1, 200 do
    deep = { deep }
  end
  for message, value in pairs({
    ["run.a has a hole at [2]"] = { a = { 1, nil, 3 } },
    ["run.b[1] is a shared table"] = { a = shared, b = { shared } },
    ["run[2].f is a function"] = { 1, { f = print } },
    ["run.x is not a finite number"] = { x = 0 / 0 },
    ["run.y is not a finite number"] = { y = math.huge },
    ["run mixes string keys with list positions"] = { 1, n = 1 },
    ["run.z has a key that is neither"] = { z = { [0] = 1 } },
    ["run.r is a userdata"] = { r = sandbox.seal({}) },
    ["run.w is a weak table"] = { w = setmetatable({ a = {} }, { __mode = "v" }) },
    ["... is nested too deeply"] = deep,
  }) do
    it("says that " .. message, function()
      local ok, failure = pcall(data.encode, value, "run")
      assert.is_false(ok)
      assert.matches(message, failure, 1, true)
    end)
  end

  it("reads through views", function()
    local view = sandbox.view({ size = { 3, 4 } })
    assert.same({ 3, 4 }, data.copy(view.size))
    assert.same({ { size = { 3, 4 } } }, data.copy({ view }))
  end)

  it("counts a view as the table that it shows, which may be in one place only", function()
    local player = { cell = 3 }
    assert.error_matches(function()
      data.encode({ player, sandbox.view(player) }, "run")
    end, "run[2] is a shared table", 1, true)
  end)

  it("refuses damaged bytes", function()
    local bytes = data.encode({ list = { 1, 2.5, "three" } })
    for size = 0, #bytes - 1 do
      assert.is_false((pcall(data.decode, bytes:sub(1, size))))
    end
    for _, damaged in ipairs({
      bytes .. "\1",
      "\6\1\0",
      "\6\xff\xff\xff\xff\x0f",
      "\4\0\0\0\0\0\0\xf8\x7f",
      ("\6\1"):rep(1000) .. "\1",
    }) do
      assert.error_matches(function()
        data.decode(damaged)
      end, "damaged")
    end
  end)
end)

describe("JSON", function()
  it("puts chosen keys first, at every depth", function()
    local value = { z = data.null, a = {}, m = { { kind = "key", cell = 2, pair = 0.1 } } }
    assert.equal(
      '{"m":[{"kind":"key","cell":2,"pair":0.1}],"a":[],"z":null}',
      data.to_json(value, { "kind", "m", "absent" })
    )
  end)

  it("is valid whatever bytes a string holds", function()
    assert.equal([["é\"\\\n\u0000\ufffd"]], data.to_json('é"\\\n\0\xff'))
  end)

  it("reads back what it wrote", function()
    math.randomseed(2)
    for _ = 1, 500 do
      local value = random_value(0)
      assert.same(value, (data.from_json(data.to_json(value))))
    end
  end)

  it("refuses at once what would take gigabytes to read", function()
    local value, message = data.from_json("[" .. ("{},"):rep(2e6) .. "{}]")
    assert.is_nil(value)
    assert.matches("too many values", message)
  end)

  it("places a mistake", function()
    local value, message, line, column = data.from_json('{\n "a": ]}')
    assert.same({ nil, "string", 2, 7 }, { value, type(message), line, column })
  end)
end)

describe("a fingerprint", function()
  it("differs for values that differ", function()
    local seen = {}
    -- stylua: ignore
    for _, value in ipairs({
      0, 0.0, 1, -1, false, true, "", "\0", "\0\0", "12345678", "123456789", "223456789",
      {}, { {} }, { {}, {} },
      { 1, 2 }, { 2, 1 }, { a = "b" }, { b = "a" }, { a = 1, b = 2 }, { a = 2, b = 1 },
    }) do
      local bytes = data.fingerprint(value)
      assert.is_nil(seen[bytes])
      assert.equal(bytes, data.fingerprint(data.copy(value)))
      seen[bytes] = true
    end
  end)

  it("refuses what is not plain", function()
    local loop = {}
    loop.again = loop
    assert.error_matches(function()
      data.fingerprint(loop)
    end, "nested too deeply")
    assert.error_matches(function()
      data.fingerprint({ print })
    end, "a function is not plain data")
  end)
end)
