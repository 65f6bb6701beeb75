local text = require("lib.text")

local COINS = "{n} {n|coin|coins}"

local function coins(n)
  return text.format({ text = COINS, n = n })
end

describe("text", function()
  after_each(function()
    text.use(nil)
  end)

  it("counts in English", function()
    assert.same(
      { "0 coins", "1 coin", "2 coins", "1.5 coins" },
      { coins(0), coins(1), coins(2), coins(1.5) }
    )
  end)

  it("counts by the language's own rule", function()
    text.use({
      language = "ru",
      strings = { [COINS] = "{n} {n|монета|монеты|монет}" },
    })
    assert.same({
      "1 монета",
      "3 монеты",
      "5 монет",
      "11 монет",
      "21 монета",
      "112 монет",
    }, { coins(1), coins(3), coins(5), coins(11), coins(21), coins(112) })
    text.use({ language = "fr-CA", strings = { [COINS] = "{n} {n|pièce|pièces}" } })
    assert.equal("0 pièce", coins(0))
  end)

  it("leaves what is not translated in English, plurals included", function()
    text.use({ language = "ja", strings = { Play = "遊ぶ" } })
    assert.equal("遊ぶ", text.format("Play"))
    assert.equal("2 coins", coins(2))
  end)

  it("inserts a string as it is, and translates a nested Text", function()
    text.use({ language = "de", strings = { Play = "Spielen" } })
    local greeting = { text = "{who}: {what}", who = "{what} %1 Play", what = { text = "Play" } }
    assert.equal("{what} %1 Play: Spielen", text.format(greeting))
    assert.equal("Play", text.format(text.plain("Play")))
  end)

  it("keeps a placeholder that has no value", function()
    assert.equal("{a} {b|x|y}", text.format({ text = "{a} {b|x|y}", b = "three" }))
  end)

  it("ends on a Text that holds itself", function()
    local bomb = { text = ("{again}"):rep(500) }
    bomb.again = bomb
    assert.is_true(#text.format(bomb) <= 8192)
  end)

  it("writes times", function()
    assert.same(
      { "0:00", "1:05", "1:00:01" },
      { text.clock(-3), text.clock(65.9), text.clock(3601) }
    )
  end)
end)
