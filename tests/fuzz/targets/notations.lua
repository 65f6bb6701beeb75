-- The notations of text, and the writers: whatever is read must be written without loss.

local harness = require("fuzz.harness")
local levels = require("levels")
local tables = require("lib.tables")
local write = require("levels.write")

local LEGEND = tables.merge(require("levels.legend"), {
  ["?"] = { { kind = "sign" } },
  ["$"] = { { kind = "block" } },
  H = { wall = true },
})
local WRAPS = { "cylinder", "torus" }

---Reading makes a problem of any error, so a slip of its own is known by Lua's words for it.
local function read(...)
  local done, found = pcall(levels.read, ...)
  if done then return found end
  local message = found.message
  assert(not message:find("attempt to") and not message:find("bad argument"), message)
end

local function test(bytes)
  if not utf8.len(bytes) then return end
  local varied = { number = 1 + #bytes % 2, wrap = WRAPS[#bytes % 3] }
  for name, options in pairs({ ["a.txt"] = {}, ["b.txt"] = varied, ["c.xsb"] = {} }) do
    local level = read(bytes, name, LEGEND, options)
    if level and #level.state < 4096 then
      local written = harness.parse(write.best, level, LEGEND, options)
      assert(written.text, (written.losses[1] or {}).message)
    end
  end
end

return {
  seeds = {
    "One\n+--+--+--+\n|S  >?  1|\n+--+^ +  +\n|E 1|  ##|\n+--+--+--+\n"
      .. "?: Hello\n; Two\n+ +\n|C|\n+ +\n",
    " _   _\n|_  | |\n|_ _  |\n",
    "Runs\n7#|#@-2$2.#|7#\n",
    "o---o---o\n| G     |\no---o   o\n| S     |\no---o---o\n",
    "┌───┬─┐\n│A  │B│\n├─╴ ╵ │\n│     │\n└─────┘\n\n┌─┬┐\n├╴╵│\n└──┘\n",
    'Cave,,,\n1,1,1,1\n1,S,"0",1\n1,0.0,E,1\n\n0 0 0\n0 1 0\n0 0 0\n',
    "maze = [[1, 1, 1],\n  [1, 0, 1]]\n",
    "[[1,1,1],[1,0,0]]",
    "Test\n# # # #\n# S . #\n# . E #\n\n# # #\n# S E\n",
    "XXXXX\nXAOBX\nXXXXX\n\nLevel two\nS    \n     \n HH E\n",
    "; Set\n\n ####\n## .#\n#@$*#\n#####\nTitle: A\nComment:\n#\nComment-End:\n\n"
      .. "'B'\n####\n#+$#\n####\n",
    [=[{"format":2,"levels":[{"format":2,"shape":"square","size":[3,3],"solid":[5],"links":[[1,2]],
      "portals":[{"from":1,"to":9}],"things":[{"kind":"start","cell":1}]}]}]=],
  },
  test = test,
}
