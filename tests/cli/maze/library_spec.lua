local scratch = require("support.scratch")

local CONSUMER = scratch.project .. "/tests/cli/maze/consumer"
local EXPECTED = "233 cells, from 0 to 232\n"

describe("the installed maze library, once moved,", function()
  if scratch.sanitized then return pending("only the plain build is installed") end

  local folder = scratch.folder()

  ---Runs a script in the folder, where $build and $consumer are set, and returns its output.
  local function shell(script)
    local command = "cd %s && build=%s && consumer=%s && { %s; } 2>&1"
    local quote = scratch.quote
    local process =
      assert(io.popen(command:format(quote(folder), quote(scratch.build), quote(CONSUMER), script)))
    local output = process:read("a")
    assert(process:close(), output)
    return output
  end

  setup(function()
    shell('cmake --install "$build" --component library --prefix first && mv first moved')
  end)

  it("links by pkg-config, with nothing but the C library", function()
    local flags = shell([[pkg-config --cflags --libs "$(find moved -name mazewright-maze.pc)"]])
    assert.matches("%-lmazewright%-maze %-lmazewright%-base %-lm%s*$", flags)
    shell(
      'cc -std=c11 -Wall -Wextra -Wpedantic -Werror "$consumer/main.c" -o plain '
        .. flags:gsub("\n", "")
    )
    assert.equal(EXPECTED, shell("./plain"))
  end)

  it("can be configured where none of the game's packages is found", function()
    local configure = "PKG_CONFIG_LIBDIR=none cmake -S %s -B alone -DMW_LIBRARY_ONLY=ON"
    shell(configure:format(scratch.quote(scratch.project)))
    assert.is_true(scratch.exists(folder .. "/alone/engine/maze/mazewright-maze.pc"))
  end)

  it("links as a CMake package", function()
    shell('cmake -S "$consumer" -B out -DCMAKE_PREFIX_PATH="$PWD/moved" && cmake --build out')
    assert.equal(EXPECTED, shell("out/consumer"))
  end)
end)
