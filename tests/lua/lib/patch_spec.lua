local data = require("native.data")
local patch = require("lib.patch")
local random = require("plugins.random")

local function any(dice, depth)
  local sort = dice:int(1, depth > 0 and 8 or 5)
  if sort == 1 then return dice:pick({ 0, 1, 2, math.mininteger, math.maxinteger }) end
  if sort == 2 then return dice:pick({ 1.0, 0.5 }) end
  if sort == 3 then return dice:chance(0.5) end
  if sort <= 5 then return ("ab"):rep(dice:int(0, 30)) .. dice:pick({ "", "c" }) .. ("b"):rep(9) end
  local made = {}
  for i = 1, dice:int(0, 4) do
    made[sort == 6 and dice:pick({ "a", "b", "1" }) or i] = any(dice, depth - 1)
  end
  return made
end

describe("a patch", function()
  it("turns any plain data into any other, and is plain data", function()
    local dice = random.new(1)
    for _ = 1, 3000 do
      local from, to = { any(dice, 3) }, { any(dice, 3) }
      local change = data.copy({ patch.between(from, to) })[1]
      assert.equal(data.encode(to), data.encode(patch.apply(from, change)))
      assert.is_nil(patch.between(from, to))
    end
  end)

  it("holds only what changed in a long list or string", function()
    local from = { list = {}, text = ("x"):rep(500) }
    for i = 1, 500 do
      from.list[i] = { id = i }
    end
    local to = data.copy(from)
    table.remove(to.list, 7)
    to.list[400].seen, to.text = true, ("x"):rep(200) .. "y" .. ("x"):rep(299)
    assert.is_true(#data.encode(patch.between(from, to)) < 100)
  end)
end)
