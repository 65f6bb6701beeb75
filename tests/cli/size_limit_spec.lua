local cli = require("support.cli")
local lfs = require("lfs")
local scratch = require("support.scratch")

-- Runs a command line in `folder`, where no file may pass 512 bytes.
local function limited(folder, line)
  local script = ('ulimit -f 1 && exec "$0" %s "$@"'):format(line)
  return cli.run({ "-c", script, cli.executable, executable = "sh", cwd = folder })
end

describe("a limit on the size of files", function()
  for _, line in ipairs({
    "sim dungeon --ticks 5 --save old.png",
    "sim dungeon --ticks 5 --record old.png",
    "sim dungeon --ticks 5 --screenshot old.png",
    "maze --size 40 --format svg -o old.png",
  }) do
    it("is named, and spares the old file: " .. line, function()
      local folder = scratch.folder({ ["old.png"] = "precious" })
      local result = limited(folder, line)
      assert.equal(1, result.status)
      assert.matches("cannot write old.png: .*ulimit %-f", result.stderr)
      assert.equal("precious", scratch.read(folder .. "/old.png"))
      for name in lfs.dir(folder) do
        assert.truthy(name == "old.png" or name:find("^%.%.?$"), name)
      end
    end)
  end

  it("is an error on standard output too", function()
    for _, line in ipairs({ "maze --size 40 >out", "level dungeon >out" }) do
      local result = limited(scratch.folder(), line)
      assert.equal(1, result.status)
      assert.matches("output", result.stderr)
    end
  end)
end)
