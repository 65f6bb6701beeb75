local bind = require("lib.bind")

describe("bind", function()
  it("keeps nils, and puts later arguments last", function()
    assert.same({ 1, nil, 3, n = 3 }, bind(table.pack, 1, nil)(3))
  end)
end)
