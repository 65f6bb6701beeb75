-- The bundled rules and modes in German.

-- stylua: ignore
return {
  ["Maze shape"] = "Form des Labyrinths",
  ["Maze size"] = "Größe des Labyrinths",
  ["Maze style"] = "Bauart des Labyrinths",
  ["Dead ends opened (%)"] = "Geöffnete Sackgassen (%)",
  ["Growth each level"] = "Wachstum je Level",
  ["Dungeon"] = "Verlies",
  ["Gather gold by torchlight, and find the way out before the clock runs down."] =
    "Sammle Gold im Fackelschein und finde hinaus, bevor die Zeit abläuft.",
  ["Collect enough coins and the exit opens. Reach it before time runs out."] =
    "Mit genug Münzen öffnet sich der Ausgang. Erreiche ihn rechtzeitig.",
  ["Your torch shows only what is near, so remember the way you came."] =
    "Deine Fackel zeigt nur die Nähe. Merk dir also den Weg.",
  ["A teleporter costs points, and leads to a new maze. Harder ones pay more."] =
    "Ein Teleporter kostet Punkte und führt in ein neues Labyrinth. Schwerere bringen mehr.",
  ["Key and Gate"] = "Schlüssel und Tor",
  ["A board game for one rat: find the key, open the gate, and get home near par."] =
    "Ein Brettspiel für eine Ratte: Finde den Schlüssel, öffne das Tor und bleib nah am Par.",
  ["Find the key, open the gate with it, and reach the burrow beyond."] =
    "Finde den Schlüssel, öffne damit das Tor und erreiche den Bau dahinter.",
  ["Tiles turn face up as you see them. Click or tap one to walk there."] =
    "Plättchen decken sich auf, sobald du sie siehst. Klicke oder tippe auf eines, um "
    .. "hinzugehen.",
  ["For a diagonal, hold two direction keys. One will do where it can mean only one way."] =
    "Halte zwei Richtungstasten, um schräg zu gehen. Ist der Weg eindeutig, genügt eine.",
  ["There is no time limit. Score by coming near par, the fewest steps."] =
    "Kein Zeitlimit. Punkte gibt es nahe Par, der kleinsten Schrittzahl.",
  ["Zoom with the wheel or a pinch, and drag to look around."] =
    "Zoome mit dem Mausrad oder zwei Fingern, und ziehe zum Umsehen.",
  ["Points for making par"] = "Punkte für Par",
  ["{count} {count|step|steps} over par"] = "{count} {count|Schritt|Schritte} über Par",
  ["Par! There is no shorter way."] = "Par! Kürzer geht es nicht.",
  ["Steps"] = "Schritte",
  ["Par"] = "Par",
  ["The Minotaur takes them both."] = "Der Minotaurus holt beide.",
  ["{name} stumbled, and the Minotaur heard."] =
    "{name} ist gestolpert, und der Minotaurus hat es gehört.",
  ["{name} was left behind with the Minotaur."] = "{name} blieb beim Minotaurus zurück.",
  ["Press or tap to skip"] = "Zum Überspringen drücken oder tippen",
  ["Labyrinth Race"] = "Labyrinthrennen",
  ["Two runners, one centre, and walls that must not be touched."] =
    "Zwei Läufer, eine Mitte und Mauern, die niemand berühren darf.",
  ["Be the first to reach the bull at the centre. Both routes are equally long."] =
    "Erreiche zuerst den Stier in der Mitte. Beide Wege sind gleich lang.",
  ["Touch a wall or the rim and you are out: only the ring at your feet counts."] =
    "Wer Mauer oder Rand berührt, scheidet aus. Es zählt nur der Ring an den Füßen.",
  ["Runners go in eight directions: two keys together give a diagonal."] =
    "Gelaufen wird in acht Richtungen: Mit zwei Tasten zugleich geht es schräg.",
  ["The first to win three rounds takes the match. Seat a bot to play alone."] =
    "Wer zuerst drei Runden gewinnt, siegt. Allein spielst du gegen einen Bot.",
  ["Coins"] = "Münzen",
  ["Countdown (seconds)"] = "Countdown (Sekunden)",
  ["Go!"] = "Los!",
  ["Touching a wall"] = "Mauer berühren",
  ["Stunned!"] = "Betäubt!",
  ["Sight radius"] = "Sichtweite",
  ["Remember seen cells"] = "Gesehenes merken",
  ["Hint"] = "Tipp",
  ["Steps in a hint"] = "Schritte je Tipp",
  ["Cost of a hint"] = "Preis eines Tipps",
  ["There is no hint to give."] = "Hier gibt es keinen Tipp.",
  ["No known way"] = "Kein Weg bekannt",
  ["brass"] = "Messing",
  ["ruby"] = "Rubin",
  ["sapphire"] = "Saphir",
  ["jade"] = "Jade",
  ["violet"] = "Veilchen",
  ["rose"] = "Rosen",
  ["Open the {name} gate."] = "Öffne das {name}tor.",
  ["Find the {name} key."] = "Finde den {name}schlüssel.",
  ["Gates open: {open} of {all}"] = "Offene Tore: {open} von {all}",
  ["Reach the exit."] = "Erreiche den Ausgang.",
  ["Keys and gates"] = "Schlüssel und Tore",
  ["The {name} gate is locked"] = "Das {name}tor ist verschlossen",
  ["You found the {name} key"] = "Du hast den {name}schlüssel gefunden",
  ["You missed the {name} key."] = "Du hast den {name}schlüssel verpasst.",
  ["The {name} gate lifts"] = "Das {name}tor hebt sich",
  ["{name} key"] = "{name}schlüssel",
  ["Easier"] = "Leichter",
  ["Much harder"] = "Viel schwerer",
  ["Harder"] = "Schwerer",
  ["Levels"] = "Level",
  ["Coins needed (%)"] = "Nötige Münzen (%)",
  ["The exit is barred: {count} more {count|coin|coins} needed"] =
    "Der Ausgang ist versperrt: {count} {count|Münze fehlt|Münzen fehlen}",
  ["The exit is barred: {count} more to collect"] =
    "Der Ausgang ist versperrt: noch {count} zu sammeln",
  ["Collected"] = "Gesammelt",
  ["The exit is open"] = "Der Ausgang ist offen",
  ["The exit needs {count} {count|coin|coins}"] =
    "Der Ausgang verlangt {count} {count|Münze|Münzen}",
  ["Teleporters"] = "Teleporter",
  ["An easier maze, where coins pay less. The trip cost {price}."] =
    "Ein leichteres Labyrinth: Münzen zählen weniger. Die Reise kostete {price}.",
  ["A harder maze, where coins pay more. The trip cost {price}."] =
    "Ein schwereres Labyrinth: Münzen zählen mehr. Die Reise kostete {price}.",
  ["Seconds for each maze"] = "Sekunden je Labyrinth",
  ["Clock starts stopped"] = "Uhr steht zu Beginn",
  ["Wanderers"] = "Streuner",
  ["Wanderers' speed"] = "Tempo der Streuner",
  ["Patrollers"] = "Wachen",
  ["Patrollers' speed"] = "Tempo der Wachen",
  ["Chasers"] = "Verfolger",
  ["Chasers' speed"] = "Tempo der Verfolger",
  ["Fugitives"] = "Ausreißer",
  ["Fugitives' speed"] = "Tempo der Ausreißer",
  ["You were caught."] = "Du wurdest erwischt.",
  ["The last one free."] = "Als Letzter noch frei.",
  ["All were caught."] = "Alle wurden erwischt.",
  ["Lives"] = "Leben",
  ["Lives of player {n}"] = "Leben von Spieler {n}",
  ["{n} {n|life|lives} left"] = "Noch {n} {n|Leben|Leben}",

  -- Puzzle pieces.
  ["In place"] = "Am Platz",
  ["Everything is in its place."] = "Alles ist an seinem Platz.",
  ["The blocks are not all in place."] = "Noch sind nicht alle Blöcke am Platz.",
  ["The stalker caught you."] = "Der Verfolger hat dich erwischt.",

  -- The choices of options, which the menus capitalise.
  ["Square"] = "Quadrate",
  ["Hex"] = "Waben",
  ["Polar"] = "Ringe",
  ["Triangle"] = "Dreiecke",
  ["Eliminate"] = "Ausscheiden",
  ["Stun"] = "Betäubung",
  ["{count} {count|move|moves}"] = "{count} {count|Zug|Züge}",
  ["{count} {count|move|moves} for the next star"] =
    "{count} {count|Zug|Züge} für den nächsten Stern",
  ["Moves, at the least"] = "Züge, mindestens",
  ["Moves, at the most"] = "Züge, höchstens",
  ["This can no longer be won."] = "Das ist nicht mehr zu gewinnen.",
  ["This can no longer be won. Take back {count} {count|move|moves}."] =
    "Das ist nicht mehr zu gewinnen. Nimm {count} {count|Zug|Züge} zurück.",
  ["This can no longer be won. Looking for the way back…"] =
    "Das ist nicht mehr zu gewinnen. Der Weg zurück wird gesucht …",
  ["Thinking…"] = "Einen Moment …",
  ["Choose: {label}"] = "Wähle: {label}",
  ["Next: {label}"] = "Als Nächstes: {label}",
  ["You found {have} of {all} {all|coin|coins}."] = "Du "
    .. "hast {have} von {all} {all|Münze|Münzen} gefunden.",
  ["You collected {have} of {all}."] = "Du hast {have} von {all} gesammelt.",
  ["The exit needed {count} more."] = "Für den Ausgang {count|fehlte|fehlten} noch {count}.",
  ["The exit needed {count} more {count|coin|coins}."] = "Für den Ausgang "
    .. "{count|fehlte|fehlten} noch {count} {count|Münze|Münzen}.",
  ["{count} {count|second|seconds} to spare: +{count}"] = "{count} "
    .. "{count|Sekunde|Sekunden} übrig: +{count}",
  ["For clearing the level: +{points}"] = "Für das geschaffte Level: +{points}",
  ["{count} {count|move|moves}, against a par of {par}."] = "{count} "
    .. "{count|Zug|Züge}, bei Par {par}.",
  ["The exit was {count} {count|step|steps} away."] = "Der "
    .. "Ausgang war {count} {count|Schritt|Schritte} entfernt.",
  ["Wait a turn."] = "Warte einen Zug.",
  ["This way. {count} {count|move|moves} to go."] = "Hier entlang. Noch {count} {count|Zug|Züge}.",
}
