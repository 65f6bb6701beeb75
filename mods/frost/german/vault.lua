-- The vault in German: its rooms, and the titles and signs of its levels.

-- stylua: ignore
return {
  ["The Vault"] = "Der Tresor",
  ["Five rooms of puzzles in brass and glass, and a new one every day."] =
    "Fünf Räume voller Rätsel aus Messing und Glas, und jeden Tag ein neues.",
  ["Reach the round hatch. It opens once every diamond has a block on it."] =
    "Erreiche die runde Luke. Sie öffnet sich, sobald auf jeder Raute ein Block steht.",
  ["Blocks can be pushed, one at a time, but never pulled."] =
    "Blöcke lassen sich einzeln schieben, aber nie ziehen.",
  ["Nothing moves until you do. Undo as much as you like, or ask for a hint."] =
    "Nichts bewegt sich vor dir. Nimm Züge zurück, so oft du willst, oder hol dir einen Tipp.",
  ["Par is the fewest moves that there can be, and earns three stars."] =
    "Par ist die kleinstmögliche Zahl an Zügen und bringt drei Sterne.",
  ["Today's Business"] = "Tagesgeschäft",
  ["The Counting House"] = "Das Kontor",
  ["First Deposit"] = "Die erste Einlage",
  ["Push the block onto the diamond, and the way out opens."] =
    "Schieb den Block auf die Raute, dann öffnet sich der Ausgang.",
  ["Over the Counter"] = "Über den Tresen",
  ["Blocks cannot be pulled. If one gets stuck, undo."] =
    "Blöcke lassen sich nicht ziehen. Steckt einer fest, nimm den Zug zurück.",
  ["Paperweight"] = "Briefbeschwerer",
  ["A door is open while something rests on its plate."] =
    "Eine Tür ist offen, solange etwas auf ihrer Platte steht.",
  ["Double Entry"] = "Doppelte Buchführung",
  ["Joint Account"] = "Gemeinschaftskonto",
  ["Short-term Loan"] = "Kurz geliehen",
  ["Two Signatures"] = "Zwei Unterschriften",
  ["The Locksmith's"] = "Die Schlosserei",
  ["Lock and Key"] = "Schloss und Schlüssel",
  ["A key opens one lock of its colour, and is used up."] =
    "Ein Schlüssel öffnet ein Schloss seiner Farbe und ist dann verbraucht.",
  ["Spend to Earn"] = "Gut angelegt",
  ["Change of Shift"] = "Schichtwechsel",
  ["A switch opens the green shutters that are shut, and shuts the rest."] =
    "Ein Schalter öffnet die geschlossenen grünen Gitter und schließt die übrigen.",
  ["Back Door"] = "Die Hintertür",
  ["Only One Key"] = "Nur ein Schlüssel",
  ["Double Click"] = "Doppelklick",
  ["The Combination"] = "Die Kombination",
  ["The Cold Store"] = "Das Kühlhaus",
  ["Cold Feet"] = "Kalte Füße",
  ["On ice you slide until something stops you."] = "Auf Eis rutschst du, bis dich etwas aufhält.",
  ["Frozen Assets"] = "Eingefrorenes Guthaben",
  ["No Returns"] = "Kein Umtausch",
  ["Nothing passes an arrow the wrong way."] = "Gegen einen Pfeil kommt nichts hindurch.",
  ["Hard Cash"] = "Harte Währung",
  ["Circulation"] = "Im Umlauf",
  ["Sliding Scale"] = "Gleitzins",
  ["Deep Freeze"] = "Tiefgekühlt",
  ["The Old Wing"] = "Der alte Flügel",
  ["Sunk Costs"] = "Versunkene Kosten",
  ["A block fills a hole."] = "Ein Block füllt ein Loch.",
  ["Wear and Tear"] = "Verschleiß",
  ["A cracked tile bears you only once."] = "Eine rissige Fliese trägt dich nur einmal.",
  ["Pneumatic Post"] = "Rohrpost",
  ["What goes into one tube comes out of the other."] =
    "Was in ein Rohr hineingeht, kommt aus dem anderen heraus.",
  ["Holes in the Budget"] = "Haushaltslöcher",
  ["Burnt Bridges"] = "Abgebrochene Brücken",
  ["Wire Transfer"] = "Überweisung",
  ["Going Under"] = "Vor dem Ruin",
  ["The Watchman's Round"] = "Die Runde des Wächters",
  ["Company"] = "In Begleitung",
  ["The watchman follows you: two steps to your one, sideways first."] =
    "Der Wächter folgt dir: zwei Schritte für jeden von dir, zuerst seitwärts.",
  ["Blind Spot"] = "Toter Winkel",
  ["He never goes round a wall. Let one come between you."] =
    "Er geht nie um eine Wand herum. Bring eine zwischen euch.",
  ["The Runaround"] = "An der Nase herum",
  ["Inside Job"] = "Der Komplize",
  ["False Alarm"] = "Fehlalarm",
  ["Double Shift"] = "Doppelschicht",
  ["The Grand Audit"] = "Die große Prüfung",
  ["The watchman caught you."] = "Der Wächter hat dich erwischt.",
}
