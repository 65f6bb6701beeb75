local scratch = require("support.scratch")
local store = require("host.keeping.store")
local system = require("native.system")

describe("the store", function()
  local options, file

  before_each(function()
    options = { user = scratch.folder() .. "/new" }
    file = store.file(options, "saves/count")
  end)

  ---Starts the writer, after the shell commands `before` and under the program `through`.
  local function start_writer(times, before, through)
    local command = ("%s; echo $$; exec %s %s tests/support/store_writer.lua %s %d"):format(
      before or ":",
      through or "",
      scratch.quote(scratch.build .. "/tests/spec_host"),
      scratch.quote(options.user),
      times
    )
    local output = assert(io.popen(command))
    return output, output:read("l")
  end

  local function finish(output)
    local text = output:read("a")
    assert(output:close())
    return text
  end

  it("gives back what was written, and makes no folder until then", function()
    assert.same({}, { file:read() })
    assert.is_false(scratch.exists(options.user))
    assert.is_true((file:write({ count = 1, list = { 0.5, "\0" } })))
    assert.same({ { count = 1, list = { 0.5, "\0" } }, nil, 1 }, { file:read() })
    assert.is_true((file:write(nil)))
    assert.same({ ".lock" }, system.list(file.folder))
  end)

  it("makes folders that only their owner can enter", function()
    finish((start_writer(1, "umask 022")))
    local modes = io.popen(("stat -c %%a %s %s"):format(options.user, file.folder))
    assert.equal("700\n700\n", finish(modes))
  end)

  it("keeps any name inside the user's folder", function()
    assert.equal(options.user .. "/m/%2E%2E/a%3Ab", store.file(options, "m/../a:b").path)
  end)

  it("notices damage to any byte", function()
    local bytes = store.encode("save", 1, { 7 })
    assert.same({ { 7 }, nil, 1 }, { store.decode("save", 2, bytes) })
    assert.same({ nil, "foreign" }, { store.decode("replay", 1, bytes) })
    for at = 1, #bytes do
      local changed = bytes:sub(1, at - 1) .. string.char(bytes:byte(at) ~ 2) .. bytes:sub(at + 1)
      assert.same({ nil, "damaged" }, { store.decode("save", 1, changed) })
    end
  end)

  it("keeps each damaged file aside and uses the backup, with a message", function()
    file:write({ count = 5 })
    for _, aside in ipairs({ ".damaged", ".damaged-2" }) do
      scratch.write(file.path, "torn" .. aside)
      local value, message = file:read()
      assert.same({ count = 5 }, value)
      assert.matches("is damaged; its backup is used", message)
      assert.equal("torn" .. aside, scratch.read(file.path .. aside))
      assert.same({ { count = 5 }, nil, 1 }, { file:read() })
    end
  end)

  it("starts afresh when the backup is damaged too", function()
    scratch.write(file.path, "")
    scratch.write(file.path .. ".bak", "")
    assert.matches("no sound backup", select(2, file:read()))
    assert.same({ true }, { file:write({ count = 1 }) })
  end)

  for _, name in ipairs({ "records", "settings.json" }) do
    it("leaves a newer " .. name .. " alone", function()
      store.file(options, name, 2):write({ count = 9 })
      local older = store.file(options, name)
      local bytes = scratch.read(older.path)
      assert.matches("newer version", select(2, older:read()))
      assert.matches("newer version", select(2, older:write({ count = 1 })))
      assert.equal(bytes, scratch.read(older.path))
    end)
  end

  it("reads JSON that a person has edited, and survives a slip in it", function()
    local settings = store.file(options, "settings.json")
    settings:write({ volume = 1 })
    scratch.write(settings.path, '\xef\xbb\xbf{\r\n  "settings": { "volume": 0.5 }\r\n}')
    assert.same({ volume = 0.5 }, (settings:read()))
    scratch.write(settings.path, '{ "settings": { "volume": } }')
    assert.same({ volume = 1 }, (settings:read()))
  end)

  it("loses nothing that was reported written, whenever the process is killed", function()
    for round = 1, 12 do
      local output, process = start_writer(100000)
      local reported = output:read("l")
      os.execute(("sleep 0.00%02d; kill -KILL %d"):format(round * 7, process))
      for line in output:lines() do
        reported = line
      end
      assert.same({ "signal", 9 }, { select(2, output:close()) })

      local value, message = file:read()
      assert.is_nil(message)
      assert.is_true(value.count == tonumber(reported) or value.count == tonumber(reported) + 1)
    end
    scratch.write(file.folder .. "/.count.0123.part", "half")
    file:write({ count = 0 })
    assert.same({ ".lock", "count", "count.bak" }, system.list(file.folder))
  end)

  it("loses no update between two running copies", function()
    local first, second = start_writer(25), start_writer(25)
    finish(first)
    finish(second)
    assert.equal(50, file:read().count)
  end)

  it("keeps the last good file when there is no room for the next", function()
    file:write({ count = 3 })
    assert.matches("cannot write .*count", finish(start_writer(1, "trap '' XFSZ; ulimit -f 8")))
    assert.same({ { count = 3 }, nil, 1 }, { file:read() })
    assert.same({ ".lock", "count", "count.bak" }, system.list(file.folder))
  end)

  it("keeps the last good file in a read-only folder", function()
    file:write({ count = 3 })
    local protect = "chmod a-w " .. scratch.quote(file.folder)
    local output = start_writer(1, protect, table.concat(scratch.unprivileged(), " "))
    assert.matches("Permission denied", finish(output))
    assert.equal(3, file:read().count)
  end)
end)
