-- Pictures of mazes. The input is rows of letters, which are painted at the widths that its first
-- two bytes give: a changed PNG would seldom get past its decoder, which `media` tries.

local harness = require("fuzz.harness")
local levels = require("levels")
local problem = require("lib.problem")
local system = require("native.system")

assert(system.mount("tests/support", "scripts/support"))
local png = require("support.png")

local INKS = { ["#"] = "\0\0\0", S = "\0\200\0", E = "\200\0\0", ["+"] = "\120\120\120" }

local function test(bytes)
  local wall, corridor = bytes:byte(1, 2)
  local widths, rows, count = { [0] = (corridor or 0) % 7 + 1, (wall or 0) % 5 + 1 }, {}, 0
  local across = #bytes:match("[^\n]*", math.min(3, #bytes + 1))
  for line in bytes:sub(3, 1000):gmatch("[^\n]+") do
    local row = (line .. (" "):rep(across)):sub(1, across):gsub("()(.)", function(x, letter)
      return (INKS[letter] or "\255\255\255"):rep(widths[x % 2])
    end)
    count = count + 1
    for _ = 1, across * count < 2000 and widths[count % 2] or 0 do
      rows[#rows + 1] = row
    end
  end
  if not rows[1] or rows[1] == "" or #rows * (#rows[1] + 1) > 60000 then return end
  local read, raised = pcall(levels.read, png.build(#rows[1] // 3, 2, 8, rows), "a.png", {})
  if not read then harness.demand_plain(problem.from(raised).message) end
end

return {
  seeds = {
    "\0\0# #####\n#   # #\n# #   #\n##### #\n",
    "\1\5#######\n#S  # #\n# ### #\n#    E#\n#######\n",
    "\2\2        \n ### ## \n #    # \n # ##+# \n #      \n ###### \n        \n  # #\n",
  },
  test = test,
}
