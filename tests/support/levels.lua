-- Reads levels with the default legend, and draws them for comparing.

local levels = require("levels")

local support = {}

support.LEGEND = {
  S = { { kind = "start" } },
  E = { { kind = "exit" } },
  C = { { kind = "coin" } },
  T = { { kind = "teleporter" } },
  K = { { kind = "key" } },
  G = { { kind = "gate" } },
}

function support.parse(text, name, read)
  local options = { goals = { exit = "exit" }, read = read }
  return levels.parse(text, name or "a.txt", support.LEGEND, options)
end

---The problem that parsing raises.
function support.refusal(...)
  local ok, found = pcall(support.parse, ...)
  assert(not ok, "the level was accepted")
  return found
end

---A tile map as text, with "/" after each row.
function support.draw(level)
  local tiles = {}
  for cell = 1, level.maze.cells do
    tiles[cell] = level.maze:is_floor(cell) and "." or "#"
  end
  for _, thing in ipairs(level.things) do
    tiles[thing.cell] = thing.kind:sub(1, 1):upper()
  end
  return (table.concat(tiles):gsub(("."):rep(level.maze.size[1]), "%0/"))
end

return support
