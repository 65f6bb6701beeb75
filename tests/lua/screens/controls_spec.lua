local Controls = require("screens.controls")
local Match = require("host.match")
local bindings = require("screens.bindings")

local UNDO = { name = "crates:undo", label = "Undo", keys = { "Z", "M" }, button = "x" }

--- Sends changes such as "+key:W" and "-pad:a@2".
local function send(controls, ...)
  for _, change in ipairs({ ... }) do
    local sign, control, pad = change:match("^(.)([^@]+)@?(%d?)$")
    local kind = sign == "+" and "press" or "release"
    controls:handle({ type = kind, control = control, pad = tonumber(pad) or 0 })
  end
  return controls
end

local function directions(controls, ticks)
  local seen = {}
  for tick = 1, ticks do
    seen[tick] = controls:read()[1].direction or "none"
  end
  return seen
end

describe("controls", function()
  before_each(function()
    bindings.use({ UNDO }, {})
  end)

  it("give a lone player every set of keys and any pad", function()
    for _, press in ipairs({ "+key:W", "+key:Up", "+key:I", "+pad:dpup@1", "+pad:lefty-@3" }) do
      assert.equal("up", send(Controls.new({ 1 }, {}), press):read()[1].direction)
    end
  end)

  it("give each of several people their own keys and pad, whatever seats bots take", function()
    local read = send(Controls.new({ 1, 3, 4 }, {}), "+key:A", "+key:Down", "+pad:dpright@3"):read()
    assert.same(
      { "left", "down", "right" },
      { read[1].direction, read[3].direction, read[4].direction }
    )
    assert.is_nil(read[2])
  end)

  it("tell the newest direction from those held before it", function()
    local controls = send(Controls.new({ 1 }, {}), "+key:W", "+key:D")
    assert.same({ direction = "right", earlier = { "up" } }, controls:read()[1])
    assert.same({ "up", "right" }, send(controls, "+key:A"):read()[1].earlier)
    assert.same({ direction = "left" }, send(controls, "-key:W", "-key:D"):read()[1])
  end)

  it("wait on a key or button that nothing else has", function()
    assert.same({ wait = true }, send(Controls.new({ 1 }, {}), "+pad:a@1"):read()[1])
    assert.same({ wait = true }, send(Controls.new({ 1 }, {}), "+key:Space"):read()[1])
    bindings.use({ UNDO }, { keys1 = { [UNDO.name] = "key:Space" } })
    local controls = send(Controls.new({ 1 }, { UNDO.name }), "+key:Space")
    assert.same({ actions = { UNDO.name } }, controls:read()[1])
  end)

  it("lose no tap, however many fall inside one frame", function()
    local controls = Controls.new({ 1 }, {})
    send(controls, "+key:W", "-key:W", "+key:W", "-key:W", "+key:D", "-key:D")
    assert.same({ "up", "none", "up", "right", "none" }, directions(controls, 5))
  end)

  it("report an action while it is held, even on a key that a move has", function()
    local controls = send(Controls.new({ 1 }, { UNDO.name }), "+key:Z")
    assert.same({ actions = { UNDO.name } }, controls:read()[1])
    assert.same({ actions = { UNDO.name } }, controls:read()[1])
    assert.same({}, send(controls, "-key:Z"):read()[1])
    assert.equal("down-left", send(Controls.new({ 1 }, {}), "+key:Z"):read()[1].direction)
  end)

  it("swap keys when one is taken, so that every direction keeps one", function()
    bindings.rebind("keys1", "up", "key:Down")
    assert.same({ "key:Down" }, bindings.controls("keys1", "up"))
    assert.same({ "key:W" }, bindings.controls("keys2", "down"))
    assert.same({ { set = "keys2", name = UNDO.name } }, bindings.rebind("keys1", "left", "key:M"))
    assert.same({ "key:A" }, bindings.controls("keys2", UNDO.name))
  end)
end)

describe("a match", function()
  it("goes to the first with enough wins; a draw counts for nobody", function()
    local match = Match.new(3):after({ 2 }):after({}):after({ 1 }):after({ 2 })
    assert.is_nil(match.champion)
    assert.equal(2, match:after({ 2 }).champion)
  end)

  it("plays on when two get there together", function()
    local level = Match.new(1):after({ 1, 2 })
    assert.is_nil(level.champion)
    assert.equal(1, level:after({ 1 }).champion)
  end)
end)
