-- The depths in German.

-- stylua: ignore
return {
  ["The Depths"] = "Die Tiefe",
  ["Twelve floors down to the Minotaur's crown. How greedy dare you be?"] =
    "Zwölf Etagen hinab zur Krone des Minotaurus. Wie gierig wagst du zu sein?",
  ["Gather enough coins to open the exit, and reach it before your torch burns out."] =
    "Sammle genug Münzen für den Ausgang und erreiche ihn, bevor deine Fackel erlischt.",
  ["Spare coins buy a boon between floors. Quick pickups score up to nine times as much."] =
    "Übrige Münzen kaufen zwischen den Etagen eine Gabe. Schnelle Funde zählen bis zu neunfach.",
  ["Gold glints through walls, ripples are footsteps, and an arrow points to an open exit."] =
    "Gold funkelt durch Wände, Ringe sind Schritte, und ein Pfeil zeigt zum offenen Ausgang.",
  ["Each floor fills your hearts again, and begins on a carpet where nothing can hurt you."] =
    "Jede Etage füllt deine Herzen auf und beginnt auf einem Teppich, auf dem du sicher bist.",
  ["In a gold hunt every exit is open, and you win by carrying out enough coins."] =
    "Auf der Goldjagd ist jeder Ausgang offen, und du gewinnst, wenn du genug Münzen hinausträgst.",
  ["Down the Depths to the crown, and out."] = "In die Tiefe, zur Krone und hinaus.",
  ["Carry out 150 coins, from any floors."] = "Trage 150 Münzen hinaus.",
  ["An omen on each floor, and no bottom."] = "Auf jeder Etage ein Omen, und kein Ende.",
  ["Way to play"] = "Spielart",
  ["Twelve floors"] = "Zwölf Etagen",
  ["Gold hunt"] = "Goldjagd",
  ["Endless"] = "Endlos",
  ["Difficulty"] = "Schwierigkeit",
  ["Easy"] = "Leicht",
  ["Hard"] = "Schwer",
  ["Coins that win a gold hunt"] = "Münzen für die Goldjagd",

  ["Floor {level}"] = "Etage {level}",
  ["Floor {level}: {title}"] = "Etage {level}: {title}",
  ["Floor {level} cleared"] = "Etage {level} geschafft",
  ["Retry floor"] = "Etage wiederholen",
  ["Lost on floor {level}"] = "Auf Etage {level} verloren",
  ["A new game replaces the one that you left on floor {level}."] =
    "Ein neues Spiel ersetzt das, das du auf Etage {level} verlassen hast.",
  ["For clearing the floor: +{points}"] = "Für die geschaffte Etage: +{points}",
  ["Every exit is open. Take what gold you dare, and leave before the clock runs out."] =
    "Jeder Ausgang ist offen. Nimm so viel Gold, wie du wagst, und geh, bevor die Zeit abläuft.",

  ["Here the ways run slantwise too. Two directions together take you there."] =
    "Hier führen auch Wege schräg. Zwei Richtungen zugleich bringen dich dorthin.",

  ["The Wine Cellar"] = "Der Weinkeller",
  ["Coins open the exit. Quick pickups make a chain, and spare coins buy boons."] =
    "Münzen öffnen den Ausgang. Schnelle Funde bilden eine Kette, und übrige Münzen kaufen Gaben.",
  ["The Night Watch"] = "Die Nachtwache",
  ["A sentry keeps to his round. Let him pass, then follow."] =
    "Ein Wächter bleibt auf seiner Runde. Lass ihn vorbei und folge ihm.",
  ["The Locked Vault"] = "Die Schatzkammer",
  ["Each gem is worth three coins. The key is far away: have you the time?"] =
    "Jeder Edelstein ist drei Münzen wert. Der Schlüssel liegt weit weg: Hast du die Zeit?",
  ["The Thorn Beds"] = "Die Dornenbeete",
  ["Thorns strike on a beat. Cross just after they sink."] =
    "Dornen stechen im Takt. Lauf los, sobald sie versinken.",
  ["The Honeycomb"] = "Die Wabe",
  ["A golden beetle is worth two coins, if you can catch it."] =
    "Ein Goldkäfer ist zwei Münzen wert, wenn du ihn fängst.",
  ["No Way Back"] = "Kein Zurück",
  ["An arrow is a door that opens one way. There is always a long way round."] =
    "Ein Pfeil ist eine Tür in nur eine Richtung. Einen Umweg gibt es immer.",
  ["Black Ice"] = "Glatteis",
  ["Ice is fast, but you cannot stop or turn on it."] =
    "Eis ist schnell, aber du kannst darauf weder halten noch abbiegen.",
  ["The Roost"] = "Die Fledermaushöhle",
  ["Bats knock coins from your hand. Turn two corners, and they give up."] =
    "Fledermäuse schlagen dir Münzen aus der Hand. Nach zwei Ecken geben sie auf.",
  ["The Glacier Moves"] = "Der Gletscher wandert",
  ["Walls shift. Red marks one that will rise, and green one that will fall."] =
    "Wände wandern. Bei Rot wächst gleich eine, und bei Grün fällt eine.",
  ["The Rings of Fire"] = "Die Feuerringe",
  ["These corridors run in rings, and the vents keep the same beat as thorns."] =
    "Diese Gänge laufen im Kreis, und die Schlote haben denselben Takt wie die Dornen.",
  ["He Wakes"] = "Er erwacht",
  ["The Minotaur will hunt you, but you are faster. Keep out of dead ends."] =
    "Der Minotaurus wird dich jagen, aber du bist schneller. Meide Sackgassen.",
  ["The Crown"] = "Die Krone",
  ["He sleeps by his crown, at the centre. Take it last, and run."] =
    "Er schläft in der Mitte, bei seiner Krone. Nimm sie zuletzt, und lauf.",
  ["Take the crown."] = "Nimm die Krone.",
  ["You came for the crown"] = "Du bist wegen der Krone hier",
  ["You are safe on the carpet. The clock starts when you leave it."] =
    "Auf dem Teppich bist du sicher. Die Uhr läuft, sobald du ihn verlässt.",

  ["Omen: a low torch, and double points"] = "Omen: eine schwache Fackel und doppelte Punkte",
  ["Omen: a gold rush"] = "Omen: ein Goldrausch",
  ["Omen: quick foes, and half as many points again"] =
    "Omen: flinke Gegner und anderthalbfache Punkte",
  ["Omen: a short clock, and double points"] = "Omen: wenig Zeit und doppelte Punkte",
  ["Omen: a bright torch"] = "Omen: eine helle Fackel",
  ["Omen: a slow clock, and a greedy exit"] = "Omen: viel Zeit und ein gieriger Ausgang",

  ["Purse"] = "Beutel",
  ["Chain"] = "Kette",
  ["Hearts"] = "Herzen",
  ["That would cost a heart"] = "Das würde ein Herz kosten",
  ["Your coins!"] = "Deine Münzen!",

  ["A teleporter"] = "Ein Teleporter",
  ["Double gold"] = "Doppeltes Gold",
  ["To the exit"] = "Zum Ausgang",
  ["A new maze, where every coin counts twice. You keep what you have, but the clock runs on."] =
    "Ein neues Labyrinth, in dem jede Münze doppelt zählt. Du behältst alles, doch die Uhr läuft.",
  ["Every coin here counts twice. Find the exit again before the clock runs out."] =
    "Hier zählt jede Münze doppelt. Finde den Ausgang, bevor die Zeit abläuft.",
  ["Go straight to the exit, for {n} coins?"] = "Für {n} Münzen direkt zum Ausgang?",
  ["Come back when the exit is open, with {n} coins to spare."] =
    "Komm wieder, wenn der Ausgang offen ist und du {n} Münzen übrig hast.",
  ["Step through"] = "Hindurchgehen",
  ["Stay here"] = "Hierbleiben",

  ["Buy a boon"] = "Kauf eine Gabe",
  ["You found {n} {n|coin|coins}, with a longest chain of {links}."] =
    "Du hast {n} {n|Münze|Münzen} gefunden, mit einer Kette von {links}.",
  ["You left no gold behind: +{points}"] = "Kein Gold blieb liegen: +{points}",
  ["{n} {n|second|seconds} to spare: +{points}"] = "{n} {n|Sekunde|Sekunden} übrig: +{points}",
  ["Untouched for {n} {n|floor|floors}: +{points}"] = "{n} {n|Etage|Etagen} unversehrt: +{points}",
  ["Your purse holds {n} {n|coin|coins}."] = "Im Beutel hast du {n} {n|Münze|Münzen}.",
  ["You have {n} of the {all} coins that you came for."] =
    "Du hast {n} der {all} gesuchten Münzen.",
  ["That needs {n} more {n|coin|coins}. Gather more than the exit asks."] =
    "Dafür {n|fehlt|fehlen} {n} {n|Münze|Münzen}. Sammle mehr, als der Ausgang verlangt.",
  ["{boon} ({n} {n|coin|coins})"] = "{boon} ({n} {n|Münze|Münzen})",
  ["{boon} ({n}: too dear)"] = "{boon} ({n}: zu teuer)",
  ["Keep my coins"] = "Münzen behalten",
  ["Boots{rank}: run faster"] = "Stiefel{rank}: schneller laufen",
  ["Lantern{rank}: see gold from farther"] = "Laterne{rank}: Gold früher sehen",
  ["Hourglass{rank}: ten seconds a floor"] = "Sanduhr{rank}: zehn Sekunden je Etage",
  ["Heart{rank}: take one more blow"] = "Herz{rank}: ein Treffer mehr",
  ["Charm{rank}: chains last longer"] = "Amulett{rank}: Ketten halten länger",
  ["Chalk: map all that you see"] = "Kreide: alles Gesehene kartieren",
  ["Magnet: pull coins through walls"] = "Magnet: Münzen durch Wände",
  ["Pickaxe{rank}: break two walls a floor"] = "Hacke{rank}: zwei Wände je Etage",
  ["Knock again"] = "Noch ein Schlag",
  ["Bank: unspent coins grow by a third"] = "Bank: Erspartes wächst um ein Drittel",
  ["Ruby{rank}: chains begin higher"] = "Rubin{rank}: Ketten beginnen höher",
  ["The bank adds {n} {n|coin|coins}."] = "Die Bank legt {n} {n|Münze|Münzen} dazu.",

  ["You climb out into the daylight, and the gold is yours."] =
    "Du steigst ans Tageslicht, und das Gold gehört dir.",
  ["You carried out all the gold that you came for."] =
    "Du hast alles gesuchte Gold hinausgetragen.",
  ["Your torch burnt out."] = "Deine Fackel ist erloschen.",
  ["A sentry ran you through."] = "Ein Wächter hat dich erwischt.",
  ["A trap took your last heart."] = "Eine Falle nahm dir das letzte Herz.",
  ["The Minotaur caught you."] = "Der Minotaurus hat dich gefangen.",
}
