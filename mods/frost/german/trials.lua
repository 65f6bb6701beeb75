-- The Minotaur's Trials in German.

-- stylua: ignore
return {
  ["The Minotaur's Trials"] = "Die Prüfungen des Minotaurus",
  ["A race to the centre in which every round is different."] =
    "Ein Wettlauf zur Mitte, bei dem jede Runde anders ist.",
  ["Be the first to reach the bull at the centre. Both runners have the very same course."] =
    "Erreiche zuerst den Stier in der Mitte. Beide haben genau dieselbe Strecke.",
  ["A wall stuns you for a moment: only the ring at your feet counts."] =
    "Eine Mauer betäubt dich kurz: Nur der Ring an deinen Füßen zählt.",
  ["Two keys together give a diagonal."] = "Zwei Tasten zugleich ergeben eine Diagonale.",
  ["With a mouse or a finger, hold it down, and your runner makes for it."] =
    "Halte die Maustaste oder den Finger gedrückt, und deine Figur läuft darauf zu.",
  ["Later rounds bring more rings, a gap that turns, and the Minotaur closing in from the rim."] =
    "Später kommen mehr Ringe, eine wandernde Lücke und der Minotaurus, der vom Rand her naht.",
  ["The first to win three rounds takes the match."] = "Wer zuerst drei Runden gewinnt, siegt.",
  ["The Trials"] = "Die Prüfungen",
  ["Changing rounds, against a bot."] = "Wechselnde Runden, gegen einen Bot.",
  ["Harder Trials"] = "Schwerere Prüfungen",
  ["Against a quicker bot."] = "Gegen einen schnelleren Bot.",
  ["Trials for two"] = "Prüfungen zu zweit",
  ["Changing rounds, side by side."] = "Wechselnde Runden, Seite an Seite.",
  ["Arrow keys"] = "Pfeiltasten",
  ["You: {keys}"] = "Du: {keys}",
  ["You: left stick"] = "Du: linker Stick",
  ["You: stick or finger"] = "Du: Stick oder Finger",
  ["Pad {number} or {keys}"] = "Pad {number} oder {keys}",
  ["Steer with the stick, or hold a finger where you want to go."] = "Lenke mit dem Stick, oder "
    .. "halte einen Finger auf dein Ziel.",
  ["Steer with the stick at the bottom left, or hold a finger where you want to go."] = "Lenke "
    .. "mit dem Stick unten links, oder halte einen Finger auf dein Ziel.",
  ["On a pad, steer with the left stick or the D-pad. Hold the mouse button or a finger "
    .. "where you want to go."] =
    "Am Gamepad lenkst du mit dem linken Stick oder dem Steuerkreuz. Halte die Maustaste oder "
    .. "einen Finger auf deinem Ziel gedrückt.",

  ["{name} was {n} {n|step|steps} from the bull."] = "{name}: noch {n} {n|Feld|Felder}.",
  ["Four Rings"] = "Vier Ringe",
  ["First to the bull. A wall stuns you."] = "Zuerst zum Stier. Mauern betäuben.",
  ["The Turning Gap"] = "Die Wanderlücke",
  ["The gaps in the toothed wall move clockwise."] =
    "Die Lücken der Zahnmauer wandern im Uhrzeigersinn.",
  ["The Minotaur Wakes"] = "Minotaurus erwacht",
  ["Stay inside his circle as it shrinks."] = "Bleib in seinem Kreis, der enger wird.",
  ["The Minotaur caught the one who lagged."] = "Der Minotaurus holte, wer zurückblieb.",
  ["Seven Rings"] = "Sieben Ringe",
  ["A long way: look before you run."] = "Ein weiter Weg: erst schauen, dann laufen.",
  ["The Last Trial"] = "Die letzte Prüfung",
  ["The turning gap, and the Minotaur behind you."] =
    "Die Wanderlücke, und der Minotaurus im Nacken.",
}
