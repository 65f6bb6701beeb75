-- The ways to play, and what has been won in them.

-- stylua: ignore
return {
  ["Custom"] = "Nach Wunsch",
  ["Choose a level"] = "Level wählen",
  ["From mods"] = "Aus Mods",
  ["From the mod {mod}."] = "Aus der Mod {mod}.",
  ["The same for everyone today."] = "Heute für alle gleich.",
  ["Classic"] = "Klassisch",
  ["Classic for two"] = "Klassisch zu zweit",
  ["Five floors, a quota and a clock."] = "Fünf Etagen, ein Soll und eine Uhr.",
  ["One board, one key and one gate."] = "Ein Brett, ein Schlüssel und ein Tor.",
  ["Six rings, against a bot."] = "Sechs Ringe, gegen einen Bot.",
  ["Six rings, side by side."] = "Sechs Ringe, Seite an Seite.",
  ["Crack the vault"] = "Den Tresor knacken",
  ["Straight to your next puzzle."] = "Gleich zu deinem nächsten Rätsel.",
  ["A variation on {game}."] = "Eine Spielart von {game}.",
  ["Best {time}"] = "Bestzeit {time}",
  ["Copied. Paste it wherever your friends are."] = "Kopiert. Füge es ein, wo deine Freunde sind.",
  ["Copy result"] = "Ergebnis kopieren",
  ["Daily results"] = "Tagesergebnisse",
  ["Gold from {gold} points, silver {silver}, bronze {bronze}"] =
    "Gold ab {gold} Punkten, Silber {silver}, Bronze {bronze}",
  ["Gold within {gold} steps, silver {silver}, bronze {bronze}"] =
    "Gold bis {gold} Schritte, Silber {silver}, Bronze {bronze}",
  ["Gold within {gold}, silver {silver}, bronze {bronze}"] =
    "Gold bis {gold}, Silber {silver}, Bronze {bronze}",
  ["Lost"] = "Verloren",
  ["Lost on level {level}"] = "In Level {level} verloren",
  ["Medals go by score: gold from {gold}% of the bot’s, silver {silver}%, bronze {bronze}%."] =
    "Medaillen nach Punkten: Gold ab {gold} % des Bots, Silber {silver} %, Bronze {bronze} %.",
  ["Medals go by steps: gold within {gold}% of par, silver {silver}%, bronze {bronze}%."] =
    "Medaillen nach Schritten: Gold bis {gold} % von Par, Silber {silver} %, Bronze {bronze} %.",
  ["Medals go by time: gold within {gold}% of the bot’s, silver {silver}%, bronze {bronze}%."] =
    "Medaillen nach Zeit: Gold bis {gold} % der Bot-Zeit, Silber {silver} %, Bronze {bronze} %.",
  ["Par {mark}"] = "Par {mark}",
  ["Played"] = "Gespielt",
  ["The dungeon by one small flame: you see less, but forget nothing."] =
    "Das Verlies bei kleiner Flamme: Du siehst weniger, vergisst aber nichts.",
  ["Your best here {mark}"] = "Dein Rekord hier {mark}",
  ["Your best of the day"] = "Dein Tagesbestes",
  ["Your games"] = "Deine Spiele",
  ["{count} cleared"] = "{count} geschafft",
  ["{count} of {levels} cleared"] = "{count} von {levels} geschafft",
  ["{count} {count|day|days} in a row"] = "{count} {count|Tag|Tage} in Folge",
  ["{count} {count|match|matches} won"] = "{count} {count|Match|Matches} gewonnen",
  ["{count} {count|star|stars}"] = "{count} {count|Stern|Sterne}",
  ["{n} {n|point|points}"] = "{n} {n|Punkt|Punkte}",
}
